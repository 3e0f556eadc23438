local shaders = require "spec.dialects.shaders"
local support = require "spec.support"
local umbra = require "umbra"

describe("a Shadertoy shader", function()
  local gpu = support.context()
  local color_at, expect_all = shaders.color_at, shaders.expect_all

  local function toy(body, globals) return shaders.shadertoy(gpu, body, globals) end

  local function draw(body, args, format)
    args = args or {}
    args.opaque = false
    return shaders.run(gpu, toy(body), args, format)
  end

  it("counts pixels from the bottom left", function()
    support.expect(draw "o = vec4(xy, gl_FragCoord.xy);", function(x, y)
      local across, up = shaders.xy_at(x, y)
      return { across, up, across, up }
    end)
  end)

  it("has derivatives with y upwards", function()
    local out = draw "float v = 2.0 * xy.x + 3.0 * xy.y; o = vec4(dFdx(v), dFdy(v), fwidth(v), dFdy(xy).y);"
    expect_all(out, { 2, 3, 5, 1 })
  end)

  it("is opaque unless told otherwise", function()
    local kernel = toy "o = vec4(0.25, 0.5, 0.75, 0.125);"
    expect_all(shaders.run(gpu, kernel), { 0.25, 0.5, 0.75, 1 })
    expect_all(shaders.run(gpu, kernel, { opaque = false }), { 0.25, 0.5, 0.75, 0.125 })
  end)

  it("gets the standard inputs", function()
    local kernel = toy [[
      o = vec4[](vec4(iResolution, iTime), vec4(iFrame, iTimeDelta, iFrameRate, iChannelTime[3]), iMouse, iDate,
        vec4(iChannelResolution[1], iSampleRate), vec4(iChannelResolution[0], iTime), vec4(0), vec4(0))[int(xy.x)];]]
    local function expect(args, columns)
      args.opaque = false
      support.expect(shaders.run(gpu, kernel, args), function(x) return columns[x + 1] end)
    end
    expect({}, { { 8, 4, 1, 0 }, { 0, 1 / 60, 60, 0 }, { 0, 0, 0, 0 } })
    expect({ mouse = { 5, 6 } }, { [3] = { 5, 6, 0, 0 } })
    expect({
      time = 1.5, frame = 7, time_delta = 0.25, mouse = { 1, 2, -3, -4 }, date = { 2001, 1, 3, 45 },
      channel1 = gpu:image { width = 3, height = 5 },
    }, {
      { 8, 4, 1, 1.5 }, { 7, 0.25, 4, 1.5 }, { 1, 2, -3, -4 }, { 2001, 1, 3, 45 },
      { 3, 5, 1, 44100 }, { 0, 0, 0, 1.5 },
    })
  end)

  for _, read in ipairs {
    "texture(iChannel0, uv)", "texture2D(iChannel0, uv, -1.0)", "textureLod(iChannel0, uv, 0.0)",
    "textureProj(iChannel0, vec3(2.0 * uv, 2))", "textureGrad(iChannel0, uv, dFdx(uv), dFdy(uv))",
    "texelFetch(iChannel0, ivec2(xy), 0)", "textureOffset(iChannel0, uv - vec2(1, 1) / iResolution.xy, ivec2(1, 1))",
    "texelFetchOffset(iChannel0, ivec2(xy) - ivec2(0, 1), 0, ivec2(0, 1))",
  } do
    it("keeps a picture upright through " .. read, function()
      support.expect(draw("o = " .. read .. ";", { channel0 = shaders.picture(gpu) }, "rgba8"), color_at)
    end)
  end

  it("finds a channel's bottom left at (0, 0), and zeros outside it", function()
    local out = draw("o = texelFetch(iChannel0, ivec2(0, xy.x < 1.0 ? 0 : xy.x < 2.0 ? -1 : 4), 0);",
      { channel0 = shaders.picture(gpu) })
    support.expect(out, function(x) return x == 0 and color_at(0, 3) or { 0, 0, 0, 0 } end)
  end)

  it("has four channels, and reads zeros from one that is left out", function()
    local kernel = toy [[o = vec4(texture(iChannel0, uv).r, texture(iChannel1, uv).r, texture(iChannel2, uv).r,
      texture(iChannel3, uv).r);]]
    local args = { opaque = false }
    for i = 0, 3 do
      args["channel" .. i] = gpu:solid((i + 1) / 8)
    end
    expect_all(shaders.run(gpu, kernel, args), { 0.125, 0.25, 0.375, 0.5 })
    args.channel2 = nil
    expect_all(shaders.run(gpu, kernel, args), { 0.125, 0.25, 0, 0.5 })
  end)

  it("repeats a channel, unless it or the pass has another edge", function()
    local kernel, picture = toy "o = texture(iChannel0, uv + vec2(0.25, 0.25));", shaders.picture(gpu)
    local function expect(args, expected_at)
      args.opaque = false
      support.expect(shaders.run(gpu, kernel, args, "rgba8"), expected_at)
    end
    local function wrapped(x, y) return color_at((x + 2) % 8, (y - 1) % 4) end
    local function clamped(x, y) return color_at(math.min(x + 2, 7), math.max(y - 1, 0)) end
    expect({ channel0 = picture }, wrapped)
    expect({ channel0 = picture, edge = "clamp" }, clamped)
    expect({ channel0 = { picture, edge = "clamp" }, edge = "wrap" }, clamped)
  end)

  it("has mipmaps, unless a channel has another filter", function()
    local lines = support.image(gpu, 64, 64, "rgba8", function(x) return x % 8 == 0 and 0.8 or 0 end)
    local kernel = toy "o = texture(iChannel0, uv + vec2(0.5 / 64.0, 0));"
    expect_all(shaders.run(gpu, kernel, { channel0 = lines }), 0.1, 2 / 255)
    expect_all(shaders.run(gpu, kernel, { channel0 = { lines, filter = "nearest" } }), 0)
  end)

  it("leaves a discarded pixel as it was", function()
    local out = shaders.run(gpu, toy "if (xy.y < 1.0) discard; o = vec4(1);", { dst = shaders.picture(gpu) })
    support.expect(out, function(x, y) return y == 3 and color_at(x, y) or 1 end)
  end)

  it("feeds back, with its alpha, when dst is a channel", function()
    local kernel = toy "o = texelFetch(iChannel0, ivec2(xy) - ivec2(0, 1), 0) + vec4(1, iFrame, -1, 2);"
    local state = gpu:image { width = 8, height = 4, format = "rgba32f" }
    gpu:schedule_and_wait(function(cb)
      for frame = 0, 2 do
        kernel:encode(cb, { channel0 = state, dst = state, frame = frame })
      end
    end)
    local rows = { [0] = { 3, 3, -3, 6 }, { 3, 3, -3, 6 }, { 2, 3, -2, 4 }, { 1, 2, -1, 2 } }
    support.expect(state, function(_, y) return rows[y] end)
  end)

  it("takes common source as text or as a file", function()
    local common = "#define HALF 0.5"
    local folder = support.folder() .. "/my shaders"
    support.shell("mkdir " .. support.quote(folder))
    local path = support.write_file(folder .. "/common.glsl", common)
    local source = "void mainImage(out vec4 o, vec2 xy) { o = vec4(HALF); }"
    for _, given in ipairs { common, path, { source = common }, { file = path } } do
      expect_all(shaders.run(gpu, gpu:kernel { dialect = "shadertoy", source = source, common = given }), 0.5)
    end
    assert.same({ path }, gpu:kernel { dialect = "shadertoy", source = source, common = path }.files)
    support.fails(function() gpu:kernel { dialect = "shadertoy", source = source, common = "/no such/file" } end,
      "/no such/file")
  end)

  it("may declare the inputs itself, and others of its own", function()
    local kernel = toy("o = vec4(iTime, iResolution.x, speed, 1);",
      "uniform vec3 iResolution; uniform float iTime; uniform sampler2D iChannel0;\nuniform float speed; // = 3")
    expect_all(shaders.run(gpu, kernel, { time = 2 }), { 2, 8, 3, 1 })
  end)

  it("may call the time by its old name", function()
    expect_all(shaders.run(gpu, toy "o = vec4(iGlobalTime);", { time = 2 }), 2)
    expect_all(shaders.run(gpu, toy("o = vec4(iGlobalTime);", "#define iGlobalTime (iTime + 1.0)"), { time = 2 }), 3)
  end)

  it("chains as a filter, and as a generator of any size", function()
    local inverted = shaders.picture(gpu):apply(toy "o = 1.0 - texture(iChannel0, uv);"):invert()
    support.expect(inverted, function(x, y) return { color_at(x, y)[1], color_at(x, y)[2], color_at(x, y)[3], 1 } end)
    local generator = gpu:apply(toy "o = vec4(iResolution.xy, iTime, 1);", { time = 2 })
    expect_all(generator:render { size = { 5, 3 }, format = "rgba32f" }, { 5, 3, 2, 1 })
    support.fails(function() generator:render() end, "size")
  end)

  it("is an ordinary kernel, with parameters and help", function()
    local kernel = toy "o = vec4(iTime);"
    local params = shaders.params_of(kernel)
    assert.same({ "toy", "image", "float", 0 },
      { kernel.name, params.channel3.type, params.time.type, params.time.default })
    assert.matches("iTime, in seconds", umbra.help(kernel))
    support.fails(function() shaders.run(gpu, kernel, { tiem = 1 }) end, "toy: unknown argument 'tiem'", "time")
    support.fails(function() shaders.run(gpu, kernel, { time = "noon" }) end, "toy", "'time'", "noon")
    support.fails(function() shaders.run(gpu, kernel, { frame = 0.5 }) end, "toy", "'frame'", "0.5")
    support.fails(function() shaders.run(gpu, kernel, { channel0 = "keyboard" }) end, "'channel0'", "keyboard")
  end)

  it("does not compile again as time passes", function()
    local kernel = toy "o = vec4(iTime);"
    shaders.run(gpu, kernel)
    local compiles = gpu:stats().compiles
    expect_all(shaders.run(gpu, kernel, { time = 0.5, frame = 3 }), 0.5)
    assert.equal(compiles, gpu:stats().compiles)
  end)
end)
