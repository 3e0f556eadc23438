-- An edge-preserving blur through a volume: a cell for each 8 x 8 pixels and each tenth of the range holds the sum and
-- the count of its pixels.
local parts = require "bench.pipelines.parts"

-- Each result has two slices of a column of cells, which is already blurred along the range.
local COUNT = [[
  /// @scale picture 8
  /// @reach picture 4
  /// @unbounded
  void count(Image picture, out vec4 a, out vec4 b, out vec4 c, out vec4 d, out vec4 e, out vec4 f) {
      vec2 cells[16], blurred[12];
      for (int z = 0; z < 16; z++)
          cells[z] = vec2(0);
      for (int y = -4; y < 4; y++) {
          for (int x = -4; x < 4; x++) {
              float value = clamp(umbra_fetch(picture, 8 * ivec2(umbra_xy) + ivec2(x, y)).r, 0.0, 1.0);
              float slice = floor(10.0 * value + 0.5);
              for (int z = 0; z < 11; z++)
                  cells[z + 2] += float(float(z) == slice) * vec2(value, 1);
          }
      }
      for (int z = 0; z < 12; z++)
          blurred[z] = cells[z] + cells[z + 4] + 4.0 * (cells[z + 1] + cells[z + 3]) + 6.0 * cells[z + 2];
      a = vec4(blurred[0], blurred[1]), b = vec4(blurred[2], blurred[3]), c = vec4(blurred[4], blurred[5]);
      d = vec4(blurred[6], blurred[7]), e = vec4(blurred[8], blurred[9]), f = vec4(blurred[10], blurred[11]);
  }]]

local ASSEMBLE = [[
  vec2 assemble(Image a, Image b, Image c, Image d, Image e, Image f) {
      ivec2 at = ivec2(umbra_xy);
      int pair = umbra_layer / 2;
      vec4 two = pair == 0 ? umbra_fetch(a, at) : pair == 1 ? umbra_fetch(b, at) : pair == 2 ? umbra_fetch(c, at)
          : pair == 3 ? umbra_fetch(d, at) : pair == 4 ? umbra_fetch(e, at) : umbra_fetch(f, at);
      return umbra_layer % 2 == 0 ? two.xy : two.zw;
  }]]

local binomial = parts.both_ways { 1, 4, 6, 4, 1 }

local SLICE = [[
  /// @scale grid 0.125
  float slice(float picture, Image grid) {
      vec2 cell = umbra_sample(grid, vec3(floor(umbra_xy) / 8.0, 10.0 * clamp(picture, 0.0, 1.0)) + 0.5).xy;
      return cell.x / cell.y;
  }]]

---@type bench.Pipeline
return {
  from = "r32f", to = "r32f", halide_ms = { H100 = 0.209, H200 = 0.191 },
  build = function(picture)
    local across, down = math.ceil(picture.width / 8) + 1, math.ceil(picture.height / 8) + 1
    local cells = parts.apply(picture, COUNT, { size = { across, down } })
    local blurred = { size = { across, down, 12 } }
    for _, name in ipairs { "b", "c", "d", "e", "f" } do
      blurred[name] = cells[name]:convolve(binomial, { alpha = "data" })
    end
    local grid = parts.apply(cells.a:convolve(binomial, { alpha = "data" }), ASSEMBLE, blurred)
    return parts.apply(picture, SLICE, { grid = grid, alpha = "data" })
  end,
}
