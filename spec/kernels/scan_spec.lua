local near = require "spec.kernels.neighbourhood"
local support = require "spec.support"

local STEPS = { right = { 1, 0 }, left = { -1, 0 }, down = { 0, 1 }, up = { 0, -1 } }

describe("scan", function()
  local gpu = support.context()

  -- As a sum over the pixels before, each with its weight.
  local function scanned(image, direction, keep, add, clamps)
    local pixel_at, step = near.fetcher(image, "clamp"), STEPS[direction]
    return function(x, y)
      local sum, total, power = { 0, 0, 0, 0 }, 0, 1
      local function include(weight)
        local pixel = pixel_at(x, y)
        for i = 1, 4 do
          sum[i] = sum[i] + weight * pixel[4] * (i < 4 and pixel[i] or 1)
        end
        total = total + weight
      end
      while x >= 0 and y >= 0 and x < image.width and y < image.height do
        include(power * add)
        x, y, power = x - step[1], y - step[2], power * keep
      end
      include(clamps and power or 0)
      local scale = sum[4] > 0 and total / sum[4] or 0
      return { sum[1] * scale, sum[2] * scale, sum[3] * scale, sum[4] / total }
    end
  end

  for direction, step in pairs(STEPS) do
    it("filters a picture with alpha going " .. direction, function()
      local image = near.picture(gpu, step[1] == 0 and 11 or 141, step[1] == 0 and 141 or 11, "rgba32f")
      local out = image:scan { direction = direction, keep = 0.7, add = 0.3, edge = "clamp" }
      support.expect(out, scanned(image, direction, 0.7, 0.3, true), 1e-3)
      support.expect(out:crop({ 3, 5 }, { 6, 4 }), function(x, y)
        return scanned(image, direction, 0.7, 0.3, true)(x + 3, y + 5)
      end, 1e-3)
    end)
  end

  it("makes an exact summed-area table", function()
    local ones = support.image(gpu, 300, 270, "r32f", function() return 1 end)
    support.expect(ones:scan():scan "down", function(x, y) return (x + 1) * (y + 1) end, 0)
  end)

  it("starts from 0, keeps an opaque picture opaque, and sums alpha that is data", function()
    local image = support.image(gpu, 5, 1, "rgba32f", function() return { 1, 2, 3, 1 } end)
    local function sum(x) return (1 - (-0.5) ^ (x + 1)) / 1.5 end
    support.expect(image:scan { keep = -0.5 }, function(x) return { sum(x), 2 * sum(x), 3 * sum(x), 1 } end)
    support.expect(image:scan { alpha = "data" }, function(x) return { x + 1, 2 * x + 2, 3 * x + 3, x + 1 } end)
  end)

  it("refuses an edge that has no start", function()
    support.fails(function() gpu:image { width = 2, height = 2 }:scan { edge = "wrap" } end, "scan", "'edge'")
  end)
end)
