-- Non-local means: each pixel is averaged with the 48 around it, as far as their patches of 7 x 7 are alike. Four
-- neighbours are handled at once, one in each channel.
local parts = require "bench.pipelines.parts"

local SIGMA = 0.12
local patch = parts.both_ways { 1, 1, 1, 1, 1, 1, 1 }

local DIFFER = [[
  /// @reach photo 3
  /// @unbounded
  vec4 differ(Image photo, ivec4 across, ivec4 down) {
      ivec2 at = ivec2(umbra_xy);
      vec4 own = umbra_fetch(photo, at), squares;
      for (int i = 0; i < 4; i++) {
          vec4 change = umbra_fetch(photo, at + ivec2(across[i], down[i])) - own;
          squares[i] = dot(change.rgb, change.rgb);
      }
      return squares;
  }]]

local GATHER = [[
  /// @reach photo 3
  /// @unbounded
  vec4 gather(vec4 sum, vec4 distances, Image photo, ivec4 across, ivec4 down, float falloff) {
      for (int i = 0; i < 4; i++) {
          vec4 neighbour = umbra_fetch(photo, ivec2(umbra_xy) + ivec2(across[i], down[i]));
          sum += exp(falloff * distances[i]) * vec4(neighbour.rgb, 1);
      }
      return sum;
  }]]

local across, down = {}, {}
for y = -3, 3 do
  for x = -3, 3 do
    if x ~= 0 or y ~= 0 then
      across[#across + 1], down[#down + 1] = x, y
    end
  end
end

---@param list integer[]
---@param first integer
---@return integer[]
local function four_of(list, first)
  return { list[first], list[first + 1], list[first + 2], list[first + 3] }
end

---@type bench.Pipeline
return {
  from = "rgba32f", to = "rgba32f", halide_ms = { H100 = 12.7, H200 = 12.0 },
  build = function(photo)
    local sum = photo
    for i = 1, #across, 4 do
      local xs, ys = four_of(across, i), four_of(down, i)
      local distances = parts.apply(photo, DIFFER, { across = xs, down = ys }):convolve(patch, { alpha = "data" })
      sum = parts.apply(sum, GATHER,
        { distances = distances, photo = photo, across = xs, down = ys, falloff = -1 / (49 * SIGMA ^ 2) })
    end
    return parts.apply(sum, "vec4 average(vec4 sum) { return vec4(clamp(sum.rgb / sum.a, 0.0, 1.0), 1); }")
  end,
}
