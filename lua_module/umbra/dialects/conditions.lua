-- Drops the branches of `#if` that are certainly not taken, so that what they declare is not imported.
-- Only plain conditions are worked out. The branches of any other all stay, for the compiler to choose.
local conditions = {}

---By name: a macro's value, true if that is no number, and UNKNOWN if a branch that may not be taken defines it.
---@alias umbra.dialects.Macros table<string, number|true|table>

local UNKNOWN = {}

---@param macros umbra.dialects.Macros
---@param name string
---@return number|true|table|nil
local function look_up(macros, name)
  local is_compilers = name:find "^GL_" or name:find "^__" or name == "VULKAN"
  return macros[name] or is_compilers and UNKNOWN or nil
end

---@param macros umbra.dialects.Macros
---@param words string[] a directive's, from its name on
---@return boolean? holds nil if it is not known
local function evaluate(macros, words)
  local spelt = { ifdef = "defined ", ifndef = "! defined " }
  local condition = (spelt[words[1]] or "") .. table.concat(words, " ", 2)
  local negation, test = condition:match "^(!?) ?(.*)"
  local name = test:match "^defined ([%w_]+)$" or test:match "^defined %( ([%w_]+) %)$"
  local value = tonumber(test)
  if name then
    value = look_up(macros, name) ~= UNKNOWN and (macros[name] and 1 or 0) or nil
  elseif test:find "^[%a_][%w_]*$" then
    value = tonumber(look_up(macros, test) or 0)
  end
  return value and (value ~= 0) == (negation == "")
end

---@class umbra.dialects.Branch
---@field is_taken boolean? nil if it is not known
---@field is_open boolean? whether no branch up to this one is taken, likewise

---@param branch umbra.dialects.Branch
---@param holds boolean?
local function enter(branch, holds)
  if branch.is_open == false or holds == false then
    branch.is_taken = false
  else
    branch.is_taken = branch.is_open and holds
    branch.is_open = not holds and nil
  end
end

---@param branches umbra.dialects.Branch[]
---@return boolean? is_taken
local function all_taken(branches)
  local is_certain = true
  for _, branch in ipairs(branches) do
    if branch.is_taken == false then
      return false
    end
    is_certain = is_certain and branch.is_taken == true
  end
  return is_certain or nil
end

---@param macros umbra.dialects.Macros
---@param branches umbra.dialects.Branch[]
---@param words string[]
---@return boolean is_conditional
local function follow(macros, branches, words)
  local directive, is_taken = words[1], all_taken(branches)
  if directive == "if" or directive == "ifdef" or directive == "ifndef" then
    branches[#branches + 1] = { is_open = true }
    enter(branches[#branches], evaluate(macros, words))
  elseif (directive == "elif" or directive == "else") and branches[1] then
    enter(branches[#branches], directive == "else" or evaluate(macros, words))
  elseif directive == "endif" then
    table.remove(branches)
  else
    if (directive == "define" or directive == "undef") and words[2] and is_taken ~= false then
      local value = directive == "define" and (#words == 3 and tonumber(words[3]) or true) or nil
      macros[words[2]] = not is_taken and UNKNOWN or value
    end
    return false
  end
  return true
end

---@param list umbra.dialects.Token[]
---@param macros umbra.dialects.Macros gains those that the tokens define
function conditions.drop_untaken(list, macros)
  local branches, is_taken, at = {}, true, 1
  while list[at] do
    local last, words = at, {}
    while list[last].directive and not list[last].ends_directive and list[last + 1] do
      last = last + 1
      words[#words + 1] = list[last].text
    end
    if words[1] and follow(macros, branches, words) then
      is_taken = all_taken(branches) ~= false
    elseif not is_taken then
      for i = at, last do
        list[i].is_dropped = true
      end
    end
    at = last + 1
  end
end

return conditions
