local support = require "spec.support"
local formula = require "spec.support.formula"

local picture, between, each, clamp = formula.picture, formula.between, formula.each, formula.clamp
local row, expect_row = formula.row, formula.expect_row

local function to_linear(c) return c <= 0.04045 and c / 12.92 or ((c + 0.055) / 1.055) ^ 2.4 end
local function to_srgb(c) return c <= 0.0031308 and c * 12.92 or 1.055 * c ^ (1 / 2.4) - 0.055 end

describe("the tone kernel", function()
  local gpu = support.context()

  describe("brightness", function()
    formula.holds(gpu, "brightness", { src = picture, factor = between(0, 3) }, function(a)
      return each(a.src, function(c) return c * a.factor end)
    end)
  end)

  describe("contrast", function()
    formula.holds(gpu, "contrast", { src = picture, amount = between(0, 3) }, function(a)
      return each(a.src, function(c) return (c - 0.5) * a.amount + 0.5 end)
    end)
  end)

  describe("gamma", function()
    formula.holds(gpu, "gamma", { src = picture, value = between(0.3, 3) }, function(a)
      return each(a.src, function(c) return math.max(c, 0) ^ (1 / a.value) end)
    end)

    it("takes NaN and minus infinity as 0", function()
      expect_row(row(gpu, { 0 / 0, -math.huge }):gamma(2), { 0, 0 })
    end)

    it("takes an image whose value is 0 as the limit", function()
      expect_row(row(gpu, { 0, 0.5 }):gamma(row(gpu, { 0, 0 })), { 0, 0 })
    end)
  end)

  describe("invert", function()
    formula.holds(gpu, "invert", { src = picture }, function(a)
      return each(a.src, function(c) return 1 - c end)
    end)
  end)

  describe("vignette", function()
    local arguments = { src = picture, amount = between(0, 1), inner = between(0, 0.3), outer = between(0.4, 0.9) }
    local function vignette(a, x, y)
      local reach = math.sqrt((x / formula.WIDTH - 0.5) ^ 2 + (y / formula.HEIGHT - 0.5) ^ 2)
      return each(a.src, function(c) return c * (1 - a.amount * formula.smoothstep(a.inner, a.outer, reach)) end)
    end
    formula.holds(gpu, "vignette", arguments, vignette)

    it("takes half the light from 0.3 to 0.9 by default", function()
      support.expect(gpu:solid { color = 1, size = { formula.WIDTH, formula.HEIGHT } }:vignette(), function(x, y)
        return vignette({ src = { 1, 1, 1, 1 }, amount = 0.5, inner = 0.3, outer = 0.9 }, x + 0.5, y + 0.5)
      end)
    end)

    it("has a hard edge where inner and outer meet", function()
      expect_row(row(gpu, { 1, 1, 1 }):vignette(1, 0.2, 0.2), { 0, 1, 0 })
    end)
  end)

  describe("exposure", function()
    formula.holds(gpu, "exposure", { src = picture, stops = between(-3, 3) }, function(a)
      return each(a.src, function(c) return to_srgb(to_linear(c) * 2 ^ a.stops) end)
    end)
  end)

  describe("to_linear", function()
    formula.holds(gpu, "to_linear", { src = picture }, function(a) return each(a.src, to_linear) end)
  end)

  describe("to_srgb", function()
    formula.holds(gpu, "to_srgb", { src = picture }, function(a) return each(a.src, to_srgb) end)

    it("undoes to_linear for every byte", function()
      local bytes = support.image(gpu, 256, 1, "rgba8", function(x) return x / 255 end)
      assert.equal(bytes:read(), bytes:to_linear():to_srgb():read())
    end)
  end)

  describe("levels", function()
    local arguments = { src = picture, from = { 0.125, 0.75 }, to = between(0, 1), gamma = between(0.4, 2) }
    formula.holds(gpu, "levels", arguments, function(a)
      return each(a.src, function(c)
        return a.to[1] + clamp((c - 0.125) / 0.625) ^ (1 / a.gamma) * (a.to[2] - a.to[1])
      end)
    end)

    it("makes a step of an empty range, and a negative of a reversed one", function()
      local values = row(gpu, { 0.25, 0.5, 0.75 })
      expect_row(values:levels { 0.5, 0.5 }, { 0, 1, 1 })
      expect_row(values:levels { 1, 0 }, { 0.75, 0.5, 0.25 })
    end)
  end)

  describe("threshold", function()
    local arguments = { src = picture, level = between(0.2, 0.8), softness = between(0.1, 1) }
    formula.holds(gpu, "threshold", arguments, function(a)
      return each(a.src, function(c) return clamp((c - a.level) / a.softness + 0.5) end)
    end)

    it("includes each byte whose value is the level", function()
      local bytes = support.image(gpu, 256, 1, "r8", function(x) return x / 255 end)
      support.expect(bytes:threshold(support.image(gpu, 256, 1, "r32f", function(x) return x / 255 end)),
        function() return 1 end, 0)
    end)

    it("is a step that includes 0.5 by default", function()
      expect_row(row(gpu, { -3, 0.4999, 0.5, 7 }):threshold(), { 0, 0, 1, 1 }, 0)
    end)
  end)

  describe("posterize", function()
    formula.holds(gpu, "posterize", { src = picture, levels = 5 }, function(a)
      return each(a.src, function(c) return math.floor(clamp(c) * 4 + 0.5) / 4 end)
    end)
  end)

  describe("dither", function()
    local function bayer(x, y, side)
      local corner = ({ [0] = 0, 2, 3, 1 })[math.floor(y * 2 / side) % 2 * 2 + math.floor(x * 2 / side) % 2]
      return side == 1 and 0 or 4 * bayer(x, y, side / 2) + corner
    end
    formula.holds(gpu, "dither", { src = picture, levels = 3 }, function(a, x, y)
      return each(a.src, function(c) return math.floor(clamp(c) * 2 + (bayer(x, y, 8) + 0.5) / 64) / 2 end)
    end)

    it("keeps the mean of a grey between two bytes", function()
      local tile, sum = gpu:solid(100.25 / 255):dither():render { size = { 8, 8 }, format = "r8" }, 0
      for _, value in ipairs(support.unpack("r8", tile:read())) do
        sum = sum + value * 255
      end
      assert.near(100.25, sum / 64, 1e-9)
    end)

    it("leaves 8-bit colour as it is", function()
      local bytes = support.image(gpu, 256, 8, "rgba8", function(x) return x / 255 end)
      assert.equal(bytes:read(), bytes:dither():read())
    end)
  end)

  describe("tonemap", function()
    local curves = {
      aces = function(c) return clamp(c * (2.51 * c + 0.03) / (c * (2.43 * c + 0.59) + 0.14)) end,
      reinhard = function(c) return c / (1 + c) end,
    }
    for name, curve in pairs(curves) do
      describe(name, function()
        formula.holds(gpu, "tonemap", { src = picture, curve = name }, function(a)
          return each(a.src, function(c) return curve(math.max(c, 0)) end)
        end)

        it("takes any brightness", function()
          expect_row(row(gpu, { 5, 300, 1e30, math.huge }):tonemap(name), { curve(5), curve(300), 1, 1 })
        end)
      end)
    end
  end)

  describe("grain", function()
    local noise
    setup(function() noise = support.reader(gpu:white_noise { seed = 9, size = { formula.WIDTH, formula.HEIGHT } }) end)

    formula.holds(gpu, "grain", { src = picture, amount = between(0, 0.2), seed = 9 }, function(a, x, y)
      local u, luma = noise(x - 0.5, y - 0.5)[1], clamp(formula.luma(a.src))
      local triangular = u < 0.5 and math.sqrt(2 * u) - 1 or 1 - math.sqrt(2 * (1 - u))
      return each(a.src, function(c) return c + a.amount * math.sqrt(6) * triangular * 4 * luma * (1 - luma) end)
    end)

    it("has a mean of 0 and the stated deviation, and another pattern for each seed", function()
      local function grains(seed)
        local grey = gpu:solid(0.5):grain(0.1, seed):render { size = { 128, 128 }, format = "r32f" }
        return support.unpack("r32f", grey:read())
      end
      local first, second, mean, variance, covariance = grains(1), grains(2), 0, 0, 0
      for i, value in ipairs(first) do
        mean = mean + (value - 0.5) / #first
        variance = variance + (value - 0.5) ^ 2 / #first
        covariance = covariance + (value - 0.5) * (second[i] - 0.5) / #first
      end
      -- Four standard errors of 128 x 128 samples.
      assert.near(0, mean, 4 * 0.1 / 128)
      assert.near(0.1, math.sqrt(variance), 4 * 0.1 / 128)
      assert.near(0, covariance / variance, 4 / 128)
    end)
  end)
end)
