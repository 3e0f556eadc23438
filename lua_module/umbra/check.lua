-- Checks the values that users pass. Errors point at the user's own line.
local native = require "umbra.native"

local check = {}

---Converts values to strings, because Lua 5.1's `%s` takes only strings and numbers.
---@param count integer how many values there are
---@param value any
---@param ... any
---@return any ...
local function printable(count, value, ...)
  if count > 0 then
    return type(value) == "number" and value or tostring(value), printable(count - 1, ...)
  end
end

---Raises an error at the user's line. Control characters in the message are escaped.
---@param format string
---@param ... any
function check.fail(format, ...)
  native.raise((format:format(printable(select("#", ...), ...)):gsub("[%z\1-\8\11-\31\127]", function(character)
    return ("\\x%02x"):format(character:byte())
  end)))
end

---@param value any
---@return string
function check.describe(value)
  if type(value) == "string" then
    return #value > 80 and ("a string of %d bytes"):format(#value) or "'" .. value .. "'"
  elseif type(value) == "number" or type(value) == "boolean" or value == nil then
    return tostring(value)
  elseif type(value) == "table" and type(rawget(value, 1)) == "number" then
    local items = {}
    while type(rawget(value, #items + 1)) == "number" and #items < 6 do
      items[#items + 1] = tostring(value[#items + 1])
    end
    return "{" .. table.concat(items, ", ") .. (rawget(value, #items + 1) == nil and "}" or ", ...}")
  end
  local class = native.class_of(value) or type(value)
  return (class == "image" and "an " or "a ") .. class
end

---A test for one argument or option.
---@class umbra.Rule
---@field expected string completes "must be ..." in the error
---@field test fun(value: any): boolean

---@param expected string
---@param test fun(value: any): boolean
---@return umbra.Rule
function check.rule(expected, test)
  return { expected = expected, test = test }
end

---@param name string a Lua type
---@return umbra.Rule
local function of_type(name)
  return check.rule("a " .. name, function(value) return type(value) == name end)
end

check.string, check.boolean = of_type "string", of_type "boolean"
check.table, check.callback = of_type "table", of_type "function"
check.any = check.rule("given", function(value) return value ~= nil end)

-- For strings that go to C, which would stop reading at a NUL byte.
check.text = check.rule("a string with no NUL byte", function(value)
  return type(value) == "string" and not value:find("\0", 1, true)
end)

---@param min number
---@param max number
---@return umbra.Rule
function check.whole(min, max)
  return check.rule(("a whole number in [%.0f, %.0f]"):format(min, max), function(value)
    return type(value) == "number" and value >= min and value <= max and value % 1 == 0
  end)
end

local side = check.whole(1, 2 ^ 31 - 1)
check.size = check.rule("{width, height}, two whole numbers above 0", function(value)
  return type(value) == "table" and side.test(rawget(value, 1)) and side.test(rawget(value, 2)) and not rawget(value, 3)
end)

check.extent = check.rule("{width, height}, two whole numbers above 0, or three for a volume", function(value)
  return type(value) == "table" and not rawget(value, 4) and check.size.test { rawget(value, 1), rawget(value, 2) }
    and side.test(rawget(value, 3) or 1)
end)

-- A "picture" is an image or a recipe.
check.picture = check.rule("an image", function(value)
  local class = native.class_of(value)
  return class == "image" or class == "recipe"
end)

---Turns a string into `{source}` or `{file}`. It is taken as GLSL if it contains a brace, a semicolon or a line break,
---or starts like a directive or a comment. Any other string is a path.
---@param given string|table|nil GLSL, a path, `{file}` or `{source, name}`
---@return table?
function check.source(given)
  if type(given) ~= "string" then
    return given
  end
  local is_glsl = given == "" or given:find "[{;\n]" or given:find "^%s*#%a+ " or given:find "^%s*/[/*]"
  return is_glsl and { source = given } or { file = given }
end

---@param a umbra.Rule
---@param b umbra.Rule
---@return umbra.Rule
function check.either(a, b)
  return check.rule(a.expected .. " or " .. b.expected, function(value) return a.test(value) or b.test(value) end)
end

---Returns `value` if it passes the rule, and raises an error otherwise. `who` names the calling function in the error.
---@generic T
---@param who string
---@param name string
---@param value T
---@param rule umbra.Rule
---@return T
function check.value(who, name, value, rule)
  if not rule.test(value) then
    check.fail("%s: '%s' must be %s, got %s", who, name, rule.expected, check.describe(value))
  end
  return value
end

---@param set table<string, any>
---@return string[]
function check.sorted_keys(set)
  local keys = {}
  for key in pairs(set) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  return keys
end

---Checks a table of options, which may be left out, and returns a copy.
---@param who string
---@param options any
---@param rules table<string, umbra.Rule>
---@return table<string, any>
function check.options(who, options, rules)
  local copy = {}
  for key, value in next, options == nil and copy or check.value(who, "options", options, check.table) do
    if not rules[key] then
      check.fail("%s: unknown option %s (takes %s)", who, check.describe(key),
        table.concat(check.sorted_keys(rules), ", "))
    end
    copy[key] = check.value(who, key, value, rules[key])
  end
  return copy
end

---Raises an error unless `self` is an object of that class. The usual cause is a method called with a dot.
---@param self any
---@param class string
function check.receiver(self, class)
  if native.class_of(self) ~= class then
    check.fail("expected %s %s, got %s (call methods with a colon, not a dot)", class == "image" and "an" or "a",
      class, check.describe(self))
  end
end

return check
