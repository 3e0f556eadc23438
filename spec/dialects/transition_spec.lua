local shaders = require "spec.dialects.shaders"
local support = require "spec.support"

describe("a gl-transitions shader", function()
  local gpu = support.context()
  local color_at, expect_all = shaders.color_at, shaders.expect_all

  local function transition(body, globals) return shaders.transition(gpu, body, globals) end

  local function run(kernel, args, format)
    args.from, args.to, args.progress = args.from or shaders.picture(gpu), args.to or gpu:solid(1), args.progress or 0
    return shaders.run(gpu, kernel, args, format)
  end

  it("goes from one picture to the other, with uv from the bottom left", function()
    local rise = transition "o = uv.y < progress ? getToColor(uv) : getFromColor(uv);"
    local from = shaders.picture(gpu)
    local function other_at(x, y) return color_at(7 - x, y) end
    local to = support.image(gpu, 8, 4, "rgba8", other_at)
    for rows = 0, 4 do
      support.expect(from:apply(rise, to, rows / 4), function(x, y)
        return (y >= 4 - rows and other_at or color_at)(x, y)
      end)
    end
  end)

  it("clamps at the edges, and filters", function()
    support.expect(run(transition "o = getFromColor(vec2(uv.x + 0.5 / 8.0, -1));", {}, "rgba8"), function(x)
      local left, right, mean = color_at(x, 3), color_at(math.min(x + 1, 7), 3), {}
      for i = 1, 4 do
        mean[i] = (left[i] + right[i]) / 2
      end
      return mean
    end)
  end)

  it("stretches a picture of another size to the first one's", function()
    local out = shaders.picture(gpu):apply(transition "o = getToColor(uv);", gpu:solid { 0.2, size = { 3, 9 } }, 1)
    assert.same({ 8, 4 }, { out.width, out.height })
    expect_all(out, 0.2)
  end)

  it("has the result's ratio, or the one given", function()
    local kernel = transition "o = vec4(vec3(ratio), 1);"
    expect_all(run(kernel, {}), 2)
    expect_all(run(kernel, { ratio = 0.75 }), 0.75)
  end)

  it("reads defaults from comments", function()
    local kernel = transition("o = vec4(a + b + c + none + d.y, e.x + e.y + n, yes && one && real, no);", [[
      uniform float a; // = 0.5
      uniform float b /* = -2. */, c/*=1e1*/;
      uniform float none; // Says how much.
      uniform vec2 d; // = vec2(0.25);
      uniform ivec2 e; // = ivec2(3, -4) // Cells.
      uniform int n; //= 7 at most
      uniform bool yes; // = true
      uniform bool one; // = 1
      uniform bool real; // = 1.0
      uniform bool no;
      uniform float f, g; // = 1.0 / 4.0
      uniform float h = 0.125;]])
    local params, defaults = shaders.params_of(kernel), {}
    for name, param in pairs(params) do
      defaults[name] = param.default
    end
    assert.same({
      a = 0.5, b = -2, c = 10, none = 0, d = { 0.25, 0.25 }, e = { 3, -4 }, n = 7, yes = true, one = true, real = true,
      no = false, f = 0.25, g = 0.25, h = 0.125,
    }, defaults)
    assert.same({ "Says how much.", "Cells." }, { params.none.doc, params.e.doc })
    expect_all(run(kernel, {}), { 8.75, 6, 1, 0 })
    expect_all(run(kernel, { a = 1.5, e = { 0, 0 }, one = false, no = true }), { 9.75, 7, 0, 1 })
  end)

  it("takes matrices, arrays and textures", function()
    local kernel = transition("o = vec4(turn * vec2(1, 2), weights[2], texture2D(luma, uv).g);",
      "uniform mat2 turn; // = mat2(2.0)\nconst int N = 3; uniform float weights[N]; uniform sampler2D luma;")
    expect_all(run(kernel, {}), { 2, 4, 0, 0 })
    local out = run(kernel, { turn = { 0, 1, -1, 0 }, weights = { 1, 2, 3 }, luma = shaders.picture(gpu) })
    support.expect(out, function(x, y) return { -2, 1, 3, color_at(x, y)[2] } end, 1 / 255)
  end)

  it("gives a parameter named like a pass option, or like its own, an underscore", function()
    local kernel = transition("o = vec4(size + edge, dst + filter, from + to, count + clear);",
      "uniform float size, edge, dst, filter, from, to, count, clear;")
    local args = { size_ = 1, edge_ = 2, dst_ = 4, filter_ = 8, from_ = 16, to_ = 32, count = 64, clear = 128 }
    expect_all(run(kernel, args), { 3, 12, 48, 192 })
    support.fails(function() run(kernel, { size_ = "big" }) end, "'size_'", "big")
  end)

  it("needs both pictures and the progress", function()
    local kernel = transition "o = getToColor(uv);"
    support.fails(function() shaders.picture(gpu):apply(kernel) end, "wipe: missing argument 'to'")
    support.fails(function() shaders.picture(gpu):apply(kernel, gpu:solid(1)) end, "wipe: missing argument 'progress'")
  end)

  it("refuses a default of the wrong type, at its line", function()
    support.fails(function() transition("", "\nuniform vec3 c; // = vec2(1, 0)") end, "wipe.glsl:2:", "'c'", "vec3")
    support.fails(function() transition("", "uniform float a; // = os.exit()") end, "wipe.glsl:1:", "'a'", "os.exit()")
  end)
end)
