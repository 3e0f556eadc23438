-- Turns a glyph's mask into an 8-bit distance field of the same size, and draws the glyph from it 8 times as large.
-- ./dev run examples/glyph.lua [FOLDER [MASK.png]]   (the mask is white on black)
local umbra = require "umbra"
local gpu = umbra.context()
local folder = arg[1] or "."

local ZOOM, SPREAD = 8, 6 -- the field spans this many of its own pixels on each side of the edge

---An ampersand, antialiased as a font's rasteriser would give it.
---@return umbra.Image
local function ampersand()
  local leg = gpu:bezier({ 52, 54 }, { 38, 38 }, { 21, 27 }, { 21, 17 })
  local head = gpu:bezier({ 21, 17 }, { 21, 6 }, { 39, 6 }, { 39, 17 })
  local back = gpu:bezier({ 39, 17 }, { 39, 29 }, { 11, 29 }, { 11, 43 })
  local belly = gpu:bezier({ 11, 43 }, { 11, 59 }, { 44, 60 }, { 51, 33 })
  return leg:union(head):union(back):union(belly):grow(3):fill("#ffffff", "#000000"):render { size = { 64, 64 } }
end

local mask = arg[2] and gpu:load(arg[2]) or ampersand()

-- Taking distances from an enlarged, smoothed mask removes the ripple that the mask's pixels leave along the edge.
local distances = mask:resize { scale = ZOOM, filter = "cubic" }:blur(0.5 * ZOOM):distance():divide(ZOOM)
local sdf = distances:resize { size = { mask.width, mask.height }, filter = "area" }
  :remap { from = { SPREAD, -SPREAD } }:render { format = "r8" }

local field = sdf:resize { scale = ZOOM, filter = "cubic" }:remap { to = { SPREAD * ZOOM, -SPREAD * ZOOM } }
local halo = field:glow("#ff5a3c", 0.75 * SPREAD * ZOOM, "#14102a")

mask:save(folder .. "/glyph_mask.png")
sdf:save(folder .. "/glyph_sdf.png")
field:fill("#ffffff", field:grow(5):fill("#14102a", halo)):save(folder .. "/glyph_large.png")
print("wrote " .. folder .. "/glyph_{mask,sdf,large}.png")
