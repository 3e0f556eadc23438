-- The methods of an image.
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

---Pixels on the device. An image may also be a transient, which is the result of a pass that has no `dst`.
---@class umbra.Image: umbra.Filters
---@field width integer nil for a transient that has no size yet
---@field height integer
---@field depth integer? nil unless it is a volume
---@field layer_count integer? nil unless it is a stack
---@field cube boolean
---@field level_count integer
---@field format umbra.Format
---@field bits 8|16 the bits per sample that it would be saved with in a PNG
---@field metadata umbra.Metadata of the file that it came from
---@field context umbra.Context
---@field level fun(self: umbra.Image, number: integer): umbra.Image a view of one mip level, from 0
---@field layer fun(self: umbra.Image, number: integer): umbra.Image a view of one layer of a stack
---@field slice fun(self: umbra.Image, number: integer): umbra.Image a view of one slice of a volume
---@field face fun(self: umbra.Image, number: integer): umbra.Image a view of a cube face: +x, -x, +y, -y, +z or -z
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

---Creates an image with the same size and format, and one mip level. `options` overrides any of those.
---@param options? umbra.ImageOptions
---@return umbra.Image
function Image:matching(options)
  check.receiver(self, "image")
  local width, height, format, _, _, _, depth, _, is_cube, layers = native.image_info(self)
  local chosen = { width = width, height = height, format = format, depth = depth, cube = is_cube, layers = layers }
  for key, value in pairs(check.options("matching", options, matching_rules)) do
    chosen[key] = value
  end
  return self.context:image(chosen)
end

---Commits a copy of the first mip level into a new image, and does not wait. This mirrors a recipe's `render`.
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

chain.add_part_methods(Image, "image")

---Returns the image itself, or copies it to `dst` and returns that. This mirrors a recipe's `encode`.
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

---Reads one pixel. Coordinates start at 0, at the top left. It first waits for committed work.
---@param x integer
---@param y integer
---@return number r, number g, number b, number a
function Image:pixel(x, y)
  check.receiver(self, "image")
  return native.image_pixel(self, check.value("pixel", "x", x, coordinate), check.value("pixel", "y", y, coordinate))
end

---Draws the image in the terminal.
---@param options? umbra.ShowOptions
function Image:show(options)
  require("umbra.preview.init").show(self, options)
end

class.define("image", {
  methods = Image,
  properties = chain.properties,
  kernels = chain.filters,
  describe = function(self)
    local _, _, format, is_transient = native.image_info(self)
    return ("%s %s %s"):format(is_transient and "transient" or "image", chain.size_text(self), format)
  end,
})
operators.define "image"

return Image
