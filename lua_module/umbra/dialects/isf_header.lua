-- Parses the JSON comment at the start of an ISF file, in ISF versions 1 and 2.
local arithmetic = require "umbra.dialects.arithmetic"
local check = require "umbra.check"
local source = require "umbra.dialects.source"
local values = require "umbra.dialects.values"

local isf_header = {}

---@class umbra.dialects.IsfInput
---@field name string
---@field type string the GLSL type
---@field param table
---@field labels table<string, integer>? a menu's values, by label and by value

---@class umbra.dialects.IsfTarget
---@field name string
---@field is_persistent boolean?
---@field is_float boolean?
---@field width umbra.dialects.Formula?
---@field height umbra.dialects.Formula?

---@class umbra.dialects.IsfHeader
---@field doc string
---@field inputs umbra.dialects.IsfInput[]
---@field imports { name: string, path: string }[]
---@field targets umbra.dialects.IsfTarget[]
---@field passes { target: umbra.dialects.IsfTarget? }[]
---@field body umbra.dialects.Source the file with its header blanked

local standard_names = { "DATE", "FRAMEINDEX", "PASSINDEX", "RENDERSIZE", "TIME", "TIMEDELTA" }
local glsl_types = {
  event = "bool", bool = "bool", long = "int", float = "float", point2d = "vec2", color = "vec4",
  image = "sampler2D", audio = "sampler2D", audiofft = "sampler2D",
}

---@param shader umbra.dialects.Source
---@return table header, umbra.dialects.Source body
local function decode(shader)
  local text = shader.text
  local open, brace = text:find "/%*%s*{"
  if not open then
    source.fail(shader, nil, "an ISF file must open with a comment that holds a JSON object: /*{ ... }*/")
  end
  local header, after = source.json(shader, brace --[[@as integer]], "ISF")
  local _, close = text:find("^[^{}]-%*/", after)
  if not close then
    source.fail(shader, select(2, text:sub(1, after):gsub("\n", "")) + 1, "expected */ after the header's JSON")
  end
  local blank = text:sub(open --[[@as integer]], close):gsub("[^\n]+", " ")
  return header, { name = shader.name, text = text:sub(1, open - 1) .. blank .. text:sub(close + 1) }
end

