-- A brick material that tiles: albedo, normal, occlusion and roughness, and a lit view of the wall.
-- ./dev run examples/brick.lua [FOLDER [SIDE]]
local umbra = require "umbra"
local gpu = umbra.context()
local folder, side = arg[1] or ".", tonumber(arg[2] or 512)

local size, unit = { side, side }, side / 512

---Noise with a whole number of cells across the picture, so that it tiles.
---@type fun(cells: integer, seed: integer): umbra.Image
local function noise(cells, seed)
  return gpu:perlin { cell = side / cells, period = cells, seed = seed, octaves = 5, gain = 0.65, size = size }:render()
end

local stains, wear, grit = noise(3, 1), noise(14, 2), noise(128, 3)
local warp = (gpu:combine(noise(8, 4), noise(8, 5), 0) - 0.5) * 9 * unit
local wall = { count = { 4, 10 }, gap = 6 * unit, corner = 5 * unit, warp = warp }
local bricks, which = gpu:bricks(wall), gpu:bricks(wall, { output = "cell" })

-- Smearing the bevel along the slopes of a noise chips the edges, and scattered ellipses add pits to the faces.
local face = bricks:smoothstep(0, -5 * unit):slope_blur { wear, 5 * unit, "min", 4, edge = "wrap" }:render()
local pits = gpu:ellipse({ 0, 0 }, { 5 * unit, 3 * unit })
  :scatter { 500, angle = { 0, 180 }, scale = { 0.3, 1.3 }, edge = "wrap", size = size }:glow(1, 2 * unit,
    0):channel "r"
local height = (face * (0.5 + 0.15 * which - 0.12 * pits) + 0.25 * wear + 0.08 * grit):render()

local edges = height:curvature { 4 * unit, edge = "wrap" }
local clay = which:ramp { { 0, "#6e2f24" }, { 0.35, "#9c4128" }, { 0.8, "#b65c34" }, { 1, "#c68554" } }
local is_brick = face:smoothstep(0.1, 0.4)
---@type table<string, umbra.Image|umbra.Recipe>
local maps = {
  albedo = gpu:mix("#b9b0a0", clay,
    is_brick):brightness((0.3 + 1.4 * stains) * (0.6 + 0.8 * grit) * (0.6 + 0.8 * edges)),
  normal = height:normal_map { 10 * unit, edge = "wrap" },
  occlusion = height:occlusion { 12 * unit, 14 * unit, edge = "wrap" },
  roughness = 0.95 - 0.3 * is_brick * (1 - pits) + 0.3 * (wear - 0.5),
}
for _, name in ipairs { "albedo", "normal", "occlusion", "roughness" } do
  maps[name] = maps[name]:render { format = "rgba8" }:save(("%s/brick_%s.png"):format(folder, name))
end

local normal = maps.normal * 2 - 1
local sun = (-0.5 * normal:channel "r" + 0.55 * normal:channel "g" + 0.67 * normal:channel "b"):max(0)
maps.albedo:brightness((0.35 + 1.1 * sun) * maps.occlusion:channel "r"):save(folder .. "/brick_lit.png")
print("wrote " .. folder .. "/brick_{albedo,normal,occlusion,roughness,lit}.png")
