-- Nothing is clamped inside a chain, and data keeps its range in an image and in a file.
local support = require "spec.support"

describe("a value's range", function()
  local gpu = support.context()

  local function saved(picture) return gpu:decode(picture:to_bytes "tif") end

  it("survives a slice, a face, a level and mips", function()
    local volume = gpu:solid { color = 0.75 }:render { size = { 4, 4, 2 } }
    local cube = gpu:solid { color = 0.75 }:render { size = { 4, 4 }, cube = true }
    local parts = { (volume * 4):slice(1), (cube * 4):face(2), (volume:slice(0) * 4):mips():level(1) }
    for _, part in ipairs(parts) do
      support.expect(part / 4, function() return 191 / 255 end)
    end
  end)

  it("is kept in a TIFF of labels, or of Lab", function()
    local dots = support.image(gpu, 8, 1, "r8", function(x) return x % 2 end)
    support.expect(saved(dots:label()), function(x) return x % 2 * (x + 1) / 2 end)
    assert.is_near(100, saved(gpu:solid { color = "white", size = { 2, 2 } }:to_lab()):pixel(0, 0), 0.01)
  end)

  it("is 0..1 for a mask, which saves as bytes whatever it was made of", function()
    local mask = support.image(gpu, 4, 1, "r32f", function(x) return 100 * x end):greater(150)
    for _, picture in ipairs { mask, mask:render(), mask:invert():invert() } do
      assert.equal("rgba8", saved(picture).format)
      support.expect(saved(picture), function(x) return x > 1 and 1 or 0 end)
    end
  end)

  it("is kept by a vector field, whether or not its inputs were rendered", function()
    local distance = gpu:circle({ 0.5, 0.5 }, 2, { size = { 6, 1 } })
    for _, d in ipairs { distance, distance:render() } do
      support.expect(gpu:combine(d, -d, 0):render(), function(x) return { x - 2, 2 - x, 0 } end)
      assert.equal("rgba32f", gpu:combine(d, -d, 0).format)
    end
  end)

  it("is not changed by a pad of nothing", function()
    local field = support.image(gpu, 6, 5, "r32f", function(x, y) return x * y / 20 end)
    support.expect(field:pad { margin = 0 }:sobel(), support.reader(field:sobel()))
  end)

  it("fills the `size` of a statistic, rendered or encoded", function()
    local mean = support.image(gpu, 4, 1, "r32f", function(x) return x end):mean { size = { 3, 2 } }
    assert.same({ 3, 2, 3 }, { mean:render().width, mean:render().height, mean:encode(gpu:command_buffer()).width })
    support.expect(mean, function() return 1.5 end)
  end)
end)
