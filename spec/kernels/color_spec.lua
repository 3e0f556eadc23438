local support = require "spec.support"
local formula = require "spec.support.formula"

local picture, between, each, clamp = formula.picture, formula.between, formula.each, formula.clamp
local row, expect_row = formula.row, formula.expect_row

local NAN = 0 / 0

describe("the colour kernel", function()
  local gpu = support.context()

  describe("saturation", function()
    formula.holds(gpu, "saturation", { src = picture, amount = between(0, 3) }, function(a)
      local luma = formula.luma(a.src)
      return each(a.src, function(c) return luma + (c - luma) * a.amount end)
    end)
  end)

  describe("tint", function()
    formula.holds(gpu, "tint", { src = picture, color = between(0, 1) }, function(a)
      return { a.src[1] * a.color[1], a.src[2] * a.color[2], a.src[3] * a.color[3], a.src[4] * a.color[4] }
    end)
  end)

  describe("opacity", function()
    formula.holds(gpu, "opacity", { src = picture, amount = between(0, 1) }, function(a)
      return { a.src[1], a.src[2], a.src[3], a.src[4] * a.amount }
    end)
  end)

  describe("premultiply", function()
    formula.holds(gpu, "premultiply", { src = picture }, function(a)
      return each(a.src, function(c) return c * a.src[4] end)
    end)
  end)

  describe("unpremultiply", function()
    formula.holds(gpu, "unpremultiply", { src = picture }, function(a)
      return each(a.src, function(c) return a.src[4] == 0 and 0 or c / a.src[4] end)
    end)
  end)

  describe("hue", function()
    local function to_hsv(r, g, b)
      local value = math.max(r, g, b)
      local chroma = value - math.min(r, g, b)
      local sector = chroma == 0 and 0 or value == r and (g - b) / chroma or value == g and (b - r) / chroma + 2
        or (r - g) / chroma + 4
      return 60 * sector, chroma, value
    end
    formula.holds(gpu, "hue", { src = picture, angle = between(-720, 720) }, function(a)
      local hue, c, value = to_hsv(a.src[1], a.src[2], a.src[3])
      local sector = (hue + a.angle) % 360 / 60
      local x = c * (1 - math.abs(sector % 2 - 1))
      local wheel = { { c, x, 0 }, { x, c, 0 }, { 0, c, x }, { 0, x, c }, { x, 0, c }, { c, 0, x } }
      local rgb = wheel[math.floor(sector) + 1]
      return each(a.src, function(_, i) return rgb[i] + value - c end)
    end)

    it("takes red to green, and leaves greys", function()
      expect_row(row(gpu, { { 1, 0, 0 }, 0, 0.5, 1 }):hue(120), { { 0, 1, 0 }, 0, 0.5, 1 })
    end)
  end)

  describe("color_matrix", function()
    local weights = between(-1, 1)
    local arguments = { src = picture, red = weights, green = weights, blue = weights, offset = weights }
    formula.holds(gpu, "color_matrix", arguments, function(a)
      return each(a.src, function(_, i)
        local line = ({ a.red, a.green, a.blue })[i]
        return line[1] * a.src[1] + line[2] * a.src[2] + line[3] * a.src[3] + a.offset[i]
      end)
    end)
  end)

  describe("chroma_key", function()
    local function to_ycbcr(color)
      local y = formula.luma(color)
      return y, (color[3] - y) / 1.8556, (color[1] - y) / 1.5748
    end
    local arguments = {
      src = picture, color = between(0, 1), tolerance = between(0, 0.3), softness = between(0.1, 0.5),
      spill = between(0, 1),
    }
    formula.holds(gpu, "chroma_key", arguments, function(a)
      local y, cb, cr = to_ycbcr(a.src)
      local _, key_cb, key_cr = to_ycbcr(a.color)
      local kept = clamp((math.sqrt((cb - key_cb) ^ 2 + (cr - key_cr) ^ 2) - a.tolerance) / a.softness)
      local spilt = a.spill * math.max(cb * key_cb + cr * key_cr, 0) / (key_cb ^ 2 + key_cr ^ 2)
      local r, b = y + 1.5748 * (cr - spilt * key_cr), y + 1.8556 * (cb - spilt * key_cb)
      return { r, (y - 0.2126 * r - 0.0722 * b) / 0.7152, b, a.src[4] * kept }
    end)

    it("removes a green screen by default, and keeps skin and grey", function()
      expect_row(row(gpu, { { 0, 1, 0 }, { 0.1, 0.85, 0.15 }, { 0.9, 0.7, 0.6 }, 0.5 }):chroma_key(),
        { { 0, 1, 0, 0 }, { 0.1, 0.85, 0.15, 0 }, { 0.9, 0.7, 0.6 }, 0.5 })
    end)

    it("leaves no green in a fringe at full spill", function()
      local fringe = { 0.4, 0.6, 0.4 }
      expect_row(row(gpu, { fringe }):chroma_key { spill = 1 }, { formula.luma(fringe) })
    end)

    it("removes the very colour, and not the next byte, with no tolerance or softness", function()
      for blue = 0, 254, 9 do
        local bytes = support.image(gpu, 2, 1, "rgba8", function(x) return { 0.2, 0.6, (blue + x) / 255 } end)
        expect_row(bytes:chroma_key(("#3399%02x"):format(blue), 0, 0):channel "a", { 0, 1 }, 0)
      end
    end)

    it("takes a grey key and no softness", function()
      expect_row(row(gpu, { 0.3, { 1, 0, 0 } }):chroma_key(0.7, 0.1, 0, 1), { { 0.3, 0.3, 0.3, 0 }, { 1, 0, 0 } })
    end)
  end)

  describe("ramp", function()
    local stops = { { 0.1, { 1, 0, 0, 1 } }, { 0.3, { 0, 0.5, 1, 0.25 } }, { 0.9, { 1, 1, 0, 0.75 } } }
    formula.holds(gpu, "ramp", { src = picture, stops = stops }, function(a)
      local span = a.src < stops[2][1] and 1 or 2
      local t = clamp((a.src - stops[span][1]) / (stops[span + 1][1] - stops[span][1]))
      return formula.weighted(stops[span][2], 1 - t, stops[span + 1][2], t)
    end)

    it("takes stops in any order, and two at one position as an edge", function()
      local values = row(gpu, { 0.25, 0.499, 0.5, 0.75 })
      expect_row(values:ramp { { 1, 0 }, { 0.5, 1 }, { 0, 0 }, { 0.5, 0.5 } }, { 0.5, 0.998, 0.5, 0.25 })
    end)

    it("takes no stops, one, or a thousand", function()
      local values, squares = row(gpu, { 0.25, 0.8 }), {}
      for i = 1, 1000 do
        squares[i] = { i / 1000, (i / 1000) ^ 2 }
      end
      expect_row(values:ramp { stops = {} }, { { 0, 0, 0, 0 }, { 0, 0, 0, 0 } })
      expect_row(values:ramp { { 0.5, "#ff0000" } }, { { 1, 0, 0 }, { 1, 0, 0 } })
      expect_row(values:ramp(squares), { 0.0625, 0.64 })
    end)

    it("shows no green from opaque red to transparent green", function()
      expect_row(row(gpu, { 0.25, 0.75 }):ramp { { 0, "#ff0000" }, { 1, "#00ff0000" } },
        { { 1, 0, 0, 0.75 }, { 1, 0, 0, 0.25 } })
    end)

    it("gives infinities the outer stops, and NaN the first", function()
      expect_row(row(gpu, { -math.huge, math.huge, NAN }):ramp { { 0, 0.25 }, { 1, 0.75 } }, { 0.25, 0.75, 0.25 })
    end)

    it("names a malformed stop", function()
      support.fails(function() gpu:ramp(0.5, { { 0, "#000000" }, { 1 } }) end, "ramp", "item 2", "stops")
    end)
  end)
end)

