-- Scans a shader's declarations. It removes those that Vulkan needs in another form, and initializes variables to zero,
-- as WebGL does. Anything that it cannot parse is left for the compiler.
local source = require "umbra.dialects.source"
local values = require "umbra.dialects.values"

local declarations = {}

---@class umbra.dialects.Variable a uniform or a varying
---@field name string
---@field type string
---@field length integer? nil unless it is an array
---@field default string? the default value, as source text
---@field doc string?
---@field is_flat boolean?
---@field from umbra.dialects.Source
---@field line integer

---@class umbra.dialects.Declared
---@field uniform umbra.dialects.Variable[]
---@field varying umbra.dialects.Variable[]
---@field output umbra.dialects.Variable[] the outputs of the fragment stage
---@field functions table<string, table<string, true>> by name, the parameter types of each overload
---@field types table<string, "plain"|"struct">
---@field constants table<string, integer>
---@field was_constant table<string, true> the constants that had to become variables

---@class umbra.dialects.Declarator
---@field name umbra.dialects.Token
---@field first integer
---@field last integer its last token before any `=`
---@field stop integer the comma or semicolon after it

local function set_of(words)
  local set = {}
  for word in words:gmatch "%S+" do
    set[word] = true
  end
  return set
end

local interpolations = set_of "flat smooth centroid noperspective invariant"
local storages = set_of "uniform varying in out"
local parameter_qualifiers = set_of "const in out inout"
local statement_ends = set_of "; { } :"
---WebGL can evaluate these functions in a constant expression, but glslang cannot.
local not_foldable = set_of [[
  inverse transpose determinant matrixCompMult outerProduct sinh cosh tanh asinh acosh atanh floatBitsToInt
  floatBitsToUint intBitsToFloat uintBitsToFloat packHalf2x16 unpackHalf2x16 packSnorm2x16 unpackSnorm2x16
  packUnorm2x16 unpackUnorm2x16
]]
local nesting = { ["("] = 1, ["["] = 1, ["{"] = 1, [")"] = -1, ["]"] = -1, ["}"] = -1 }
local NOTHING = { text = "" }
---A metatable for a list of tokens, so that indexing past either end gives an empty token.
local PADDED = { __index = function() return NOTHING end }

---@return umbra.dialects.Declared
function declarations.create()
  local types = {}
  for name in pairs(values.types) do
    types[name] = "plain"
  end
  return { uniform = {}, varying = {}, output = {}, functions = {}, types = types, constants = {}, was_constant = {} }
end

---@param code umbra.dialects.Token[]
---@param at integer
---@return integer after the index after the bracket that matches the one at `at`
local function skip_group(code, at)
  local depth = 0
  repeat
    depth, at = depth + (nesting[code[at].text] or 0), at + 1
  until depth <= 0 or at > #code
  return at
end

---@param code umbra.dialects.Token[]
---@param at integer
---@return integer
local function skip_lengths(code, at)
  while code[at].text == "[" do
    at = skip_group(code, at)
  end
  return at
end

