-- Rewrites the GLSL of WebGL and old OpenGL for Vulkan. Every token stays on its line, so errors have the right lines.
local declarations = require "umbra.dialects.declarations"
local functions = require "umbra.dialects.functions"
local source = require "umbra.dialects.source"
local tokens = require "umbra.dialects.tokens"

local rewrite = {}

---@class umbra.dialects.Stage
---@field kind "vertex"|"fragment"
---@field parts { from: umbra.dialects.Source, tokens: umbra.dialects.Token[] }[]
---@field declared umbra.dialects.Declared
---@field mentions table<string, true> every name in its code
---@field is_data table<string, true> the names that it uses other than as functions

---The suffix of a renamed identifier. It is removed from error messages.
rewrite.SUFFIX = "_umbra"

---These are ordinary identifiers in the GLSL that the shaders were written for, but keywords in Vulkan's.
local keywords = {}
for word in ([[
  active buffer coherent common filter fixed half image1D image2D image3D imageBuffer imageCube input output partition
  patch precise readonly resource restrict sample sampler samplerShadow shared subpassInput subroutine superp
  texture1D textureBuffer writeonly main
]]):gmatch "%S+" do
  keywords[word] = true
end

---These are renamed too, unless a type or another qualifier follows, in which case they are the keyword.
local qualifiers = { flat = true, smooth = true, centroid = true, noperspective = true }
local precisions = { lowp = true, mediump = true, highp = true }

local unsupported = { sampler2DRect = "rectangle textures are", iKeyboard = "the keyboard is" }

---@param from umbra.dialects.Source
---@param list umbra.dialects.Token[]
local function drop_and_refuse(from, list)
  for i, token in ipairs(list) do
    local word, following = token.text, list[i + 1]
    if unsupported[word] then
      source.fail(from, token.line, "'%s': %s not supported", word, unsupported[word])
    end
    if word == "precision" and following and precisions[following.text] and list[i + 3] then
      token.is_dropped, list[i + 2].is_dropped, list[i + 3].is_dropped = true, true, list[i + 3].text == ";"
    end
    -- Precision qualifiers are dropped. Desktop browsers compute everything in 32 bits, and shaders rely on that.
    token.is_dropped = token.is_dropped or precisions[word]
  end
end

---@param stage umbra.dialects.Stage
---@param list umbra.dialects.Token[]
local function note_names(stage, list)
  for i, token in ipairs(list) do
    if token.is_name and not token.is_dropped then
      stage.mentions[token.text] = true
      stage.is_data[token.text] = stage.is_data[token.text] or list[i + 1] and list[i + 1].text ~= "(" or nil
    end
  end
end

---@param gpu umbra.Context
---@param kind "vertex"|"fragment"
---@param sources umbra.dialects.Source[] in the order that they are compiled
---@param defines table<string, integer> the dialect's own macros
---@return umbra.dialects.Stage
function rewrite.read(gpu, kind, sources, defines)
  local stage = { kind = kind, parts = {}, declared = declarations.create(), mentions = {}, is_data = {} }
  for i, list in ipairs(tokens.preprocess(gpu, sources, defines)) do
    drop_and_refuse(sources[i], list)
    declarations.read(stage.declared, sources[i], list, kind)
    note_names(stage, list)
    stage.parts[i] = { from = sources[i], tokens = list }
  end
  return stage
end

---@param name string
---@return boolean
function rewrite.is_keyword(name)
  return keywords[name] or qualifiers[name] or false
end

---@param stage umbra.dialects.Stage
---@param renamed table<string, string>
---@return string replacements the functions and macros that the texts now use
---@return string[] texts one for each part
function rewrite.write(stage, renamed)
  local replacements, is_replaced, texts = {}, {}, {}
  local function new_name(name)
    return renamed[name] or rewrite.is_keyword(name) and name .. rewrite.SUFFIX or name
  end
  local function replaces(name)
    if is_replaced[name] == nil then
      local glsl = functions.replacement(name, stage.declared.functions[name], stage.kind, stage.is_data)
      is_replaced[name] = glsl ~= nil
      replacements[#replacements + 1] = glsl and (glsl:gsub("@", name .. rewrite.SUFFIX))
    end
    return is_replaced[name]
  end
  for i, part in ipairs(stage.parts) do
    texts[i] = tokens.join(part.tokens, function(token, at)
      local word, following = token.text, part.tokens[at + 1]
      if token.is_dropped then
        return ""
      elseif not token.is_name then
        return word .. (token.after or ""):gsub("[%a_][%w_]*", new_name)
      elseif qualifiers[word] and following and following.is_name then
        return word
      end
      local is_function = not renamed[word] and following and following.text == "("
        and not (at > 1 and part.tokens[at - 1].text == ".")
      if is_function and functions.unsupported[word] and not stage.declared.functions[word] then
        source.fail(part.from, token.line, "'%s' is not supported", word)
      end
      return is_function and replaces(word) and word .. rewrite.SUFFIX or new_name(word)
    end)
  end
  return table.concat(replacements, "\n"), texts
end

return rewrite
