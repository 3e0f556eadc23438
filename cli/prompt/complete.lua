-- Tab completion. It reads variables and their fields, but never runs a call on the line that is being typed.
local file_types = require "cli.common.file_types"
local output = require "cli.common.output"
local session = require "cli.common.session"
local system = require "cli.system"

local complete = {}

---Maps each candidate to the text that is appended when it is the only match, such as a closing quote.
---@alias cli.Candidates table<string, string>

---@class cli.Bracket
---@field kind string "(", "{" or "["
---@field at integer

local KEYWORDS = "break else elseif false function local repeat return then true until while"

---@param text string
---@return cli.Bracket[] open the brackets that are still open, outermost first
---@return integer? quote where an unfinished string starts
local function scan(text)
  local open, quote, at = {}, nil, 1
  while at <= #text do
    local character = text:sub(at, at)
    if quote then
      at = at + (character == "\\" and 1 or 0)
      quote = character ~= text:sub(quote, quote) and quote or nil
    elseif character:find "['\"]" then
      quote = at
    elseif character:find "[({[]" then
      open[#open + 1] = { kind = character, at = at }
    elseif character:find "[)}%]]" then
      open[#open] = nil
    end
    at = at + 1
  end
  return open, quote
end

---@param path string such as "a.b.c"
---@return any
local function value_at(path)
  local found, result = pcall(function()
    local value = _G --[[@as any]]
    for name in path:gmatch "[^.]+" do
      value = value[name]
    end
    return value
  end)
  return found and result or nil
end

---@param name string?
---@return umbra.Kernel?
local function built_in(name)
  local found, kernel = pcall(session.gpu().kernel, session.gpu(), name)
  return found and kernel or nil
end

---@param gpu umbra.Context
---@return umbra.Image
local function any_image(gpu)
  return gpu:image { width = 1, height = 1 }
end

---@param gpu umbra.Context
---@return umbra.Recipe
local function any_recipe(gpu)
  return gpu:apply("uv")
end

---For each method, a function that makes a placeholder of the class that the method returns. Completion after a call
---lists the placeholder's members, without running the call.
local placeholders = {
  load = any_image, decode = any_image, image = any_image, render = any_image, matching = any_image,
  apply = any_recipe, open = any_recipe,
  kernel = function(gpu) return gpu:kernel "uv" end,
  command_buffer = function(gpu) return gpu:command_buffer() end,
}
placeholders.schedule, placeholders.schedule_and_wait = placeholders.command_buffer, placeholders.command_buffer

---@param text string ends in an expression
---@return any value the expression's value, or a placeholder of the same class
local function receiver(text)
  if not text:find "%S" then
    return rawget(_G, "_")
  end
  for _, arguments in ipairs { "%b()", "%b{}", '%b""', "%b''" } do
    local method = text:match(":([%w_]+)%s*" .. arguments .. "%s*$")
    if method then
      local make = placeholders[method] or built_in(method) and any_recipe
      return make and make(session.gpu())
    end
  end
  local path = text:match "[%a_][%w_.]*$"
  return path and value_at(path)
end

---@param value any
---@param wants_methods boolean
---@return cli.Candidates
local function members(value, wants_methods)
  local metatable, found = getmetatable(value), {}
  metatable = type(metatable) == "table" and metatable or {}
  local own = metatable.members
  local sets = own and (wants_methods and { own[1], own[3] } or { own[2] }) or { value, metatable.__index }
  for i = 1, 2 do
    for name, member in next, type(sets[i]) == "table" and sets[i] or {} do
      if type(name) == "string" and name:find "^[%a_][%w_]*$" and (not wants_methods or type(member) == "function") then
        found[name] = ""
      end
    end
  end
  return found
end

---The kernel whose table of arguments is the innermost open bracket.
---@param text string
---@param open cli.Bracket[]
---@return umbra.Kernel?
local function kernel_around(text, open)
  local inner, outer = open[#open], open[#open - 1]
  if not inner or inner.kind ~= "{" then
    return nil
  end
  local method = text:sub(1, inner.at - 1):match ":([%w_]+)%s*$"
  if method or not outer or outer.kind ~= "(" then
    return built_in(method)
  end
  local call, first = text:sub(1, outer.at - 1), text:match("^%s*([^,%s]*)", outer.at + 1)
  local path = call:match "([%a_][%w_.]*):encode%s*$" or call:find ":apply%s*$" and first
  if not path then
    return built_in(call:match ":([%w_]+)%s*$")
  end
  local kernel = built_in(path:match "^['\"](.*).$") or value_at(path)
  return members(kernel, false).params and kernel or nil
end

---@param names string[]
---@param suffix string
---@param into? cli.Candidates
---@return cli.Candidates
local function candidates(names, suffix, into)
  into = into or {}
  for _, name in ipairs(names) do
    into[name] = suffix
  end
  return into
end

---The parameter that a positional argument at the end of the text would be given to.
---@param text string
---@param open cli.Bracket[]
---@return umbra.Param?
local function positional_parameter(text, open)
  local inner = open[#open]
  local call, given = text, ""
  if not text:find ":[%w_]+%s*$" and inner and inner.kind ~= "[" then
    call, given = text:sub(1, inner.at - 1), text:sub(inner.at + 1)
  end
  local owner, method = call:match "([%w_]*)%s*:([%w_]+)%s*$"
  local kernel, commas = built_in(method),
    select(2, given:gsub("%b()", ""):gsub("%b{}", ""):gsub('%b""', ""):gsub(",", ""))
  return kernel and not given:find "=%s*$" and kernel.params[commas + (owner == "gpu" and 1 or 2)] or nil
end

local LOAD_OPTIONS = { "fit", "format", "frame", "icc", "orient" }

---If the innermost open bracket is the options table of `load`, `save` or a similar method, returns the names of its
---options.
---@param text string
---@param open cli.Bracket[]
---@return string[]?
local function file_options(text, open)
  local inner, outer = open[#open], open[#open - 1]
  if not outer or inner.kind ~= "{" or outer.kind ~= "(" then
    return nil
  end
  local method = text:sub(1, outer.at - 1):match ":([%w_]+)%s*$"
  if method == "load" or method == "decode" or method == "frames" or method == "open" then
    return { method == "open" and "tile" or "fit", table.unpack(LOAD_OPTIONS) }
  elseif method == "save" or method == "start_save" or method == "to_bytes" then
    local type = text:sub(outer.at, inner.at):match "(%w+)['\"]%s*,%s*{$"
    local format = type and file_types.format_of(type:lower())
    return format and format.options
      or { "background", "compression", "depth", "lossless", "metadata", "profile", "quality" }
  end
end

local FILE_CHOICES = { metadata = { "all", "none" }, profile = { "srgb", "p3" } }

---@param text string
---@param open cli.Bracket[]
---@param quote integer
---@param kernel umbra.Kernel?
---@return cli.Candidates, string typed
local function in_string(text, open, quote, kernel)
  local before, closing, typed = text:sub(1, quote - 1), text:sub(quote, quote), text:sub(quote + 1)
  local key = before:match "([%w_]+)%s*=%s*$"
  for _, param in ipairs(kernel and kernel.params or {}) do
    if param.name == key and param.choices then
      return candidates(param.choices, closing), typed
    end
  end
  local positional = positional_parameter(before, open)
  local choices = positional and positional.choices or file_options(before, open) and FILE_CHOICES[key]
  if choices then
    return candidates(choices, closing), typed
  end
  local callee = before:match "([%w_]+)%s*%(?%s*$"
  if callee == "help" or callee == "kernel" or callee == "apply" then
    return candidates(session.gpu():kernels(), closing), typed
  end
  local folder, start = typed:match "^(.-)([^/]*)$"
  local files = {}
  for _, name in ipairs(system.list_folder(folder .. ".")) do
    -- A name that would need escaping in a Lua string is not offered.
    local is_plain = output.one_line(name) == name and not name:find("[\\" .. closing .. "]")
    if is_plain and name:sub(1, #start) == start and (start ~= "" or not name:find "^%.") then
      files[name] = (system.stat(folder .. name) or {}).is_folder and "/" or closing
    end
  end
  return files, start
end

---@param text string
---@return cli.Candidates, string typed
local function find(text)
  local open, quote = scan(text)
  local kernel = kernel_around(text, open)
  if quote then
    return in_string(text, open, quote, kernel)
  end
  local before, typed = text:match "^(.-)([%w_]*)$"
  if before:find "[.:]$" and not before:find "%.%.$" then
    return members(receiver(before:sub(1, -2)), before:sub(-1) == ":"), typed
  end
  local options = before:find "[{,]%s*$" and file_options(text, open)
  if options then
    return candidates(options, " = "), typed
  elseif kernel and before:find "[{,]%s*$" then
    local names = candidates(text:find ":encode" and { "dst", "size" } or { "size" }, " = ")
    for i, param in ipairs(kernel.params) do
      -- In a chain the receiver is the first argument, unless the receiver is the context.
      local is_receiver = i == 1 and not text:find ":encode" and not text:find("gpu:" .. kernel.name, 1, true)
      local is_given = text:find("%f[%w_]" .. param.name .. "%s*=", open[#open].at)
      names[param.name] = not is_receiver and not is_given and " = " or nil
    end
    return kernel.kind == "sampling" and candidates({ "edge", "filter" }, " = ", names) or names, typed
  end
  local names = candidates({ "gpu" }, "", members(_G, false))
  for keyword in KEYWORDS:gmatch "%a+" do
    names[keyword] = ""
  end
  return before:find "help%s*%(%s*$" and candidates(session.gpu():kernels(), ")", names) or names, typed
end

---@param text string before the cursor
---@param width integer the terminal's width in columns
---@return string? insertion, string? listing
function complete.line(text, width)
  -- Pasted code may be indented with tabs.
  if not text:find "%S" then
    return "  "
  end
  local found, typed = find(text)
  local matches = {}
  for name in pairs(found) do
    matches[#matches + 1] = name:sub(1, #typed) == typed and name or nil
  end
  table.sort(matches)
  local first, last, shared = matches[1], matches[#matches], #typed
  if #matches <= 1 then
    return first and first:sub(#typed + 1) .. found[first]
  end
  while shared < #first and first:byte(shared + 1) == last:byte(shared + 1) do
    shared = shared + 1
  end
  while (first:byte(shared + 1) or 0) & 0xc0 == 0x80 do -- back up to the start of a UTF-8 character
    shared = shared - 1
  end
  return first:sub(#typed + 1, shared), shared <= #typed and output.columns(matches, width) or nil
end

return complete
