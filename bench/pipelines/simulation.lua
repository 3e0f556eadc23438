-- 100 steps of Gray-Scott reaction-diffusion, from a plain loop.
local parts = require "bench.pipelines.parts"

local STEP = [[
  vec2 near(Image state, int x, int y) { return umbra_fetch(state, ivec2(umbra_xy) + ivec2(x, y)).xy; }

  /// @reach state 1
  vec2 react(Image state, float feed, float kill) {
      vec2 own = near(state, 0, 0);
      vec2 laplacian = near(state, -1, 0) + near(state, 1, 0) + near(state, 0, -1) + near(state, 0, 1) - 4.0 * own;
      float reaction = own.x * own.y * own.y;
      return own + vec2(0.2, 0.1) * laplacian + vec2(feed - feed * own.x - reaction, reaction - (feed + kill) * own.y);
  }]]

---@type bench.Pipeline
return {
  from = "rg32f", to = "rg32f", size = { 4096, 4096 },
  build = function(start)
    ---@type any
    local state = start
    for _ = 1, 100 do
      state = parts.apply(state, STEP, { feed = 0.037, kill = 0.06 })
    end
    return state
  end,
}
