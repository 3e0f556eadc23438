-- Fills a picture's transparent parts from a pyramid of ten levels.
local parts = require "bench.pipelines.parts"

local LEVELS = 10

local SHRINK = [[
  vec4 row(Image fine, ivec2 at) {
      return umbra_fetch(fine, at - ivec2(1, 0)) + 2.0 * umbra_fetch(fine, at) + umbra_fetch(fine, at + ivec2(1, 0));
  }
  /// @scale fine 2
  /// @reach fine 1
  vec4 shrink(Image fine) {
      ivec2 at = 2 * ivec2(umbra_xy);
      return (row(fine, at - ivec2(0, 1)) + 2.0 * row(fine, at) + row(fine, at + ivec2(0, 1))) / 16.0;
  }]]

local FILL = [[
  /// @scale coarse 0.5
  vec4 fill(vec4 fine, Image coarse) {
      return fine + (1.0 - fine.a) * umbra_sample(coarse, 0.5 * floor(umbra_xy) + 0.5);
  }]]

---@type bench.Pipeline
return {
  from = "rgba32f", to = "rgba32f", input = "holes", halide_ms = { H100 = 0.444, H200 = 0.388 },
  build = function(picture)
    local pyramid = { picture:premultiply() }
    for i = 2, LEVELS do
      pyramid[i] = parts.apply(pyramid[i - 1], SHRINK)
    end
    local filled = pyramid[LEVELS]
    for i = LEVELS - 1, 1, -1 do
      filled = parts.apply(pyramid[i], FILL, { coarse = filled, alpha = "data" })
    end
    return filled:unpremultiply()
  end,
}