describe("every colour kernel", function()
  local gpu = support.context()

  it("changes nothing with neutral defaults", function()
    local image, at = support.random_image(gpu, 9, 7, "rgba32f", support.random(1))
    local graded = image:brightness():contrast():saturation():gamma():exposure():hue():levels():color_matrix():remap()
    support.expect(graded, at)
  end)

  it("that is componentwise keeps a field a field", function()
    local field = gpu:circle({ 0, 0 }, 1)
    for _, name in ipairs { "invert", "gamma", "contrast", "levels", "threshold", "abs", "remap" } do
      assert.equal("r32f", field[name](field).format, name)
    end
    for _, name in ipairs { "add", "subtract", "multiply", "divide", "min", "max", "mix" } do
      assert.equal("r32f", field[name](field, 2).format, name)
      assert.equal("rgba8", field[name](field, "#ff0000").format, name)
    end
  end)

  it("that clamps takes NaN as 0, and infinities as 0 and 1", function()
    local wild = row(gpu, { NAN, -math.huge, math.huge })
    for _, name in ipairs { "levels", "threshold", "posterize", "dither", "tonemap" } do
      expect_row(wild[name](wild), { 0, 0, 1 })
    end
  end)

  it("that weighs by alpha gives zero for hidden colour that is not finite", function()
    local hidden = row(gpu, { { NAN, math.huge, -1, 0 } })
    expect_row(hidden:premultiply(), { { 0, 0, 0, 0 } })
    expect_row(hidden:unpremultiply(), { { 0, 0, 0, 0 } })
  end)

  it("refuses a constant that is out of range or not finite, by name", function()
    local grey = gpu:solid(0.5)
    for name, argument in pairs {
      brightness = "factor", contrast = "amount", saturation = "amount", gamma = "value", opacity = "amount",
      vignette = "amount", levels = "gamma", threshold = "softness", posterize = "levels", dither = "levels",
      grain = "amount", chroma_key = "tolerance",
    } do
      for _, value in ipairs { -1, NAN, math.huge } do
        support.fails(function() grey[name](grey, { [argument] = value }) end, name, argument)
      end
    end
  end)
end)