---@param value any
---@param key_type "string"|"number"
---@return boolean is_valid whether it is purely an object (string keys) or purely an array with no nulls (number keys)
local function has_keys(value, key_type)
  local count = 0
  for key in pairs(type(value) == "table" and value or {}) do
    count = count + 1
    if type(key) ~= key_type then
      return false
    end
  end
  return type(value) == "table" and (key_type == "string" or count == 0 or value[1] ~= nil and #value == count)
end

---Copies an object with its keys in upper case, because files use either case.
---@param shader umbra.dialects.Source
---@param object any
---@param what string
---@return table
local function fields_of(shader, object, what)
  if not has_keys(object, "string") then
    source.fail(shader, nil, "%s must be a JSON object", what)
  end
  local fields = {}
  for _, key in ipairs(check.sorted_keys(object)) do
    if fields[key:upper()] == nil then
      fields[key:upper()] = object[key]
    end
  end
  return fields
end

---Reads a list of objects. If `is_named`, it also accepts a list of names, or an object whose keys are the names.
---@param shader umbra.dialects.Source
---@param header table
---@param key string
---@param is_named boolean
---@return table[]
local function list_of(shader, header, key, is_named)
  local given, list = header[key] or {}, {}
  if not (has_keys(given, "number") or is_named and has_keys(given, "string")) then
    source.fail(shader, nil, "%s must be a JSON array", key)
  end
  for i, name in ipairs(given[1] == nil and check.sorted_keys(given) or given) do
    local item = given[1] == nil and given[name] or type(name) == "string" and is_named and {} or name
    list[i] = fields_of(shader, item, ("item %d of %s"):format(i, key))
    list[i].NAME = type(name) == "string" and name or list[i].NAME
  end
  return list
end

---@param value any
---@return boolean
local function is_true(value)
  return (values.number(value) or 0) ~= 0
end

---@param shader umbra.dialects.Source
---@param fields table
---@param input umbra.dialects.IsfInput
local function read_menu(shader, fields, input)
  local labels, items, choices = type(fields.LABELS) == "table" and fields.LABELS or {}, {}, {}
  local param = input.param
  input.labels = {}
  for i, given in ipairs(fields.VALUES) do
    local value, label = values.construct("int", { given }), labels[i] and source.plain(tostring(labels[i]))
    if not value then
      source.fail(shader, nil, "the VALUES of '%s' must be numbers, got %s", input.name, check.describe(given))
    end
    param.default = i == 1 and fields.DEFAULT == nil and value or param.default
    table.insert(choices, i, value)
    choices[#choices + 1], items[#items + 1] = label, label and ("%s is %.0f."):format(label, value)
    input.labels[value], input.labels[label or value] = value, value
  end
  choices[#choices + 1] = not input.labels[param.default] and param.default or nil
  param.choices, param.doc = choices, (param.doc .. " " .. table.concat(items, " ")):match "^%s*(.-)%s*$"
end

---Reads MIN and MAX. The range is widened to include the file's own default.
---@param fields table
---@param param table
local function read_range(fields, param)
  local min, max = values.number(fields.MIN), values.number(fields.MAX)
  if min and max and min > max then
    min, max = max, min
  end
  if fields.DEFAULT == nil then
    param.default = math.min(math.max(0, min or -math.huge), max or math.huge)
  end
  param.min, param.max = min and math.min(min, param.default), max and math.max(max, param.default)
end

---@param shader umbra.dialects.Source
---@param fields table
---@return umbra.dialects.IsfInput
local function read_input(shader, fields)
  local name, kind = fields.NAME, tostring(fields.TYPE):lower()
  if kind:find "^cube" then
    source.fail(shader, nil, "input '%s': cube maps are not supported", name)
  elseif not glsl_types[kind] then
    source.fail(shader, nil, "the TYPE of '%s' must be one of audio, audioFFT, bool, color, event, float, image, long, "
      .. "point2D, got %s", name, check.describe(fields.TYPE))
  end
  local doc = fields.DESCRIPTION or fields.LABEL
  local input = { name = name, type = glsl_types[kind], param = { doc = type(doc) == "string" and doc or "" } }
  if input.type == "sampler2D" then
    return input
  end
  local default = type(fields.DEFAULT) == "table" and fields.DEFAULT or { fields.DEFAULT or 0 }
  default[4] = kind == "color" and #default == 3 and 1 or default[4]
  input.param.role = kind == "color" and "color" or kind == "point2d" and "point" or nil
  input.param.default = values.construct(input.type, default)
  if input.param.default == nil then
    source.fail(shader, nil, "the DEFAULT of '%s' is not a %s", name, fields.TYPE)
  elseif kind == "long" and type(fields.VALUES) == "table" and fields.VALUES[1] ~= nil then
    read_menu(shader, fields, input)
  elseif kind == "long" or kind == "float" then
    read_range(fields, input.param)
  end
  return input
end

---@param shader umbra.dialects.Source
---@param fields table
---@return { name: string, path: string }
local function read_import(shader, fields)
  if type(fields.PATH) == "table" or tostring(fields.TYPE):lower():find "^cube" then
    source.fail(shader, nil, "imported '%s': cube maps are not supported", fields.NAME)
  elseif not check.text.test(fields.PATH) then
    source.fail(shader, nil, "imported '%s' needs a PATH", fields.NAME)
  end
  return { name = fields.NAME, path = source.beside(shader, fields.PATH) }
end

---@param shader umbra.dialects.Source
---@param fields table the fields of a pass or of a persistent buffer
---@param target umbra.dialects.IsfTarget
---@param numbers table<string, true> the variables that a size formula may use
local function read_target(shader, fields, target, numbers)
  target.is_persistent = target.is_persistent or is_true(fields.PERSISTENT)
  target.is_float = target.is_float or is_true(fields.FLOAT)
  for _, key in ipairs { "WIDTH", "HEIGHT" } do
    if fields[key] ~= nil then
      local formula, problem = arithmetic.parse(tostring(fields[key]), numbers)
      if not formula then
        source.fail(shader, nil, "the %s of '%s' must be arithmetic, got %s: %s", key, target.name,
          check.describe(fields[key]), problem)
      end
      target[key:lower()] = formula
    end
  end
end

---@param header table
---@return string
local function describe(header)
  local parts = {}
  for _, key in ipairs { "DESCRIPTION", "CREDIT" } do
    local text = type(header[key]) == "string" and header[key]:match "^%s*(.*%S)"
    parts[#parts + 1] = text and (key == "CREDIT" and "(" .. text .. ")" or text) or nil
  end
  return #parts > 0 and source.plain(table.concat(parts, " ")) or "An ISF shader."
end

---@param shader umbra.dialects.Source
---@return umbra.dialects.IsfHeader
function isf_header.read(shader)
  local object, body = decode(shader)
  local header = fields_of(shader, object, "the header")
  local result = { doc = describe(header), inputs = {}, imports = {}, targets = {}, passes = {}, body = body }
  local names, targets, numbers = {}, {}, { WIDTH = true, HEIGHT = true }
  for _, name in ipairs(standard_names) do
    names[name] = "one of ISF's own variables"
  end
  local function claim(name, what)
    if type(name) ~= "string" or not name:find "^[A-Za-z_][A-Za-z0-9_]*$" then
      source.fail(shader, nil, "the name of %s must be a GLSL name, got %s", what, check.describe(name))
    elseif names[name] then
      source.fail(shader, nil, "'%s' names both %s and %s", name, names[name], what)
    end
    names[name] = what
  end
  local function target_for(name, fields)
    if not targets[name] then
      claim(name, "a target")
      targets[name] = { name = name }
      table.insert(result.targets, targets[name])
    end
    read_target(shader, fields, targets[name], numbers)
    return targets[name]
  end

  for i, fields in ipairs(list_of(shader, header, "INPUTS", false)) do
    claim(fields.NAME, "an input")
    result.inputs[i] = read_input(shader, fields)
    local shape = values.types[result.inputs[i].type]
    numbers[fields.NAME] = numbers[fields.NAME] or shape and shape.rows == 1
  end
  for i, fields in ipairs(list_of(shader, header, "IMPORTED", true)) do
    claim(fields.NAME, "an imported image")
    result.imports[i] = read_import(shader, fields)
  end
  for _, fields in ipairs(list_of(shader, header, "PERSISTENT_BUFFERS", true)) do
    target_for(fields.NAME, fields).is_persistent = true
  end
  for i, fields in ipairs(list_of(shader, header, "PASSES", false)) do
    local has_target = fields.TARGET ~= nil and fields.TARGET ~= ""
    result.passes[i] = { target = has_target and target_for(fields.TARGET, fields) or nil }
  end
  result.passes[1] = result.passes[1] or {}
  return result
end

return isf_header
