-- Adds hints to Lua's error messages at the prompt, such as the name that a typo may have meant.
local session = require "cli.common.session"

local hints = {}

---Returns the name, and each way to drop one letter from it. Two names count as a typo of each other if they have one
---of these in common.
---@param name string
---@return table<string, boolean>
local function deletions(name)
  local set = {}
  for i = 1, #name + 1 do
    set[(name:sub(1, i - 1) .. name:sub(i + 1)):lower()] = true
  end
  return set
end

---@param typed string
---@return string[]
local function similar_globals(typed)
  local names, similar, wanted = { "gpu", table.unpack(session.gpu():kernels()) }, {}, deletions(typed)
  for name in pairs(_G) do
    names[#names + 1] = type(name) == "string" and name or nil
  end
  for _, name in ipairs(#typed > 2 and names or {}) do
    for short in pairs(deletions(name)) do
      similar[#similar + 1] = wanted[short] and similar[#similar] ~= name and name or nil
    end
  end
  table.sort(similar)
  return similar
end

---@param name string
---@return string
local function undefined(name)
  local similar = table.concat(similar_globals(name), ", ")
  return ("'%s' is not defined"):format(name) .. (similar ~= "" and (" (did you mean %s?)"):format(similar) or "")
end

---@param unknown table<string, boolean> globals that were read but never set
---@return string? hint if one of them looks like a typo
function hints.about_names(unknown)
  for name in pairs(unknown) do
    if rawget(_G, name) == nil and similar_globals(name)[1] then
      return undefined(name)
    end
  end
end

---@param problem string
---@param unknown table<string, boolean>
---@return string
function hints.explain(problem, unknown)
  problem = problem:gsub("^input:1: ", "")
  local global = problem:match "a nil value %(global '([%w_]+)'%)"
  local called = problem:match "attempt to call a [%w. ]+ value %(global '([%w_]+)'%)"
  local method = problem:match "attempt to call a nil value %(method '([%w_]+)'%)"
  local field = problem:match "attempt to call a nil value %(field '([%w_]+)'%)"
  if global == "_" then
    return "there is no last result yet"
  elseif global then
    return undefined(global) .. (problem:match "\n.*" or "")
  elseif called and rawget(_G, called) == nil then
    return ("%s is a kernel: write image:%s(...) or gpu:%s(...)"):format(called, called, called)
  elseif method then
    return ("there is no method '%s'; Tab after the colon lists them"):format(method) .. (problem:match "\n.*" or "")
  elseif field and getmetatable(session.gpu()).members[1][field] then
    return problem .. ("\n%s is a method of the context: gpu:%s(...)"):format(field, field)
  elseif problem:find "^~/[^\n]*No such file" then
    return problem .. "\n~ is expanded only by a shell; write the folder out, or use os.getenv \"HOME\""
  end
  local hint = hints.about_names(unknown)
  return hint and problem .. "\n" .. hint or problem
end

return hints
