-- Text for people: values, errors and lists, with nothing in them that a terminal would obey.
local system = require "cli.system"

local output = {}

local MOST_ITEMS, MOST_DEPTH, WIDTH = 64, 3, 88

---@param bytes string
---@return string
local function spell(bytes)
  return (bytes:gsub(".", function(byte) return ("\\x%02x"):format(byte:byte()) end))
end

---Spells out control characters, but for tabs and line ends, and bytes that are not UTF-8.
---@param text string
---@return string
function output.safe(text)
  return (text:gsub(utf8.len(text) and "\194[\128-\159]" or "[\128-\255]", spell):gsub("[\0-\8\11-\31\127]", spell))
end

---@param text string
---@return string
function output.one_line(text)
  return (output.safe(text):gsub("\n", spell))
end

---@param file file*
---@return boolean
function output.is_styled(file)
  return system.is_terminal(file) and (os.getenv "NO_COLOR" or "") == "" and os.getenv "TERM" ~= "dumb"
end

---@param message any
function output.complain(message)
  io.stdout:flush()
  local format = output.is_styled(io.stderr) and "\27[91m%s\27[0m\n" or "%s\n"
  io.stderr:write(format:format(output.safe(tostring(message))))
end

---Ctrl-C discards pending output, and so may leave the terminal in the middle of a picture.
function output.recover()
  io.write(output.is_styled(io.stdout) and "\27\\\27[0m\n" or "\n")
end

---A message handler, which adds the calls in the user's own files that led to the error.
---@param problem any
---@return string
function output.traceback(problem)
  local lines = { tostring(problem) }
  -- Lua raises this itself, so no object can add to it.
  local field = lines[1]:match "attempt to call a %a+ value %(method '([%w_]+)'%)"
  if field and not lines[1]:find "call a nil value" then
    lines[1] = ("%s: it is a field, so write .%s, with no colon or brackets"):format(lines[1], field)
  end
  for level = 2, 64 do
    local frame = debug.getinfo(level, "Sl")
    local place = frame and frame.source:find "^@" and ("%s:%d:"):format(frame.short_src, frame.currentline)
    if place and not lines[#lines]:find(place, 1, true) then
      lines[#lines + 1] = "  from " .. place
    end
  end
  return (table.concat(lines, "\n"):gsub("(\n  from [^\n]*):%f[\n\0]", "%1"))
end

---@param message string
---@return string without the place in the command's own code that raised it
function output.without_own_place(message)
  return (message:gsub("^umbra/cli%.[%w_.]+:%d+: ", ""))
end

---@param picture umbra.Image|umbra.Recipe
---@param size integer[] for a recipe that has none
---@return umbra.Image|umbra.Recipe
function output.sized(picture, size)
  return picture.width and picture or picture:crop { size = size }
end

---@param value any
---@return boolean is an image or recipe, which has pixels to give
function output.is_picture(value)
  local metatable = getmetatable(value)
  local members = type(metatable) == "table" and rawget(metatable, "members")
  local text = members and members[1].show and tostring(value)
  return text and not text:find "^transient" and not text:find "%(closed%)$" or false
end

---@param value any
---@param indent? string
---@return string
local function literal(value, indent)
  local metatable = getmetatable(value)
  if type(value) == "string" then
    return #value > 200 and ("(%d bytes)"):format(#value) or (("%q"):format(value):gsub("\\\n", "\\n"))
  elseif type(value) ~= "table" or type(metatable) == "table" and metatable.__tostring then
    return tostring(value)
  end
  indent = indent or ""
  if #indent >= 2 * MOST_DEPTH then
    return "{...}"
  end
  local items, named, length, count = {}, {}, rawlen(value), 0
  for i = 1, math.min(length, MOST_ITEMS) do
    items[i] = literal(rawget(value, i), indent .. "  ")
  end
  for key, item in next, value do
    count = count + 1
    if (math.type(key) ~= "integer" or key < 1 or key > length) and #items + #named < MOST_ITEMS then
      local name = type(key) == "string" and key:match "^[%a_][%w_]*$" or "[" .. literal(key, indent .. "  ") .. "]"
      named[#named + 1] = name .. " = " .. literal(item, indent .. "  ")
    end
  end
  table.sort(named)
  table.move(named, 1, #named, #items + 1, items)
  items[#items + 1] = count > #items and ("... %d more"):format(count - #items) or nil
  local lines = {}
  for _, item in ipairs(items) do
    local line = lines[#lines]
    if line and #indent + #line + #item < WIDTH - 4 then
      lines[#lines] = line .. ", " .. item
    else
      lines[#lines + 1] = item
    end
  end
  if #lines > 1 then
    return ("{\n%s  %s\n%s}"):format(indent, table.concat(lines, ",\n  " .. indent), indent)
  end
  return lines[1] and "{ " .. lines[1] .. " }" or "{}"
end

---A result, as the prompt prints it.
---@param value any
---@return string
function output.describe(value)
  if type(value) ~= "string" then
    return output.safe(literal(value))
  end
  local text = output.safe(value)
  return text ~= value and #value > 200 and ("a string of %d bytes"):format(#value) or text
end

---@param names string[]
---@param width integer
---@return string
function output.columns(names, width)
  local widest, lines = 0, {}
  for _, name in ipairs(names) do
    widest = math.max(widest, #name + 2)
  end
  local rows = math.ceil(#names / math.max(1, width // widest))
  for i, name in ipairs(names) do
    local row = (i - 1) % rows + 1
    lines[row] = (lines[row] or "") .. output.one_line(name) .. (i + rows <= #names and (" "):rep(widest - #name) or "")
  end
  return table.concat(lines, "\n")
end

return output
