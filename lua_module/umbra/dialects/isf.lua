-- ISF, the Interactive Shader Format: a fragment shader under a JSON header.
local check = require "umbra.check"
local inputs = require "umbra.dialects.inputs"
local isf_header = require "umbra.dialects.isf_header"
local isf_passes = require "umbra.dialects.isf_passes"
local program = require "umbra.dialects.program"
local rewrite = require "umbra.dialects.rewrite"
local source = require "umbra.dialects.source"
local values = require "umbra.dialects.values"

local isf = { options = { vertex = check.either(check.string, check.table) } }

local BOTH_STAGES = [[
vec2 RENDERSIZE = umbra_extent;
vec2 IMG_SIZE(sampler2D s) { return umbra_size_of(s); }
vec4 IMG_NORM_PIXEL(sampler2D s, vec2 p) { return umbra_read(s, p); }
vec4 IMG_PIXEL(sampler2D s, vec2 p) { return IMG_NORM_PIXEL(s, p / IMG_SIZE(s)); }
vec4 IMG_THIS_NORM_PIXEL(sampler2D s) { return IMG_NORM_PIXEL(s, isf_FragNormCoord); }
vec4 IMG_NORM_THIS_PIXEL(sampler2D s) { return IMG_NORM_PIXEL(s, isf_FragNormCoord); }
vec4 IMG_THIS_PIXEL(sampler2D s) { return IMG_NORM_PIXEL(s, isf_FragNormCoord); }
]]
local VERTEX_BEFORE = [[
layout(location = 0) out vec2 isf_FragNormCoord;
void isf_vertShaderInit() {
  isf_FragNormCoord = vec2(gl_VertexIndex & 1, gl_VertexIndex >> 1);
  gl_Position = vec4(isf_FragNormCoord * 2.0 - 1.0, 0, 1);
}
]]
-- In OpenGL y points up, and z starts at -w.
local VERTEX_AFTER = [[
void main() {
  main_umbra();
  gl_Position = vec4(gl_Position[0], -gl_Position[1], (gl_Position[2] + gl_Position[3]) * 0.5, gl_Position[3]);
}
]]
local INTERPOLATED = "layout(location = 0) in vec2 isf_FragNormCoord;\n"
local COMPUTED = "vec2 isf_FragNormCoord = umbra_FragCoord.xy / umbra_extent;\n"
local FRAGMENT_BEFORE = "vec2 isf_FragCoord = vec2(ivec2(isf_FragNormCoord * umbra_extent));\n"
-- A target without FLOAT must round to 8 bits, even if it is stored in a transient with more precision.
local FRAGMENT_AFTER = [[
void main() {
  main_umbra();
  umbra_target = umbra_rounds ? umbra_in_8_bits(umbra_FragColor) : umbra_FragColor;
}
]]

local version_1_names = { vv_FragNormCoord = "isf_FragNormCoord", vv_vertShaderInit = "isf_vertShaderInit" }
local image_variables = {
  imgRect = "vec4 %s = vec4(0, 0, IMG_SIZE(%s));", imgSize = "vec2 %s = IMG_SIZE(%s);", flip = "bool %s = false;",
}

---The images that make a shader a filter or a transition, in the order that a chain gives them.
local main_images = { "inputImage", "startImage", "endImage" }

---@param header umbra.dialects.IsfHeader
---@return umbra.dialects.Inputs
local function list_inputs(header)
  local all = inputs.create { "time", "frame", "time_delta", "date" }
  local function add_where(test)
    for _, input in ipairs(header.inputs) do
      if not all.has[input.name] and test(input) then
        all:add({ name = input.name, type = input.type }, input.param)
      end
    end
  end
  for _, name in ipairs(main_images) do
    add_where(function(input) return input.name == name and input.type == "sampler2D" end)
  end
  for _, param in ipairs(all.params) do
    param.required = true
  end
  add_where(function(input) return input.type == "sampler2D" end)
  add_where(function() return true end)
  all:add({ name = "TIME", type = "float" }, { name = "time", default = 0, doc = "TIME, in seconds." })
  all:add({ name = "FRAMEINDEX", type = "int" }, { name = "frame", default = 0, doc = "FRAMEINDEX." })
  all:add({ name = "TIMEDELTA", type = "float" },
    { name = "time_delta", default = 1 / 60, doc = "TIMEDELTA, in seconds." })
  all:add({ name = "DATE", type = "vec4" },
    { name = "date", default = { 0, 0, 0, 0 }, doc = "DATE: year, month, day, seconds." })
  all:add { name = "PASSINDEX", type = "int" }
  all:add { name = "umbra_rounds", type = "bool" }
  all.has.RENDERSIZE = true
  for _, images in ipairs { header.imports, header.targets } do
    for _, image in ipairs(images) do
      all:add { name = image.name, type = "sampler2D" }
    end
  end
  return all
