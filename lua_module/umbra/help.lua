-- `umbra.help`. Its text comes from the kernels' source files and from topics.lua. It needs no device.
local chain = require "umbra.chain"
local check = require "umbra.check"
local composite = require "umbra.composite"
local native = require "umbra.native"
local synonyms = require "umbra.synonyms"
local topics = require "umbra.topics"

local help = {}

local WIDTH, MAX_SUGGESTIONS = 80, 4
local METHODS = topics.methods

---@param value any a default
---@return string
local function literal(value)
  if type(value) == "table" then
    local items = {}
    for i, item in ipairs(value) do
      items[i] = literal(item)
    end
    return "{" .. table.concat(items, ", ") .. "}"
  end
  return type(value) == "string" and '"' .. value .. '"'
    or type(value) == "number" and ("%.7g"):format(value)
    or tostring(value)
end

---@param head string starts the first line; the other lines are indented by its length
---@param text string
---@return string
local function wrap(head, text)
  local lines, line = {}, head
  for word in text:gmatch "%S+" do
    if #line > #head and #line + #word >= WIDTH then
      lines[#lines + 1], line = line, (" "):rep(#head)
    end
    line = line .. (#line > #head and " " or "") .. word
  end
  lines[#lines + 1] = line
  return table.concat(lines, "\n")
end

---@param param umbra.Param
---@return string
local function accepted(param)
  if param.choices then
    return table.concat(param.choices, " | ")
  end
  local min, max = literal(param.min or -math.huge), literal(param.max or math.huge)
  local opening, closing = param.above_min and "(" or "[", param.below_max and ")" or "]"
  local range = (param.min or param.max) and (" in %s%s, %s%s"):format(opening, min, max, closing)
  return param.type .. (range or "") .. (param.takes_image and param.type ~= "image" and " or image" or "")
end

---@param kernel umbra.Kernel
---@return string
local function describe(kernel)
  local heads, widest = {}, 0
  for i, param in ipairs(kernel.params) do
    heads[i] = param.name .. (param.default ~= nil and " = " .. literal(param.default) or "")
    widest = math.max(widest, #param.name)
  end
  local lines = { wrap(kernel.name .. "(", table.concat(heads, ", ")) .. ")" }
  lines[#lines + 1] = kernel.doc ~= "" and wrap("  ", kernel.doc) or nil
  lines[#lines + 1] = widest > 0 and "" or nil
  for _, param in ipairs(kernel.params) do
    local head = "  " .. param.name .. (" "):rep(widest - #param.name + 2)
    lines[#lines + 1] = wrap(head, ("(%s) %s"):format(accepted(param), param.doc))
  end
  lines[#lines + 1] = kernel.example ~= "" and "\n  " .. kernel.example:gsub("\n", "\n  ") or nil
  return table.concat(lines, "\n")
end

---@return table<string, umbra.Kernel[]>
local function by_family()
  local families = {}
  for _, name in ipairs(native.library_names()) do
    local kernel = native.kernel_open(nil, name)
    families[kernel.family] = families[kernel.family] or {}
    table.insert(families[kernel.family], kernel)
  end
  return families
end

---@return string
local function list_families()
  local families, lines = by_family(), {}
  for i, family in ipairs(check.sorted_keys(families)) do
    local names = {}
    for j, kernel in ipairs(families[family]) do
      names[j] = kernel.name
    end
    lines[i] = wrap(("%-10s"):format(family), table.concat(names, " "))
  end
  return table.concat(lines, "\n")
end

---@alias umbra.help.Entry umbra.Kernel|umbra.help.Topic

---@param entry umbra.help.Entry
---@return string
local function describe_entry(entry)
  if composite.is_kernel(entry) then
    return describe(entry --[[@as umbra.Kernel]])
  end
  local lines = { entry.title, wrap("  ", entry.doc) }
  for i, option in ipairs(entry.options or {}) do
    lines[#lines + 1] = (i == 1 and "\n" or "") .. wrap(("  %-14s "):format(option.name), option.doc)
  end
  return table.concat(lines, "\n")
end

---Lists the entries, each with the first sentence of its description.
---@param entries umbra.help.Entry[]
---@return string
local function summarise(entries)
  local lines = {}
  for i, entry in ipairs(entries) do
    local label = not composite.is_kernel(entry) and entry.label or entry.name
    lines[i] = wrap(("%-15s "):format(label), entry.doc:match "^.-%.%f[%s]" or entry.doc)
  end
  return table.concat(lines, "\n")
end

---The kernels, and then the methods, options and subjects.
---@return umbra.help.Entry[]
local function all_entries()
  local entries = {}
  for i, name in ipairs(native.library_names()) do
    entries[i] = native.kernel_open(nil, name)
  end
  for _, topic in ipairs(topics.all) do
    entries[#entries + 1] = topic
  end
  return entries
end

---@param entry umbra.help.Entry
---@return string words the entry's name, and its synonyms or keywords
local function names_of(entry)
  return entry.name .. " " .. (composite.is_kernel(entry) and (synonyms[entry.name] or "") or entry.keywords or "")
end

---@param text string
---@return string words in lower case, each after a space
local function words_of(text)
  return " " .. text:lower():gsub("[^%w]+", " ") .. " "
end

---Finds the entries in which every word of the query is the start of a word. Matches in a name or synonym come before
---matches in a description.
---@param query string
---@return umbra.help.Entry[]
local function search(query)
  local function matches(text)
    for word in query:lower():gmatch "%w+" do
      if not words_of(text):find(" " .. (#word > 3 and word:gsub("s$", "") or word), 1, true) then
        return false
      end
    end
    return query:find "^%w[%w_ %-]*$" ~= nil
  end
  local named, described = {}, {}
  for _, entry in ipairs(all_entries()) do
    local names = names_of(entry)
    local list = matches(names) and named or matches(names .. " " .. entry.doc) and described or {}
    list[#list + 1] = entry
  end
  for _, entry in ipairs(described) do
    named[#named + 1] = entry
  end
  return named
end

---Suggests the few entries whose name or synonym has the smallest edit distance from `word`.
---@param word string
---@return string
local function nearest_names(word)
  local costs, typed = {}, word:sub(1, 64):lower()
  for _, entry in ipairs(all_entries()) do
    for other in names_of(entry):gmatch "%S+" do
      local cost = native.edit_distance(typed, other) + (other == entry.name and 0 or 0.5)
      costs[entry.name] = math.min(cost, costs[entry.name] or cost)
    end
  end
  local names = check.sorted_keys(costs)
  table.sort(names, function(a, b) return costs[a] < costs[b] or costs[a] == costs[b] and a < b end)
  local count = 1
  while count < MAX_SUGGESTIONS and costs[names[count + 1]] <= costs[names[1]] + 1 do
    count = count + 1
  end
  return table.concat(names, ", ", 1, count)
end

---@param object any
---@param members table<string, any>[] its methods, properties and kernels
---@return string
local function list_members(object, members)
  local lines = { tostring(object) }
  for _, name in ipairs(check.sorted_keys(members[1])) do
    lines[#lines + 1] = "  :" .. name .. (METHODS[name] and METHODS[name].arguments or "")
  end
  if next(members[2]) then
    lines[#lines + 1] = "  ." .. table.concat(check.sorted_keys(members[2]), "  .")
  end
  lines[#lines + 1] = next(members[3]) and "  and each built-in kernel, which help() lists" or nil
  return table.concat(lines, "\n")
end

---@param method function
---@return string?
local function name_of(method)
  local metatables = { composite.metatable }
  for _, metatable in pairs(native.metatables) do
    metatables[#metatables + 1] = metatable
  end
  for _, metatable in ipairs(metatables) do
    for name, candidate in pairs(metatable.members[1]) do
      if candidate == method and METHODS[name] then
        return name
      end
    end
  end
  return chain.names[method]
end

---@param subject any
---@return string
function help.text(subject)
  local metatable = getmetatable(subject)
  if subject == nil then
    return list_families()
  elseif composite.is_kernel(subject) then
    return describe(subject)
  elseif type(metatable) == "table" and metatable.members then
    return list_members(subject, metatable.members)
  end
  local name = type(subject) == "function" and name_of(subject) or subject
  if type(name) ~= "string" or not check.text.test(name) then
    check.fail("help: expected a kernel, an object, a method or the name of one, got %s", check.describe(subject))
  elseif METHODS[name] or chain.filters[name] then
    return describe_entry(METHODS[name] or native.kernel_open(nil, name))
  end
  local family = by_family()[name]
  local found, exact = family or search(name), topics.by_name[name:lower()]
  if not found[1] then
    check.fail("help: nothing is called %s (did you mean %s?)", check.describe(name), nearest_names(name))
  end
  if family or not exact then
    return found[2] and summarise(found) or describe_entry(found[1])
  end
  local related = {}
  for _, entry in ipairs(found) do
    related[#related + 1] = entry ~= exact and entry or nil
  end
  return describe_entry(exact) .. (related[1] and "\n\nSee also:\n" .. summarise(related) or "")
end

return help