---Reads `a, b[2] = c;`.
---@param code umbra.dialects.Token[]
---@param at integer
---@return umbra.dialects.Declarator[] list empty if the tokens are not declarators
local function read_declarators(code, at)
  local list = {}
  while code[at].is_name do
    local last = skip_lengths(code, at + 1) - 1
    local stop = last + 1
    if code[stop].text == "=" then
      while stop <= #code and code[stop].text ~= "," and code[stop].text ~= ";" do
        stop = skip_group(code, stop)
      end
    end
    list[#list + 1] = { name = code[at], first = at, last = last, stop = stop }
    if code[stop].text ~= "," then
      return code[stop].text == ";" and list or {}
    end
    at = stop + 1
  end
  return {}
end

---@param code umbra.dialects.Token[]
---@param first integer
---@param last integer
---@return string
local function text_of(code, first, last)
  local parts = {}
  for i = first, last do
    parts[#parts + 1] = code[i].text
  end
  return table.concat(parts)
end

---Gives each declarator that has no initializer a zero one. A null initializer, `= {}`, runs only once per function
---call, which is wrong inside a loop. So a local struct or array is copied from a second variable that has `= {}`.
---@param code umbra.dialects.Token[]
---@param at integer the index of the first name
---@param plain_type string? nil for a struct or an array
local function zero_initialize(code, at, plain_type)
  for _, declarator in ipairs(read_declarators(code, at)) do
    local name, stop, zero = declarator.name, code[declarator.stop], "{}"
    if declarator.stop == declarator.last + 1 then
      if plain_type and code[declarator.last] == name then
        zero = plain_type .. "(0)"
      elseif name.is_in_block then
        zero = "umbra_zero_" .. name.text
        name.before = ("%s %s%s = {}, "):format(name.before, zero, text_of(code, declarator.first + 1, declarator.last))
      end
      stop.before = " = " .. zero .. stop.before
    end
  end
end

---Records a function's parameter types, and initializes its `out` parameters to zero.
---@param found umbra.dialects.Declared
---@param code umbra.dialects.Token[]
---@param at integer the index of the function's name
local function read_function(found, code, at)
  local name, after, types, zeros = code[at].text, skip_group(code, at + 1), {}, ""
  for i = at + 2, after - 2 do
    if i == at + 2 or code[i - 1].text == "," then
      local first = i
      while parameter_qualifiers[code[first].text] do
        first = first + 1
      end
      types[#types + 1] = code[first].text
      local is_plain = found.types[code[first].text] == "plain" and code[first + 2].text:find "^[,)]"
      if code[i].text == "out" and is_plain then
        zeros = ("%s %s = %s(0);"):format(zeros, code[first + 1].text, code[first].text)
      end
    end
  end
  found.functions[name] = found.functions[name] or {}
  found.functions[name][table.concat(types, ",")] = true
  if code[after].text == "{" then
    code[after].after = zeros
  end
end

---If the statement declares uniforms, varyings or outputs, records them and removes the statement.
---@param found umbra.dialects.Declared
---@param from umbra.dialects.Source
---@param code umbra.dialects.Token[]
---@param start integer
---@param stage "vertex"|"fragment"
---@return integer? after
local function take_interface(found, from, code, start, stage)
  local at, is_flat = code[start].text == "layout" and skip_group(code, start + 1) or start, false
  while interpolations[code[at].text] do
    at, is_flat = at + 1, is_flat or code[at].text == "flat"
  end
  local storage = code[at].text
  local list = storages[storage] and read_declarators(code, at + 2) or {}
  if #list == 0 or storage == "in" and stage == "vertex" then
    return nil
  end
  local kind = storage == "uniform" and storage or storage == "out" and stage == "fragment" and "output" or "varying"
  local stop = list[#list].stop
  for _, declarator in ipairs(list) do
    local name, last = declarator.name, declarator.last
    local comment = name.comment or ""
    local variable = { name = name.text, type = code[at + 1].text, is_flat = is_flat, from = from, line = name.line }
    variable.default = declarator.stop > last + 1 and text_of(code, last + 2, declarator.stop - 1)
      or comment:match "^%s*=(.*)"
    variable.doc = (comment:find "^%s*=" and (comment:match "//(.*)" or "") or comment):match "^%s*(.*%S)"
    if code[last] ~= name then
      local length = text_of(code, declarator.first + 2, last - 1)
      variable.length = length:find "^%d+$" and tonumber(length) or found.constants[length]
      if not variable.length then
        source.fail(from, name.line, "the length of '%s' must be a number, or the name of one", name.text)
      end
    end
    table.insert(found[kind], variable)
  end
  for i = start, stop do
    code[i].is_dropped = true
  end
  return stop + 1
end

---Turns a constant that glslang could not evaluate into a variable, and likewise the constants that depend on it.
---@param found umbra.dialects.Declared
---@param code umbra.dialects.Token[]
---@param at integer the index of `const`
local function read_constant(found, code, at)
  local list = read_declarators(code, skip_lengths(code, at + 2))
  for i = at + 2, list[1] and list[#list].stop or 0 do
    local word, is_called = code[i].text, code[i + 1].text == "("
    local is_late = is_called and (not_foldable[word] or found.functions[word]) or found.was_constant[word]
    code[at].is_dropped = code[at].is_dropped or is_late and true
  end
  for _, declarator in ipairs(list) do
    local name, value = declarator.name.text, text_of(code, declarator.last + 2, declarator.stop - 1)
    found.was_constant[name] = code[at].is_dropped or found.was_constant[name]
    found.constants[name] = code[at + 1].text == "int" and value:find "^%d+$" and tonumber(value) or nil
  end
end

---@param found umbra.dialects.Declared
---@param code umbra.dialects.Token[]
---@param at integer the index of a statement's first token
---@return integer? after the index after a struct's body, which must not be scanned as statements
local function read_statement(found, code, at)
  local word = code[at].text
  if word == "struct" then
    local body = code[at + 1].is_name and at + 2 or at + 1
    local after = skip_group(code, body)
    found.types[code[at + 1].text] = code[at + 1].is_name and "struct" or nil
    zero_initialize(code, after, nil)
    return after
  elseif word == "const" then
    read_constant(found, code, at)
  elseif found.types[word] or word == "void" then
    local name = skip_lengths(code, at + 1)
    if code[name].is_name and code[name + 1].text == "(" then
      read_function(found, code, name)
    else
      zero_initialize(code, name, name == at + 1 and found.types[word] == "plain" and word or nil)
    end
  end
  return nil
end

---Adds what the tokens declare to `found`.
---@param found umbra.dialects.Declared
---@param from umbra.dialects.Source
---@param list umbra.dialects.Token[]
---@param stage "vertex"|"fragment"
function declarations.read(found, from, list, stage)
  local code, depth = {}, 0
  for _, token in ipairs(list) do
    if not token.is_dropped then
      code[#code + 1], depth = token, depth + (nesting[token.text] or 0)
      token.is_in_block = depth > 0
    end
  end
  setmetatable(code, PADDED)
  local at = 1
  while at <= #code do
    local starts = at == 1 or statement_ends[code[at - 1].text] or code[at - 2].text == "for"
    local after = starts and take_interface(found, from, code, at, stage)
    at = after or starts and read_statement(found, code, at) or at + 1
  end
end

return declarations
