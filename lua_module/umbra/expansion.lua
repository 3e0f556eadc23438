-- Running a composite's `encode`: at once, or when a recipe of it is encoded. The core checks its arguments.
local check = require "umbra.check"
local native = require "umbra.native"
local recipe_maker = require "umbra.recipe_maker"

local expansion = {}

---@class umbra.CompositeInfo
---@field gpu umbra.Context
---@field name string
---@field params umbra.Param[]
---@field encode fun(cb: umbra.CommandBuffer, args: table): any
---@field shape? fun(args: table, usual: umbra.Shape): table?
---@field reload function?
---@field close function?
---@field checks_by_encoding boolean? its parameters' types only describe them
---@field checker umbra.Kernel has its parameters, and no code
---@field is_opaque table<string, boolean> by parameter: the core does not see its value

---@class umbra.Shape
---@field width integer?
---@field height integer?
---@field format umbra.Format
---@field is_distance boolean?
---@field layers integer?

---How deep in a table of arguments an image may be: `{ channel0 = { image, edge = "wrap" } }`.
local MOST_DEPTH = 8

---Stands in for a size that only a reader will know.
local ANY_SIZE = { 16, 16 }

local shape_rules = {
  width = check.whole(1, 2 ^ 31 - 1), height = check.whole(1, 2 ^ 31 - 1), format = check.text,
  is_distance = check.boolean, layers = check.whole(1, 2 ^ 31 - 1),
}

local checked_types = { "^float$", "^u?int$", "^bool$", "^[iu]?vec[2-4]$", "^mat[2-4]$", "^image$", "^buffer$",
  "^list$" }

---@param info umbra.CompositeInfo
---@param param umbra.Param
---@return boolean
local function is_checked(info, param)
  if info.checks_by_encoding and not param.choices then
    return param.type == "image" or param.type == "float"
  end
  for _, pattern in ipairs(checked_types) do
    if param.type:find(pattern) then
      return true
    end
  end
  return param.choices ~= nil
end

---The core's choices are names.
---@param choice any
---@return string
local function name_of(choice)
  return type(choice) == "number" and ("%.14g"):format(choice) or tostring(choice)
end

