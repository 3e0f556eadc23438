local chain = require "umbra.chain"
local check = require "umbra.check"
local class = require "umbra.class"
local encode_job = require "umbra.encode_job"
local files = require "umbra.files"
local native = require "umbra.native"
local operators = require "umbra.operators"
local pixels = require "umbra.pixels"
local recipe_maker = require "umbra.recipe_maker"

---@alias umbra.Format "rgba8"|"rgba16"|"rgba16f"|"rgba32f"|"r8"|"r16"|"r16f"|"r32f"|"rg8"|"rg16f"|"rg32f"

---Pixels on the device, or a transient: what a pass without `dst` writes.
---@class umbra.Image: umbra.Filters
---@field width integer nil for a transient that has no size yet
---@field height integer
---@field depth integer? of a volume
---@field layer_count integer? of a stack
---@field cube boolean
---@field level_count integer
---@field format umbra.Format
---@field bits 8|16 a sample, in a PNG of it
---@field metadata umbra.Metadata of the file that it came from
---@field context umbra.Context
---@field level fun(self: umbra.Image, number: integer): umbra.Image one of its mips, from 0, sharing its pixels
---@field layer fun(self: umbra.Image, number: integer): umbra.Image of a stack, likewise
---@field slice fun(self: umbra.Image, number: integer): umbra.Image of a volume, likewise
---@field face fun(self: umbra.Image, number: integer): umbra.Image of a cube map: +x, -x, +y, -y, +z or -z
---@field close fun(self: umbra.Image)
local Image = {
  save = files.save,
  start_save = files.start_save,
  to_bytes = files.to_bytes,
  start_to_bytes = encode_job.start,
  read = pixels.read,
  write = pixels.write,
  apply = chain.apply,
  close = native.close,
}

local coordinate = check.whole(0, 2 ^ 31 - 1)
local matching_rules = {
  width = check.any, height = check.any, depth = check.any, cube = check.any, levels = check.any, format = check.any,
  layers = check.any, data = check.any,
}

---A new image of the same size and format, with one level, but for what `options` says.
---@param options? umbra.ImageOptions
---@return umbra.Image
function Image:matching(options)
  check.receiver(self, "image")
  local width, height, format, _, _, _, depth, _, is_cube, layers = native.image_facts(self)
  local chosen = { width = width, height = height, format = format, depth = depth, cube = is_cube, layers = layers }
  for key, value in pairs(check.options("matching", options, matching_rules)) do
    chosen[key] = value
  end
  return self.context:image(chosen)
end

---As a recipe's: commits a copy of its first level into a new image, and does not wait.
---@param options? umbra.RenderOptions
---@return umbra.Image
function Image:render(options)
  check.receiver(self, "image")
  local chosen = check.options("render", options, chain.render_rules)
  local size = chosen.size or { self.width, self.height, self.depth }
  if size[1] ~= self.width or size[2] ~= self.height or rawget(size, 3) ~= self.depth then
    check.fail("render: the image is %s, but 'size' is %s", chain.size_text(self), table.concat(size, " x "))
  end
  return chain.render_into(self, self:matching { format = chosen.format, cube = chosen.cube, layers = chosen.layers })
end

chain.add_parts(Image, "image")

---As a recipe's: gives the image itself, or `dst` with a copy of it.
---@param cb umbra.CommandBuffer
---@param options? { dst?: umbra.Image, size?: integer[] }
---@return umbra.Image
function Image:encode(cb, options)
  check.receiver(self, "image")
  local chosen = check.options("encode", options, { dst = check.any, size = check.extent })
  if recipe_maker.is_maker(cb) then
    return recipe_maker.encode(self, chosen)
  end
  check.receiver(cb, "command buffer")
  local dst = chosen.dst
  if native.class_of(dst) == "image" and self.width and (dst.width ~= self.width or dst.height ~= self.height) then
    check.fail("encode: the image is %d x %d, but 'dst' is %d x %d", self.width, self.height, dst.width, dst.height)
  end
  if dst then
    cb:copy { src = self, dst = dst }
  end
  return dst or self
end

---Counts from 0. Waits for committed work.
---@param x integer
---@param y integer
---@return number r, number g, number b, number a
function Image:pixel(x, y)
  check.receiver(self, "image")
  return native.image_pixel(self, check.value("pixel", "x", x, coordinate), check.value("pixel", "y", y, coordinate))
end

---Draws it in the terminal.
---@param options? umbra.ShowOptions
function Image:show(options)
  require("umbra.preview.init").show(self, options)
end

class.define("image", {
  methods = Image,
  properties = chain.properties,
  kernels = chain.filters,
  describe = function(self)
    local _, _, format, is_transient = native.image_facts(self)
    return ("%s %s %s"):format(is_transient and "transient" or "image", chain.size_text(self), format)
  end,
})
operators.define "image"

return Image
