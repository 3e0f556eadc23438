local shaders = require "spec.dialects.shaders"
local support = require "spec.support"

describe("importing a shader", function()
  local gpu = support.context()
  local TOY = "void mainImage(out vec4 o, vec2 xy) { o = vec4(%s); }"

  local function refuses(options, ...)
    return support.fails(function() gpu:kernel(options) end, ...)
  end
  local function toy_refuses(body, globals, ...)
    return support.fails(function() shaders.shadertoy(gpu, body, globals) end, ...)
  end
  local function isf_refuses(header, ...)
    return support.fails(function() shaders.isf(gpu, header, "") end, "effect.fs", ...)
  end

  it("reports a mistake at its own line, in each dialect", function()
    local globals = "/* two\nlines */ uniform float a,\n  b; // = 1\n#define C \\\n  1\nfloat d = missing;"
    local message = toy_refuses("", globals, "toy.glsl:6:", "'missing'")
    assert.matches("^[^:]*spec/dialects/[%w_]+%.lua:%d+: toy%.glsl:6:", message)
    support.fails(function() shaders.transition(gpu, "", globals:gsub("\n", "\r\n")) end, "wipe.glsl:6:", "'missing'")
    support.fails(function() shaders.isf(gpu, '\n"INPUTS": []\n', "", globals) end, "effect.fs:8:", "'missing'")
  end)

  it("says which file a mistake is in", function()
    local common = { source = "\nfloat f() { return missing; }", name = "common.glsl" }
    refuses({ dialect = "shadertoy", source = TOY:format "1", common = common }, "common.glsl:2:")
    refuses({ dialect = "shadertoy", source = TOY:format "missing", name = "main", common = "\n\n" }, "main:1:")
    refuses({ dialect = "isf", source = "/*{}*/ void main() {}", vertex = "void main() {\n\n missing; }" }, "vertex:3:")
  end)

  it("speaks in the shader's own names", function()
    local message = toy_refuses("iTime = 1.0; o = filter; gl_FragCoord.q.y;", "", "toy.glsl:2:", "'filter'")
    assert.is_nil(message:match "toy.*":find "umbra")
    toy_refuses("o.xy = at;", "varying vec2 at;", "toy.glsl:2:", "'at'", "no vertex shader writes this varying")
    toy_refuses("{", "", "toy.glsl:2:", "never closed")
    toy_refuses("", "\n/* open", "toy.glsl:2:", "never closed")
  end)

  it("refuses what it does not support, by name", function()
    toy_refuses("o = texture(iChannel0, vec3(uv, 1));", "", "toy.glsl:2:", "cube map")
    toy_refuses("o = textureLod(iChannel0, vec3(uv, 1), 0.0);", "", "toy.glsl:2:", "cube map")
    toy_refuses("o = texture(iKeyboard, uv);", "", "toy.glsl:2:", "the keyboard is not supported")
    toy_refuses("o = textureGather(iChannel0, uv);", "", "toy.glsl:2:", "'textureGather' is not supported")
    toy_refuses("", '#include "other.glsl"', "toy.glsl:1:", "#include")
    refuses({ dialect = "shadertoy", source = "vec2 mainSound(int n, float t) { return vec2(0); }" }, "sound")
    refuses({ dialect = "shadertoy", source = "void mainCubemap(out vec4 o, vec2 p, vec3 a, vec3 b) {}" }, "cube maps")
    isf_refuses([["INPUTS": [{"NAME": "sky", "TYPE": "cube"}] ]], "'sky'", "cube maps")
    isf_refuses([["IMPORTED": {"sky": {"TYPE": "cube", "PATH": ["a", "b"]}} ]], "'sky'", "cube maps")
  end)

  it("names the function that a dialect needs", function()
    refuses({ dialect = "shadertoy", source = "void main() {}" }, "mainImage")
    refuses({ dialect = "transition", source = "" }, "vec4 transition(vec2 uv)")
    refuses({ dialect = "isf", source = "/*{}*/" }, "void main()")
    refuses({ dialect = "isf", source = "void main() {}" }, "JSON")
  end)

  it("checks its options", function()
    refuses({ dialect = "hlsl", source = "" }, "isf, shadertoy, transition", "hlsl")
    refuses({ dialect = "transition", source = "", common = "" }, "unknown option 'common'")
    refuses({ dialect = "isf" }, "file or source")
    refuses({ dialect = "isf", file = support.folder() .. "/absent.fs" }, "absent.fs")
    refuses({ dialect = "shadertoy", source = "v\0o\0i\0d\0" }, "UTF-8")
  end)

  it("says what is wrong with an ISF header", function()
    isf_refuses('\n\n"INPUTS": [}', "effect.fs:3:", "JSON")
    isf_refuses('"INPUTS": ' .. ("["):rep(300000), "JSON")
    isf_refuses([["INPUTS": 3]], "INPUTS must be a JSON array")
    isf_refuses([["INPUTS": [{"NAME": "a", 2: 3}] ]], "item 1 of INPUTS must be a JSON object")
    isf_refuses([["INPUTS": [null, {"NAME": "a", "TYPE": "float"}] ]], "INPUTS must be a JSON array")
    isf_refuses([["INPUTS": [{"NAME": "a", "TYPE": "string"}] ]], "'a'", "point2D", "'string'")
    isf_refuses([["INPUTS": [{"NAME": "a; int b", "TYPE": "float"}] ]], "GLSL name", "a; int b")
    isf_refuses([["INPUTS": [{"NAME": "TIME", "TYPE": "float"}] ]], "'TIME'", "an input")
    isf_refuses([["INPUTS": [{"NAME": "a", "TYPE": "color", "DEFAULT": [1, 2]}] ]], "DEFAULT of 'a'", "color")
    isf_refuses([["INPUTS": [{"NAME": "a", "TYPE": "image"}], "PASSES": [{"TARGET": "a"}] ]], "'a' names both")
  end)

  it("names dkjson when ISF lacks it, and needs it for nothing else", function()
    local status, out = support.run_source(([[
      package.path = ""
      local gpu = require("umbra").context()
      print(gpu:kernel { dialect = "shadertoy", source = %q }.kind)
      print(pcall(gpu.kernel, gpu, { dialect = "isf", source = "/*{}*/ void main() {}" }))]]):format(TOY:format "1"))
    assert.equal(0, status)
    assert.matches("^composite\nfalse.*ISF needs the Lua module dkjson", out)
  end)

  it("never runs a size as Lua", function()
    local marker = support.folder() .. "/ran"
    for _, size in ipairs {
      ("io.open('%s', 'w') and 1"):format(marker), "(function() return 4 end)()", "math.floor(4)", "#'four'", "4 --1 x",
      "1 and 2", "$_G", "$WIDTH $HEIGHT", "", ("("):rep(5000),
    } do
      isf_refuses(('"PASSES": [{"TARGET": "a", "WIDTH": "%s"}]'):format(size), "WIDTH of 'a' must be arithmetic")
    end
    assert.is_nil(io.open(marker))
  end)

  it("reloads its file, and keeps the old code if the new has a mistake", function()
    local path = support.write_file(support.folder() .. "/toy.glsl", TOY:format "0.25")
    local kernel = gpu:kernel { file = path, dialect = "shadertoy" }
    support.write_file(path, "uniform float level; // = 0.5\n" .. TOY:format "level")
    shaders.expect_all(shaders.run(gpu, kernel:reload()), 0.5)
    support.write_file(path, TOY:format "missing")
    support.fails(function() kernel:reload() end, path .. ":1:", "'missing'")
    shaders.expect_all(shaders.run(gpu, kernel, { level = 0.75 }), 0.75)
    shaders.expect_all(shaders.run(gpu, kernel:reload(TOY:format "1")), 1)
  end)

end)
