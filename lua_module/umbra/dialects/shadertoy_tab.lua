-- Imports one tab of a Shadertoy shader: the `mainImage` function of the Image tab or of a buffer.
local check = require "umbra.check"
local inputs = require "umbra.dialects.inputs"
local program = require "umbra.dialects.program"
local rewrite = require "umbra.dialects.rewrite"
local source = require "umbra.dialects.source"
local values = require "umbra.dialects.values"

local tab = {}

local CHANNELS = 4
local DEFINES = { GL_ES = 1, HW_PERFORMANCE = 1, __VERSION__ = 300 }
local SAMPLING = { edge = "wrap", filter = "mipmap" }
local DOC_ENDINGS = { sampler2D = ".", samplerCube = ", a cube map.", sampler3D = ", a volume." }

local BEFORE = [[
vec3 iResolution = vec3(umbra_extent, 1);
float iFrameRate = iTimeDelta > 0.0 ? 1.0 / iTimeDelta : 0.0;
float iChannelTime[4] = float[](iTime, iTime, iTime, iTime);
const float iSampleRate = 44100.0;
]]
-- This goes through the preprocessor after the shader, because `mainImage` may be a macro. Such a macro may be the
-- whole shader, or a wrapper around the function.
local ENDING = "void umbra_entry(vec2 umbra_xy) { mainImage(umbra_FragColor, umbra_xy); }"
local AFTER = [[
void main() {
  vec2 umbra_xy = vec2(umbra_FragCoord);
  %s;
  umbra_target = umbra_FragColor;
  if (umbra_opaque) umbra_target[3] = 1.0;
}
]]

local other_tabs = { mainSound = "sound shaders", mainCubemap = "shaders that draw cube maps", mainVR = "VR shaders" }

---Chooses the entry point. It keeps ENDING if a `mainImage` macro was expanded in it, and otherwise removes ENDING and
---calls the function directly.
---@param stage umbra.dialects.Stage
---@param shader umbra.dialects.Source
---@return string? the call that runs the shader
local function choose_entry(stage, shader)
  local list, first, was_expanded = stage.parts[#stage.parts].tokens, nil, true
  for i, token in ipairs(list) do
    first = token.text == "umbra_entry" and i - 1 or first
    was_expanded = was_expanded and token.text ~= "mainImage"
  end
  if was_expanded then
    return "umbra_entry(umbra_xy)"
  end
  for i = first or #list + 1, #list do
    list[i] = nil
  end
  if stage.declared.functions.mainImage then
    return "mainImage(umbra_FragColor, umbra_xy)"
  end
  for _, entry in ipairs(check.sorted_keys(other_tabs)) do
    if stage.mentions[entry] then
      source.fail(shader, nil, "'%s': %s are not supported", entry, other_tabs[entry])
    end
  end
  source.fail(shader, nil, "a Shadertoy shader needs a function `void mainImage(out vec4 color, in vec2 xy)`")
end

---@param stage umbra.dialects.Stage
---@param wires table<integer, umbra.dialects.Wire>
---@return umbra.dialects.Inputs
local function list_inputs(stage, wires)
  local all, declared = inputs.create {}, {}
  for _, loose in ipairs(stage.declared.uniform) do
    declared[loose.name] = values.is_sampler[loose.type] and loose.type
  end
  for i = 0, CHANNELS - 1 do
    local name = "iChannel" .. i
    local sampler = wires[i] and wires[i].type or declared[name] or "sampler2D"
    local is_read = stage.mentions[name] or stage.mentions.iChannelResolution
    local doc = name .. (is_read and DOC_ENDINGS[sampler] or ", which it does not read.")
    all:add({ name = name, type = sampler }, { name = "channel" .. i, doc = doc })
  end
  all:add({ name = "iTime", type = "float" }, { name = "time", default = 0, doc = "iTime, in seconds." })
  all:add({ name = "iFrame", type = "int" }, { name = "frame", default = 0, doc = "iFrame." })
  all:add({ name = "iMouse", type = "vec4" },
    { name = "mouse", default = { 0, 0, 0, 0 }, doc = "iMouse: 2 or 4 numbers, in pixels from the bottom left." })
  all:add({ name = "iTimeDelta", type = "float" },
    { name = "time_delta", default = 1 / 60, doc = "iTimeDelta, in seconds." })
  all:add({ name = "iDate", type = "vec4" },
    { name = "date", default = { 0, 0, 0, 0 }, doc = "iDate: year, month from 0, day, seconds." })
  all:add({ name = "umbra_opaque", type = "bool" },
    { name = "opaque", doc = "Sets alpha to 1. True by default, unless dst is a channel." })
  all:add { name = "iChannelResolution", type = "vec3", length = CHANNELS }
  -- A file saved for another player may declare these itself.
  for name in BEFORE:gmatch " (i%u%w+)[%[%]%d]* =" do
    all.has[name] = true
  end
  all.has.iGlobalTime = true
  all:add_loose(stage)
  return all
end

---@param gpu umbra.Context
---@param name string
---@param shader umbra.dialects.Source
---@param common umbra.dialects.Source?
---@param wires table<integer, umbra.dialects.Wire>? the channels' connections, if the tab is part of a project
---@return table composite
---@return table<string, true> mentions the names in its code
function tab.import(gpu, name, shader, common, wires)
  local ended = { name = shader.name, text = shader.text, ending = ENDING }
  local stage = rewrite.read(gpu, "fragment", common and { common, ended } or { ended }, DEFINES)
  local after, all = AFTER:format(choose_entry(stage, shader)), list_inputs(stage, wires or {})
  local is_cube = {}
  for i = 1, CHANNELS do
    is_cube[i] = all.uniforms[i].type == "samplerCube"
  end
  local drawing = program.create(gpu, name, all.uniforms, { { stage = stage, before = BEFORE, after = after } },
    { iGlobalTime = not stage.mentions.iTime and "iTime" or nil })

  return {
    doc = "A Shadertoy shader.",
    params = all.params,
    files = { common and common.file },
    close = drawing.close,
    encode = function(cb, args)
      local size, given, is_buffer = args.size, all:values(args, SAMPLING), false
      given.iChannelResolution = {}
      for i = 1, CHANNELS do
        local image = inputs.image_of(args["channel" .. i - 1])
        if image and is_cube[i] and not image.cube then
          local texture = given["iChannel" .. i - 1]
          image = gpu:kernel "to_cube":encode(cb, { src = image })
          given["iChannel" .. i - 1] = { image, edge = texture.edge, filter = texture.filter }
        end
        given.iChannelResolution[i] = image and { image.width or size[1], image.height or size[2], image.depth or 1 }
          or { 0, 0, 0 }
        is_buffer = is_buffer or image ~= nil and image == args.dst
      end
      if type(args.mouse) == "table" and #args.mouse == 2 then
        given.iMouse = { args.mouse[1], args.mouse[2], 0, 0 }
      end
      if args.opaque == nil then
        given.umbra_opaque = not is_buffer
      end
      return drawing.draw(cb, given, { dst = args.dst, size = size })
    end,
  }, stage.mentions
end

return tab
