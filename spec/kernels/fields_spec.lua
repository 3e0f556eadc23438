-- The kernels that combine and paint distance fields.
local support = require "spec.support"
local formula = require "spec.support.formula"

local picture, between = formula.picture, formula.between
local row, expect_row = formula.row, formula.expect_row

local function smooth_min(a, b, radius)
  local share = formula.clamp(0.5 + 0.5 * (b - a) / radius)
  return b + (a - b) * share - radius * share * (1 - share)
end

describe("the field kernel", function()
  local gpu = support.context()

  for name, signs in pairs { union = { 1, 1 }, intersect = { -1, -1 }, cut = { -1, 1 } } do
    describe(name, function()
      formula.holds(gpu, name, { a = picture, b = between(-1, 1), blend = between(0.1, 1) }, function(a)
        return signs[1] * smooth_min(signs[1] * a.a, signs[2] * a.b, a.blend)
      end)
    end)
  end

  it("union, intersect and cut are exact without a blend", function()
    local a, b = row(gpu, { -2, 3, 5, 1e30 }), row(gpu, { 1, -4, 5, 1e30 })
    for _, blend in ipairs { {}, { blend = 0 } } do
      expect_row(a:union(b, blend), { -2, -4, 5, 1e30 }, 1e-7)
      expect_row(a:intersect(b, blend), { 1, 3, 5, 1e30 }, 1e-7)
      expect_row(a:cut(b, blend), { -1, 4, 5, 1e30 }, 1e-7)
    end
  end)

  it("union with an infinitely far shape changes nothing", function()
    local far = row(gpu, { math.huge })
    assert.equal(2, (far:union(2, 5):pixel(0, 0)))
    assert.equal(math.huge, (far:union(far, 5):pixel(0, 0)))
  end)

  describe("grow", function()
    formula.holds(gpu, "grow", { field = picture, amount = between(-9, 9) }, function(a) return a.field - a.amount end)
  end)

  describe("outline", function()
    formula.holds(gpu, "outline", { field = picture, width = between(0, 9) }, function(a)
      return math.abs(a.field) - a.width / 2
    end)
  end)

  describe("fill", function()
    local arguments = { field = picture, color = between(0, 1), background = picture, feather = between(0.5, 3) }
    formula.holds(gpu, "fill", arguments, function(a)
      return formula.over(a.color, formula.clamp(0.5 - a.field / a.feather), a.background)
    end)

    it("is white on clear by default, with no dark fringe", function()
      expect_row(row(gpu, { -1, 0, 0.25, 1 }):fill(), { 1, { 1, 1, 1, 0.5 }, { 1, 1, 1, 0.25 }, { 0, 0, 0, 0 } })
    end)

    it("has a hard edge with no feather", function()
      expect_row(row(gpu, { -0.01, 0.01 }):fill(1, 0, 0), { 1, 0 })
    end)
  end)

  describe("glow", function()
    local arguments = { field = picture, color = between(0, 1), radius = between(0.5, 2), background = picture }
    formula.holds(gpu, "glow", arguments, function(a)
      return formula.over(a.color, (1 - formula.smoothstep(0, a.radius, a.field)) ^ 2, a.background)
    end)

    it("is the bare shape at radius 0, on clear", function()
      expect_row(row(gpu, { -1, 0, 0.01 }):glow(1, 0), { 1, 1, { 0, 0, 0, 0 } })
    end)
  end)

  for _, name in ipairs { "fill", "glow" } do
    describe(name, function()
      local function painted(field, color, background)
        return field:apply(name,
          { color = color, background = background, [name == "fill" and "feather" or "radius"] = 6 })
      end
      local function disc() return gpu:circle { center = { 12, 12 }, radius = 5, size = { 24, 24 } } end

      it("keeps white over white at 255", function()
        assert.equal(("\255"):rep(24 * 24 * 4), painted(disc(), "#ffffff", "#ffffff"):read())
      end)

      it("shows no green from a transparent green background", function()
        local at, partly_covered = support.reader(painted(disc(), "#ff0000", "#00ff0000")), 0
        for x = 0, 23 do
          local pixel = at(x, 12)
          if pixel[4] > 0 then
            assert.same({ 1, 0, 0 }, { pixel[1], pixel[2], pixel[3] })
            partly_covered = partly_covered + (pixel[4] < 1 and 1 or 0)
          end
        end
        assert.is_true(partly_covered >= 8)
      end)

      it("changes no byte with a paint of (200, 200, 200, 0)", function()
        local photo = support.random_image(gpu, 24, 24, "rgba8", support.random(2))
        assert.equal(photo:read(), painted(disc(), "#c8c8c800", photo):read())
      end)

      it("takes NaN and infinity as outside, and minus infinity as inside", function()
        expect_row(painted(row(gpu, { 0 / 0, math.huge, -math.huge }), 1, 0.25), { 0.25, 0.25, 1 })
      end)
    end)
  end
end)
