-- label, regions and canny.
local support = require "spec.support"

-- Floods each part from its first pixel. Gives the labels by y * width + x, and the regions.
local function flood(width, height, is_inside, connectivity)
  local labels, regions = {}, {}
  for first = 0, width * height - 1 do
    if not labels[first] and is_inside(first % width, math.floor(first / width)) then
      local waiting, area, left, top, right, bottom, sum_x, sum_y = { first }, 0, width, height, 0, 0, 0, 0
      labels[first] = #regions + 1
      while waiting[1] do
        local at = table.remove(waiting)
        local x, y = at % width, math.floor(at / width)
        area, sum_x, sum_y = area + 1, sum_x + x + 0.5, sum_y + y + 0.5
        left, top, right, bottom = math.min(left, x), math.min(top, y), math.max(right, x + 1), math.max(bottom, y + 1)
        for i = 0, 8 do
          local nx, ny = x + i % 3 - 1, y + math.floor(i / 3) - 1
          if (connectivity == 8 or i % 2 == 1) and nx >= 0 and ny >= 0 and nx < width and ny < height
            and not labels[ny * width + nx] and is_inside(nx, ny) then
            labels[ny * width + nx], waiting[#waiting + 1] = #regions + 1, ny * width + nx
          end
        end
      end
      regions[#regions + 1] = { area, { left, top, right - left, bottom - top }, sum_x / area, sum_y / area }
    end
  end
  return labels, regions
end

local function dispatches(gpu, recipe)
  return gpu:schedule(function(cb) recipe:encode(cb, { dst = recipe:matching() }) end):stats().dispatches
end

-- The distance along a spiral whose turns are `pitch` apart, and whether the pixel is on its arm.
local function spiral(x, y, side, pitch)
  local dx, dy = x - side / 2, y - side / 2
  local radius = math.sqrt(dx * dx + dy * dy)
  local turn = (math.atan2 or math.atan)(dy, dx) / (2 * math.pi) -- luacheck: ignore 143
  return radius, radius > 4 and radius < side / 2 - 4 and (radius / pitch - turn) % 1 < 0.5
end

describe("label and regions", function()
  local gpu = support.context()

  for _, case in ipairs { { 290, 70, 0.42, 8 }, { 161, 41, 0.6, 4 }, { 64, 140, 0.93, 4 }, { 1, 9, 0.5, 8 } } do
    it(("match a flood fill of %d x %d, %g full"):format(case[1], case[2], case[3]), function()
      local width, height, random = case[1], case[2], support.random(case[2])
      local mask = support.image(gpu, width, height, "r8", function() return random() < case[3] and 1 or 0 end)
      local at = support.reader(mask)
      local labels, regions = flood(width, height, function(x, y) return at(x, y)[1] == 1 end, case[4])
      support.expect(mask:label(case[4]), function(x, y) return labels[y * width + x] or 0 end, 0)
      local found = mask:regions(case[4])
      assert.equal(#regions, #found)
      for i, region in ipairs(regions) do
        assert.same({ region[1], region[2] }, { found[i].area, found[i].box })
        assert.near(region[3], found[i].center[1], 1e-4)
        assert.near(region[4], found[i].center[2], 1e-4)
      end
    end)
  end

  it("find a spiral in as many dispatches as nothing", function()
    local mask = support.image(gpu, 150, 150, "r8", function(x, y)
      return select(2, spiral(x, y, 150, 5)) and 1 or 0
    end)
    local at = support.reader(mask)
    local labels = flood(150, 150, function(x, y) return at(x, y)[1] == 1 end, 8)
    support.expect(mask:label(), function(x, y) return labels[y * 150 + x] or 0 end, 0)
    assert.equal(dispatches(gpu, mask:matching():label()), dispatches(gpu, mask:label()))
    assert.same({}, mask:matching():regions())
  end)

  it("list more regions than the usual limit, unless one is given", function()
    local squares = gpu:checker { cell = 1, size = { 200, 170 } }
    local found = squares:regions(4)
    assert.equal(17000, #found)
    assert.same({ area = 1, box = { 199, 169, 1, 1 }, center = { 199.5, 169.5 } }, found[17000])
    assert.equal(3, #squares:regions { connectivity = 4, limit = 3 })
  end)

  it("find the centre of a region whose sums pass 32 bits", function()
    local found = gpu:solid { color = 1, size = { 8000, 80 } }:channel "r":regions()
    assert.same({ 1, 640000, { 0, 0, 8000, 80 } }, { #found, found[1].area, found[1].box })
    assert.near(4000, found[1].center[1], 1e-3)
  end)
end)

describe("canny", function()
  local gpu = support.context()

  it("draws one line along a step", function()
    local step = support.image(gpu, 40, 9, "rgba8", function(x) return x < 33 and 0.2 or 0.8 end)
    support.expect(step:canny(0.1, 0.5, 0), function(x) return x == 32 and 1 or 0 end)
    support.expect(step:canny(0.1, 0.7, 0), function() return 0 end)
    support.fails(function() step:canny(0.3, 0.1) end, "'low' is 0.3, which is above 'high'")
    support.fails(function() step:canny(50, 150) end, "write 50 / 255")
  end)

  -- Gives how many weak pixels are kept, and how many dropped.
  local function check_hysteresis(image, low, high, sigma)
    local width = image.width
    local weak = support.reader(image:canny(low, low, sigma))
    local strong = support.reader(image:canny(high, high, sigma))
    local labels = flood(width, image.height, function(x, y) return weak(x, y)[1] == 1 end, 8)
    local is_kept, kept, dropped = {}, 0, 0
    for at, label in pairs(labels) do
      is_kept[label] = is_kept[label] or strong(at % width, math.floor(at / width))[1] == 1
    end
    for _, label in pairs(labels) do
      kept, dropped = kept + (is_kept[label] and 1 or 0), dropped + (is_kept[label] and 0 or 1)
    end
    support.expect(image:canny(low, high, sigma),
      function(x, y) return is_kept[labels[y * width + x] or 0] and 1 or 0 end)
    return kept, dropped
  end

  it("keeps just the weak edges that touch a strong one, all the way round a spiral", function()
    local image = support.image(gpu, 150, 150, "r32f", function(x, y)
      local radius, is_on = spiral(x, y, 150, 14)
      return x < 8 and y < 8 and 0.3 or is_on and 0.3 + 0.7 * math.max(1 - radius / 30, 0) or 0
    end)
    local kept, dropped = check_hysteresis(image, 0.05, 0.4, 1)
    assert.is_true(kept > 1000 and dropped > 10, kept .. " " .. dropped)
    assert.equal(dispatches(gpu, image:matching():canny(0.05, 0.4)), dispatches(gpu, image:canny(0.05, 0.4)))
  end)

  it("does so in noise, whose edges cross the sides and corners of every block", function()
    local random = support.random(15)
    local kept, dropped = check_hysteresis(support.image(gpu, 531, 101, "r32f", function() return random() end),
      0.1, 0.7, 0)
    assert.is_true(kept > 3000 and dropped > 3000, kept .. " " .. dropped)
  end)
end)
