-- 32 stencils of 5 x 5 on 16-bit integers that wrap around. Every sum is below 2^24, so floats hold it exactly.
local parts = require "bench.pipelines.parts"

local STAGES, MARGIN = 32, 64
local weights = parts.both_ways { 1, 2, 3, 4, 5 }

---@type bench.Pipeline
return {
  from = "r16", to = "r16", halide_ms = { H100 = 1.51, H200 = 1.45 },
  build = function(picture)
    -- Only the input repeats its edge, so there is a margin for all the stages to use up.
    local numbers = (picture * 65535):round():pad { margin = MARGIN, edge = "clamp" }
    for _ = 1, STAGES do
      numbers = numbers:convolve(weights) % 65536
    end
    return numbers:crop({ MARGIN, MARGIN }, { picture.width, picture.height }) / 65535
  end,
}
