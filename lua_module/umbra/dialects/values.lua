-- GLSL's types, and the conversion of their values to the form that umbra takes.
local arithmetic = require "umbra.dialects.arithmetic"

local values = {}

values.is_sampler = { sampler2D = true, samplerCube = true, sampler3D = true }

---@type table<string, { scalar: string, rows: integer, columns: integer }>
values.types = {}
for scalar, initial in pairs { float = "", int = "i", uint = "u", bool = "b" } do
  values.types[scalar] = { scalar = scalar, rows = 1, columns = 1 }
  for rows = 2, 4 do
    values.types[initial .. "vec" .. rows] = { scalar = scalar, rows = rows, columns = 1 }
  end
end
for columns = 2, 4 do
  for rows = 2, 4 do
    values.types[("mat%dx%d"):format(columns, rows)] = { scalar = "float", rows = rows, columns = columns }
  end
  values.types["mat" .. columns] = { scalar = "float", rows = columns, columns = columns }
end

---Files write a bool as true, 1 or 1.0, and some put numbers in quotes.
---@param value any
---@return number?
function values.number(value)
  if value == true or value == "true" then
    return 1
  elseif value == false or value == "false" then
    return 0
  end
  local number = tonumber(value)
  return number and math.abs(number) < math.huge and number or nil
end

---Builds a value as a GLSL constructor would: a single number fills a vector, or a matrix's diagonal.
---@param type_name string
---@param given any[]
---@return any value nil if the numbers do not fit the type
function values.construct(type_name, given)
  local shape, result = values.types[type_name], {}
  local count = shape.rows * shape.columns
  for i = 1, count do
    local number = values.number(given[#given == 1 and 1 or i])
    if not number or #given ~= 1 and #given ~= count then
      return nil
    elseif #given == 1 and shape.columns > 1 and (i - 1) % (shape.rows + 1) ~= 0 then
      number = 0
    end
    if shape.scalar == "bool" then
      result[i] = number ~= 0
    else
      result[i] = shape.scalar == "float" and number or (math.modf(number))
    end
  end
  if count == 1 then
    return result[1]
  end
  return result
end

---@param text string
---@return string|number
local function evaluate(text)
  local formula = arithmetic.parse(text:gsub("([%d.])[fFuU]%f[^%w]", "%1"), {})
  return formula and formula {} or text:match "^%s*(%S*)"
end

---Reads a default such as `0.5`, `true` or `vec2(0, 1)`. Prose may follow it.
---@param type_name string
---@param text string
---@return any value nil if the text is not a value of that type
function values.parse(type_name, text)
  local constructor, arguments = text:match "^%s*(%w+)%s*(%b())"
  if not values.types[constructor] then
    return values.construct(type_name, { evaluate(text:gsub("//.*", ""):match "^[^;,]*") })
  end
  local given = {}
  for argument in arguments:sub(2, -2):gmatch "[^,]+" do
    given[#given + 1] = evaluate(argument)
  end
  return values.construct(type_name, given)
end

return values
