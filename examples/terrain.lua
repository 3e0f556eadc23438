-- Four chunks of an endless map, each made separately, a billion cells from the origin. They meet exactly.
-- ./dev run examples/terrain.lua [FOLDER [CELLS]]   (a chunk is CELLS noise cells across)
local umbra = require "umbra"
local gpu = umbra.context()
local folder, cells = arg[1] or ".", tonumber(arg[2] or 2)
assert(cells and cells >= 1 and cells % 1 == 0, "CELLS must be a whole number above 0")

local CELL, FAR, SEA = 192, 1e9, 0.48
local side = cells * CELL

local COLORS = {
  { 0.3, "#12305a" }, { 0.44, "#1f5f96" }, { SEA, "#5fb8c8" }, { SEA + 0.002, "#e0d3a0" }, { 0.495, "#7fae54" },
  { 0.56, "#3d7a3c" }, { 0.63, "#7d7358" }, { 0.7, "#948c86" }, { 0.74, "#f4f6fa" },
}

---@param column integer
---@param row integer
---@return umbra.Recipe
local function chunk(column, row)
  -- Slopes need each pixel's neighbours, so the chunk has a border of one pixel until the last step.
  local origin = { FAR + column * cells, FAR + row * cells }
  local where = { cell = CELL, origin = origin, warp = -1, size = { side + 2, side + 2 } }
  local land = gpu:perlin(where, { seed = 4, octaves = 7 })
  local ridges = gpu:perlin(where, { seed = 1, octaves = 7, gain = 0.55, fractal = "ridged" })
  local height = land:add(ridges:multiply(land:remap({ SEA, 0.65 }, { 0, 0.14 }, true)))

  local sun = { -1, 1, 1.2 } -- from the north-west
  local light = height:max(SEA):normal_map(160):color_matrix { red = sun, offset = -0.2 }
  return height:ramp(COLORS):brightness(light):crop({ 1, 1 }, { side, side })
end

local map = gpu:image { width = 2 * side, height = 2 * side }
for row = 0, 1 do
  for column = 0, 1 do
    local image = chunk(column, row):render():save(("%s/terrain_%d_%d.png"):format(folder, column, row))
    gpu:schedule(function(cb) cb:copy { src = image, dst = map, to = { column * side, row * side } } end)
  end
end
map:save(folder .. "/terrain.png")
print("wrote " .. folder .. "/terrain.png and its four chunks")
