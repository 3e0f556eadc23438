local near = require "spec.kernels.neighbourhood"
local support = require "spec.support"

local function box_blur(image, radius, edge)
  local fetch, across, down = near.fetcher(image, edge), math.ceil(radius[1]), math.ceil(radius[2])
  return function(x, y)
    return near.mean(fetch, x - across, y - down, x + across, y + down, function(column, row)
      return math.min(radius[1] + 1 - math.abs(column - x), 1) * math.min(radius[2] + 1 - math.abs(row - y), 1)
    end)
  end
end

-- Each channel's `choose(sorted values)` over a square or a disc.
local function ranked(image, radius, shape, edge, choose)
  local fetch, reach = near.fetcher(image, edge), math.floor(radius)
  return function(x, y)
    local channels = { {}, {}, {}, {} }
    for down = -reach, reach do
      for across = -reach, reach do
        if shape == "square" or across ^ 2 + down ^ 2 <= radius ^ 2 then
          for channel, value in ipairs(near.weigh(fetch(x + across, y + down))) do
            table.insert(channels[channel], value)
          end
        end
      end
    end
    for channel, values in ipairs(channels) do
      table.sort(values)
      channels[channel] = choose(values)
    end
    return near.unweigh(channels)
  end
end

-- Edges, formats and sizes, paired off so that each is met once.
local cases = {
  { "clamp", "rgba8", 17, 13 }, { "wrap", "rgba32f", 11, 9 }, { "mirror", "r32f", 1, 20 },
  { "clear", "rgba32f", 19, 6 },
}

local function for_each_case(gpu, check)
  for _, case in ipairs(cases) do
    it(("matches its formula on %s with the edge %s"):format(case[2], case[1]), function()
      check(near.picture(gpu, case[3], case[4], case[2]), case[1])
    end)
  end
end

describe("box_blur", function()
  local gpu = support.context()

  for_each_case(gpu, function(image, edge)
    for _, radius in ipairs { { 1, 1 }, { 2.25, 5 }, { 4, 0.5 }, { 3, 3.5 } } do
      support.expect(image:box_blur { radius = radius, edge = edge }, box_blur(image, radius, edge))
    end
  end)

  it("is right at radius 127, 128, 300 and 1000, along either axis alone", function()
    local wide, tall = near.picture(gpu, 21, 2), near.picture(gpu, 2, 21)
    for _, radius in ipairs { 127, 128, 300, 1000 } do
      support.expect(wide:box_blur { radius = { radius, 0 }, edge = "wrap" }, box_blur(wide, { radius, 0 }, "wrap"))
      support.expect(tall:box_blur { radius = { 0, radius }, edge = "wrap" }, box_blur(tall, { 0, radius }, "wrap"))
    end
  end)

  it("is right where a long line has a remainder and a fraction, and across the joins of tiles", function()
    local image = near.picture(gpu, 131, 35)
    for _, radius in ipairs { { 39.25, 0 }, { 8, 0.5 } } do
      support.expect(image:box_blur { radius = radius }, box_blur(image, radius))
    end
  end)

  it("forgets a huge value once it has left the window", function()
    local image = support.image(gpu, 200, 1, "r32f", function(x) return x == 3 and 1e30 or 0.25 end)
    support.expect(image:box_blur { 50, 0 }, function(x) return x > 53 and 0.25 or nil end, 1e-6)
  end)

  it("is right at radius 300 along both", function()
    local image = near.picture(gpu, 1, 2)
    support.expect(image:box_blur { 300, edge = "wrap" }, box_blur(image, { 300, 300 }, "wrap"))
  end)
end)

