-- In a chain, a composite's `encode` function gets a "recipe maker" in place of a command buffer. Encoding a kernel
-- into it returns a recipe, and records nothing.
local native = require "umbra.native"

local recipe_maker = {}

---The error that a recipe maker raises for anything with a side effect, such as a write to `dst`. A recipe cannot
---express that.
recipe_maker.HAS_SIDE_EFFECTS = setmetatable({}, { __tostring = function() return "the composite needs a `shape`" end })

local function refuse()
  error(recipe_maker.HAS_SIDE_EFFECTS)
end

local metatable = {
  __index = {
    copy = refuse, fill = refuse, read = refuse, on_complete = refuse, commit = refuse, prepare = refuse,
    ready = refuse, explain = refuse, stats = refuse,
  },
}

---The binding calls this for `kernel:encode`.
---@param kernel umbra.Kernel
---@param _ table the maker
---@param args table?
---@return any recipe or a table of them
function metatable.encode_kernel(kernel, _, args)
  if type(args) == "table" and args.dst ~= nil then
    refuse()
  end
  return native.recipe_create(kernel, args) or refuse()
end

---@param gpu umbra.Context
---@return umbra.CommandBuffer
function recipe_maker.create(gpu)
  return setmetatable({ context = gpu }, metatable)
end

---@param value any
---@return boolean
function recipe_maker.is_maker(value)
  return getmetatable(value) == metatable
end

---Implements `picture:encode(maker, options)`.
---@param picture umbra.Image|umbra.Recipe
---@param options { dst?: umbra.Image, size?: integer[] }
---@return any
function recipe_maker.encode(picture, options)
  if options.dst ~= nil then
    refuse()
  end
  return options.size and not picture.width and picture:crop { size = options.size } or picture
end

return recipe_maker
