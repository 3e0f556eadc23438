-- Equalizes the histogram of the 8-bit luma, and keeps the chroma.
local parts = require "bench.pipelines.parts"

local TRUNCATE = [[
  /// @bytes
  float truncate(float luma) { return floor(255.0 * luma) / 255.0; }]]

local RELIGHT = [[
  vec4 relight(vec4 photo, float luma, float equalized) {
      float red = 0.713 * (photo.r - luma), blue = 0.564 * (photo.b - luma);
      vec3 color = equalized + red * vec3(1.4, -0.711, 0) + blue * vec3(0, -0.343, 1.765);
      return vec4(floor(255.0 * color) / 255.0, 1);
  }]]

---@type bench.Pipeline
return {
  from = "rgba8", to = "rgba8", halide_ms = { H100 = 0.192, H200 = 0.188 },
  build = function(photo)
    local luma = parts.luma(photo)
    local levels = parts.apply(luma, TRUNCATE)
    return parts.apply(photo, RELIGHT, { luma = luma, equalized = levels:equalize() })
  end,
}
