-- Wraps each rewritten stage in the dialect's own GLSL, and compiles the stages into a render kernel.
local functions = require "umbra.dialects.functions"
local rewrite = require "umbra.dialects.rewrite"
local source = require "umbra.dialects.source"
local values = require "umbra.dialects.values"

local program = {}

---@class umbra.dialects.Uniform
---@field name string its name in the shader
---@field type string
---@field length integer?
---@field shown string? its name in error messages

---@class umbra.dialects.WrappedStage a stage, with the GLSL that a dialect puts before and after it
---@field stage umbra.dialects.Stage
---@field before string
---@field after string

---@class umbra.dialects.Program
---@field draw fun(cb: umbra.CommandBuffer, uniforms: table<string, any>, pass: table): umbra.Image
---@field close fun()

---A render kernel reserves these names for the options of its pass.
local pass_options = {
  dst = true, size = true, edge = true, filter = true,
  vertices = true, count = true, instances = true, indirect = true, clear = true,
}

local FRAGMENT = [[
layout(location = 0) out vec4 umbra_target;
vec4 umbra_FragColor = vec4(0);
vec4 umbra_FragCoord = vec4(gl_FragCoord.x, umbra_extent.y - gl_FragCoord.y, 0.5, gl_FragCoord.w);
]]

local BLANK = { color = { 0, 0, 0, 0 }, size = { 1, 1 } }
local BLANK_SHAPES = {
  samplerCube = { width = 1, height = 1, cube = true },
  sampler3D = { width = 1, height = 1, depth = 1 },
}
local CUBE_HINT = " (to read a cube map or a volume, declare it: `uniform samplerCube iChannel0;`, or sampler3D)"
local VARYING_HINT = " (no vertex shader writes this varying)"

---What a uniform is called in the GLSL that is compiled.
---@param name string
---@return string
function program.name_of(name)
  return (pass_options[name] or rewrite.is_keyword(name) or name:find "_$") and name .. rewrite.SUFFIX or name
end

---@param variable { type: string, length: integer? }
---@param name string
---@return string
local function declare(variable, name)
  return ("%s %s%s;"):format(variable.type, name, variable.length and ("[%d]"):format(variable.length) or "")
end

---The suffix of a uniform block member that is copied into a variable with the shader's own name.
local GIVEN = "_given" .. rewrite.SUFFIX

---lavapipe's compile time grows exponentially when a branch depends on a long calculation from uniforms alone. So on a
---CPU device each numeric uniform has this added to it. It is zero, but the compiler cannot prove that.
local HIDDEN_ZERO = { vertex = "min(float(gl_VertexIndex), 0.0)", fragment = "min(gl_FragCoord.x, 0.0)" }

---@param uniforms umbra.dialects.Uniform[]
---@param is_software boolean
---@param renamed table<string, string> gains each uniform's name in the compiled GLSL
---@param keys table<string, string> gains the name of the kernel argument that sets each uniform
---@return string
local function declare_uniforms(uniforms, is_software, renamed, keys)
  local members, rest = {}, {}
  for _, uniform in ipairs(uniforms) do
    local name, shape = uniform.name, not uniform.length and values.types[uniform.type]
    local scalar = shape and shape.scalar
    local is_copied = scalar and scalar ~= "bool"
    renamed[name] = program.name_of(name)
    keys[name] = is_copied and name:gsub("_$", "_0") .. GIVEN or renamed[name]
    if is_copied then
      rest[#rest + 1] = ("%s %s = %s%s;"):format(uniform.type, renamed[name], keys[name],
        is_software and (" + %s(umbra_hidden_zero)"):format(scalar) or "")
    end
    local is_image, declaration = values.is_sampler[uniform.type], declare(uniform, keys[name])
    table.insert(is_image and rest or members, (is_image and "uniform " or "") .. declaration)
  end
  return ("uniform umbra_Inputs { %s };\n%s\n"):format(table.concat(members, " "), table.concat(rest, " "))
end

---Assigns locations to varyings, because these shaders match them by name and Vulkan matches them by location. A
---varying that the vertex stage lacks is left undeclared, so that it is an error only if it is used.
---@param stage umbra.dialects.Stage
---@param places { next: integer, of: table<string, integer> }
---@param hints table<string, string> gains, by name, a hint to append to a compile error
---@return string
local function declare_varyings(stage, places, hints)
  local lines, seen = {}, {}
  for _, varying in ipairs(stage.declared.varying) do
    local name, shape = varying.name, values.types[varying.type]
    if not shape then
      source.fail(varying.from, varying.line, "varying '%s' must be a scalar, vector or matrix, not %s",
        name, varying.type)
    elseif not places.of[name] and stage.kind == "fragment" then
      seen[name], hints[name] = true, VARYING_HINT
    elseif not places.of[name] then
      places.of[name], places.next = places.next, places.next + shape.columns * (varying.length or 1)
    end
    lines[#lines + 1] = not seen[name] and ("layout(location = %d) %s%s %s\n"):format(
      places.of[name], varying.is_flat and "flat " or "", stage.kind == "vertex" and "out" or "in",
      declare(varying, rewrite.is_keyword(name) and name .. rewrite.SUFFIX or name)) or nil
    seen[name] = true
  end
  return table.concat(lines)
end