---Gives each numeric parameter the slider, step and role that a GLSL kernel's would get, unless it has its own.
---@param gpu umbra.Context
---@param params umbra.Param[]
local function guess_controls(gpu, params)
  local numeric, declared = {}, {}
  for _, param in ipairs(params) do
    local kind = param.type == "any" and (param.min or param.max) and "float" or param.type
    if not param.choices and (kind == "float" or kind:find "^u?int$" or kind:find "^[iu]?vec[234]$") then
      local default = not check.picture.test(param.default) and param.default or nil
      numeric[#numeric + 1] = param
      declared[#numeric] = {
        name = param.name, type = kind, default = default, min = param.min, max = param.max,
        above_min = param.above_min, below_max = param.below_max,
      }
    end
  end
  -- A composite that checks its own arguments may have defaults that the core would refuse.
  local is_made, model = pcall(native.composite_declare, gpu, { name = "controls", params = declared })
  for i, guessed in ipairs(is_made and native.kernel_info(model).params or {}) do
    local param = numeric[i]
    param.slider, param.step = param.slider or guessed.slider, param.step or guessed.step
    param.role = param.role or guessed.role
  end
  if is_made then
    native.close(model)
  end
end

---@param gpu umbra.Context
---@param info any as the user described it
---@return umbra.CompositeInfo
function expansion.declare(gpu, info)
  local declared = {}
  info.gpu, info.is_opaque = gpu, {}
  for i, param in ipairs(info.params) do
    local is_opaque = not is_checked(info, param)
    -- A range makes an argument of no stated type a number.
    local is_ranged = param.type == "any" and (param.min or param.max) and true
    info.is_opaque[param.name], declared[i] = is_opaque and not is_ranged, {}
    for key, value in pairs(param) do
      declared[i][key] = value
    end
    declared[i].type = is_ranged and "float" or is_opaque and "any" or param.type
    if param.choices then
      declared[i].choices, declared[i].default = {}, param.default ~= nil and name_of(param.default) or nil
      for j, choice in ipairs(param.choices) do
        declared[i].choices[j] = name_of(choice)
      end
    elseif info.is_opaque[param.name] or check.picture.test(param.default) or param.type == "image" then
      declared[i].default = nil
    end
  end
  info.checker = native.composite_declare(gpu, { name = info.name, params = declared })
  guess_controls(gpu, info.params)
  return info
end

---A deep copy. A table with a metatable is the user's own object, unless it starts with a number, as a vector does.
---@param value any
---@param pictures any[] gains its images and recipes
---@param depth? integer
---@return any
local function copy_of(value, pictures, depth)
  depth = depth or 0
  if type(value) ~= "table" or depth > 0 and getmetatable(value) and type(rawget(value, 1)) ~= "number" then
    pictures[#pictures + 1] = check.picture.test(value) and value or nil
    return value
  elseif depth == MOST_DEPTH then
    check.fail "an argument is nested too deeply"
  end
  -- Each process orders names anew, and recipes encoded in another order make other shaders.
  local copy, names = {}, {}
  for key, item in next, value do
    if type(key) == "string" then
      names[#names + 1] = key
    else
      copy[key] = copy_of(item, pictures, depth + 1)
    end
  end
  table.sort(names)
  for _, name in ipairs(names) do
    copy[name] = copy_of(rawget(value, name), pictures, depth + 1)
  end
  return copy
end

---@param info umbra.CompositeInfo
---@param given table
---@return table args a copy, with the defaults
---@return any[] pictures among them
---@return umbra.Shape usual as its inputs suggest
local function check_args(info, given)
  local pictures, visible = {}, {}
  local args = copy_of(given, pictures)
  for key, value in pairs(args) do
    visible[key] = info.is_opaque[key] and not check.picture.test(value) or value
  end
  for _, param in ipairs(info.params) do
    if args[param.name] == nil then
      args[param.name] = param.default
    elseif param.choices then
      visible[param.name] = name_of(args[param.name])
    end
  end
  return args, pictures, native.kernel_shape(info.checker, visible)
end

---@param result any
---@return string[]? names of the images in a table of them, in order
local function names_in(result)
  if type(result) == "table" and type((next(result))) == "string" then
    return check.sorted_keys(result)
  end
end

---@param info umbra.CompositeInfo
---@param args table
---@param usual umbra.Shape
---@return umbra.Shape[], string[]? names
local function declared_shapes(info, args, usual)
  local given = check.value(info.name, "shape", info.shape(args, usual) or {}, check.table)
  local _, first = next(given)
  local names = type(first) == "table" and names_in(given) or nil
  local shapes = {}
  for i, name in ipairs(names or { false }) do
    shapes[i] = check.options("shape", name and given[name] or given, shape_rules)
    for key, value in pairs(usual) do
      shapes[i][key] = shapes[i][key] or value
    end
  end
  return shapes, names
end

---@param info umbra.CompositeInfo
---@param cb umbra.CommandBuffer
---@param args table
---@return any written
local function run(info, cb, args)
  local dst = args.dst
  local result = info.encode(cb, args)
  if native.class_of(result) == "recipe" then
    return result:encode(cb, { dst = dst, size = args.size })
  end
  return dst and native.class_of(result) == "image" and result ~= dst and cb:copy { src = result, dst = dst }
    or names_in(result) and result or dst or result
end

---Checks the arguments by encoding them into a command buffer that is thrown away.
---@param info umbra.CompositeInfo
---@param args table a copy, which it changes
---@param usual umbra.Shape
local function try_encoding(info, args, usual)
  local function stand_in(holder)
    for key, value in pairs(holder) do
      -- It may belong to another command buffer, or be a long chain.
      if check.picture.test(value) and not (value.depth or value.cube) and select(4, native.image_facts(value)) then
        holder[key] = info.gpu:solid { color = "#00000000", size = value.width and { value.width, value.height } }
      elseif type(value) == "table" and not getmetatable(value) then
        stand_in(value)
      end
    end
  end
  stand_in(args)
  args.size = usual.width and { usual.width, usual.height } or ANY_SIZE
  local cb = native.cb_create(info.gpu)
  local succeeded, problem = pcall(run, info, cb, args)
  native.close(cb)
  if not succeeded then
    error(problem, 0)
  end
end

---A recipe that runs `encode` when it is encoded, or a table of them.
---@param current fun(): umbra.CompositeInfo
---@param args table
---@param pictures any[]
---@param shapes umbra.Shape[]
---@param names string[]?
---@return any
local function defer(current, args, pictures, shapes, names)
  local function expand(cb, dst, width, height)
    local info, own = current(), copy_of(args, {})
    own.dst = dst
    own.size = (info.shape or not shapes[1].width) and { width, height } or own.size
    local result, results = run(info, cb, own), {}
    for i, name in ipairs(names or {}) do
      results[i] = type(result) == "table" and result[name]
    end
    return (table.unpack or unpack)(names and results or { result }) ---@diagnostic disable-line: deprecated
  end
  local info, named = current(), {}
  local recipe = native.recipe_defer(info.gpu, { name = info.name, inputs = pictures, shapes = shapes }, expand)
  for i, name in ipairs(names or {}) do
    named[name] = native.recipe_result(recipe, i - 1)
  end
  return names and named or recipe
end

---@param current fun(): umbra.CompositeInfo as of the last reload
---@param cb umbra.CommandBuffer
---@param given table
---@return any written
function expansion.encode(current, cb, given)
  local info = current()
  local args, pictures, usual = check_args(info, given)
  for _, picture in ipairs(pictures) do
    picture:encode(cb)
  end
  if info.shape then
    local shapes, names = declared_shapes(info, args, usual)
    local sized = args.dst or shapes[1]
    if not sized.width then
      local result = defer(current, args, pictures, shapes, names)
      native.recipe_encode(names and result[names[1]] or result, cb)
      return result
    end
    args.size = { sized.width, sized.height }
  end
  return run(info, cb, args)
end

---@param current fun(): umbra.CompositeInfo as of the last reload
---@param given table
---@return any recipe or a table of them; nothing if it gives no image, or has effects and no `shape`
function expansion.chain(current, given)
  local info = current()
  local args, pictures, usual = check_args(info, given)
  if info.checks_by_encoding then
    try_encoding(info, copy_of(args, {}), usual)
  end
  if info.shape then
    return defer(current, args, pictures, declared_shapes(info, args, usual))
  end
  local succeeded, result = pcall(run, info, recipe_maker.create(info.gpu), copy_of(args, {}))
  if not succeeded and result ~= recipe_maker.HAS_EFFECTS then
    error(result, 0)
  end
  local names, shapes = succeeded and names_in(result) or nil, {}
  for i, name in ipairs(names or { false }) do
    local picture = name and result[name] or result
    if not check.picture.test(picture) then
      return nil
    end
    shapes[i] = {
      width = picture.width, height = picture.height, format = picture.format, layers = picture.layer_count,
    }
  end
  -- A recipe runs its kernel's latest code, and reads a stored result only when it runs.
  local is_final = not info.reload and native.class_of(result) ~= "image"
  return is_final and result or defer(current, args, pictures, shapes, names)
end

return expansion
