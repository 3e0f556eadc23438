-- The greatest value within a disc of radius 26.25 that is stretched by a pixel upwards and downwards.
local parts = require "bench.pipelines.parts"

local STRETCH = [[
  /// @reach src 1
  vec4 stretch(Image src) {
      vec4 greatest = umbra_fetch(src, ivec2(umbra_xy));
      greatest = max(greatest, umbra_fetch(src, ivec2(umbra_xy) - ivec2(0, 1)));
      return max(greatest, umbra_fetch(src, ivec2(umbra_xy) + ivec2(0, 1)));
  }]]

---@type bench.Pipeline
return {
  from = "rgba32f", to = "rgba32f", halide_ms = { H100 = 13.3, H200 = 13.1 },
  build = function(photo)
    return parts.apply(photo:dilate(26.25, "disc"), STRETCH)
  end,
}
