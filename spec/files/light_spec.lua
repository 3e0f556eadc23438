-- Light with no alpha, through every kernel that filters or moves a picture. Over black, a glow is an opaque picture of
-- the same values. So the kernel's result for that picture, which its own spec checks, is the expected one here.
local mixers = require "spec.kernels.mixers"
local support = require "spec.support"
local tools = require "spec.files.tools"

local WIDTH, HEIGHT, SHARPER = mixers.WIDTH, mixers.HEIGHT, mixers.SHARPER
local SIZE = { WIDTH, HEIGHT }
local FIRE = { 2, 0.5, 0.125, 0 }

local function flame(x, y)
  local level = math.exp(-((x - 16) ^ 2 + (y - 12) ^ 2) / 60) * (1 + 0.1 * math.sin(12.9 * x + 7.3 * y * y))
  return { 2 * level, 0.5 * level * level, 0.125 * level, 0 }
end

-- Each scene gives premultiplied pixels.
local scenes = {
  constant = function() return FIRE end,
  flame = flame,
  behind_object = function(x, y) return x + y / 3 < 17 and { 0, 0, 0, 1 } or flame(x, y) end,
  in_smoke = function(x, y)
    local pixel = flame(x, y)
    pixel[4] = math.max(1 - x / 19, 0) ^ 2
    return pixel
  end,
}

-- Their results are not pictures of the same light. `fxaa` smooths only the edges of surfaces, and has its own test.
local others = { canny = true, demosaic = true, fft = true, fxaa = true, inverse_fft = true, normal_map = true }

