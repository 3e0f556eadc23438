-- GLSL replacements for built-in functions: those that must flip y, and those that a shader overloads itself. In each
-- overload, `@` is a placeholder for the replacement's name.
local functions = {}

---umbra stores images top row first, and these shaders count y from the bottom. Texture coordinates are flipped at each
---read, so no pass has to make a flipped copy. A shader's own names may hide the built-in functions, so the GLSL that a
---dialect adds calls only these helpers.
functions.prelude = [[
#define umbra_pow(x, y) pow(abs(x), y)
vec2 umbra_flip(vec2 p) { return vec2(p.x, 1.0 - p.y); }
vec4 umbra_read(sampler2D s, vec2 p) { return texture(s, umbra_flip(p)); }
vec2 umbra_size_of(sampler2D s) { return vec2(textureSize(s, 0)); }
vec4 umbra_in_8_bits(vec4 v) { return unpackUnorm4x8(packUnorm4x8(v)); }
vec2 umbra_flip_gradient(vec2 d) { return vec2(d.x, -d.y); }
ivec2 umbra_row(sampler2D s, ivec2 p, int lod) { return ivec2(p.x, textureSize(s, lod).y - 1 - p.y); }
bool umbra_in_bounds(sampler2D s, ivec2 p, int lod) {
  return uint(lod) < uint(textureQueryLevels(s)) && all(lessThan(uvec2(p), uvec2(textureSize(s, lod))));
}
bool umbra_in_bounds(sampler3D s, ivec3 p, int lod) {
  return uint(lod) < uint(textureQueryLevels(s)) && all(lessThan(uvec3(p), uvec3(textureSize(s, lod))));
}
vec2 umbra_offset_uv(sampler2D s, vec2 p, ivec2 by, float lod) {
  return umbra_flip(p + vec2(by) / vec2(textureSize(s, clamp(int(lod), 0, textureQueryLevels(s) - 1))));
}
]]

local function reader(parameters, body)
  return ("vec4 @(sampler2D s, %s) { return %s; }"):format(parameters, body)
end

---@type table<string, string[]>
local flipped = {
  texture = {
    reader("vec2 p", "texture(s, umbra_flip(p))"),
    reader("vec2 p, float bias", "texture(s, umbra_flip(p), bias)"),
  },
  textureProj = {
    reader("vec3 p", "texture(s, umbra_flip(p.xy / p.z))"),
    reader("vec4 p", "texture(s, umbra_flip(p.xy / p.w))"),
    reader("vec3 p, float bias", "texture(s, umbra_flip(p.xy / p.z), bias)"),
    reader("vec4 p, float bias", "texture(s, umbra_flip(p.xy / p.w), bias)"),
  },
  textureLod = { reader("vec2 p, float lod", "textureLod(s, umbra_flip(p), lod)") },
  textureProjLod = {
    reader("vec3 p, float lod", "textureLod(s, umbra_flip(p.xy / p.z), lod)"),
    reader("vec4 p, float lod", "textureLod(s, umbra_flip(p.xy / p.w), lod)"),
  },
  textureGrad = {
    reader("vec2 p, vec2 x, vec2 y", "textureGrad(s, umbra_flip(p), umbra_flip_gradient(x), umbra_flip_gradient(y))"),
  },
  textureOffset = {
    reader("vec2 p, ivec2 by", "texture(s, umbra_offset_uv(s, p, by, 0.0))"),
    reader("vec2 p, ivec2 by, float bias", "texture(s, umbra_offset_uv(s, p, by, 0.0), bias)"),
  },
  textureLodOffset = { reader("vec2 p, float lod, ivec2 by", "textureLod(s, umbra_offset_uv(s, p, by, lod), lod)") },
  -- WebGL reads zero outside the image, where Vulkan's result is undefined.
  texelFetch = {
    reader("ivec2 p, int lod", "umbra_in_bounds(s, p, lod) ? texelFetch(s, umbra_row(s, p, lod), lod) : vec4(0)"),
  },
  texelFetchOffset = {
    reader("ivec2 p, int lod, ivec2 by",
      "umbra_in_bounds(s, p + by, lod) ? texelFetch(s, umbra_row(s, p + by, lod), lod) : vec4(0)"),
  },
}

-- Cube maps and volumes are not flipped.
for _, sampler in ipairs { "samplerCube", "sampler3D" } do
  local function add(name, parameters, body)
    table.insert(flipped[name], ("vec4 @(%s s, %s) { return %s; }"):format(sampler, parameters, body))
  end
  add("texture", "vec3 p", "texture(s, p)")
  add("texture", "vec3 p, float bias", "texture(s, p, bias)")
  add("textureLod", "vec3 p, float lod", "textureLod(s, p, lod)")
  add("textureGrad", "vec3 p, vec3 x, vec3 y", "textureGrad(s, p, x, y)")
  if sampler == "sampler3D" then
    add("texelFetch", "ivec3 p, int lod", "umbra_in_bounds(s, p, lod) ? texelFetch(s, p, lod) : vec4(0)")
  end
end

flipped.textureCube, flipped.texture3D = flipped.texture, flipped.texture
flipped.textureCubeLod, flipped.textureCubeLodEXT = flipped.textureLod, flipped.textureLod
flipped.texture2D, flipped.texture2DProj = flipped.texture, flipped.textureProj
flipped.texture2DLod, flipped.texture2DLodEXT = flipped.textureLod, flipped.textureLod
flipped.texture2DProjLod, flipped.texture2DProjLodEXT = flipped.textureProjLod, flipped.textureProjLod
flipped.texture2DGradEXT = flipped.textureGrad

