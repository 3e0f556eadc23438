-- A recipe is a checked call that has not been encoded. The core holds it; chain.lua makes it.
local chain = require "umbra.chain"
local check = require "umbra.check"
local class = require "umbra.class"
local files = require "umbra.files"
local native = require "umbra.native"
local operators = require "umbra.operators"
local recipe_maker = require "umbra.recipe_maker"

---Passes that have not run yet. It is accepted wherever an image is.
---@class umbra.Recipe: umbra.Filters
---@field width integer?
---@field height integer?
---@field depth integer? of a volume
---@field cube boolean
---@field level_count integer
---@field format umbra.Format
---@field bits 8|16 a sample, in a PNG of it
---@field metadata umbra.Metadata that of its first image
---@field context umbra.Context
---@field layer_count integer? of a stack
---@field level fun(self: umbra.Recipe, number: integer): umbra.Recipe
---@field layer fun(self: umbra.Recipe, number: integer): umbra.Recipe
---@field slice fun(self: umbra.Recipe, number: integer): umbra.Recipe
---@field face fun(self: umbra.Recipe, number: integer): umbra.Recipe
---@field read fun(self: umbra.Recipe): string
---@field pixel fun(self: umbra.Recipe, x: integer, y: integer): number, number, number, number
local Recipe = {
  save = files.save,
  start_save = files.start_save,
  to_bytes = files.to_bytes,
  preload = files.preload,
  apply = chain.apply,
  close = native.close,
}

local encode_rules = { dst = check.any, size = check.extent }

---Adds its passes to a command buffer.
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

---Commits it into a new image, and does not wait.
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

---Closes the image that a method ran on, then ends as that method did.
---@param self umbra.Recipe
---@param image umbra.Image
---@param succeeded boolean
---@param first any
---@param ... any
---@return any ...
local function conclude(self, image, succeeded, first, ...)
  native.close(image)
  if not succeeded then
    error(first, 0)
  end
  return first == image and self or first, ...
end

chain.add_parts(Recipe, "recipe")

-- These are an image's methods, so the recipe is rendered first.
for _, name in ipairs { "read", "pixel" } do
  ---@param self umbra.Recipe
  Recipe[name] = function(self, ...)
    check.receiver(self, "recipe")
    local image = self:render()
    return conclude(self, image, pcall(image[name], image, ...))
  end
end

---Runs it, and draws it in the terminal with its GPU time.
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
