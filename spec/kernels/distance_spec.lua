local support = require "spec.support"

-- Brute force: from a centre to the nearest centre where `is_site`.
local function nearest(width, height, is_site)
  local sites = {}
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      sites[#sites + 1] = is_site(x, y) and { x, y } or nil
    end
  end
  return function(x, y)
    local best = math.huge
    for _, site in ipairs(sites) do
      best = math.min(best, (site[1] - x) ^ 2 + (site[2] - y) ^ 2)
    end
    return math.sqrt(best)
  end
end

describe("distance", function()
  local gpu = support.context()

  local cases = { { 67, 45, 0.02 }, { 33, 20, 0.5 }, { 1, 257, 0.02 }, { 700, 1, 0.005 }, { 35, 1100, 3e-4 },
    { 2200, 3, 6e-4 } }
  for _, case in ipairs(cases) do
    local width, height, density = case[1], case[2], case[3]
    it(("equals a brute-force search on %d x %d"):format(width, height), function()
      local random = support.random(width)
      local mask = support.image(gpu, width, height, "r8", function() return random() < density and 1 or 0 end)
      local at = support.reader(mask)
      local expected = nearest(width, height, function(x, y) return at(x, y)[1] == 1 end)
      support.expect(mask:distance { signed = false }, expected, 1e-6)
    end)
  end

  it("is half a pixel less outside when signed, and the mirror of that inside", function()
    local function inside(x, y) return (x - 20) ^ 2 + (y - 9) ^ 2 < 120 or x > 44 end
    local mask = support.image(gpu, 50, 23, "rgba32f", function(x, y) return inside(x, y) and 0.25 or 0.125 end)
    local to_inside = nearest(50, 23, inside)
    local to_outside = nearest(50, 23, function(x, y) return not inside(x, y) end)
    support.expect(mask:distance(0.25), function(x, y)
      return inside(x, y) and 0.5 - to_outside(x, y) or to_inside(x, y) - 0.5
    end, 1e-6)
  end)

  it("finds a lone site at the far end of a long image", function()
    for _, size in ipairs { { 16384, 2 }, { 2, 16384 } } do
      local mask = support.image(gpu, size[1], size[2], "r8", function(x, y) return x + y == 0 and 1 or 0 end)
      support.expect(mask:distance { signed = false }, function(x, y) return math.sqrt(x * x + y * y) end, 1e-6)
    end
  end)

  it("is large and finite for an empty mask, and for a full one inside", function()
    local empty = gpu:image { width = 40, height = 9, format = "r8" }
    for threshold, sign in pairs { [0.5] = 1, [0] = -1 } do
      local value = sign * empty:distance(threshold):pixel(39, 4)
      assert.is_true(value > 1e4 and value < math.huge)
    end
  end)
end)