local families = {
  T = { "float", "vec2", "vec3", "vec4" },
  I = { "int", "ivec2", "ivec3", "ivec4" },
  M = { "mat2", "mat3", "mat4" },
}

---@param signatures string such as "T(T,float) I(I)", where a capital stands for each type of its family
---@param callee string
---@return string[] overloads that pass their arguments on to `callee`
local function forwards(signatures, callee)
  local overloads = {}
  for signature in signatures:gmatch "%S+" do
    local family = families[signature:match "%u"] or { "" }
    for _, member in ipairs(family) do
      local concrete = signature:gsub("%u", member)
      local result, types = concrete:match "^(%w+)%((.*)%)$"
      local parameters, names = {}, {}
      for type_name in types:gmatch "%w+" do
        names[#names + 1] = "x" .. #names
        parameters[#names] = type_name .. " " .. names[#names]
      end
      overloads[#overloads + 1] = ("%s @(%s) { return %s(%s); }"):format(
        result, table.concat(parameters, ", "), callee, table.concat(names, ", "))
    end
  end
  return overloads
end

for _, name in ipairs { "dFdy", "dFdyFine", "dFdyCoarse" } do
  flipped[name] = forwards("T(T)", "-" .. name)
end

---@type table<string, string>
local signatures_of = {}
for signatures, names in pairs {
  ["T(T)"] = "radians degrees sin cos tan asin acos sinh cosh tanh asinh acosh atanh exp log exp2 log2 sqrt "
    .. "inversesqrt floor ceil trunc round roundEven fract normalize fwidth dFdx",
  ["T(T) I(I)"] = "abs sign",
  ["T(T) T(T,T)"] = "atan",
  ["T(T,T)"] = "pow reflect",
  ["T(T,T) T(T,float)"] = "mod",
  ["T(T,T) T(T,float) I(I,I) I(I,int)"] = "min max",
  ["T(T,T) T(float,T)"] = "step",
  ["T(T,T,T)"] = "fma faceforward",
  ["T(T,T,T) T(T,T,float)"] = "mix",
  ["T(T,T,float)"] = "refract",
  ["T(T,T,T) T(T,float,float) I(I,I,I) I(I,int,int)"] = "clamp",
  ["T(T,T,T) T(float,float,T)"] = "smoothstep",
  ["float(T)"] = "length",
  ["float(T,T)"] = "distance dot",
  ["vec3(vec3,vec3)"] = "cross",
  ["M(M)"] = "inverse transpose",
  ["M(M,M)"] = "matrixCompMult",
  ["float(M)"] = "determinant",
} do
  for name in names:gmatch "%S+" do
    signatures_of[name] = signatures
  end
end

---Built-in functions that read a texture, and have no flipped replacement here.
functions.unsupported = {
  textureGather = true, textureGatherOffset = true, textureGatherOffsets = true, textureGradOffset = true,
  textureProjGrad = true, textureProjGradOffset = true, textureProjLodOffset = true, textureProjOffset = true,
}

local newer_built_ins = {
  "isnan", "isinf", "modf", "frexp", "ldexp", "outerProduct", "noise[1-4]", "min3", "mid3", "max3", "bitCount",
  "find[LM]SB", "bitfield%u%l+", "packHalf2x16", "unpackHalf2x16", "pack[US]norm%w+", "unpack[US]norm%w+", "pack%d+",
  "unpack%d+", "uaddCarry", "usubBorrow", "[iu]mulExtended", "%l+BitsTo%u%l+", "average", "atomic%u%l+", "barrier",
}

---Whether a function is built in only in newer GLSL. A shader for an older version may define its own with that name.
---@param name string
---@return boolean
local function is_newer_built_in(name)
  for _, pattern in ipairs(newer_built_ins) do
    if name:find("^" .. pattern .. "$") then
      return true
    end
  end
  return functions.unsupported[name] or false
end

---The GLSL that replaces a built-in function. It has every overload that the shader does not define itself.
---@param name string
---@param own table<string, true>? the types of each overload that the shader defines
---@param stage "vertex"|"fragment"
---@param is_data table<string, true> names that are used as variables, and so may hide a built-in function
---@return string? glsl nil if calls can stay as they are
function functions.replacement(name, own, stage, is_data)
  -- GLSL leaves `pow` of a negative base undefined, and browsers use its absolute value. Unlike a function, a macro
  -- also works in a constant expression.
  if name == "pow" and not own and not is_data.abs then
    return "#define @ umbra_pow"
  end
  local overloads = flipped[name] or name == "pow" and forwards(signatures_of.pow, "umbra_pow")
    or own and signatures_of[name] and forwards(signatures_of[name], name)
  if not overloads then
    return own and is_newer_built_in(name) and "" or nil
  end
  local kept, seen = {}, {}
  for _, overload in ipairs(overloads) do
    local types = overload:match "%((.-)%)":gsub(" %w+,", ","):gsub(" %w+$", ""):gsub(" ", "")
    local is_allowed = stage == "fragment" or not (overload:find "bias" or name:find "^dFd")
    kept[#kept + 1] = is_allowed and not seen[types] and not (own and own[types]) and overload or nil
    seen[types] = true
  end
  return table.concat(kept, "\n")
end

return functions