---@param text string
---@return integer
local function count_lines(text)
  return select(2, text:gsub("\n", ""))
end

---@param wrapped umbra.dialects.WrappedStage
---@param head string declarations
---@param renamed table<string, string>
---@return { source: string, name: string } stage
---@return fun(line: integer?): string place maps a line of the GLSL to the user's file and line
local function assemble(wrapped, head, renamed)
  local stage = wrapped.stage
  local replacements, texts = rewrite.write(stage, renamed)
  local glsl = table.concat({ "#extension GL_EXT_null_initializer : enable", functions.prelude, replacements, head,
    stage.kind == "fragment" and FRAGMENT or "", wrapped.before, "" }, "\n")
  local starts = {}
  for i, text in ipairs(texts) do
    starts[i], glsl = count_lines(glsl), glsl .. text .. "\n"
  end
  local last = count_lines(glsl)
  local function place(line)
    for i = #starts, 1, -1 do
      if line and line > starts[i] then
        -- The compiler reports an unclosed bracket only in the code that follows the user's text.
        return ("%s:%d"):format(stage.parts[i].from.name, math.min(line, last) - starts[i])
      end
    end
    return stage.parts[#starts].from.name
  end
  return { source = glsl .. wrapped.after, name = "umbra_" .. stage.kind }, place
end

---Calls `action`. If that raises an error, this raises it again with the shader's own names restored.
---@param translate fun(message: string): string
---@param action function
---@param ... any
---@return any
local function with_translated_errors(translate, action, ...)
  local succeeded, result = pcall(action, ...)
  if not succeeded then
    local plain = type(result) == "string" and result:gsub(GIVEN, ""):gsub(rewrite.SUFFIX .. "%f[^%w_]", "")
    error(plain and translate(plain) or result, 0)
  end
  return result
end

---@param gpu umbra.Context
---@param name string
---@param uniforms umbra.dialects.Uniform[]
---@param stages umbra.dialects.WrappedStage[] a vertex stage, if there is one, then the fragment stage
---@param aliases table<string, string?>? names to replace
---@return umbra.dialects.Program
function program.create(gpu, name, uniforms, stages, aliases)
  local renamed = { gl_FragColor = "umbra_FragColor", gl_FragCoord = "umbra_FragCoord" }
  for alias, meaning in pairs(aliases or {}) do
    renamed[alias] = meaning
  end
  local keys, varyings = {}, { next = 1, of = {} }
  table.insert(uniforms, 1, { name = "umbra_extent", type = "vec2" })
  local head = declare_uniforms(uniforms, gpu.device.type == "cpu", renamed, keys)
  local options = { topology = stages[2] and "triangle_strip" } ---@type table<string, any>
  local places, shown = {}, {}
  local hints = { texture = CUBE_HINT, textureLod = CUBE_HINT, textureGrad = CUBE_HINT }
  for _, wrapped in ipairs(stages) do
    local stage = wrapped.stage
    for _, output in ipairs(stage.declared.output) do
      renamed[output.name] = renamed.gl_FragColor
    end
    local own_head = ("float umbra_hidden_zero = %s;\n"):format(HIDDEN_ZERO[stage.kind]) .. head
      .. declare_varyings(stage, varyings, hints)
    options[stage.kind], places[stage.kind] = assemble(wrapped, own_head, renamed)
  end
  for _, uniform in ipairs(uniforms) do
    shown[uniform.name] = uniform.shown and "'" .. uniform.shown
  end

  local kernel = with_translated_errors(function(message)
    message = message:gsub("umbra_Frag", "gl_Frag"):gsub(' "umbra_Inputs"', "")
    message = message:gsub("('([%w_]+)' : [^\n]*)", function(line, word)
      return (line:find "no matching" or line:find "undeclared") and line .. (hints[word] or "")
    end)
    return (message:gsub("umbra_(%l+)(:?%d*)", function(kind, line)
      local place = places[kind]
      return place and place(tonumber(line:sub(2))):gsub("%c", "?") .. (line == ":" and ":" or "")
    end))
  end, gpu.kernel, gpu, options)

  local function translate(message)
    return (message:gsub("umbra_fragment", function() return name end):gsub("'([%w_]+)", shown))
  end
  -- An image that is left out reads as zeros, like a texture that its host has not bound.
  local is_read, solid = {}, gpu:kernel "solid"
  for _, param in ipairs(kernel.params) do
    is_read[param.name] = param.type == "image" and param.required
  end
  local blanks = {}
  for _, uniform in ipairs(uniforms) do
    local shape = BLANK_SHAPES[uniform.type]
    blanks[uniform.type] = blanks[uniform.type] or shape and gpu:image(shape)
  end
  return {
    draw = function(cb, given, pass)
      local args = { dst = pass.dst, size = pass.size, clear = pass.clear }
      args.count = stages[2] and 4
      for _, uniform in ipairs(uniforms) do
        local key, value = keys[uniform.name], given[uniform.name]
        args[key] = value == nil and is_read[key] and (blanks[uniform.type] or solid:encode(cb, BLANK)) or value
      end
      args[keys.umbra_extent] = pass.size
      return with_translated_errors(translate, kernel.encode, kernel, cb, args)
    end,
    close = function()
      kernel:close()
      solid:close()
      for _, blank in pairs(blanks) do
        blank:close()
      end
    end,
  }
end

return program
