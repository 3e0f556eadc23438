-- Depth of field from a stereo pair. The costs of 32 disparities, four to a layer of a stack, are smoothed through a
-- pyramid. The least gives each pixel's depth, and 32 scattered samples give its blur.
local parts = require "bench.pipelines.parts"

local LAYERS, LEVELS, FOCUS = 8, 8, 13

local COST = [[
  /// @unbounded
  vec4 cost(vec4 left, Image right, Image firsts) {
      int first = int(umbra_fetch(firsts, ivec2(0)).r);
      vec4 costs;
      for (int i = 0; i < 4; i++) {
          ivec2 at = ivec2(umbra_xy) + ivec2(2 * (first + i), 0);
          vec4 near = umbra_fetch(right, at), far = umbra_fetch(right, at + ivec2(1, 0));
          vec4 apart = 255.0 * min(abs(near - left), abs(far - left));
          costs[i] = dot(apart.rgb, apart.rgb);
      }
      return costs;
  }]]

local CONFIDENCE = [[
  /// @flattens costs
  /// @reach costs 0
  float confidence(Image costs) {
      vec4 sums = vec4(0), squares = vec4(0);
      for (int layer = 0; layer < 8; layer++) {
          vec4 four = umbra_fetch(costs, ivec3(umbra_xy, layer));
          sums += four;
          squares += four * four;
      }
      float mean = dot(sums, vec4(1.0 / 32.0));
      return dot(squares, vec4(1.0 / 32.0)) - mean * mean;
  }]]

local SMOOTH = [[
  /// @scale coarse 0.5
  /// @unbounded
  vec4 smooth_(vec4 fine, Image coarse) { return mix(fine, umbra_sample(coarse, 0.5 * umbra_xy), 0.5); }]]

local DEPTH = [[
  /// @flattens costs
  /// @reach costs 0
  float depth(Image costs) {
      float least = 1e38, best = 0.0;
      for (int layer = 0; layer < 8; layer++) {
          vec4 four = umbra_fetch(costs, ivec3(umbra_xy, layer));
          for (int i = 0; i < 4; i++) {
              best = four[i] < least ? float(4 * layer + i) : best;
              least = min(least, four[i]);
          }
      }
      return best;
  }]]

-- A sample counts if its own circle of confusion covers this pixel, and it is either in front or within this pixel's.
local BLUR = [[
  /// @reach photo 9
  /// @reach depth 9
  vec4 blur(Image photo, Image depth, float widest, float focus) {
      ivec2 at = ivec2(umbra_xy);
      float own = umbra_fetch(depth, at).r;
      vec4 sum = vec4(umbra_fetch(photo, at).rgb, 1);
      uint state = uint(at.x * 7919 + at.y * 104729) & 0xffffffu;
      for (int i = 0; i < 32; i++) {
          state = state * 1140671u + 12820163u & 0xffffffu;
          ivec2 offset = ivec2((vec2(state >> 16, state >> 8 & 255u) / 128.0 - 1.0) * widest);
          float other = umbra_fetch(depth, at + offset).r;
          vec2 radii = 0.5 * (vec2(own, other) - focus);
          bvec2 covers = lessThan(vec2(offset.x * offset.x + offset.y * offset.y), radii * radii);
          sum += float(covers.y && (covers.x || other < own)) * vec4(umbra_fetch(photo, at + offset).rgb, 1);
      }
      return sum / sum.a;
  }]]

---@type bench.Pipeline
return {
  from = "rgba8", to = "rgba32f", input = "stereo", size = { 1536, 2560 }, halide_ms = { H100 = 4.47, H200 = 3.83 },
  build = function(left, right)
    local gpu, firsts = left.context, {}
    for i = 1, LAYERS do
      firsts[i] = gpu:solid { color = 4 * (i - 1), size = { 1, 1 } }
    end
    local stack = gpu:stack(firsts):render { format = "r32f" }
    local costs = parts.apply(left, COST, { right = right, firsts = stack, size = { left.width, left.height } })
    local pyramid = { costs:multiply(parts.apply(costs, CONFIDENCE), { alpha = "data" }) }
    for i = 2, LEVELS do
      pyramid[i] = parts.shrink(pyramid[i - 1])
    end
    local smooth = pyramid[LEVELS]
    for i = LEVELS - 1, 1, -1 do
      smooth = parts.apply(pyramid[i], SMOOTH, { coarse = smooth, alpha = "data" })
    end
    local depth = parts.apply(smooth, DEPTH)
    return parts.apply(left, BLUR, { depth = depth, widest = ((depth - FOCUS):abs() / 2):dilate(9), focus = FOCUS })
  end,
}
