-- Formats values, errors and lists for the terminal. Control characters are escaped, so that a file's name or contents
-- cannot send commands to the terminal.
local system = require "cli.system"

local output = {}

local MAX_ITEMS, MAX_DEPTH, WIDTH = 64, 3, 88

---@param bytes string
---@return string
local function hex_escape(bytes)
  return (bytes:gsub(".", function(byte) return ("\\x%02x"):format(byte:byte()) end))
end

---Escapes control characters other than tabs and newlines. If the text is not valid UTF-8, it escapes every byte above
---127 too.
---@param text string
---@return string
function output.escape(text)
  local unsafe_high_bytes = utf8.len(text) and "\194[\128-\159]" or "[\128-\255]"
  return (text:gsub(unsafe_high_bytes, hex_escape):gsub("[\0-\8\11-\31\127]", hex_escape))
end

---The same as `escape`, but it escapes newlines too.
---@param text string
---@return string
function output.one_line(text)
  return (output.escape(text):gsub("\n", hex_escape))
end

---Whether colours and cursor movement may be written to the file.
---@param file file*
---@return boolean
function output.is_styled(file)
  return system.is_terminal(file) and (os.getenv "NO_COLOR" or "") == "" and os.getenv "TERM" ~= "dumb"
end

---@param message any
function output.print_error(message)
  io.stdout:flush()
  local format = output.is_styled(io.stderr) and "\27[91m%s\27[0m\n" or "%s\n"
  io.stderr:write(format:format(output.escape(tostring(message))))
end

---Ctrl-C discards pending output, which may leave the terminal in the middle of a picture's escape sequence. This ends
---that sequence.
function output.reset_terminal()
  io.write(output.is_styled(io.stdout) and "\27\\\27[0m\n" or "\n")
end

---A message handler for `xpcall`. It adds a traceback that lists only the calls in the user's own files.
---@param problem any
---@return string
function output.traceback(problem)
  local lines = { tostring(problem) }
  -- This is the error for `image:width()`. Lua raises it, not the object, so the hint can only be added here.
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
---@return string message without its file and line, if those are in the command's own code
function output.without_internal_position(message)
  return (message:gsub("^umbra/cli%.[%w_.]+:%d+: ", ""))
end

---@param picture umbra.Image|umbra.Recipe
---@param size integer[] used only if the picture is a recipe with no size
---@return umbra.Image|umbra.Recipe
function output.with_default_size(picture, size)
  return picture.width and picture or picture:crop { size = size }
end

---@param value any
---@return boolean is_picture it is an image or a recipe that can be read: neither closed nor transient
function output.is_picture(value)
  local metatable = getmetatable(value)
  local members = type(metatable) == "table" and rawget(metatable, "members")
  local text = members and members[1].show and tostring(value)
  return text and not text:find "^transient" and not text:find "%(closed%)$" or false
end

---@param value any
---@return boolean
function output.is_kernel(value)
  return type(value) ~= "string" and tostring(value):find "^%a+ kernel " ~= nil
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
  if #indent >= 2 * MAX_DEPTH then
    return "{...}"
  end
  local items, named, length, count = {}, {}, rawlen(value), 0
  for i = 1, math.min(length, MAX_ITEMS) do
    items[i] = literal(rawget(value, i), indent .. "  ")
  end
  for key, item in next, value do
    count = count + 1
    if (math.type(key) ~= "integer" or key < 1 or key > length) and #items + #named < MAX_ITEMS then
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

---Formats a value as the prompt prints it.
---@param value any
---@return string
function output.describe(value)
  if type(value) ~= "string" then
    return output.escape(literal(value))
  end
  local text = output.escape(value)
  return text ~= value and #value > 200 and ("a string of %d bytes"):format(#value) or text
end

---Lays names out in columns, as `ls` does.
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
