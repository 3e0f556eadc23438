-- The reference follows W3C Compositing and Blending Level 1, case by case.
local support = require "spec.support"
local formula = require "spec.support.formula"

local each, row, expect_row = formula.each, formula.row, formula.expect_row

local function screen(b, s) return b + s - b * s end
local function hard_light(b, s) return s <= 0.5 and b * 2 * s or screen(b, 2 * s - 1) end

local separable = {
  normal = function(_, s) return s end,
  multiply = function(b, s) return b * s end,
  screen = screen,
  overlay = function(b, s) return hard_light(s, b) end,
  darken = math.min,
  lighten = math.max,
  color_dodge = function(b, s) return b == 0 and 0 or s == 1 and 1 or math.min(1, b / (1 - s)) end,
  color_burn = function(b, s) return b == 1 and 1 or s == 0 and 0 or 1 - math.min(1, (1 - b) / s) end,
  hard_light = hard_light,
  soft_light = function(b, s)
    local d = b <= 0.25 and ((16 * b - 12) * b + 4) * b or math.sqrt(b)
    return s <= 0.5 and b - (1 - 2 * s) * b * (1 - b) or b + (2 * s - 1) * (d - b)
  end,
  difference = function(b, s) return math.abs(b - s) end,
  exclusion = function(b, s) return b + s - 2 * b * s end,
  add = function(b, s) return b + s end,
}
local takes_any_range = { normal = true, add = true, multiply = true, darken = true, lighten = true, difference = true }

local function lum(c) return 0.3 * c[1] + 0.59 * c[2] + 0.11 * c[3] end
local function least(c) return math.min(c[1], c[2], c[3]) end
local function sat(c) return math.max(c[1], c[2], c[3]) - least(c) end

local function set_lum(color, l)
  local c = each(color, function(v) return v + l - lum(color) end)
  local n, x = least(c), least(c) + sat(c)
  c = n < -1e-12 and each(c, function(v) return l + (v - l) * l / (l - n) end) or c
  return x > 1 + 1e-12 and each(c, function(v) return l + (v - l) * (1 - l) / (x - l) end) or c
end

local function set_sat(c, s)
  return each(c, function(v) return sat(c) > 0 and (v - least(c)) * s / sat(c) or 0 end)
end

local modes = {
  hue = function(b, s) return set_lum(set_sat(s, sat(b)), lum(b)) end,
  saturation = function(b, s) return set_lum(set_sat(b, sat(s)), lum(b)) end,
  color = function(b, s) return set_lum(s, lum(b)) end,
  luminosity = function(b, s) return set_lum(b, lum(s)) end,
}
for name, mix in pairs(separable) do
  modes[name] = function(b, s) return each(b, function(v, i) return mix(v, s[i]) end) end
end

local function blend(src, top, mode, opacity)
  local function ranged(color) return takes_any_range[mode] and color or each(color, formula.clamp) end
  local mixed = modes[mode](ranged(src), ranged(top))
  return formula.over(each(top, function(v, i) return (1 - src[4]) * v + src[4] * mixed[i] end), opacity, src)
end

describe("blend", function()
  local gpu = support.context()

  it("says what to do with a top of another size", function()
    local photo, logo = gpu:image { width = 16, height = 9 }, gpu:image { width = 4, height = 4 }
    support.fails(function() photo:blend(logo) end, "'top' is 4 x 4, but 'src' is 16 x 9", "`place`", "`resize`")
  end)

  it("has the 16 modes of the standard, and add", function()
    local choices = gpu:kernel("blend").params[3].choices
    assert.equal(17, #choices)
    for _, mode in ipairs(choices) do
      assert.is_function(modes[mode], mode)
    end
  end)

  describe("by default", function()
    local arguments = { src = formula.picture, top = formula.picture, opacity = formula.between(0, 1) }
    formula.holds(gpu, "blend", arguments, function(a)
      return formula.over(a.top, a.opacity, a.src)
    end)
  end)

  for mode in pairs(modes) do
    describe(mode, function()
      local arguments = { src = formula.picture, top = formula.picture, mode = mode, opacity = 0.75 }
      formula.holds(gpu, "blend", arguments, function(a)
        return blend(a.src, a.top, mode, 0.75)
      end)

      it("is right for every pair of black, white, grey and pure colours", function()
        local colors = {
          { 0, 0, 0, 1 }, { 1, 1, 1, 1 }, { 0.5, 0.5, 0.5, 1 }, { 1, 0, 0, 1 }, { 0, 1, 1, 1 }, { 0.25, 0, 1, 1 },
        }
        local src = support.image(gpu, #colors, #colors, "rgba32f", function(x) return colors[x + 1] end)
        local top = support.image(gpu, #colors, #colors, "rgba32f", function(_, y) return colors[y + 1] end)
        support.expect(src:blend(top, mode, 1), function(x, y) return blend(colors[x + 1], colors[y + 1], mode, 1) end)
      end)

      it("changes no byte under an overlay of (200, 200, 200, 0)", function()
        local random = support.random(3)
        local src = support.image(gpu, 8, 8, "rgba8", function(x) return { random(), random(), random(), x / 7 } end)
        local top = src:matching { data = string.char(200, 200, 200, 0):rep(64) }
        assert.equal(src:read(), src:blend(top, mode, 1):read())
      end)

      it("lets no hidden colour show, even one that is not finite", function()
        local red, green, wild = { 1, 0, 0, 0.5 }, { 0, 1, 0, 0 }, { 0 / 0, math.huge, -math.huge, 0 }
        expect_row(row(gpu, { red, red, green, wild }):blend(row(gpu, { green, wild, red, red }), mode, 1),
          { red, red, red, red })
      end)
    end)
  end

  it("keeps white over white at 255, whatever the alphas", function()
    local src = support.image(gpu, 32, 32, "rgba8", function(x) return { 1, 1, 1, x / 31 } end)
    local top = support.image(gpu, 32, 32, "rgba8", function(_, y) return { 1, 1, 1, y / 31 } end)
    support.expect(src:blend(top):combine(1, 1), function() return 1 end, 0)
  end)
end)
