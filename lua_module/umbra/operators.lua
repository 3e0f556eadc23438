-- The operators `+ - * / % ^` and unary minus, on images and recipes.
local chain = require "umbra.chain"
local check = require "umbra.check"
local native = require "umbra.native"

local operators = {}

---@alias umbra.Operand number|number[]|string|umbra.Image|umbra.Recipe

---@class umbra.Filters
---@operator add(umbra.Operand): umbra.Recipe
---@operator sub(umbra.Operand): umbra.Recipe
---@operator mul(umbra.Operand): umbra.Recipe
---@operator div(umbra.Operand): umbra.Recipe
---@operator mod(umbra.Operand): umbra.Recipe
---@operator pow(umbra.Operand): umbra.Recipe
---@operator unm: umbra.Recipe

---@param value any
---@return boolean
local function is_finite(value)
  return type(value) == "number" and math.abs(value) < math.huge
end

---@param value any
---@return integer? count how many components a constant has; nil if it is not a valid constant
local function channels_of(value)
  if check.text.test(value) and native.parse_color(value) then
    return (value:find "^#" and #value % 4 == 1 or select(4, native.parse_color(value)) == 0) and 4 or 3
  elseif type(value) ~= "table" then
    return is_finite(value) and 1 or nil
  end
  local count = 0
  for _ in next, value do
    count = count + 1
    if not is_finite(rawget(value, count)) then
      return nil
    end
  end
  return count >= 2 and count <= 4 and count or nil
end

---@param symbol string
---@param value any
---@return umbra.Operand
local function operand(symbol, value)
  if check.picture.test(value) then
    return value
  end
  local channels = channels_of(value)
  if not channels then
    check.fail("'%s' takes an image, a finite number, a list of 2 to 4 of them or a colour, got %s", symbol,
      check.describe(value))
  end
  return channels == 2 and { value[1], value[2], 0 } or value
end

---@param symbol string
---@param kernel string
---@return fun(a: any, b: any): umbra.Recipe
local function binary(symbol, kernel)
  return function(a, b)
    a, b = operand(symbol, a), operand(symbol, b)
    local picture = check.picture.test(a) and a or b
    if picture ~= a and channels_of(a) < 4 then
      a = chain.filters.clamp(b, a, a) -- the constant, with the image's alpha
    end
    return chain.generators[kernel](native.state_of(picture).gpu, a, b)
  end
end

local events = {
  __add = binary("+", "add"),
  __sub = binary("-", "subtract"),
  __mul = binary("*", "multiply"),
  __div = binary("/", "divide"),
  __mod = binary("%", "mod"),
  __pow = binary("^", "pow"),
  __unm = function(a) return chain.filters.multiply(a, -1) end,
}

---@param class string
function operators.define(class)
  for event, action in pairs(events) do
    native.metatables[class][event] = action
  end
end

return operators
