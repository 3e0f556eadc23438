-- Turns the GLSL of WebGL and of old OpenGL into Vulkan's, and leaves every token on its line.
local check = require "umbra.check"
local conditions = require "umbra.dialects.conditions"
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
---@field is_data table<string, true> the names of its variables and fields
---@field defines table<string, integer>

---Marks a name as changed. Errors are shown without it.
rewrite.SUFFIX = "_umbra"

---Free names in the GLSL that these shaders were written for, and keywords in Vulkan's.
local keywords = {}
for word in ([[
  active buffer coherent common filter fixed half image1D image2D image3D imageBuffer imageCube input output partition
  patch precise readonly resource restrict sample sampler samplerShadow shared subpassInput subroutine superp
  texture1D textureBuffer writeonly main
]]):gmatch "%S+" do
  keywords[word] = true
end

---The same, but where a type or another qualifier follows they are the keyword.
local qualifiers = { flat = true, smooth = true, centroid = true, noperspective = true }
local precisions = { lowp = true, mediump = true, highp = true }
local ignored_directives = { version = true, extension = true, line = true }

local cube, volume = "cube maps are", "volume textures are"
local unsupported = {
  samplerCube = cube, textureCube = cube, textureCubeLod = cube, textureCubeLodEXT = cube,
  sampler3D = volume, texture3D = volume, sampler2DRect = "rectangle textures are", iKeyboard = "the keyboard is",
}

---@param from umbra.dialects.Source
---@param token umbra.dialects.Token
local function refuse_unsupported(from, token)
  if unsupported[token.text] then
    source.fail(from, token.line, "'%s': %s not supported", token.text, unsupported[token.text])
  elseif token.directive == "include" then
    source.fail(from, token.line, "#include is not supported in this dialect")
  end
end

---@param from umbra.dialects.Source
---@param list umbra.dialects.Token[]
local function drop_and_refuse(from, list)
  for i, token in ipairs(list) do
    local word, following = token.text, list[i + 1]
    if not token.is_dropped then
      refuse_unsupported(from, token)
    end
    if word == "precision" and following and precisions[following.text] and list[i + 3] then
      token.is_dropped, list[i + 2].is_dropped, list[i + 3].is_dropped = true, true, list[i + 3].text == ";"
    end
    -- Desktop browsers compute everything in 32 bits, and shaders have come to count on that.
    local is_precision = precisions[word] and not token.directive
    token.is_dropped = token.is_dropped or is_precision or ignored_directives[token.directive]
  end
end

---@param stage umbra.dialects.Stage
---@param list umbra.dialects.Token[]
local function note_names(stage, list)
  for i, token in ipairs(list) do
    if token.is_name and not token.is_dropped then
      local previous, following = list[i - 1] and list[i - 1].text, list[i + 1] and list[i + 1].text
      stage.mentions[token.text] = true
      if following ~= "(" and (previous == "." or previous == "sampler2D" or stage.declared.types[previous]) then
        stage.is_data[token.text] = true
      end
    end
  end
end

---@param kind "vertex"|"fragment"
---@param sources umbra.dialects.Source[] in the order that they are compiled
---@param defines table<string, integer> the dialect's own macros
---@return umbra.dialects.Stage
function rewrite.read(kind, sources, defines)
  local stage = { kind = kind, parts = {}, declared = declarations.create(), mentions = {}, is_data = {} }
  stage.defines = defines
  local macros = {}
  for name, value in pairs(defines) do
    macros[name] = value
  end
  for i, from in ipairs(sources) do
    local list = tokens.split(from)
    conditions.drop_untaken(list, macros)
    drop_and_refuse(from, list)
    declarations.read(stage.declared, from, list, kind)
    note_names(stage, list)
    stage.parts[i] = { from = from, tokens = list }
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
---@return string stand_ins the functions and macros that the texts now use
---@return string[] texts one for each part
function rewrite.write(stage, renamed)
  local stand_ins, is_replaced, texts = {}, {}, {}
  local function new_name(name)
    return renamed[name] or rewrite.is_keyword(name) and name .. rewrite.SUFFIX or name
  end
  for _, name in ipairs(check.sorted_keys(stage.defines)) do
    stand_ins[#stand_ins + 1] = ("#define %s %d"):format(new_name(name), stage.defines[name])
  end
  local function replaces(name)
    if is_replaced[name] == nil then
      local glsl = functions.stand_in(name, stage.declared.functions[name], stage.kind)
      is_replaced[name] = glsl ~= nil
      stand_ins[#stand_ins + 1] = glsl and (glsl:gsub("@", name .. rewrite.SUFFIX))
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
      elseif qualifiers[word] and following and following.is_name and not token.directive then
        return word
      end
      -- A function's name may stand alone too, in a macro or as its argument.
      local is_function = not renamed[word] and not (at > 1 and part.tokens[at - 1].text == ".")
        and (following and following.text == "(" or not stage.is_data[word])
      if is_function and functions.unsupported[word] and not stage.declared.functions[word] then
        source.fail(part.from, token.line, "'%s' is not supported", word)
      end
      return is_function and replaces(word) and word .. rewrite.SUFFIX or new_name(word)
    end)
  end
  return table.concat(stand_ins, "\n"), texts
end

return rewrite
