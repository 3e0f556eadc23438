local support = require "spec.support"

-- Each has seven lines, of which the last is to be filled in.
local PIXEL = "#version 450\n/* one\n   two */\n#include <color.glsl>\n/// @param v = 3\nfloat f(float v) {\n%s }\n"
local COMPUTE = "#version 450\n#include <color.glsl>\nlayout(local_size_x = 1) in;\n\n\nvoid main() {\n%s }\n"

describe("a kernel's source", function()
  local gpu = support.context()

  local function refuses(source, ...)
    return support.fails(function() gpu:kernel { source = source, name = "my.glsl" } end, ...)
  end

  local savings = {
    ["as it is"] = function(text) return text end,
    ["with a BOM"] = function(text) return "\239\187\191" .. text end,
    ["with CRLF"] = function(text) return (text:gsub("\n", "\r\n")) end,
    ["with no-break spaces"] = function(text) return (text:gsub(" ", "\194\160")) end,
    ["with CR"] = function(text) return (text:gsub("\n", "\r")) end,
  }
  for how, save in pairs(savings) do
    it("works " .. how .. ", and a mistake gets its file and line", function()
      local path = support.folder() .. "/it's a 100%s.glsl"
      local kernel = gpu:kernel { file = support.write_file(path, save(PIXEL:format "return v;")) }
      support.expect(gpu:apply(kernel, { size = { 1, 1 } }), function() return 3 end)
      for _, template in ipairs { PIXEL, COMPUTE } do
        support.write_file(path, save(template:format "oops = 1;"))
        support.fails(function() gpu:kernel { file = path } end, path .. ":7: ", "'oops'")
      end
    end)
  end

  it("prints nothing, right or wrong", function()
    local status, out, err = support.run_source [[
      local gpu = require "umbra".context()
      assert(gpu:kernel { source = "void main() {}" })
      for _, source in ipairs { "void main() { oops; }", "float f() { oops; }", "#version 1\n#pragma x\n{", "" } do
        assert(not pcall(gpu.kernel, gpu, { source = source }))
      end]]
    assert.same({ 0, "", "" }, { status, out, err })
  end)

  it("has errors in the user's own names and lines", function()
    assert.is_nil(refuses("float helper(int i) { return 1.0; }\nfloat f() { return helper(); }", "my.glsl:2:",
      "'helper'")
      :find "umbra%d")
    refuses("#if 0\n#include <color.glsl>\n#endif\n\nfloat f() { return oops; }", "my.glsl:5:")
    refuses('#line 40 "other.fs"\nfloat f() { return oops; }', "other.fs:40:")
    refuses("// a comment \\\n that goes on {\nfloat f() { return oops; }", "my.glsl:3:", "oops")
    support.fails(function() gpu:kernel { fragment = "out vec4 c;\nvoid main() { c = oops; }" } end, "fragment:2:")
    support.fails(function()
      gpu:kernel { vertex = "\n\nvoid main() { oops; }", fragment = "out vec4 c; void main() { c = vec4(0); }" }
    end, "vertex:3:")
  end)

  it("points at a bracket that is never closed, or never opened", function()
    refuses("\nfloat f() {\n  return 1.0;\n", "my.glsl:2: '{' is never closed")
    refuses("vec2 g() {\n  return vec2(1);\n\nfloat f() { return g().x; }", "my.glsl:1: '{' is never closed")
    refuses("\nfloat f(float v {\n  return v;\n}", "my.glsl:2: '(' is never closed")
    refuses("float f() {\n  return 1.0; }\n}", "my.glsl:3: '}' closes nothing")
    refuses("float f() { return 1.0; }\n/* and", "my.glsl:2: '/*' is never closed")
    refuses("\n#if 1\nfloat f() { return 1.0; }", "my.glsl:2: '#if' is never closed")
  end)

  it("must have a signature that a pass can call", function()
    refuses("", "my.glsl", "no function")
    refuses("\nvec3 f() { return vec3(0); }", "my.glsl:2:", "must return vec4, vec2 or float")
    refuses("float f(out float v) { return 1.0; }", "my.glsl:1:", "with `out` parameters returns void")
    refuses("float f(sampler2D s) { return 1.0; }", "'s' cannot be of type sampler2D")
    refuses("float f(float size) { return size; }", "'size' is reserved for an option of the pass")
    refuses("float f(float a, float a_) { return a; }", "two arguments are called 'a'")
    refuses("uniform float t;\nfloat f() { return t; }", "my.glsl:1:", "make it an argument")
    refuses("buffer B { float t; };\nfloat f() { return t; }", "my.glsl:1:", "cannot declare a buffer")
    refuses("float f() { return 1.0; }\nfloat g(int i) { return 1.0; }\nfloat g(int i) { return 2.0; }", "my.glsl:3:")
  end)

  it("must have a comment that fits it", function()
    local function with(line) return "\n/// " .. line .. "\nfloat f(float v, int i) { return v; }" end
    refuses(with "@param w = 1", "my.glsl:2:", "'w', which is not an argument")
    refuses(with "@param v = 1 in [2, 0]", "my.glsl:2:", "range of 'v'")
    refuses(with "@param v of [a, b]", "my.glsl:2:", "must be an int")
    refuses(with "@param v = 3 in [0, 1]", "my.glsl", "bad default", "'v' must be in [0, 1]")
    refuses(with "@param i = c of [a, b]", "my.glsl", "bad default", "'c'")
    refuses(with "@param v = {1,", "my.glsl:2:", "expected")
    refuses(with "@param v = 0,5", "my.glsl:2:", "'0,5'")
    refuses(with "@param v = 1/3 of it", "my.glsl:2:", "'1/3'")
    refuses(with "@param v = 2 * PI", "my.glsl:2:", "one plain value")
    local v = gpu:kernel { source = with "@param v = 0.5, or less" }.params[1]
    assert.same({ 0.5, "or less" }, { v.default, v.doc })
  end)

  it("must be text", function()
    refuses("f\0l\0o\0a\0t\0", "my.glsl", "UTF-8")
    refuses("\nfloat f() { return 1.0 \226\136\146 2.0; }", "my.glsl:2:", "plain ASCII")
    refuses("\27[1mfloat f() { return 1.0; }", "my.glsl:1:", "byte 0x1b")
    assert.equal("caf\195\169", gpu:kernel { source = "/// caf\195\169\nfloat f() { return 1.0; }" }.doc)
    support.fails(function() gpu:kernel { file = support.folder() } end, "folder")
    support.fails(function() gpu:kernel {} end, "a file or source")
    support.fails(function() gpu:kernel { file = "a.glsl", source = "" } end, "a file or source")
  end)

  it("names a missing or circular include", function()
    local folder = support.folder()
    local a = support.write_file(folder .. "/a.glsl", '\n#include "b.glsl"\nfloat f() { return 1.0; }')
    local function open() gpu:kernel { file = a } end
    support.fails(open, a .. ":2:", "cannot include '" .. folder .. "/b.glsl'", "No such file")
    local b = support.write_file(folder .. "/b.glsl", '\n\n#include "a.glsl"')
    support.fails(open, b .. ":3:", "circular include of 'a.glsl'")
    refuses("#include <colour.glsl>", "my.glsl:1:", "colour.glsl", "color.glsl")
    refuses("#include color.glsl", "my.glsl:1:", "#include takes")
    refuses('#if 1\n#include "gone.glsl"\n#endif\nfloat f() { return 1.0; }', "my.glsl:2:", "cannot include",
      "gone.glsl")
  end)

  it("may nest includes 32 deep, and no deeper", function()
    local folder = support.folder()
    for i = 1, 33 do
      support.write_file(("%s/%d.glsl"):format(folder, i), i < 33 and ('#include "%d.glsl"'):format(i + 1) or "")
    end
    local function from(first) return ('#include "%s/%d.glsl"\nfloat f() { return 1.0; }'):format(folder, first) end
    assert.equal(32, #gpu:kernel { source = from(2) }.files)
    refuses(from(1), "32.glsl:1:", "more than 32 deep")
  end)

  it("may have 1 MiB with its includes, and no more", function()
    local function of(bytes) return "float f() { return 1.0; }" .. (" "):rep(bytes - 25) end
    local compiles, folder = gpu:stats().compiles, support.folder()
    local big = support.write_file(folder .. "/big.glsl", of(2 ^ 20 + 1))
    refuses(of(2 ^ 20 + 1), "my.glsl", "1 MiB")
    support.fails(function() gpu:kernel { file = big } end, big, "1 MiB")
    local half = support.write_file(folder .. "/half.glsl", (" "):rep(2 ^ 19))
    refuses('#include "' .. half .. '"\n' .. of(2 ^ 19), "1 MiB")
    assert.equal(compiles, gpu:stats().compiles)
    assert.equal("f", gpu:kernel { source = of(2 ^ 20) }.name)
  end)

  it("may not ask for more than the device has", function()
    refuses("layout(local_size_x = 1024, local_size_y = 64) in; void main() {}", "my.glsl",
      "group size of 1024 x 64 x 1")
    refuses("layout(local_size_x = 65536) in; void main() {}", "my.glsl:1:", "local_size", "too large")
    refuses("layout(local_size_x_id = 0, local_size_x = 1024, local_size_y = 64) in; void main() {}", "group size")
    refuses("shared vec4 s[1 << 16]; void main() { s[0] = vec4(1); }", "my.glsl", "1048576 bytes of shared memory")
    refuses("layout(constant_id = 0) const int N = 1 << 10; shared vec4 s[N * 64]; void main() { s[0] = vec4(1); }",
      "1048576 bytes of shared memory")
    refuses([[layout(local_size_x_id = 0, local_size_x = 64) in; shared vec4 s[gl_WorkGroupSize.x << 10];
      void main() { s[0] = vec4(1); }]], "1048576 bytes of shared memory")
    refuses("shared vec4 s[1 << 16]; float f() { s[0] = vec4(1); return s[0].x; }", "shared memory")
    refuses("layout(push_constant) uniform P { vec4 v[4096]; }; void main() {}", "65536 bytes of push constants")
    refuses('#extension GL_EXT_debug_printf : require\nvoid main() { debugPrintfEXT("a"); }', "non_semantic_info")
    local declarations, uses = {}, {}
    for i = 1, 65 do
      declarations[i], uses[i] = ("uniform sampler2D t%d;"):format(i), ("textureSize(t%d, 0);"):format(i)
    end
    refuses(table.concat(declarations, "\n") .. "void main() {" .. table.concat(uses) .. "}", "at most 64 bindings")
  end)

  it("may not declare what a pass cannot bind", function()
    refuses("layout(binding = 1) buffer A { int a; }; layout(binding = 1) buffer B { int b; }; void main() { a = b; }",
      "my.glsl", "repeats binding 1")
    refuses("uniform samplerCubeArray layers; void main() {}", "'layers' must be a sampler2D or an image2D")
    refuses("uniform sampler2D many[2]; void main() {}", "'many' is an array of bindings")
    refuses("uniform texture2D bare; void main() {}", "'bare' must be a sampler2D")
    refuses("layout(rg16) uniform image2D two; void main() {}", "'two' must be declared rgba8")
    refuses("layout(constant_id = 0) const int N = 2; uniform U { vec4 v[N * 2]; }; void main() {}",
      "length of uniform 'v'")
    refuses("uniform U { int grid; }; void main() {}", "'grid' is reserved for an option of the pass")
    refuses("\nuniform float loose; void main() {}", "my.glsl:2:", "block")
  end)
end)
