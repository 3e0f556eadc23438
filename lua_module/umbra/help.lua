-- Help, made from the kernels' own files. It needs no device.
local chain = require "umbra.chain"
local check = require "umbra.check"
local composite = require "umbra.composite"
local native = require "umbra.native"
local synonyms = require "umbra.synonyms"

local help = {}

local WIDTH = 80

---The objects' own methods: their arguments, and what they do.
local METHODS = {
  apply = { "(kernel, arguments...)", "Chains any kernel. An image that receives it is the first argument." },
  buffer = { "{ bytes, data }", "A new buffer: zeros, or `data` as bytes or as numbers to store as floats." },
  close = { "()", "Frees it now, without waiting for the collector." },
  command_buffer = { "{ fuse, profile }", "A new, empty list of passes, to commit once." },
  commit = { "()", "Submits a command buffer, and does not wait." },
  copy = { "{ src, dst, from, to, size }", "Adds a copy between images or buffers to a command buffer." },
  decode = { "(bytes, { orient, icc })", "As load, from the bytes of a file." },
  done = { "()", "Tells whether a command buffer's work has finished. Never waits." },
  encode = { "(cb, arguments)", "Adds a kernel or a recipe to a command buffer, and returns what it writes." },
  explain = { "()", "A command buffer's passes, the dispatches that they became, and their GLSL." },
  face = { "(number)", "One of a cube map's six, from 0: +x, -x, +y, -y, +z, -z. It shares its pixels." },
  finish = { "()", "Waits for all committed work, and runs its handlers." },
  image = { "{ width, height, depth, cube, format, data }", "A new image: zeros, or `data` in tight rows, top first." },
  kernel = { "(name | { file } | { source })", "A built-in kernel, or your own from GLSL." },
  kernels = { "()", "The built-in kernels' names." },
  level = { "(number)", "One of an image's mips, from 0. It shares its pixels." },
  load = { "(path, { orient, icc })", "Reads a picture file into a new image, upright and in sRGB." },
  matching = { "{ width, height, format }", "A new image of zeros, like this one but for what is given." },
  on_complete = { "(handler)", "Calls handler(cb, err) in a later poll or wait, once the work has ended." },
  pixel = { "(x, y)", "Gives r, g, b and a as floats. It counts from 0, at the top left." },
  poll = { "()", "Runs the handlers of finished work. Never waits." },
  prepare = { "()", "Compiles a command buffer, and runs nothing." },
  read = { "()", "The bytes of an image or a buffer. cb:read(image) gives a buffer to read once cb is done." },
  reload = { "(source)", "Reads a kernel's files again, or takes new source. A failure keeps the old code." },
  render = { "{ size, cube, format }", "Runs a recipe, or copies an image, into a new image." },
  save = { "(path, { quality, depth, background })", "Writes a file, whose extension chooses its type." },
  schedule = { "(fn, handler)", "Commits what fn(cb) encodes, and returns the command buffer." },
  schedule_and_wait = { "(fn)", "As schedule, and waits for the work." },
  show = { "{ protocol, columns, rows, size, replace, file }", "Draws it in the terminal." },
  slice = { "(z)", "One of a volume's, from 0. It shares its pixels." },
  stats = { "()", "A context's memory and compiles, or a command buffer's passes and GPU time." },
  to_bytes = { "(type, { quality, depth, background })", 'What save would write, for a type such as "png".' },
  trim = { "()", "Gives back the memory that is kept for reuse." },
  wait = { "(seconds)", "Waits for a command buffer. Gives false after a time-out." },
  write = { "(bytes)", "Replaces the contents of an image or a buffer. It is ordered like a commit." },
}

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

---@param head string opens the first line, and sets how far the others are indented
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

---Each kernel, with the first sentence of its description.
---@param kernels umbra.Kernel[]
---@return string
local function summarise(kernels)
  local lines = {}
  for i, kernel in ipairs(kernels) do
    lines[i] = wrap(("%-14s "):format(kernel.name), kernel.doc:match "^.-%.%f[%s]" or kernel.doc)
  end
  return table.concat(lines, "\n")
end

---@param text string
---@return string words in lower case, each after a space
local function words_of(text)
  return " " .. text:lower():gsub("[^%w]+", " ") .. " "
end

---The kernels in which each word of the query starts a word: those named or known by it come first.
---@param query string
---@return umbra.Kernel[]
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
  for _, name in ipairs(native.library_names()) do
    local kernel, names = native.kernel_open(nil, name), name .. " " .. (synonyms[name] or "")
    local list = matches(names) and named or matches(names .. " " .. kernel.doc) and described or {}
    list[#list + 1] = kernel
  end
  for _, kernel in ipairs(described) do
    named[#named + 1] = kernel
  end
  return named
end

---@param object any
---@param members table<string, any>[] its methods, properties and kernels
---@return string
local function list_members(object, members)
  local lines = { tostring(object) }
  for _, name in ipairs(check.sorted_keys(members[1])) do
    lines[#lines + 1] = "  :" .. name .. (METHODS[name] and METHODS[name][1] or "")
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
  elseif METHODS[name] then
    return name .. METHODS[name][1] .. "\n" .. wrap("  ", METHODS[name][2])
  end
  local found = chain.filters[name] and {} or by_family()[name] or search(name)
  return found[2] and summarise(found) or describe(found[1] or native.kernel_open(nil, name))
end

return help
