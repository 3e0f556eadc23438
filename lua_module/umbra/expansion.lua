-- Expands a composite, which means running its `encode` function. That happens at once when the composite is encoded
-- into a command buffer. In a chain it may be deferred until the recipe is encoded.
local check = require "umbra.check"
local composite_args = require "umbra.composite_args"
local native = require "umbra.native"
local recipe_maker = require "umbra.recipe_maker"

local expansion = {}

---The size for a trial encode, when the real size will only be known from whatever reads the result.
local TRIAL_SIZE = { 16, 16 }

local shape_rules = {
  width = check.whole(1, 2 ^ 31 - 1), height = check.whole(1, 2 ^ 31 - 1), format = check.text,
  is_distance = check.boolean, layers = check.whole(1, 2 ^ 31 - 1),
}

---@param result any
---@return string[]? names the sorted keys, if the result is a table of images by name
local function names_in(result)
  if type(result) == "table" and type((next(result))) == "string" then
    return check.sorted_keys(result)
  end
end

---Calls the composite's `shape` function. Any field that it leaves out comes from the default shape.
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
---@param args table a copy, because this function changes it
---@param usual umbra.Shape
local function try_encoding(info, args, usual)
  local function replace_transients(holder)
    for key, value in pairs(holder) do
      -- A solid colour replaces it, because it may belong to another command buffer, or be a long chain.
      if check.picture.test(value) and not (value.depth or value.cube) and select(4, native.image_info(value)) then
        holder[key] = info.gpu:solid { color = "#00000000", size = value.width and { value.width, value.height } }
      elseif type(value) == "table" and not getmetatable(value) then
        replace_transients(value)
      end
    end
  end
  replace_transients(args)
  args.size = usual.width and { usual.width, usual.height } or TRIAL_SIZE
  local cb = native.cb_create(info.gpu)
  local succeeded, problem = pcall(run, info, cb, args)
  native.close(cb)
  if not succeeded then
    error(problem, 0)
  end
end

---Returns a recipe that runs `encode` when it is encoded; or a table of recipes, for a composite with several results.
---@param current fun(): umbra.CompositeInfo
---@param args table
---@param pictures any[]
---@param shapes umbra.Shape[]
---@param names string[]?
---@return any
local function defer(current, args, pictures, shapes, names)
  local function expand(cb, dst, width, height)
    local info, own = current(), composite_args.copy(args, {})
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

---Encodes a composite into a command buffer.
---@param current fun(): umbra.CompositeInfo returns the description as of the latest reload
---@param cb umbra.CommandBuffer
---@param given table
---@return any written
function expansion.encode(current, cb, given)
  local info = current()
  local args, pictures, usual = composite_args.check(info, given)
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

---Calls a composite in a chain.
---@param current fun(): umbra.CompositeInfo returns the description as of the latest reload
---@param given table
---@return any recipe or a table of them; nil if it produces no image, or has side effects and no `shape`
function expansion.chain(current, given)
  local info = current()
  local args, pictures, usual = composite_args.check(info, given)
  if info.checks_by_encoding then
    try_encoding(info, composite_args.copy(args, {}), usual)
  end
  if info.shape then
    return defer(current, args, pictures, declared_shapes(info, args, usual))
  end
  local succeeded, result = pcall(run, info, recipe_maker.create(info.gpu), composite_args.copy(args, {}))
  if not succeeded and result ~= recipe_maker.HAS_SIDE_EFFECTS then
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
  -- The recipes that `encode` just made can be returned as they are, with two exceptions. A kernel that can be reloaded
  -- must run its latest code, and a stored image must be read only when the recipe runs.
  local is_final = not info.reload and native.class_of(result) ~= "image"
  return is_final and result or defer(current, args, pictures, shapes, names)
end

return expansion
