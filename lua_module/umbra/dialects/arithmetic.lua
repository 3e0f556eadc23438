-- Parses the arithmetic in a shader's file, such as "floor($WIDTH / 2)". The text is never run as Lua.
local arithmetic = {}

---@alias umbra.dialects.Formula fun(variables: table<string, number>): number

local MAX_BYTES = 256 -- this also bounds the parser's recursion

local function power(a, b) return a ^ b end
local function round(a) return math.floor(a + 0.5) end

local unary = { floor = math.floor, ceil = math.ceil, round = round, abs = math.abs, sqrt = math.sqrt }
local binary = { min = math.min, max = math.max, pow = power }
local operators = {
  ["+"] = { precedence = 1, apply = function(a, b) return a + b end },
  ["-"] = { precedence = 1, apply = function(a, b) return a - b end },
  ["*"] = { precedence = 2, apply = function(a, b) return a * b end },
  ["/"] = { precedence = 2, apply = function(a, b) return a / b end },
  ["%"] = { precedence = 2, apply = math.fmod },
  ["^"] = { precedence = 4, apply = power, is_right_associative = true },
}
local SIGN_PRECEDENCE = 3

---Every value stays a float, because Lua's integers wrap around, and raise an error when divided by zero.
---@param apply function
---@param a umbra.dialects.Formula
---@param b umbra.dialects.Formula?
---@return umbra.dialects.Formula
local function call(apply, a, b)
  return function(variables) return (b and apply(a(variables), b(variables)) or apply(a(variables))) + 0.0 end
end

---@param text string
---@param known table<string, any> the variables that it may name
---@return umbra.dialects.Formula?, string? problem
function arithmetic.parse(text, known)
  local at = 1
  local expression ---@type fun(min_precedence: integer): umbra.dialects.Formula
  local function take(pattern)
    local word, after = text:match("^%s*(" .. pattern .. ")()", at)
    at = after or at
    return word
  end
  local function expect(found, what)
    return found or error(("expected %s at character %d"):format(what, at), 0)
  end
  local function named(name)
    if not unary[name] and not binary[name] then
      error(("'%s' is not one of abs, ceil, floor, max, min, pow, round, sqrt"):format(name), 0)
    end
    expect(take "%(", "'('")
    local result = expression(1)
    if unary[name] then
      result = call(unary[name], result)
    else
      expect(take ",", "','")
      repeat
        result = call(binary[name], result, expression(1))
      until not take ","
    end
    return expect(take "%)", "')'") and result
  end
  local function operand()
    local sign = take "[-+]"
    if sign then
      return call(operators[sign].apply, function() return 0.0 end, expression(SIGN_PRECEDENCE))
    elseif take "%(" then
      local inner = expression(1)
      return expect(take "%)", "')'") and inner
    end
    local variable = take "%$[%w_]+"
    if variable then
      local name = variable:sub(2)
      if not known[name] then
        error(("there is no number called '%s'"):format(variable), 0)
      end
      return function(variables) return variables[name] + 0.0 end
    end
    local name = take "[%a_][%w_]*"
    if name then
      return named(name)
    end
    local number = expect(tonumber(take "[%d.]+[eE][-+]?%d+" or take "[%d.]+" or ""), "a number") + 0.0
    return function() return number end
  end
  function expression(min_precedence)
    local left = operand()
    while true do
      local operator = operators[text:match("^%s*(.)", at)]
      if not operator or operator.precedence < min_precedence then
        return left
      end
      take "%p"
      local right = expression(operator.precedence + (operator.is_right_associative and 0 or 1))
      left = call(operator.apply, left, right)
    end
  end

  if #text > MAX_BYTES then
    return nil, ("it is longer than %d bytes"):format(MAX_BYTES)
  end
  local parsed, result = pcall(function()
    local formula = expression(1)
    return expect(take "" and at > #text, "an operator") and formula
  end)
  return parsed and result or nil, not parsed and tostring(result) or nil
end

return arithmetic
