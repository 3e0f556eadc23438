-- Buttons, a switch, a slider and a card, with labels and SVG icons, at any scale. It is all one dispatch.
-- ./dev run examples/ui_kit.lua [OUT.png [SCALE]]
local umbra = require "umbra"
local gpu = umbra.context()
local path, scale = arg[1] or "ui_kit.png", tonumber(arg[2] or 2)

local INK, MUTED, ACCENT, PANEL = "#eef2ff", "#98a2c3", "#5b6cff", "#232946"
local regular, bold = gpu:font(), gpu:font "sans-serif:bold"

-- The icons are drawn on a 24 x 24 grid. The first two are filled, and the rest are stroked.
local icons = {
  heart = gpu:path "M12 21C-6 9 6-2 12 7c6-9 18 2 0 14z",
  play = gpu:path "M7 4l14 8-14 8z",
  search = gpu:path("M4 10a6 6 0 1012 0 6 6 0 00-12 0m10.5 4.5L21 21", "none"):outline(2.2),
  check = gpu:path("M4 13l5 5L20 6", "none"):outline(3),
  download = gpu:path("M12 3v12m-5-5l5 5 5-5M4 17v3h16v-3", "none"):outline(2.2),
}

local canvas = gpu:solid "#151932"

---@type fun(shape: umbra.Recipe, color: string)
local function paint(shape, color)
  canvas = shape:fill(color, canvas)
end

---@type fun(name: string, x: number, y: number, color: string)
local function icon(name, x, y, color)
  paint(icons[name]:place { at = { x, y }, pivot = 12, scale = 0.75 }, color)
end

---A button is as wide as its label needs. Returns where the next one starts.
---@type fun(left: number, y: number, name: string, label: string, color: string): number
local function button(left, y, name, label, color)
  local width = bold:measure(label, { height = 14 }).width + 58
  local body = gpu:box({ left + width / 2, y }, { width, 38 }, 10)
  canvas = body:place { at = { 0, 3 } }:glow("#00000080", 10, canvas)
  paint(body, color)
  icon(name, left + 23, y, INK)
  paint(gpu:text(label, bold, 14, { left + 41, y }, "left"), INK)
  return left + width + 12
end

paint(gpu:text("Night kit", bold, 26, { 24, 18 }), INK)
button(button(button(24, 88, "play", "Play", ACCENT), 88, "download", "Télécharger", PANEL), 88, "heart", "שמור",
  "#d6336c")

paint(gpu:box({ 144, 143 }, { 240, 36 }, 18):outline(1.5), "#3b4370")
icon("search", 46, 143, MUTED)
paint(gpu:text("Search the office…", regular, 14, { 64, 143 }, "left"), MUTED)

paint(gpu:segment({ 36, 192 }, { 58, 192 }, 12), "#2fbf71")
paint(gpu:circle({ 58, 192 }, 9), INK)
paint(gpu:text("Shadows", regular, 14, { 80, 192 }, "left"), INK)
paint(gpu:box({ 180, 192 }, 22, 6), ACCENT)
icon("check", 180, 192, INK)
paint(gpu:text("Bloom", regular, 14, { 199, 192 }, "left"), INK)

paint(gpu:segment({ 28, 236 }, { 260, 236 }, 3), PANEL)
paint(gpu:segment({ 28, 236 }, { 180, 236 }, 3):union(gpu:circle({ 180, 236 }, 9), 6), ACCENT)

paint(gpu:box({ 370, 188 }, { 172, 126 }, 14), PANEL)
paint(gpu:arc({ 322, 163 }, 21, 360, 6), "#3b4370")
paint(gpu:arc({ 322, 163 }, 21, 259, 6), "#ffb020")
paint(gpu:text("72%", bold, 22, { 358, 163 }, "left"), INK)
paint(gpu:text { "Every edge here is a distance, so it is sharp at any scale.", regular, 11, { 298, 197 },
  width = 146 },
  MUTED)

canvas:place { scale = scale }:render { size = { math.ceil(480 * scale), math.ceil(270 * scale) } }:save(path)
print("wrote " .. path)
