local support = require "spec.support"
local formula = require "spec.support.formula"

local between, clamp, expect_row = formula.between, formula.clamp, formula.expect_row
local atan2 = rawget(math, "atan2") or math.atan

describe("the generator", function()
  local gpu = support.context()

  describe("solid", function()
    formula.holds(gpu, "solid", { color = between(0, 1) }, function(a) return a.color end)
  end)

  describe("uv", function()
    formula.holds(gpu, "uv", {}, function(_, x, y) return { x / formula.WIDTH, y / formula.HEIGHT, 0, 1 } end)
  end)

  describe("gradient", function()
    for shape, progress in pairs {
      linear = function(reach, turn) return reach * math.cos(turn) end,
      radial = function(reach) return reach end,
      conic = function(_, turn) return turn / (2 * math.pi) % 1 end,
    } do
      describe(shape, function()
        local color = between(0.2, 1)
        local arguments = {
          a = between(3, 7), b = between(9, 14), from = color, to = color, shape = shape, warp = between(-2, 2),
        }
        formula.holds(gpu, "gradient", arguments, function(a, x, y)
          local px, py, bx, by = x + a.warp[1] - a.a[1], y + a.warp[2] - a.a[2], a.b[1] - a.a[1], a.b[2] - a.a[2]
          local t = clamp(progress(math.sqrt((px ^ 2 + py ^ 2) / (bx ^ 2 + by ^ 2)), atan2(py, px) - atan2(by, bx)))
          return formula.weighted(a.from, 1 - t, a.to, t)
        end)

        it("is past its end where it has no length", function()
          expect_row(gpu:gradient { a = { 1.5, 0.5 }, b = { 1.5, 0.5 }, shape = shape, size = { 3, 1 } }, { 1, 1, 1 })
        end)
      end)
    end

    it("is defined at the centre of a cone, and along its axis", function()
      expect_row(gpu:gradient { a = { 1.5, 0.5 }, b = { 9, 0.5 }, shape = "conic", size = { 3, 1 } }, { 0.5, 0, 0 })
    end)

    it("shows no green from opaque red to transparent green", function()
      expect_row(gpu:gradient({ 0, 0 }, { 2, 0 }, "#ff0000", "#00ff0000", { size = { 2, 1 } }),
        { { 1, 0, 0, 0.75 }, { 1, 0, 0, 0.25 } })
    end)
  end)

  describe("checker", function()
    local arguments = { cell = between(2, 5), even = between(0, 1), odd = between(0, 1), warp = between(-30, 5) }
    formula.holds(gpu, "checker", arguments, function(a, x, y)
      local column, line = math.floor((x + a.warp[1]) / a.cell[1]), math.floor((y + a.warp[2]) / a.cell[2])
      return (column + line) % 2 == 0 and a.even or a.odd
    end)

    it("gives a pixel that lies on a line to the square after it", function()
      for _, cell in ipairs { 3, 7, 41, 47 } do
        support.expect(gpu:checker { cell = cell, warp = -100.5, size = { 400, 1 } }, function(x)
          return 1 - (math.floor((x - 100) / cell) + math.floor(-100 / cell)) % 2
        end, 0)
      end
    end)

    it("starts white, in squares of 8", function()
      support.expect(gpu:checker { size = { 16, 16 } }, function(x, y) return (x < 8) == (y < 8) and 1 or 0 end, 0)
    end)
  end)
end)
