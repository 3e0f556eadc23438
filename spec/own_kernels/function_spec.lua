local support = require "spec.support"
local umbra = require "umbra"

local DIM = [[
/// Dims a picture
/// a little.
/// @param src     The picture.
/// @param amount  = 0.25 in [0, 1]  How much,
///                in parts of one.
vec4 dim(vec4 src, float amount) {
    return vec4(src.rgb * (1.0 - amount), src.a);
}
]]

describe("a user's pixel or sampling kernel", function()
  local gpu = support.context()

  local function random_image(seed)
    return support.random_image(gpu, 7, 5, "rgba32f", support.random(seed))
  end

  local function generate(source, args)
    args = args or {}
    args.size = args.size or { 3, 2 }
    return gpu:apply(gpu:kernel { source = source }, args):render { format = "rgba32f" }
  end

  it("takes its name, help and arguments from the source", function()
    local dim = gpu:kernel { source = DIM }
    assert.same({ "dim", "pixel", "Dims a picture a little." }, { dim.name, dim.kind, dim.doc })
    local src, amount = dim.params[1], dim.params[2]
    assert.same({ "src", "vec4", "The picture.", true }, { src.name, src.type, src.doc, src.required })
    assert.same({ "amount", "float", 0.25, 0, 1, "How much, in parts of one." },
      { amount.name, amount.type, amount.default, amount.min, amount.max, amount.doc })
    assert.truthy(umbra.help(dim):find("amount = 0.25", 1, true))
  end)

  it("takes a default, a number or an image for one argument", function()
    local dim, image, at = gpu:kernel { source = DIM }, random_image(1)
    local mask = support.image(gpu, 7, 5, "r32f", function(x) return x / 8 end)
    for given, amount_at in pairs {
      [{}] = function() return 0.25 end,
      [0.5] = function() return 0.5 end,
      [mask] = function(x) return x / 8 end,
    } do
      support.expect(image:apply(dim, given), function(x, y)
        local p, kept = at(x, y), 1 - amount_at(x)
        return { p[1] * kept, p[2] * kept, p[3] * kept, p[4] }
      end)
    end
  end)

  it("has its arguments checked as a built-in one does", function()
    local dim, image = gpu:kernel { source = DIM }, random_image(1)
    support.fails(function() image:apply(dim, 2) end, "function_spec.lua", "dim: 'amount' must be in [0, 1], got 2")
    support.fails(function() image:apply(dim, { amuont = 1 }) end, "unknown argument 'amuont' (takes src, amount")
    support.fails(function() gpu:apply(dim) end, "missing argument 'src'")
  end)

  it("sees where it is, and gives a field if it returns float", function()
    local place = gpu:kernel { source = "float f() { return umbra_xy.x + 10. * umbra_uv.y + 100. * umbra_size.x; }" }
    local out = gpu:apply(place, { size = { 5, 4 } })
    assert.equal("r32f", out.format)
    support.expect(out, function(x, y) return x + 0.5 + 10 * (y + 0.5) / 4 + 500 end)
  end)

  it("takes integers, booleans, matrices and choices, and one that it never uses", function()
    local out = generate([[
      /// @param mode = b of [a, b, c]
      vec4 all_(ivec2 i, uint u, bool on, mat3 m, int mode, float unused, vec2 output_) {
          return vec4(i.x - i.y + int(u - 4000000000u), on ? m[2][1] : 0.0, mode, output_.y);
      }]], { i = { -3, 4 }, u = 4000000001, on = true, m = { 1, 2, 3, 4, 5, 6, 7, 8, 9 }, mode = "c", unused = 1,
        output = { 1, 2 } })
    support.expect(out, function() return { -6, 8, 2, 2 } end)
  end)

  it("takes a default in each of its spellings", function()
    for default, expected in pairs { ["0.5"] = 0.5, ["{1, 2, 3}"] = { 1, 2, 3 }, ["vec4(1, 2, 3, 4)"] = { 1, 2, 3, 4 },
      ["#ff000000"] = { 1, 0, 0, 0 }, white = 1, ["-2.5e-1f in (-inf, 0)"] = -0.25 } do
      local source = ("/// @param v = %s  Help.\nvec4 f(vec4 v) { return v; }"):format(default)
      support.expect(generate(source), function() return expected end)
    end
  end)

  it("samples an Image by the pass's edge and filter", function()
    local shift = gpu:kernel { source = "vec4 shift(Image src, vec2 by) { return umbra_sample(src, umbra_xy + by); }" }
    assert.same({ "sampling", "image" }, { shift.kind, shift.params[1].type })
    local image = support.image(gpu, 4, 2, "r32f", function(x, y) return x + 10 * y end)
    for edge, last in pairs { clamp = { 3, 3 }, wrap = { 0, 1 }, mirror = { 3, 2 }, clear = { 0, 0 } } do
      support.expect(image:apply(shift, { by = { 2, 0 }, edge = edge }), function(x, y)
        return x < 2 and x + 2 + 10 * y or edge == "clear" and 0 or last[x - 1] + 10 * y
      end, 1 / 255)
    end
    local function shifted(filter)
      return image:apply(shift, { by = { 0.25, 0 }, filter = filter }):render { format = "rgba32f" }:pixel(1, 1)
    end
    assert.near(11.25, (shifted "linear"), 1e-5)
    assert.near(11, (shifted "nearest"), 1e-5)
  end)

  it("takes a List of any length without compiling again", function()
    local sum = gpu:kernel { source = [[
      /// @param terms each {weight, point}
      float sum(List terms) {
          float total = 0.0;
          for (int i = 0; i < terms.count; i++)
              total += umbra_at(terms, i, 0).x * umbra_at(terms, i, 1).y;
          return total;
      }]] }
    local terms, compiles = {}, nil
    for _, count in ipairs { 0, 1, 40 } do
      for i = 1, count do
        terms[i] = { 2, { 0, i } }
      end
      support.expect(gpu:apply(sum, { terms = terms, size = { 2, 2 } }), function() return count * (count + 1) end)
      compiles = compiles or gpu:stats().compiles
    end
    assert.equal(compiles, gpu:stats().compiles)
  end)

  it("fuses with another that uses the same names", function()
    local template = [[
      #define STEP %d.0
      #ifndef TWICE
      #define TWICE(v) (2.0 * (v))
      #endif
      struct Pair { float x, scale[2]; };
      const float x = STEP, scale[2] = float[](1.0, STEP);
      float helper(Pair pair);
      float helper(float v) { return TWICE(v); }
      float helper(Pair pair) { return helper(pair.x) * pair.scale[1]; }
      float work(float src) { return helper(Pair(vec2(src).x + x, scale)) + 1.0; }]]
    local three, five = gpu:kernel { source = template:format(3) }, gpu:kernel { source = template:format(5) }
    local image = support.image(gpu, 5, 9, "r32f", function(x, y) return x + y end)
    local out = image:matching()
    local cb = gpu:schedule_and_wait(function(cb)
      image:apply(three):apply(five):apply(three):encode(cb, { dst = out })
    end)
    assert.equal(1, cb:stats().dispatches)
    local function work(v, step) return 2 * (v + step) * step + 1 end
    support.expect(out, function(x, y) return work(work(work(x + y, 3), 5), 3) end)
  end)

  it("may have macros that swizzle, or that declare what another kernel's do", function()
    local template = [[
      #define PICK y
      #define CONSTANT(name) float name() { return %d.0; }
      CONSTANT(amount)
      float add(float src) { return vec2(0, src).PICK + amount(); }]]
    local one, two = gpu:kernel { source = template:format(1) }, gpu:kernel { source = template:format(2) }
    support.expect(gpu:image { width = 2, height = 2, format = "r32f" }:apply(one):apply(two), function() return 3 end)
  end)

  it("starts its variables afresh for each pixel and each pass", function()
    local count = gpu:kernel { source = [[
      struct Tally { float calls; } tally = Tally(0.0);
      float count(float src) { return src + ++tally.calls; }]] }
    local image = gpu:image { width = 5, height = 9, format = "r32f" }
    support.expect(image:apply(count):multiply(3):apply(count), function() return 4 end)
  end)

  it("may overload a function of GLSL's own", function()
    local out = generate [[
      float max(vec3 v) { return max(v.x, max(v.y, v.z)); }
      float most() { return max(vec3(1, 7, 3)); }]]
    support.expect(out, function() return 7 end)
  end)

  it("may open with #version and #extension", function()
    local out = generate [[
      #version 450
      #extension GL_EXT_control_flow_attributes : require
      precision highp float;
      float require() { return 3.0; }]]
    support.expect(out, function() return 3 end)
  end)

  it("includes built-in helpers, and files beside the one that asks, once each", function()
    local folder = support.folder()
    support.shell("mkdir " .. support.quote(folder .. "/a \"b\""))
    folder = folder .. "/a \"b\""
    support.shell("mkdir " .. support.quote(folder .. "/parts"))
    local two = support.write_file(folder .. "/two.glsl", "const float TWO = 2.0;")
    local six = support.write_file(folder .. "/parts/six.glsl",
      '#include "../two.glsl"\nfloat six() { return 3.0 * TWO; }')
    local path = support.write_file(folder .. "/kernel.glsl", [[
      #include <color.glsl>
      #include "parts/six.glsl"
      #include "./two.glsl"
      #if 0
      #include "not there.glsl"
      #endif
      float eight() { return six() + TWO * umbra_luma(vec3(1)); }]])
    local eight = gpu:kernel { file = path }
    assert.same({ path, six, two }, eight.files)
    support.expect(gpu:apply(eight, { size = { 2, 2 } }), function() return 8 end)
  end)

  it("includes a file from whichever branch is taken", function()
    local two = support.write_file(support.folder() .. "/two.glsl", "const float TWO = 2.0;")
    for taken = 0, 1 do
      local source = ('#if %d\n#include "%s"\n#endif\n#include "%s"\nfloat f() { return TWO; }'):format(taken, two, two)
      support.expect(generate(source), function() return 2 end)
      support.fails(function() generate(source .. "\nfloat g() { return oops; }") end, "source:6:")
    end
  end)

  it("reloads, and keeps its code when the new one is wrong", function()
    local folder = support.folder()
    local level = support.write_file(folder .. "/level.glsl", "const float LEVEL = 1.0;")
    local path = support.write_file(folder .. "/flat.glsl", '#include "level.glsl"\nfloat flat_() { return LEVEL; }')
    local flat, before = gpu:kernel { file = path }, gpu:image { width = 1, height = 1, format = "r32f" }
    local function value(args) return (gpu:apply(flat, args or {}):render { size = { 1, 1 } }:pixel(0, 0)) end
    local pending = gpu:command_buffer()
    flat:encode(pending, { dst = before })
    assert.equal(1, value())

    support.write_file(level, "const float LEVEL = 2.0;")
    assert.equal(2, flat:reload() and value())
    pending:commit()
    assert.equal(1, (before:pixel(0, 0)))

    support.write_file(level, "\nconst float LEVEL = oops;")
    support.fails(function() flat:reload() end, level .. ":2:", "oops")
    os.remove(path)
    support.fails(function() flat:reload() end, path, "No such file")
    assert.equal(2, value())

    flat:reload "float other(float v) { return v; }"
    assert.same({ "other", "v", 5 }, { flat.name, flat.params[1].name, value { v = 5 } })
    support.fails(function() gpu:kernel "invert":reload() end, "invert is built in")
  end)
end)
