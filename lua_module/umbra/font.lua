-- Fonts. A font object is just a list of font names with a metatable, so the `text` kernel takes it like any other
-- list.
local atlas = require "umbra.atlas"
local check = require "umbra.check"
local class = require "umbra.class"
local native = require "umbra.native"

---@class umbra.TextMetrics in pixels
---@field width number the width of the widest line
---@field height number from the first line's ascent to the last one's descent
---@field ascent number
---@field descent number
---@field line_height number
---@field lines integer
---@field ink number[] left, top, right and bottom of what is drawn

---@class umbra.AtlasGlyph
---@field box integer[] {x, y, width, height} in the image
---@field offset integer[] from the pen, on the baseline, to that box's top left corner
---@field advance number

---@class umbra.FontAtlas
---@field glyphs table<string, umbra.AtlasGlyph> by character
---@field height number
---@field spread number
---@field ascent number
---@field descent number
---@field line_height number

---@class umbra.Font
---@field context umbra.Context
local Font = {}

local metatable, contexts = {}, setmetatable({}, { __mode = "k" })

---@param self any
---@return umbra.Context
local function context_of(self)
  if not contexts[self] then
    check.fail("expected a font, got %s (call methods with a colon, not a dot)", check.describe(self))
  end
  return contexts[self]
end

---Measures text without drawing it.
---@param text string
---@param options? table the other arguments of the `text` kernel
---@return umbra.TextMetrics
function Font:measure(text, options)
  local gpu, args = context_of(self), { text = text, font = self }
  for key, value in next, check.value("measure", "options", options or {}, check.table) do
    if args[key] ~= nil then
      check.fail("measure: '%s' is given twice", key)
    end
    args[key] = value
  end
  return native.text_measure(gpu, args)
end

local pixels = check.rule("a number from 1 to 4096", function(value)
  return type(value) == "number" and value >= 1 and value <= 4096
end)
local atlas_rules = { characters = check.text, height = pixels, spread = pixels }

local ASCII = ""
for byte = 32, 126 do
  ASCII = ASCII .. string.char(byte)
end

---Renders a glyph atlas as an `r8` distance field. It is 0.5 on a glyph's edge, and 1 at `spread` pixels inside.
---@param options? { characters?: string, height?: number, spread?: number }
---@return umbra.Image, umbra.FontAtlas
function Font:atlas(options)
  local gpu, chosen = context_of(self), check.options("atlas", options, atlas_rules)
  local height, spread, characters = chosen.height or 32, chosen.spread or 4, chosen.characters or ASCII
  local line = self:measure(characters, { height = height })
  local glyphs, names, sizes = {}, {}, {}
  for character in characters:gsub("\239\187\191", ""):gmatch "[^%z\1-\31\128-\191][\128-\191]*" do
    if not glyphs[character] then
      local own = self:measure(character, { height = height, anchor = "baseline_left" })
      local left, top = math.floor(own.ink[1] - spread), math.floor(own.ink[2] - spread)
      glyphs[character], names[#names + 1] = { offset = { left, top }, advance = own.width }, character
      sizes[#names] = { math.ceil(own.ink[3] + spread) - left, math.ceil(own.ink[4] + spread) - top }
    end
  end
  local boxes, size = atlas.pack(sizes, 0)
  local all = gpu:text("", self)
  for i, name in ipairs(names) do
    local at = { boxes[i][1] - glyphs[name].offset[1], boxes[i][2] - glyphs[name].offset[2] }
    glyphs[name].box, all = boxes[i], all:union(gpu:text(name, self, height, at, "baseline_left"))
  end
  return all:multiply(-0.5 / spread):add(0.5):render { size = size, format = "r8" }, {
    glyphs = glyphs, height = height, spread = spread, ascent = line.ascent, descent = line.descent,
    line_height = line.line_height,
  }
end

class.fill_metatable(metatable, "font", {
  methods = Font,
  properties = { context = context_of },
  describe = function(self) return "font " .. (type(self[1]) == "string" and self[1] or "(the default)") end,
})
if native.restricted then
  metatable.__metatable = false
end

local font = {}

---@alias umbra.FontSource string|{ data: string }

---Replaces each `{ data = bytes }` by the name that the context gives that font.
---@param gpu umbra.Context
---@param source any
---@return any
local function name_of(gpu, source)
  if type(source) ~= "table" or rawget(source, "data") == nil then
    return source
  end
  return native.font_open(gpu, check.options("font", source, { data = check.string }).data)
end

---Opens a font by path, by family name or from a file's bytes. In a list, later fonts are fallbacks. With no name, it
---opens the default font.
---@param gpu umbra.Context
---@param name? umbra.FontSource|umbra.FontSource[]
---@return umbra.Font
function font.open(gpu, name)
  check.receiver(gpu, "context")
  name = name_of(gpu, name)
  local names = {}
  for key, each in next, type(name) == "table" and name or { name or {} } do
    names[key] = name_of(gpu, each)
  end
  native.text_measure(gpu, { text = "", font = type(name) == "table" and names or name })
  contexts[names] = gpu
  return setmetatable(names, metatable)
end

return font
