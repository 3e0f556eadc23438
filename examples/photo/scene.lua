-- The subject of the examples in this folder: a cabin against a low sun, in linear light that goes well past 1.

---@param gpu umbra.Context
---@return umbra.Image light 640 x 400
return function(gpu)
  ---A skyline at about that height, as a shape.
  ---@param height number
  ---@param roughness number
  ---@param seed integer
  ---@return umbra.Recipe
  local function ridge(height, roughness, seed)
    local bumps = gpu:perlin { cell = 150, octaves = 5, seed = seed }
    return (height + roughness * (bumps - 0.5) - gpu:xy():channel "g") * 0.8
  end

  local clouds = gpu:perlin { cell = { 220, 60 }, octaves = 4, seed = 3 }:smoothstep(0.45, 0.85)
  local light = gpu:gradient({ 0, 0 }, { 0, 230 }, { 0.25, 0.6, 1.7 }, { 3.2, 2, 1.1 }):mix({ 3, 2.6, 2.4 }, clouds)
  light = gpu:circle({ 500, 140 }, 14):glow({ 9, 7.5, 4.5 }, 70, light)

  local rock = gpu:perlin { cell = 26, octaves = 4, gain = 0.65, seed = 5 } ^ 2
  light = ridge(215, 170, 1):fill(rock * { 0.3, 0.28, 0.42 } + { 0.08, 0.09, 0.16 }, light)
  local grass = gpu:perlin { cell = { 7, 12 }, octaves = 3, gain = 0.7, seed = 6 } ^ 2
  light = ridge(290, 50, 2):fill(grass * { 0.09, 0.17, 0.03 } + { 0.005, 0.012, 0.004 }, light)

  local planks = gpu:bricks { count = { 10, 40 }, gap = 1.5 }:fill(rock * 0.05 + { 0.06, 0.025, 0.01 }, 0.006)
  light = gpu:box({ 190, 305 }, { 150, 80 }):fill(planks, light)
  light = gpu:polygon { { 98, 268 }, { 190, 205 }, { 282, 268 } }:fill(rock * { 0.25, 0.04, 0.03 } + 0.01, light)
  light = gpu:box({ 155, 317 }, { 30, 56 }):fill({ 0.01, 0.03, 0.06 }, light)
  local panes = gpu:box({ 222, 300 }, { 40, 30 }):cut(gpu:stroke("M222 280v40M200 300h44", 3))
  light = panes:fill({ 1.6, 0.9, 0.25 }, light)
  local fence = gpu:stroke("M290 352L640 372", 34, { cap = "butt", dash = { 5, 17 } })
    :union(gpu:stroke("M290 346L640 366", 3))
  return fence:fill({ 0.16, 0.15, 0.13 }, light):render { size = { 640, 400 }, format = "rgba32f" }
end
