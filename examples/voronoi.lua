-- A loop of Voronoi cells that tile, under a vignette. Each frame is encoded while the last one runs.
-- ./dev run examples/voronoi.lua [FOLDER [FRAMES]]
local umbra = require "umbra"
local gpu = umbra.context()
local folder, frames = arg[1] or ".", assert(tonumber(arg[2] or 24), "FRAMES must be a number")

local WIDTH, HEIGHT, ACROSS, DOWN = 800, 512, 16, 10
local PALETTE = { { 0, "#0b3c5d" }, { 0.4, "#1d8a99" }, { 0.7, "#8fd6b4" }, { 0.85, "#ffd166" }, { 1, "#ef6f4c" } }

local worley, ramp, remap = gpu:kernel "worley", gpu:kernel "ramp", gpu:kernel "remap"
local brightness, vignette = gpu:kernel "brightness", gpu:kernel "vignette"
local canvas = gpu:image { width = WIDTH, height = HEIGHT }

---@param cb umbra.CommandBuffer
---@param time number the animation repeats every 1
local function draw(cb, time)
  local cells = { cell = { WIDTH / ACROSS, HEIGHT / DOWN }, period = { ACROSS, DOWN }, z = time, output = "cell" }
  local color = ramp:encode(cb, { src = worley:encode(cb, cells), stops = PALETTE })
  cells.output = "edge"
  local edge = worley:encode(cb, cells)
  local shade = remap:encode(cb, { src = edge, from = { 0.02, 0.1 }, to = { 0.1, 1 }, clamp = true })
  local shaded = brightness:encode(cb, { src = color, factor = shade })
  vignette:encode(cb, { src = shaded, amount = 0.8, inner = 0.2, outer = 0.75, dst = canvas })
end

---@type umbra.CommandBuffer?
local previous
for frame = 1, frames do
  local pixels
  local cb = gpu:schedule(function(cb)
    draw(cb, (frame - 1) / frames)
    pixels = cb:read(canvas) -- a copy, because the next frame may draw over the canvas
  end, function(_, problem)
    assert(not problem, problem)
    canvas:matching { data = pixels:read() }:save(("%s/voronoi-%02d.png"):format(folder, frame))
  end)
  if previous then
    previous:wait()
  end
  previous = cb
end
gpu:finish()
print(("wrote %d frames, %s/voronoi-01.png and on"):format(frames, folder))
