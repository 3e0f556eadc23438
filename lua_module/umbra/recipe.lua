-- The methods of a recipe. A recipe is a kernel call whose arguments have been checked, but which has not been encoded.
-- chain.lua creates recipes.
local chain = require "umbra.chain"
local check = require "umbra.check"
local class = require "umbra.class"
local encode_job = require "umbra.encode_job"
local files = require "umbra.files"
local native = require "umbra.native"
local operators = require "umbra.operators"
local pixels = require "umbra.pixels"
local recipe_maker = require "umbra.recipe_maker"

---Passes that have not run yet. A recipe is accepted wherever an image is.
---@class umbra.Recipe: umbra.Filters
---@field width integer?
---@field height integer?
---@field depth integer? nil unless it is a volume
---@field cube boolean
---@field level_count integer
---@field format umbra.Format
---@field bits 8|16 the bits per sample that it would be saved with in a PNG
---@field metadata umbra.Metadata the metadata of its first input image
---@field context umbra.Context
---@field layer_count integer? nil unless it is a stack
---@field is_loading fun(self: umbra.Recipe): boolean whether the thread that `preload` started is still at work
---@field level fun(self: umbra.Recipe, number: integer): umbra.Recipe
---@field layer fun(self: umbra.Recipe, number: integer): umbra.Recipe
---@field slice fun(self: umbra.Recipe, number: integer): umbra.Recipe
---@field face fun(self: umbra.Recipe, number: integer): umbra.Recipe
local Recipe = {
  save = files.save,
  start_save = files.start_save,
  to_bytes = files.to_bytes,
  start_to_bytes = encode_job.start,
  preload = files.preload,
  is_loading = native.file_is_preloading,
  apply = chain.apply,
  close = native.close,
}

local encode_rules = { dst = check.any, size = check.extent }

---Adds the recipe's passes to a command buffer.
---@param cb umbra.CommandBuffer
---@param options? { dst?: umbra.Image, size?: integer[] }
---@return umbra.Image written
function Recipe:encode(cb, options)
  check.receiver(self, "recipe")
  if recipe_maker.is_maker(cb) then
    return recipe_maker.encode(self, check.options("encode", options, encode_rules))
  elseif native.class_of(cb) ~= "command buffer" then
    check.fail("encode: expected a command buffer, got %s", check.describe(cb))
  end
  return native.recipe_encode(self, cb, options ~= nil and check.options("encode", options, encode_rules) or nil)
end

---Commits the work that renders the recipe into a new image, and does not wait.
---@param options? umbra.RenderOptions
---@return umbra.Image
function Recipe:render(options)
  check.receiver(self, "recipe")
  return chain.render_into(self, chain.new_target(self, "render", check.options("render", options, chain.render_rules)))
end

---@param options? table
---@return umbra.Image
function Recipe:matching(options)
  check.receiver(self, "recipe")
  local chosen = { width = self.width, height = self.height, format = self.format }
  chosen.depth, chosen.cube, chosen.layers = self.depth, self.cube, self.layer_count
  for key, value in next, check.value("matching", "options", options or {}, check.table) do
    chosen[key] = value
  end
  return self.context:image(chosen)
end

chain.add_part_methods(Recipe, "recipe")

---@param image umbra.Image
---@param succeeded boolean
---@param ... any
---@return any ...
local function close_and_return(image, succeeded, ...)
  native.close(image)
  if not succeeded then
    error(..., 0)
  end
  return ...
end

---Renders a recipe, and calls one of an image's methods on the result.
---@param self umbra.Recipe
---@param name string
---@param ... any
---@return any ...
local function call_on_pixels(self, name, ...)
  check.receiver(self, "recipe")
  local image = self:render()
  return close_and_return(image, pcall(image[name], image, ...))
end

---Renders the recipe and reads it, like an image's `read`. With a `format`, it renders directly to that format.
---@param options? umbra.ReadOptions
---@return string
function Recipe:read(options)
  if options ~= nil and native.class_of(self) == "recipe" and self.width then
    return pixels.read(self, options)
  end
  return call_on_pixels(self, "read", options)
end

---Renders the recipe and reads one pixel, like an image's `pixel`.
---@param x integer
---@param y integer
---@return number r, number g, number b, number a
function Recipe:pixel(x, y)
  return call_on_pixels(self, "pixel", x, y)
end

---Renders the recipe, and draws it in the terminal with its GPU time.
---@param options? umbra.ShowOptions
function Recipe:show(options)
  check.receiver(self, "recipe")
  require("umbra.preview.init").show(self, options)
end

class.define("recipe", {
  methods = Recipe,
  properties = chain.properties,
  kernels = chain.filters,
  describe = function(self)
    return ("recipe %s %s, ending in %s"):format(chain.size_text(self), self.format, native.recipe_name(self))
  end,
})
operators.define "recipe"

return Recipe
