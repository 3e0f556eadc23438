-- Develops a 10-bit mosaic, whose rows are G R and B G, into 8-bit colour. It works in whole numbers.
local parts = require "bench.pipelines.parts"

local SHARED = [[
  vec4 near(Image src, int x, int y) { return umbra_fetch(src, ivec2(umbra_xy) + ivec2(x, y)); }
  vec4 halfway(vec4 a, vec4 b) { return ceil(0.5 * (a + b)); }
  bool is_green() { return (int(umbra_xy.x) + int(umbra_xy.y) & 1) == 0; }
]]

local DENOISE = SHARED .. [[
  /// No pixel is brighter than all four nearest of its own colour.
  /// @reach raw 2
  float denoise(Image raw) {
      vec4 brightest = max(max(near(raw, -2, 0), near(raw, 2, 0)), max(near(raw, 0, -2), near(raw, 0, 2)));
      return min(near(raw, 0, 0), brightest).r;
  }]]

local FIND_GREEN = SHARED .. [[
  /// Gives the pixel and its green, which comes from the axis that changes less.
  /// @reach raw 1
  vec2 find_green(Image raw) {
      vec4 own = near(raw, 0, 0), before = vec4(near(raw, -1, 0).r, near(raw, 0, -1).r, 0, 0);
      vec4 after = vec4(near(raw, 1, 0).r, near(raw, 0, 1).r, 0, 0);
      vec4 means = halfway(before, after), changes = abs(after - before);
      return vec2(own.r, is_green() ? own.r : changes.x < changes.y ? means.x : means.y);
  }]]

local DEMOSAIC = SHARED .. [[
  // The colour of two opposite neighbours, corrected by how green curves between them, and how much they differ.
  vec2 estimate(Image pixels, int x, int y) {
      vec4 a = near(pixels, x, y), b = near(pixels, -x, -y), mean = halfway(a, b);
      return vec2(mean.x - mean.y + near(pixels, 0, 0).y, abs(a.x - b.x));
  }
  /// @reach pixels 1
  /// @unbounded
  vec4 demosaic(Image pixels) {
      vec2 own = near(pixels, 0, 0).xy, rising = estimate(pixels, 1, -1), falling = estimate(pixels, 1, 1);
      vec2 of_row_and_other = mix(vec2(own.x, rising.y < falling.y ? rising.x : falling.x),
                                  vec2(estimate(pixels, 1, 0).x, estimate(pixels, 0, 1).x), bvec2(is_green()));
      vec2 red_and_blue = (int(umbra_xy.y) & 1) == 0 ? of_row_and_other : of_row_and_other.yx;
      return vec4(red_and_blue.x, own.y, red_and_blue.y, 1);
  }]]

local DEVELOP = [[
  /// A colour matrix in 256ths, the black and white levels, a gamma of 2, and an S-curve.
  /// @bytes
  vec4 develop(vec4 sensor, mat4 matrix, float black, float white, float toe) {
      vec3 level = sqrt(clamp((floor((sensor * matrix).rgb / 256.0) - black) / (white - black), 0.0, 1.0));
      vec3 from_end = 0.5 - abs(level - 0.5), curved = from_end * mix(vec3(toe), vec3(2.0 - toe), from_end);
      return vec4(0.5 + sign(level - 0.5) * (0.5 - curved), 1);
  }]]

local SHARPEN = [[
  vec3 near(Image src, int x, int y) { return umbra_fetch(src, ivec2(umbra_xy) + ivec2(x, y)).rgb; }

  // Rounds up to a level.
  vec3 halfway(vec3 a, vec3 b) { return floor(127.5 * (a + b) + 0.75) * (1.0 / 255.0); }
  vec3 soft_row(Image src, int y) { return halfway(halfway(near(src, -1, y), near(src, 1, y)), near(src, 0, y)); }

  /// @reach src 1
  vec4 sharpen(Image src) {
      return vec4(2.0 * near(src, 0, 0) - halfway(halfway(soft_row(src, -1), soft_row(src, 1)), soft_row(src, 0)), 1);
  }]]

-- Rows for red, green and blue, each with an offset.
local MATRIX = { 467, -80, -65, -10649, -93, 305, 293, -8758, -47, -407, 1484, -6413, 0, 0, 0, 0 }

---@type bench.Pipeline
return {
  from = "r16", to = "rgba8", input = "mosaic", halide_ms = { H100 = 0.361, H200 = 0.361 },
  build = function(raw)
    local mosaic = parts.apply((raw * 65535):round(), DENOISE)
    local sensor = parts.apply(parts.apply(mosaic, FIND_GREEN), DEMOSAIC)
    local color = parts.apply(sensor, DEVELOP, { matrix = MATRIX, black = 25, white = 1023, toe = 2 - math.sqrt(2) })
    return parts.apply(color, SHARPEN):crop({ 16, 12 }, { raw.width - 32, raw.height - 48 })
  end,
}
