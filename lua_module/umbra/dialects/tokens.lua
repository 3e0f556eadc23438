-- GLSL as tokens that can be changed and joined again, each on its own line as before.
local source = require "umbra.dialects.source"

local tokens = {}

---@class umbra.dialects.Token
---@field text string
---@field line integer
---@field before string the space before it, with comments blanked
---@field is_name boolean
---@field directive string? the name of the directive that it is part of
---@field ends_directive boolean?
---@field comment string? the first comment after it on its line
---@field is_dropped boolean?
---@field is_in_block boolean? within a function, or in a macro
---@field after string? code to add after it

---@param from umbra.dialects.Source
---@return umbra.dialects.Token[]
function tokens.split(from)
  local text, list, at, line = from.text, {}, 1, 1
  local before, directive, starts_line = "", nil, true
  local function skip(last, comment)
    local previous = list[#list]
    if comment and previous and previous.line == line then
      previous.comment = previous.comment or comment
    end
    local _, breaks = text:sub(at, last):gsub("\n", "")
    before, line, at = before .. " " .. (directive and "\\\n" or "\n"):rep(breaks), line + breaks, last + 1
  end
  while at <= #text do
    local pair = text:sub(at, at + 1)
    if pair:find "^\n" then
      if directive then
        list[#list].ends_directive = true
      end
      directive, starts_line = nil, true
      skip(select(2, text:find("^%s+", at)))
    elseif pair == "\\\n" then
      skip(at + 1)
    elseif pair == "//" then
      local last = (text:find("\n", at, true) or #text + 1) - 1
      skip(last, text:sub(at + 2, last))
    elseif pair == "/*" then
      local _, last = text:find("*/", at + 2, true)
      if not last then
        source.fail(from, line, "the comment is never closed")
      end
      skip(last, text:sub(at + 2, last - 2))
    elseif pair:find "^%s" then
      skip(select(2, text:find("^[ \t\f\v]+", at)))
    elseif pair == "\194\160" then -- the no-break space of code copied from a web page
      skip(at + 1)
    else
      local name = text:match("^[A-Za-z_][A-Za-z0-9_]*", at)
      local word = name or text:match("^%.?%d[%w.]*", at) or text:match("^[\128-\255]+", at) or pair:sub(1, 1)
      if word == "#" and starts_line then
        directive = text:match("^#[ \t]*(%w*)", at)
      end
      list[#list + 1] = { text = word, line = line, before = before, is_name = name ~= nil, directive = directive }
      before, starts_line, at = "", false, at + #word
    end
  end
  return list
end

---@param list umbra.dialects.Token[]
---@param spell fun(token: umbra.dialects.Token, at: integer): string
---@return string
function tokens.join(list, spell)
  local parts = {}
  for i, token in ipairs(list) do
    parts[i] = token.before .. spell(token, i)
  end
  return table.concat(parts)
end

return tokens
