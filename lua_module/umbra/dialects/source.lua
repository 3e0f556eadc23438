-- A shader's text, and errors that point into it.
local check = require "umbra.check"
local native = require "umbra.native"

local source = {}

---@class umbra.dialects.Source
---@field name string its name in error messages
---@field text string
---@field file string? where it was read from
---@field ending string? dialect code to preprocess after it; errors in that are reported at its last line

local MAX_BYTES = 2 ^ 20

local rules = { file = check.text, source = check.string, name = check.text }

---@param from { name: string }
---@param line integer?
---@param format string
---@param ... any
function source.fail(from, line, format, ...)
  check.fail("%s%s: " .. format, from.name, line and ":" .. line or "", ...)
end

---@param name string
---@param text string
---@param file string?
---@return umbra.dialects.Source
local function create(name, text, file)
  local made = { name = name, file = file, text = text:gsub("^\239\187\191", ""):gsub("\r\n?", "\n") }
  if #text > MAX_BYTES then
    source.fail(made, nil, "the source is larger than the limit of 1 MiB")
  elseif text:find("\0", 1, true) then
    source.fail(made, nil, "holds a NUL byte; GLSL must be UTF-8 text")
  end
  return made
end

---Reads through the context, because the host program may supply its own files, or allow none.
---@param gpu umbra.Context
---@param path string
---@return umbra.dialects.Source?, string? problem
function source.try_file(gpu, path)
  local text, problem = native.read_file(gpu, path)
  return text and create(path, text, path), problem
end

---@param gpu umbra.Context
---@param who string the name for source text that has none
---@param given string|table
---@return umbra.dialects.Source
function source.read(gpu, who, given)
  local chosen = check.options(who, check.source(given), rules)
  if (chosen.file == nil) == (chosen.source == nil) then
    check.fail "a kernel needs either a file or source text"
  elseif chosen.source then
    return create(chosen.name or who, chosen.source)
  end
  local read, problem = source.try_file(gpu, chosen.file)
  if not read then
    check.fail("%s", problem)
  end
  return read --[[@as umbra.dialects.Source]]
end

---@param from umbra.dialects.Source
---@param start integer
---@param who string what to name in the error if the JSON module is missing
---@return any value, integer after
function source.json(from, start, who)
  local found, json = pcall(require, "dkjson")
  if not found then
    check.fail("%s needs the Lua module dkjson: `luarocks install dkjson`, or Debian's lua-dkjson", who)
  end
  local decoded, value, after, problem = pcall(json.decode, from.text, start)
  if not decoded or problem then
    local line = decoded and tonumber(problem:match "line (%d+)") or nil
    source.fail(from, line, "bad JSON: %s", decoded and problem or "it is nested too deeply")
  end
  return value, after
end

---Removes control characters from a file's text, so that help can print it safely.
---@param text string
---@return string
function source.plain(text)
  return (text:gsub("%c", " "):gsub("\194[\128-\159]", " "))
end

---@param neighbour umbra.dialects.Source
---@param path string
---@return string
function source.beside(neighbour, path)
  local is_absolute = path:find "^[/\\]" or path:find "^%a:[/\\]"
  return (is_absolute and "" or neighbour.name:match "^.*[/\\]" or "") .. path
end

return source
