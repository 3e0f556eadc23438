-- The window's panel: a widget for each argument of a kernel, built from the kernel's `.params`.
local screen = require "cli.watch.window.screen"
local session = require "cli.common.session"

local panel = {}

---The values that the user has set, by parameter name and type. They survive a reload.
---@type table<string, any>
local chosen = {}

---@param param umbra.Param
---@return string
local function key_of(param)
  return ("%s %s %s"):format(param.name, param.type, table.concat(param.choices or {}, " "))
end

---@param param umbra.Param
---@return integer
local function count_of(param)
  return math.tointeger(tonumber(param.type:match "vec(%d)$")) or 1
end

---A starting value for an argument that has no default. Returns nil if no widget could change that argument.
---@param param umbra.Param
---@return any
function panel.guess(param)
  if param.choices or param.type == "bool" then
    return param.choices and param.choices[1] or false
  end
  return param.role == "color" and 1
    or param.slider and param.slider[1] + (param.slider[2] - param.slider[1]) / 4 // param.step * param.step or nil
end

---@param param umbra.Param
---@param value number|number[]|string
---@return number[]
local function numbers_of(param, value)
  local given = type(value) == "string" and { session.gpu():solid(value):render { size = { 1, 1 } }:pixel(0, 0) }
    or type(value) == "number" and { value, value, value } or value --[[@as table]]
  local numbers = {}
  for i = 1, count_of(param) do
    numbers[i] = given[i] or 1
  end
  return numbers
end

---Caches the components of colours that are given as strings, because converting one takes a dispatch.
---@type table<string, number[]>
local colors = {}

---@param param umbra.Param
---@param value any
---@param size integer[] the picture's size
---@return any new nil unless it has changed
local function edit(param, value, size)
  if param.choices then
    return screen.menu(param.name, tostring(value), param.choices)
  elseif param.type == "bool" then
    return screen.checkbox(param.name, value)
  elseif type(value) == "string" then
    colors[param.type .. value] = colors[param.type .. value] or numbers_of(param, value)
    value = colors[param.type .. value]
  end
  local low, high, numbers = param.slider[1], param.slider[2], numbers_of(param, value)
  if param.role == "point" and not param.max and high > 2 then
    high = math.max(size[1], size[2])
  end
  local format = ("%%.%df"):format(math.max(0, math.ceil(-math.log(param.step, 10) - 1e-6)))
  local new
  if param.role == "color" then
    new = screen.color(param.name, numbers)
  else
    new = screen.slider(param.name, numbers, low, high, format)
  end
  for i, number in ipairs(new or {}) do
    new[i] = math.min(math.max(math.floor(number / param.step + 0.5) * param.step, low), high)
  end
  return new and (#new == 1 and new[1] or new)
end

---Iterates over the parameters that have a widget, with their values.
---@param source cli.Source
---@return fun(): umbra.Param?, any
local function each_editable(source)
  return coroutine.wrap(function()
    for _, param in ipairs(source.kernel and source.kernel.params or {}) do
      local value = source.args[param.name]
      if value == nil then
        value = param.default
      end
      local has_widget = param.slider or param.choices or param.type == "bool"
      local is_clock = source.is_driven[param.name] or param.name == "date" and source.dialect ~= "kernel"
      if has_widget and value ~= nil and type(value) ~= "userdata" and not is_clock then
        coroutine.yield(param, value)
      end
    end
  end)
end

---Applies the values that the user set before a reload.
---@param source cli.Source
function panel.restore(source)
  for param in each_editable(source) do
    if chosen[key_of(param)] ~= nil then
      source.args[param.name] = chosen[key_of(param)]
    end
  end
end

---@param value any
---@return string
local function literal(value)
  if type(value) ~= "table" then
    return (type(value) == "number" and "%.7g" or "%q"):format(value)
  end
  local items = {}
  for i, item in ipairs(value) do
    items[i] = literal(item)
  end
  return "{ " .. table.concat(items, ", ") .. " }"
end

---@param source cli.Source
---@param size integer[] the picture's size
---@return boolean has_changed
function panel.draw(source, size)
  local fields, has_changed = {}, false
  for param, value in each_editable(source) do
    local new = edit(param, value, size)
    screen.hint(param.doc)
    if new ~= nil then
      source.args[param.name], chosen[key_of(param)], has_changed = new, new, true
    end
    local key = load("local " .. param.name) and param.name or ("[%q]"):format(param.name)
    fields[#fields + 1] = key .. " = " .. literal(value)
  end
  if fields[1] and screen.button "Copy as Lua" then
    local text = "{ " .. table.concat(fields, ", ") .. " }"
    screen.copy_text(text)
    print(text)
    io.stdout:flush()
  end
  return has_changed
end

return panel
