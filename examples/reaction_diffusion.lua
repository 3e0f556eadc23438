-- The Gray-Scott model: two chemicals spread and react, and grow from rings into a maze.
-- ./dev run examples/reaction_diffusion.lua [OUT.png [SIZE [STEPS]]]
local umbra = require "umbra"
local gpu = umbra.context()
local path = arg[1] or "reaction_diffusion.png"
local size = assert(tonumber(arg[2] or 320), "SIZE must be a number")
local steps = assert(tonumber(arg[3] or 4000), "STEPS must be a number")

local react = gpu:kernel { source = [[
  /// One step. Red holds the food u, and green the chemical v that eats it.
  /// @param feed  = 0.04 in [0, 0.1]  How fast u is topped up.
  /// @param kill  = 0.06 in [0, 0.1]  How fast v is taken away.
  vec4 react(Image state, float feed, float kill) {
      ivec2 at = ivec2(umbra_xy);
      vec2 here = umbra_fetch(state, at).rg;
      vec2 around = umbra_fetch(state, at + ivec2(1, 0)).rg + umbra_fetch(state, at - ivec2(1, 0)).rg
                  + umbra_fetch(state, at + ivec2(0, 1)).rg + umbra_fetch(state, at - ivec2(0, 1)).rg;
      float eaten = here.r * here.g * here.g;
      vec2 spread = vec2(0.2, 0.1) * (around - 4.0 * here);
      return vec4(here + spread + vec2(feed * (1.0 - here.r) - eaten, eaten - (feed + kill) * here.g), 0, 1);
  }]] }

local sow = gpu:kernel { source = [[
  vec4 sow() {
      bool on_ring = mod(length(floor(umbra_xy - umbra_size / 2.0)) + 0.001, 32.0) < 5.0;
      return on_ring ? vec4(0.5, 0.25, 0, 1) : vec4(1, 0, 0, 1);
  }]] }

-- An image can be given in place of a number. Here stripes grow on the left, and worms on the right.
local kill = gpu:uv():channel "r":remap { to = { 0.0595, 0.0635 } }

local state = gpu:apply(sow):render { size = { size, size }, format = "rgba32f" }
local next_state = state:matching()
local STEPS_A_COMMIT = 100
for first = 1, steps, STEPS_A_COMMIT do
  gpu:schedule(function(cb)
    for _ = first, math.min(first + STEPS_A_COMMIT - 1, steps) do
      react:encode(cb, { state = state, kill = kill, edge = "mirror", dst = next_state })
      state, next_state = next_state, state
    end
  end)
end

state:channel "g":ramp { { 0.05, "#0b1d33" }, { 0.2, "#1f8a8a" }, { 0.35, "#fff1c9" } }:render { format = "rgba8" }
  :save(path)
print("wrote " .. path)
