-- What every kernel that mixes pixels must do where alpha is 0. Straight colour there is hidden, and must stay so.
-- Premultiplied colour there is light, and must act as an opaque picture of the same values does.
local mixers = require "spec.kernels.mixers"
local support = require "spec.support"

local WIDTH, HEIGHT = mixers.WIDTH, mixers.HEIGHT

describe("where alpha is 0", function()
  local gpu = support.context()

  local function cutout(hidden)
    return support.image(gpu, WIDTH, HEIGHT, "rgba32f", function(x, y)
      return x + y / 3 < 17 and { 0.2 + x / 40, 0.5 + 0.3 * math.sin(3 * x + y * y), y / HEIGHT, 1 } or hidden
    end)
  end

  -- With an alpha of 0, this is what additive blending leaves in a game's render target.
  local function sparks(alpha, format)
    return support.image(gpu, WIDTH, HEIGHT, format or "rgba8", function(x, y)
      local level = math.exp(-((x - 16) ^ 2 + (y - 12) ^ 2) / 60) * (0.9 + 0.1 * math.sin(12.9 * x + 7.3 * y * y))
      return { level, 0.5 * level * level, 0.125 * level, alpha }
    end)
  end

  local function over_black(picture)
    return picture:premultiply():multiply({ 1, 1, 1, 0 }):add({ 0, 0, 0, 1 }):render { format = "rgba32f" }
  end

  local function expect_same(picture, wanted, tolerance)
    support.expect(over_black(picture), support.reader(over_black(wanted)), tolerance)
  end

  for number, call in ipairs(mixers.calls) do
    if not call.reads_hidden then
      it(("%s shows no straight colour (call %d)"):format(call[1], number), function()
        expect_same(mixers.apply(call, cutout { 1, 0, 1, 0 }), mixers.apply(call, cutout { 0, 0, 0, 0 }))
      end)
    end
  end

  -- spec/files/light_spec.lua tries every kernel, on light from a file.
  for _, call in ipairs {
    { "bilateral", { sigma = 1.5 } }, { "bloom", { sigma = 2 } }, { "local_contrast", { detail = 1 } }, { "sobel", {} },
  } do
    it(call[1] .. " keeps the light that unpremultiply kept", function()
      local light, opaque = sparks(0):unpremultiply { keep_light = true }, sparks(1):render { format = "rgba32f" }
      expect_same(mixers.apply(call, light), mixers.apply(call, opaque), 1e-3)
    end)
  end

  it("light is known however it reaches an image", function()
    local shape = { width = WIDTH, height = HEIGHT, format = "rgba32f" }
    local light = sparks(0):unpremultiply { keep_light = true }
    local written = gpu:image(shape):write(sparks(0):read(), { premultiplied = true, format = "rgba8" })
    local copied, layers, cb = gpu:image(shape), gpu:stack({ gpu:image(shape) }):render(), gpu:command_buffer()
    cb:copy { src = written, dst = copied }
    light:encode(cb, { dst = layers:layer(0) })
    cb:commit()
    local pictures = { light:render(), written, copied, layers:layer(0) }
    if require("umbra").formats("png")[1].writes then
      local path = support.folder() .. "/sparks.png"
      sparks(0):save(path)
      pictures[5] = gpu:open(path, { tile = 16 }):unpremultiply { keep_light = true }
      pictures[6] = pictures[5]:render()
    end
    for _, picture in ipairs(pictures) do
      expect_same(picture:guided { radius = 2 }, sparks(1):render({ format = "rgba32f" }):guided { radius = 2 }, 1e-3)
    end
  end)

  it("light goes back to the host as it came", function()
    local given = sparks(0, "rgba32f")
    local written = gpu:image({ width = WIDTH, height = HEIGHT, format = "rgba32f" })
      :write(given:read(), { premultiplied = true })
    assert.equal(given:read(), written:read { premultiplied = true })
    assert.equal(given:read(), given:unpremultiply({ keep_light = true }):premultiply({ keep_light = true }):read())
  end)

  it("a user's kernel may give light", function()
    local source = [[
      /// @gives_light %s
      vec4 ghost(vec4 src, bool glows, float alpha) { return glows ? vec4(src.rgb / alpha, alpha) : src; }]]
    local ghost, opaque = gpu:kernel { source = source:format "glows" }, sparks(1):render { format = "rgba32f" }
    expect_same(sparks(1):apply(ghost, { glows = true, alpha = 2 ^ -19 }):sobel(), opaque:sobel(), 1e-3)
    assert.equal("rgba8", sparks(1):apply(ghost, { glows = false, alpha = 1 }).format)
    support.fails(function() gpu:kernel { source = source:format "alpha" } end, "@gives_light", "'alpha'")
  end)

  it("prefilter keeps the colour of a wholly transparent cube map, and takes alpha as data if told to", function()
    local clear = gpu:solid({ 0.2, 0.4, 0.8, 0 }):render { size = { 8, 8 }, cube = true, format = "rgba32f" }
    support.expect(clear:prefilter(3):level(2):face(0), function() return { 0.2, 0.4, 0.8, 0 } end)
    local packed = cutout({ 1, 0, 1, 0 }):to_cube { 8, alpha = "data" }
    local function colors(cube) return cube:max { 0, 0, 0, 1 } end
    support.expect(colors(packed:prefilter { 3, alpha = "data" }:level(1):face(4)),
      support.reader(colors(packed):prefilter(3):level(1):face(4)))
  end)
end)