describe("light with no alpha", function()
  local gpu = support.context()
  local folder = support.folder()

  if tools.lacks(".exr", "oiiotool") then
    return pending(tools.lacks(".exr", "oiiotool"))
  end

  local function float_image(pixel_at) return support.image(gpu, WIDTH, HEIGHT, "rgba32f", pixel_at) end

  -- oiiotool relabels the four channels of a float TIFF, so umbra does not write the premultiplied values itself.
  local function exr_of(name, scene)
    local path = ("%s/%s.exr"):format(folder, name)
    float_image(scene):save(path .. ".tif")
    tools.run("oiiotool", "--no-autopremult", path .. ".tif", "--eraseattrib", "oiio:UnassociatedAlpha", "-o", path)
    return path
  end

  local paths = {}
  for name, scene in pairs(scenes) do
    paths[name] = exr_of(name, scene)
  end

  -- The premultiplied pixels of a picture, once it has been through an OpenEXR.
  local function saved(picture)
    return gpu:decode(picture:to_bytes("exr", { depth = 32 }), { format = "rgba32f" }):premultiply():render()
  end

  local function over_black(scene)
    return float_image(function(x, y)
      local pixel = scene(x, y)
      return { pixel[1], pixel[2], pixel[3], 1 }
    end)
  end

  local function colors(image) return image:multiply({ 1, 1, 1, 0 }):add { 0, 0, 0, 1 } end

  local function expect_light(picture, opaque, tolerance)
    support.expect(colors(saved(picture)), support.reader(colors(opaque:premultiply())), tolerance or 1e-3)
  end

  it("is tried on every filter, geometry and photo kernel", function()
    local tried = {}
    for _, call in ipairs(mixers.calls) do
      tried[call[1]] = true
    end
    for name in select(2, support.shell "ls kernels/filter kernels/geometry kernels/photo"):gmatch "([%w_]+)%.glsl" do
      assert(tried[name] or others[name], name)
    end
  end)

  for number, call in ipairs(mixers.calls) do
    local function apply(src) return mixers.apply(call, src) end

    it(("survives %s (call %d)"):format(call[1], number), function()
      if not call.changes_flat then
        support.expect(saved(apply(gpu:load(paths.constant))), scenes.constant, 1e-4)
      end
      for _, name in ipairs { "constant", "flame", "behind_object" } do
        expect_light(apply(gpu:load(paths[name])), apply(over_black(scenes[name])))
      end
      if not call.changes_total then
        local total = apply(over_black(scenes.in_smoke)):premultiply():channel("r"):mean():pixel(0, 0)
        assert.near(total, (saved(apply(gpu:load(paths.in_smoke))):channel("r"):mean():pixel(0, 0)), 0.02 * total)
      end
    end)
  end

  it("survives a lens blur that is large enough to go through the FFT", function()
    local wide = gpu:load(paths.constant):pad { margin = 64, edge = "clamp" }
    support.expect(saved(wide:lens_blur(30)), scenes.constant)
  end)

  it("is left alone by fxaa", function()
    support.expect(saved(gpu:load(paths.flame):fxaa()), flame)
  end)

  it("is convolved by the formula, and gets no bias", function()
    local scene = scenes.behind_object
    support.expect(saved(gpu:load(paths.behind_object):convolve { weights = SHARPER, bias = 0.25 }), function(x, y)
      if x == 0 or y == 0 or x == WIDTH - 1 or y == HEIGHT - 1 then
        return nil
      end
      local sum = {}
      for i = 1, 4 do
        sum[i] = 5 * scene(x, y)[i] - scene(x - 1, y)[i] - scene(x + 1, y)[i] - scene(x, y - 1)[i] - scene(x, y + 1)[i]
      end
      local alpha = math.min(math.max(sum[4], 0), 1)
      return { sum[1] + 0.25 * alpha, sum[2] + 0.25 * alpha, sum[3] + 0.25 * alpha, alpha }
    end)
  end)

  it("guides another picture by the values that it shows", function()
    local noise = support.random_image(gpu, WIDTH, HEIGHT, "r32f", support.random(1))
    support.expect(noise:guided(gpu:load(paths.flame), 2), support.reader(noise:guided(over_black(flame), 2)), 1e-3)
  end)

  it("is known however the picture arrives", function()
    local path = paths.behind_object
    tools.run("oiiotool", path, "-o", path .. ".premultiplied.tif")
    local loaded = gpu:load(path)
    loaded:save(path .. ".straight.tif")
    loaded:save(path .. ".ktx2")
    for _, picture in ipairs {
      gpu:open(path), gpu:open(path):render(), gpu:open(path, { tile = 16 }), gpu:open(path, { tile = 16 }):render(),
      gpu:load(path .. ".premultiplied.tif"), loaded:flip():render():flip(), gpu:stack({ loaded }):render():layer(0),
      loaded:mips():render():level(0), loaded:tile { cell = SIZE, size = SIZE },
      gpu:load(path .. ".straight.tif"), gpu:open(path .. ".straight.tif", { tile = 16 }), gpu:load(path .. ".ktx2"),
      gpu:open(path .. ".ktx2"),
    } do
      expect_light(picture:guided { radius = 2 }, over_black(scenes.behind_object):guided { radius = 2 })
    end
  end)

  it("adds no pass to a picture that has none", function()
    local function passes_on(picture)
      local cb = gpu:command_buffer()
      picture:guided():encode(cb, { dst = gpu:image { width = WIDTH, height = HEIGHT } })
      local text = cb:explain()
      cb:close()
      return text
    end
    local path = exr_of("cutout", function(x) return x < 9 and { 4, 2, 1, 1 } or { 0, 0, 0, 0 } end)
    for _, picture in ipairs { gpu:load(path), gpu:open(path), gpu:open(path):render() } do
      assert.is_nil(passes_on(picture):find "light_")
    end
    assert.is_truthy(passes_on(gpu:load(paths.flame)):find "light_")
  end)

  it("is not made up for a file in tiles that has none", function()
    local path = exr_of("soft_cutout", function(x, y)
      local alpha = math.min(math.max((20 - x) / 8, 0), 1)
      return { alpha * 5 * x / WIDTH, alpha * y / HEIGHT, alpha * 3, alpha }
    end)
    for _, name in ipairs { "guided", "sharpen", "bloom", "local_contrast" } do
      local whole = gpu:load(path):apply(name)
      for _, picture in ipairs { gpu:open(path, { tile = 16 }), gpu:open(path, { tile = 16 }):render() } do
        support.expect(saved(picture:apply(name)), support.reader(saved(whole)), 1e-6)
      end
    end
  end)

  it("survives in a realtime context, whose shaders are general", function()
    local realtime = require("umbra").context { realtime = true }
    local fire = realtime:load(paths.constant)
    for radius = 1, 2 do
      local out = fire:guided({ radius = radius }):resize({ scale = 0.4 * radius }):premultiply()
      support.expect(out, scenes.constant)
    end
    realtime:close()
  end)

  it("is split for a user's kernel that asks for that", function()
    local source = [[
      /// @param gain = 0
      /// @splits_light%s
      vec4 root(Image src, float gain, float power) {
          vec4 pixel = umbra_fetch(src, ivec2(umbra_xy));
          return vec4(pow(pixel.rgb, vec3(power)) * (1.0 + gain), pixel.a);
      }]]
    local root = gpu:kernel { source = source:format " gain" }
    support.expect(saved(gpu:load(paths.constant):apply(root, { gain = 9, power = 0.5 })),
      function() return { math.sqrt(2), math.sqrt(0.5), math.sqrt(0.125), 0 } end)
    support.fails(function() gpu:kernel { source = source:format " power" } end, "'power'", "no default")
    support.fails(function() gpu:kernel { source = "/// @splits_light\nvec4 same(vec4 src) { return src; }" } end,
      "first argument is an Image")
  end)
end)
