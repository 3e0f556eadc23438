-- Local contrast by the fast local Laplacian filter: eight tone curves, each with a pyramid of eight levels. Every
-- pixel of the result's pyramid comes from the two curves nearest to its own luma.
local parts = require "bench.pipelines.parts"

local LEVELS = 8

local SHARED = [[
  const vec4 DARK = vec4(0, 1, 2, 3), LIGHT = DARK + 4.0;

  vec4 curves(float luma, vec4 numbers) {
      vec4 away = floor(7.0 * 256.0 * clamp(luma, 0.0, 1.0)) / 256.0 - numbers;
      return luma + away / 7.0 * exp(-0.5 * away * away);
  }

  float blend(float luma, vec4 dark, vec4 light) {
      return dot(dark, max(1.0 - abs(7.0 * luma - DARK), 0.0)) + dot(light, max(1.0 - abs(7.0 * luma - LIGHT), 0.0));
  }
]]

-- The second level of all the pyramids, so that the curves are never stored at full size.
local REMAP = SHARED .. [[
  /// @scale luma 2
  /// @reach luma 2
  /// @unbounded
  void remap(Image luma, out float plain, out vec4 dark, out vec4 light) {
      const vec4 TAPS = vec4(1, 3, 3, 1) / 8.0;
      plain = 0.0, dark = light = vec4(0);
      for (int y = 0; y < 4; y++) {
          for (int x = 0; x < 4; x++) {
              float value = umbra_fetch(luma, 2 * ivec2(umbra_xy) + ivec2(x, y) - 1).r;
              plain += TAPS[x] * TAPS[y] * value;
              dark += TAPS[x] * TAPS[y] * curves(value, DARK);
              light += TAPS[x] * TAPS[y] * curves(value, LIGHT);
          }
      }
  }]]

local BLEND = SHARED .. "float blend_curves(float luma, vec4 dark, vec4 light) { return blend(luma, dark, light); }"

-- Only two curves count at any pixel, so the finest level works out just those.
local BLEND_FINEST = SHARED .. [[
  float blend_finest(float luma) {
      float lower = min(floor(7.0 * luma), 6.0);
      vec4 two = curves(luma, lower + DARK);
      return mix(two.x, two.y, 7.0 * luma - lower);
  }]]

local COLLAPSE = SHARED .. [[
  /// @scale dark 0.5
  /// @scale light 0.5
  /// @scale coarse 0.5
  float collapse(float luma, float blended, Image dark, Image light, Image coarse) {
      vec2 xy = 0.5 * umbra_xy;
      return umbra_sample(coarse, xy).r + blended - blend(luma, umbra_sample(dark, xy), umbra_sample(light, xy));
  }]]

local RECOLOR = [[
  vec4 recolor(vec4 photo, float luma, float tone) { return vec4((photo.rgb + 0.01) * tone / (luma + 0.01), 1); }]]

---@type bench.Pipeline
return {
  from = "rgba16", to = "rgba16", halide_ms = { H100 = 1.10, H200 = 1.07 },
  build = function(photo)
    local luma = { parts.luma(photo) }
    local second = parts.apply(luma[1], REMAP)
    local dark, light = { [2] = second.dark }, { [2] = second.light }
    luma[2] = second.plain
    for i = 3, LEVELS do
      luma[i], dark[i], light[i] = parts.shrink(luma[i - 1]), parts.shrink(dark[i - 1]), parts.shrink(light[i - 1])
    end
    local tone
    for i = LEVELS, 1, -1 do
      local blended = i == 1 and parts.apply(luma[i], BLEND_FINEST)
        or parts.apply(luma[i], BLEND, { dark = dark[i], light = light[i] })
      tone = i == LEVELS and blended or parts.apply(luma[i], COLLAPSE,
        { blended = blended, dark = dark[i + 1], light = light[i + 1], coarse = tone, alpha = "data" })
    end
    return parts.apply(photo, RECOLOR, { luma = luma[1], tone = tone })
  end,
}
