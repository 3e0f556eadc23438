-- Chains, such as `image:blur(3):save "soft.png"`. Every built-in kernel is a method of images, recipes and contexts,
-- and calling it returns a recipe.
local check = require "umbra.check"
local composite = require "umbra.composite"
local native = require "umbra.native"
local results = require "umbra.results"

---@class umbra.Filters the built-in kernels, as methods of images and recipes
---@class umbra.Generators the built-in kernels, as methods of a context

local chain = {
  ---@type table<string, function>
  filters = {},
  ---@type table<string, function>
  generators = {},
  ---@type table<function, string> the kernel's name, for each of those methods
  names = {},
}

---@param object any any object of the context
---@param name string
---@return umbra.Kernel
local function built_in(object, name)
  local state = native.state_of(object)
  if not (state.kernels and state.kernels[name]) then
    state.kernels = state.kernels or {}
    state.kernels[name] = native.kernel_open(state.gpu, name)
  end
  return state.kernels[name]
end

---Caches the names of a kernel's parameters. The key is its `params` list, because a reload replaces that list.
---@type table<umbra.Param[], string[]>
local names_of_params = setmetatable({}, { __mode = "k" })

---@param kernel umbra.Kernel
---@return string[]
local function parameter_names(kernel)
  local params = kernel.params
  if not names_of_params[params] then
    local names = {}
    for i, param in ipairs(params) do
      names[i] = param.name
    end
    names_of_params[params] = names
  end
  return names_of_params[params]
end

---Calls any kernel in a chain. Returns a recipe, or the numbers of a kernel that does not produce an image.
---@param object any any object of the context
---@param kernel any
---@param ... any
---@return any
local function make(object, kernel, ...)
  if type(kernel) == "string" then
    kernel = built_in(object, kernel)
  elseif not composite.is_kernel(kernel) then
    check.fail("apply: 'kernel' must be a kernel or the name of one, got %s", check.describe(kernel))
  end
  local names, gives_image = parameter_names(kernel), kernel.returns ~= "buffer"
  local recipe ---@type any
  if gives_image and native.class_of(kernel) then
    recipe = native.chain_create(kernel, names, ...)
  elseif gives_image then
    recipe = composite.chain(kernel, native.chain_args(kernel, names, ...))
  end
  return recipe or results.compute(native.state_of(object).gpu, kernel, native.chain_args(kernel, names, ...))
end

---@param self any
local function check_picture(self)
  if native.class_of(self) ~= "recipe" then
    check.receiver(self, "image")
  end
end

---Chains any kernel, with the receiver as its first argument.
---@param self umbra.Image|umbra.Recipe
---@param kernel umbra.Kernel|string
---@param ... any
---@return umbra.Recipe
function chain.apply(self, kernel, ...)
  check_picture(self)
  return make(self, kernel, self, ...)
end

---Starts a chain with any kernel.
---@param gpu umbra.Context
---@param kernel umbra.Kernel|string
---@param ... any
---@return umbra.Recipe
function chain.generate(gpu, kernel, ...)
  check.receiver(gpu, "context")
  return make(gpu, kernel, ...)
end

---Calls a method on a picture that is no longer needed, and then closes the picture, even if the call fails.
---@param picture umbra.Image|umbra.Recipe
---@param method string
---@param ... any
---@return any
function chain.call_and_close(picture, method, ...)
  local succeeded, result = pcall(picture[method], picture, ...)
  native.close(picture)
  return succeeded and result or error(result, 0)
end

local GIVES_LEVELS = { mips = true, prefilter = true }

-- A built-in kernel never changes its parameters, so its methods list them once.
for _, name in ipairs(native.library_names()) do
  local names, is_plain
  local function call(object, ...)
    local kernel = built_in(object, name)
    if not names then
      names, is_plain = parameter_names(kernel), kernel.returns ~= "buffer" and not GIVES_LEVELS[name]
    end
    if is_plain then
      return native.chain_create(kernel, names, ...)
    end
    local args = native.chain_args(kernel, names, ...)
    if not GIVES_LEVELS[name] then
      return results.compute(native.state_of(object).gpu, kernel, args)
    end
    local recipe = native.recipe_create(kernel, args)
    -- Mip levels of a stored image are rendered at once. As a recipe, they would all be computed again for each level
    -- that is used.
    return native.class_of(args.src) == "image" and chain.call_and_close(recipe, "render", { format = args.src.format })
      or recipe
  end
  chain.filters[name] = function(self, ...)
    check_picture(self)
    return call(self, self, ...)
  end
  chain.generators[name] = function(gpu, ...)
    check.receiver(gpu, "context")
    return call(gpu, ...)
  end
  chain.names[chain.filters[name]], chain.names[chain.generators[name]] = name, name
end

---The properties that images and recipes share.
---@type table<string, fun(self: any): any>
chain.properties = { context = function(self) return native.state_of(self).gpu end, metadata = native.image_metadata }
for key, position in pairs {
  width = 1, height = 2, format = 3, bits = 5, depth = 7, level_count = 8, cube = 9, layer_count = 10,
} do
  chain.properties[key] = function(self) return (select(position, native.image_info(self))) end
end

---Creates an image for a recipe to render into. A constant colour gets one pixel, in a float format so that it is not
---rounded.
---@param recipe umbra.Recipe
---@param who string
---@param options umbra.RenderOptions
---@return umbra.Image
function chain.new_target(recipe, who, options)
  local width, height, format, _, _, is_constant, depth, levels, is_cube, layers = native.image_info(recipe)
  if options.size then
    width, height, depth = options.size[1], options.size[2], rawget(options.size, 3)
  elseif is_constant then
    width, height, format = 1, 1, format == "r32f" and format or "rgba32f"
  elseif not width then
    check.fail("%s: nothing gives this recipe a size: add `size = {width, height}`", who)
  end
  return recipe.context:image {
    width = width, height = height, depth = depth, levels = levels, cube = options.cube or is_cube,
    layers = options.layers or layers, format = options.format or format,
  }
end

---@class umbra.RenderOptions
---@field size? integer[] {width, height}, or {width, height, depth} for a volume
---@field format? umbra.Format
---@field cube? boolean
---@field layers? integer makes it a stack with this many layers

chain.render_rules = {
  size = check.extent, format = check.text, cube = check.boolean, layers = check.whole(1, 2 ^ 31 - 1),
}

---Commits the work that renders a picture into a new image. If that fails, it closes the image.
---@param picture umbra.Image|umbra.Recipe
---@param image umbra.Image
---@return umbra.Image
function chain.render_into(picture, image)
  local committed, problem = pcall(native.image_render, picture, image)
  if not committed then
    native.close(image)
    error(problem, 0)
  end
  return image
end

local part_number = check.whole(0, 2 ^ 31 - 1)

---Adds the methods `level`, `layer`, `slice` and `face` to a class.
---@param methods table
---@param class string
function chain.add_part_methods(methods, class)
  for _, name in ipairs { "level", "layer", "slice", "face" } do
    methods[name] = function(self, number)
      check.receiver(self, class)
      return native.image_part(self, name, check.value(name, "number", number, part_number))
    end
  end
end

---@param picture umbra.Image|umbra.Recipe
---@return string
function chain.size_text(picture)
  local width, height, _, _, _, _, depth, levels, is_cube, layers = native.image_info(picture)
  local extent = width and ("%d x %d"):format(width, height) or "unsized"
  return extent .. (depth and (" x %d"):format(depth) or is_cube and " cube" or "")
    .. (layers and (" (%d layers)"):format(layers) or "") .. (levels > 1 and (" (%d levels)"):format(levels) or "")
end

return chain