end

---Declares the variables that ISF provides for each image, such as `_NAME_imgRect`, if the stage uses them.
---@param stage umbra.dialects.Stage
---@param all umbra.dialects.Inputs
---@return string
local function declare_image_variables(stage, all)
  local lines = {}
  for _, uniform in ipairs(all.uniforms) do
    for _, fact in ipairs(uniform.type == "sampler2D" and check.sorted_keys(image_variables) or {}) do
      local name = ("_%s_%s"):format(uniform.name, fact)
      lines[#lines + 1] = stage.mentions[name]
        and image_variables[fact]:format(name, program.name_of(uniform.name)) or nil
      all.has[name] = true
    end
  end
  return table.concat(lines, "\n")
end

---@param gpu umbra.Context
---@param kind "vertex"|"fragment"
---@param from umbra.dialects.Source
---@param all umbra.dialects.Inputs
---@param before string
---@param after string
---@return umbra.dialects.WrappedStage
local function wrap_stage(gpu, kind, from, all, before, after)
  local stage = rewrite.read(gpu, kind, { from }, {})
  if not stage.mentions.main then
    source.fail(from, nil, "an ISF shader needs a function `void main()`")
  end
  local varyings = stage.declared.varying
  for i = #varyings, 1, -1 do
    if (version_1_names[varyings[i].name] or varyings[i].name) == "isf_FragNormCoord" then
      table.remove(varyings, i)
    end
  end
  before = before .. BOTH_STAGES .. declare_image_variables(stage, all)
  all:add_loose(stage)
  return { stage = stage, before = before, after = after }
end

---@param gpu umbra.Context
---@param shader umbra.dialects.Source
---@return umbra.dialects.Source?
local function vertex_beside(gpu, shader)
  local stem = shader.file and shader.file:gsub("%.[^./]*$", "")
  return stem and (source.try_file(gpu, stem .. ".vs") or source.try_file(gpu, stem .. ".vert")) or nil
end

---Replaces each menu label by its value, and returns the variables that a size formula may use.
---@param header umbra.dialects.IsfHeader
---@param given table<string, any>
---@return table<string, number>
local function resolve_numbers(header, given)
  local numbers = {}
  for _, input in ipairs(header.inputs) do
    local value = given[input.name]
    given[input.name] = input.labels and input.labels[value] or value
    -- A value of the wrong type is refused by the first draw.
    numbers[input.name] = values.number(given[input.name]) or 1
  end
  return numbers
end

---@param gpu umbra.Context
---@param name string
---@param shader umbra.dialects.Source
---@param options { vertex?: string|table }
---@return table composite
function isf.import(gpu, name, shader, options)
  local header = isf_header.read(shader)
  local vertex = options.vertex and source.read(gpu, "vertex", options.vertex) or vertex_beside(gpu, shader)
  local all, stages, files, imported = list_inputs(header), {}, { vertex and vertex.file }, {}
  stages[1] = vertex and wrap_stage(gpu, "vertex", vertex, all, VERTEX_BEFORE, VERTEX_AFTER)
  stages[#stages + 1] =
    wrap_stage(gpu, "fragment", header.body, all, (vertex and INTERPOLATED or COMPUTED) .. FRAGMENT_BEFORE,
      FRAGMENT_AFTER)
  local passes = isf_passes.create(gpu, name, header, program.create(gpu, name, all.uniforms, stages, version_1_names))
  for _, import in ipairs(header.imports) do
    imported[import.name], files[#files + 1] = gpu:load(import.path, { icc = false }), import.path
  end
  local remembers = false
  for _, target in ipairs(header.targets) do
    remembers = remembers or target.is_persistent or false
  end

  return {
    doc = header.doc .. (remembers and " It remembers its frames." or ""),
    params = all.params,
    files = files,
    close = function()
      passes:close()
      for _, image in pairs(imported) do
        image:close()
      end
    end,
    encode = function(cb, args)
      local size, given = args.size, all:values(args, {})
      local numbers = resolve_numbers(header, given)
      numbers.WIDTH, numbers.HEIGHT = size[1], size[2]
      for key, image in pairs(imported) do
        given[key] = { image, edge = args.edge, filter = args.filter }
      end
      return passes:encode(cb, given, numbers, { dst = args.dst, size = size, edge = args.edge, filter = args.filter })
    end,
  }
end

return isf
