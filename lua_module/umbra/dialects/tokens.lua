-- Runs the compiler's preprocessor on GLSL, and returns tokens that can be edited and joined again. Each token keeps
-- its original line.
local check = require "umbra.check"
local native = require "umbra.native"
local source = require "umbra.dialects.source"

local tokens = {}

---@class umbra.dialects.Token
---@field text string
---@field line integer
---@field before string the space before it
---@field is_name boolean
---@field comment string? for a name, the comment that follows its declaration on the same line
---@field is_dropped boolean?
---@field is_in_block boolean? within a function
---@field after string? code to add after it

---These macros are renamed, so that a shader sees its dialect's values and not the compiler's.
local HIDDEN = { GL_ES = "umbra_GL_ES", __VERSION__ = "umbra_VERSION", VULKAN = "umbra_VULKAN" }

---Directives to neutralize. An #include becomes a marker, so that it is an error only in a branch that is taken.
local DIRECTIVES = { version = "#pragma", extension = "#pragma", line = "#pragma", include = "umbra_include //" }

---@param text string
---@return integer
local function count_breaks(text)
  return select(2, text:gsub("\n", ""))
end

---@param text string
---@return umbra.dialects.Token[] tokens comments are still in `before`, and the last token is empty
local function split(text)
  local places, list, at, line = native.glsl_tokenize(text), {}, 1, 1
  for i = 1, #places + 1, 2 do
    local first, last = places[i] or #text + 1, places[i + 1] or #text
    local before, word = text:sub(at, first - 1), text:sub(first, last)
    line, at = line + count_breaks(before), last + 1
    list[#list + 1] = { text = word, line = line, before = before, is_name = word:find "^[A-Za-z_]" ~= nil }
  end
  return list
end

---Finds the comment of each declared name. That is the first comment on its line before the next declarator, or else
---the comment after the semicolon.
---@param list umbra.dialects.Token[]
---@return table<string, string> by line and name
local function find_comments(list)
  local comments, own, last, depth = {}, nil, nil, 0
  for i = #list - 1, 1, -1 do
    local token, gap = list[i], list[i + 1].before
    local comment = gap:match "^[ \t]*//([^\n]*)" or gap:match "^[ \t]*/%*(.-)%*/"
    depth = depth + (token.text == ")" and 1 or token.text == "(" and -1 or 0)
    if token.text == ";" or token.text == "," and depth == 0 then
      own, last = nil, token.text == ";" and (comment or false) or token.text == "," and last
    end
    own = comment or own
    comments[token.line .. token.text] = token.is_name and (own or last) or nil
  end
  return comments
end

---@param from umbra.dialects.Source
---@return string text as the preprocessor is to see it
---@return table<string, string> comments
local function prepare(from)
  -- The no-break space comes with code that was copied from a web page.
  local list, parts = split((from.text:gsub("\194\160", " "))), {}
  for i, token in ipairs(list) do
    if token.text:find "^/%*" then
      source.fail(from, token.line, "the comment is never closed")
    end
    parts[i] = token.before .. (HIDDEN[token.text] or DIRECTIVES[token.text:match "^#%s*(%w+)"] or token.text)
  end
  return table.concat(parts):gsub("\\$", ""), find_comments(list)
end

---@param gpu umbra.Context
---@param sources umbra.dialects.Source[] each sees the macros of those before it
---@param defines table<string, integer>
---@return umbra.dialects.Token[][]
function tokens.preprocess(gpu, sources, defines)
  local glsl, starts, lengths, comments = "#version 460\n", {}, {}, {}
  for _, name in ipairs(check.sorted_keys(defines)) do
    glsl = ("%s#define %s %d\n"):format(glsl, HIDDEN[name] or name, defines[name])
  end
  glsl = glsl .. "umbra_start\n"
  for i, from in ipairs(sources) do
    local text
    text, comments[i] = prepare(from)
    starts[i], lengths[i] = count_breaks(glsl), count_breaks(text) + 1
    glsl = glsl .. text .. "\n\n" .. (from.ending or "") .. "\n"
  end
  local function place_of(line)
    local i = #starts
    while i > 1 and line <= starts[i] do
      i = i - 1
    end
    return i, math.max(1, math.min(line - starts[i], lengths[i]))
  end

  local plain, problem = native.glsl_preprocess(gpu, glsl)
  if not plain then
    local line, message = problem:match ":(%d+): ([^\n]*)"
    local i, own_line = place_of(tonumber(line) or math.huge)
    source.fail(sources[i], own_line, "%s", message or problem)
  end
  local lists, last_line = {}, {}
  for i in ipairs(sources) do
    lists[i], last_line[i] = {}, 1
  end
  for _, token in ipairs(split((plain:match "umbra_start(.*)":gsub("\n[ \t]*#[^\n]*", "\n")))) do
    local i, line = place_of(token.line + starts[1] - 1)
    if token.text == "umbra_include" then
      source.fail(sources[i], line, "#include is not supported in this dialect")
    end
    token.line, token.comment = line, comments[i][line .. token.text]
    token.before, last_line[i] = token.before:sub(1, 1):gsub("\n", " ") .. ("\n"):rep(line - last_line[i]), line
    lists[i][#lists[i] + 1] = token.text ~= "" and token or nil
  end
  return lists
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