for name, choose in pairs {
  dilate = function(values) return values[#values] end,
  erode = function(values) return values[1] end,
} do
  describe(name, function()
    local gpu = support.context()

    for_each_case(gpu, function(image, edge)
      for _, shape in ipairs { "square", "disc" } do
        for _, radius in ipairs { 1, 2.3, 5 } do
          support.expect(image:apply(name, { radius, shape, edge = edge }), ranked(image, radius, shape, edge, choose))
        end
      end
    end)

    -- One odd pixel in a corner spreads as far as the window reaches.
    local function expect_spread(width, height, radius, shape)
      local odd = name == "dilate" and 1 or 0
      local image = support.image(gpu, width, height, "r32f", function(x, y)
        return x == width - 1 and y == height - 1 and odd or 1 - odd
      end)
      support.expect(image:apply(name, { radius = radius, shape = shape }), function(x, y)
        local across, down = width - 1 - x, height - 1 - y
        local distance = shape == "disc" and math.sqrt(across ^ 2 + down ^ 2) or math.max(across, down)
        return distance <= radius and odd or 1 - odd
      end, 0)
    end

    it("is right at radius 127, 128 and 300", function()
      for _, radius in ipairs { 127, 128, 300 } do
        for _, shape in ipairs { "square", "disc" } do
          expect_spread(radius + 3, 3, radius, shape)
          expect_spread(3, radius + 3, radius, shape)
        end
      end
    end)

    if name == "dilate" then
      it("makes a round disc, and reaches the last row of the largest", function()
        expect_spread(43, 43, 40.5, "disc")
        expect_spread(1, 1002, 1000, "disc")
      end)

      it("leaves no hole in a disc of any size", function()
        for radius = 9, 45, 1.3 do
          expect_spread(47, 47, radius, "disc")
        end
      end)

      it("leaves out NaN", function()
        local image = support.image(gpu, 5, 1, "r32f", function(x) return x == 2 and 0 / 0 or x end)
        support.expect(image:dilate(1), function(x) return ({ 1, 1, 3, 4, 4 })[x + 1] end, 0)
      end)
    end
  end)
end

describe("median", function()
  local gpu = support.context()

  local function middle(values) return values[math.ceil(#values / 2)] end

  for_each_case(gpu, function(image, edge)
    for _, radius in ipairs { 1.5, 2, 3 } do
      support.expect(image:median { radius, edge = edge }, ranked(image, radius, "square", edge, middle))
    end
  end)

  it("is right across the joins of tiles", function()
    local image = near.picture(gpu, 125, 28, "rgba8")
    local expected = ranked(image, 3, "square", "clamp", middle)
    support.expect(image:median(3), function(x, y) return x > 117 and expected(x, y) or nil end)
  end)

  it("is right where all the keys of a tile share some bits, or all of them", function()
    local random = support.random(6)
    local image = support.image(gpu, 21, 12, "rgba8", function() return { random(), 0.5 + random() / 9, 0.2, 1 } end)
    for _, radius in ipairs { 3, 5, 10 } do
      support.expect(image:median(radius), ranked(image, radius, "square", "clamp", middle))
    end
  end)

  it("takes a radius for each pixel", function()
    local image = near.picture(gpu, 8, 5)
    local radius = support.image(gpu, 8, 5, "r32f", function(x) return x / 2 end)
    local at = support.reader(image)
    support.expect(image:median(radius), function(x, y)
      return x < 2 and at(x, y) or ranked(image, x / 2, "square", "clamp", middle)(x, y)
    end)
  end)

  it("removes specks by default, NaN among them", function()
    local specks = { [0] = 0 / 0, [2] = math.huge, [4] = -9 }
    local image = support.image(gpu, 9, 5, "r32f", function(x, y) return y == 2 and specks[x - 2] or 0.5 end)
    support.expect(image:median(), function() return 0.5 end, 0)
  end)

  it("is right at its largest radius, on values of every magnitude", function()
    local random = support.random(1)
    local image = support.image(gpu, 41, 41, "r32f", function() return 2 ^ (200 * random() - 100) end)
    local expected = ranked(image, 20, "square", "mirror", middle)
    local out = image:median { 20, edge = "mirror" }:render()
    for _, at in ipairs { 0, 13, 20, 40 } do
      assert.equal(expected(at, at)[1], (out:pixel(at, at)))
    end
  end)
end)

describe("pixelate", function()
  local gpu = support.context()

  for _, format in ipairs { "rgba8", "rgba32f", "r32f" } do
    it("gives each block its mean on " .. format, function()
      local image = near.picture(gpu, 17, 13, format)
      local fetch = near.fetcher(image)
      for _, cell in ipairs { { 8, 8 }, { 3, 5 }, { 7, 1 }, { 300, 1e9 } } do
        support.expect(image:pixelate { cell = cell }, function(x, y)
          local left, top = x - x % cell[1], y - y % cell[2]
          return near.mean(fetch, left, top, math.min(left + cell[1], 17) - 1, math.min(top + cell[2], 13) - 1)
        end)
      end
    end)
  end

  it("changes nothing with blocks of 1, and names any less", function()
    local image = near.picture(gpu, 5, 4)
    assert.equal(image:read(), image:pixelate(1):read())
    for _, cell in ipairs { 0, -1, 2.5, 0 / 0 } do
      support.fails(function() image:pixelate(cell) end, "pixelate", "'cell'")
    end
  end)
end)
