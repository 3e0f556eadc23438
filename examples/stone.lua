-- A cobblestone material that tiles: albedo, 16-bit height and a normal map.
-- ./dev run examples/stone.lua [FOLDER]
local umbra = require "umbra"
local gpu = umbra.context()
local folder = arg[1] or "."

local SIDE, STONES = 512, 6

---Noise with a whole number of cells across the picture, so that it tiles.
---@param kernel "perlin"|"worley"
---@param cells integer
---@param args table
---@return umbra.Recipe
local function tiling(kernel, cells, args)
  args.cell, args.period, args.size = SIDE / cells, cells, { SIDE, SIDE }
  return gpu:apply(kernel, args)
end

local across, down = tiling("perlin", 8, { seed = 1, octaves = 4 }), tiling("perlin", 8, { seed = 2, octaves = 4 })
local warp = gpu:combine(across, down, 0):remap { to = { -22, 22 } }
local from_joint = tiling("worley", STONES, { seed = 5, jitter = 0.8, warp = warp, output = "edge" })
local which_stone = tiling("worley", STONES, { seed = 5, jitter = 0.8, warp = warp, output = "cell" })
local wear = tiling("perlin", 12, { seed = 3, octaves = 6, gain = 0.65 })
local grit = tiling("perlin", 128, { seed = 4, octaves = 2, gain = 0.9 })

-- The blur smooths the creases of the domes. Like normal_map, it has to wrap for the result to tile.
local dome = from_joint:levels { from = { 0.4, 0.05 }, to = { 1, 0 }, gamma = 0.4 }:blur { sigma = 2, edge = "wrap" }
local height = dome:multiply(which_stone:remap { to = { 0.5, 0.7 } }):add(wear:multiply(0.3)):add(grit:multiply(0.03))
  :render()

local rock = which_stone:ramp { { 0, "#6d7178" }, { 0.4, "#8f8a80" }, { 0.7, "#a6957e" }, { 1, "#85766c" } }
  :brightness(wear:remap { to = { 0.3, 1.7 } })
local moss = tiling("perlin", 4, { seed = 6, octaves = 5, gain = 0.7 })
  :ramp { { 0.48, "#2e2820" }, { 0.58, "#46562a" } }
local albedo = moss:mix(rock, dome:multiply(wear):threshold { level = 0.17, softness = 0.25 })
  :brightness(grit:remap { to = { 0.7, 1.3 } })

albedo:save(folder .. "/stone_albedo.png")
height:save(folder .. "/stone_height.png", { depth = 16 })
height:normal_map { strength = 16, edge = "wrap" }:save(folder .. "/stone_normal.png")
print("wrote " .. folder .. "/stone_{albedo,height,normal}.png")
