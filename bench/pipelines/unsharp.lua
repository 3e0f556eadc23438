-- An unsharp mask on luma, which then scales the colour.
local parts = require "bench.pipelines.parts"

local SIGMA = 1.5
local taps = {}
for offset = -3, 3 do
  taps[#taps + 1] = math.exp(-0.5 * (offset / SIGMA) ^ 2) / (SIGMA * math.sqrt(2 * math.pi))
end
local gaussian = parts.both_ways(taps)

---@type bench.Pipeline
return {
  from = "rgba32f", to = "rgba32f", halide_ms = { H100 = 0.197, H200 = 0.185 },
  build = function(photo)
    local luma = parts.luma(photo)
    local sharp = 2 * luma - luma:convolve(gaussian)
    return photo * (sharp / luma)
  end,
}
