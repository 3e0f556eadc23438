local near = require "spec.kernels.neighbourhood"
local support = require "spec.support"

local WIDTH, HEIGHT = 24, 18

describe("materials:", function()
  local gpu = support.context()

  local function heights()
    local image, at = support.random_image(gpu, WIDTH, HEIGHT, "r32f", support.random(5))
    return image, function(x, y) return at(x % WIDTH, y % HEIGHT)[1] end
  end

  describe("bricks", function()
    local SIZE = { 36, 24 }

    -- Each is 12 x 6 with its mortar. Gives the distance, and the nearest one's centre.
    local function nearest(x, y)
      local least, center = math.huge, nil
      for row = -1, 4 do
        for column = -2, 4 do
          local own = { 12 * (column + 0.5 + 0.3 * (row % 2)), 6 * row + 3 }
          local dx, dy = math.abs(x + 0.5 - own[1]) - 3.5, math.abs(y + 0.5 - own[2]) - 0.5
          local d = math.sqrt(math.max(dx, 0) ^ 2 + math.max(dy, 0) ^ 2) + math.min(math.max(dx, dy), 0) - 1.5
          least, center = math.min(least, d), d < least and own or center
        end
      end
      return least, center
    end

    local function wall(output, seed) return gpu:bricks({ 3, 4 }, 0.3, 2, 1.5, output, seed):render { size = SIZE } end

    it("give the distance to the nearest brick, across the frame's edges too", function()
      support.expect(wall(), function(x, y) return (nearest(x, y)) end)
    end)

    it("give each brick its own value and coordinates", function()
      local cell_at, values, count = support.reader(wall "cell"), {}, 0
      support.expect(wall "uv", function(x, y)
        local d, center = nearest(x, y)
        if d < 0 then
          local key = ("%.1f %d"):format(center[1] % 36, center[2])
          count, values[key] = count + (values[key] and 0 or 1), values[key] or cell_at(x, y)[1]
          assert.equal(values[key], cell_at(x, y)[1])
          return { 0.5 + (x + 0.5 - center[1]) / 10, 0.5 + (y + 0.5 - center[2]) / 4, 0, 1 }
        end
      end)
      local distinct = {}
      for _, value in pairs(values) do
        assert.is_nil(distinct[value])
        distinct[value] = true
      end
      assert.equal(12, count)
      assert.not_equal(wall("cell"):read(), wall("cell", 1):read())
    end)

    it("are a shape that can be warped and placed", function()
      local shifted = gpu:bricks { { 3, 4 }, 0.3, 2, 1.5, warp = gpu:solid { color = { 4, 0, 0 }, size = SIZE } }
      support.expect(shifted, function(x, y) return (nearest(x + 4, y)) end)
      support.expect(gpu:bricks({ 3, 4 }, 0.3, 2, 1.5):place { scale = 2 }:render { size = SIZE },
        function(x, y) return 2 * nearest(x / 2 - 0.25, y / 2 - 0.25) end)
    end)
  end)

  it("occlusion is the mean squared cosine of the horizon", function()
    local image, at = heights()
    local function round(value) return (value < 0 and -1 or 1) * math.floor(math.abs(value) + 0.5) end
    for _, radius in ipairs { 5, 11 } do
      support.expect(image:occlusion { radius, 3, edge = "wrap" }, function(x, y)
        local light = 0
        for turn = 0, 15 do
          local slope = 0
          for i = 1, 8 do
            local away = math.max(radius * (i / 8) ^ 2, 1)
            local dx, dy = round(away * math.cos(turn * math.pi / 8)), round(away * math.sin(turn * math.pi / 8))
            local rise = 3 * (at(x + dx, y + dy) - at(x, y))
            slope = math.max(slope, rise / math.sqrt(dx * dx + dy * dy) * (1 - (away / (radius + 1)) ^ 2))
          end
          light = light + math.cos(math.atan(slope)) ^ 2 / 16
        end
        return light
      end)
    end
  end)

  it("curvature is the Laplacian, bright on ridges", function()
    local image, at = heights()
    support.expect(image:curvature { 2, edge = "wrap" }, function(x, y)
      return 0.5 - 2 * (at(x - 1, y) + at(x + 1, y) + at(x, y - 1) + at(x, y + 1) - 4 * at(x, y)) / 4
    end)
  end)

  it("slope_blur gathers from uphill, less far on a gentle slope", function()
    local image, at = heights()
    for _, case in ipairs { { "blur", 1, 1 }, { "min", 1, 1 }, { "max", -1, -1 }, { "blur", 1 / 128, 0.5 } } do
      local ramp = support.image(gpu, WIDTH, HEIGHT, "r32f", function(x) return x * case[2] end)
      support.expect(image:slope_blur(ramp, 4, case[1], 4), function(x, y)
        local path = {}
        for i = 0, 4 do
          local place = x + i * case[3]
          path[i + 1] = (at(math.floor(place), y) + at(math.ceil(place), y)) / 2
        end
        local mean = (path[1] + path[2] + path[3] + path[4] + path[5]) / 5
        return x > 4 and x < WIDTH - 5 and (case[1] == "blur" and mean or math[case[1]](path[1], path[2], path[3],
          path[4], path[5]))
          or nil
      end)
    end
  end)

  it("slope_blur follows a curving path, over heights of any size or in colour", function()
    local image = near.picture(gpu, WIDTH, HEIGHT)
    local fetch = near.fetcher(image)
    for _, case in ipairs { { 1, "r32f", 12 }, { 1, "rgba32f", -40 }, { 0.5, "r32f", 3 } } do
      local scale, amount = case[1], case[3]
      -- These are gentle, so that a path does not depend on rounding errors.
      local hills = support.image(gpu, scale * WIDTH, scale * HEIGHT, case[2], function(x, y)
        return (math.sin(0.3 * x + 0.1 * y) + math.cos(0.4 * y)) / 70
      end)
      local fetch_height = near.fetcher(hills)
      local function height(x, y) return near.sample(fetch_height, scale * x, scale * y)[1] end
      support.expect(image:slope_blur { hills, amount, samples = 4 }, function(column, row)
        local x, y, sum = column + 0.5, row + 0.5, { 0, 0, 0, 0 }
        for _ = 0, 4 do
          for channel, value in ipairs(near.weigh(near.sample(fetch, x, y))) do
            sum[channel] = sum[channel] + value / 5
          end
          local across, down = height(x + 0.5, y) - height(x - 0.5, y), height(x, y + 0.5) - height(x, y - 0.5)
          x, y = x + 16 * amount * across, y + 16 * amount * down
        end
        return near.unweigh(sum)
      end, 1e-3)
    end
  end)

  it("slope_blur tiles", function()
    local image, noise = heights(), gpu:perlin { cell = 6, period = { 4, 3 }, size = { WIDTH, HEIGHT } }:render()
    local function rolled(value) return value:crop { { 9, 5 }, { WIDTH, HEIGHT }, edge = "wrap" } end
    support.expect(rolled(image):slope_blur { rolled(noise), 2, samples = 2, edge = "wrap" },
      support.reader(rolled(image:slope_blur { noise, 2, samples = 2, edge = "wrap" })))
  end)

  it("bleed gives the colour of a nearest visible pixel, and keeps alpha", function()
    local random, sites = support.random(2), {}
    local image = support.image(gpu, 40, 18, "rgba8", function(x, y)
      sites[#sites + 1] = random() < 0.02 and { x, y } or nil
      local is_site = sites[#sites] and sites[#sites][1] == x and sites[#sites][2] == y
      return is_site and { x / 255, y / 255, 0, (1 + x) / 255 } or { 1, 1, 1, 0 }
    end)
    for _, edge in ipairs { "clamp", "wrap" } do
      local at = support.reader(image:bleed { edge = edge })
      local function gap(x, y, site)
        local dx, dy = math.abs(x - site[1]), math.abs(y - site[2])
        return edge == "wrap" and math.min(dx, 40 - dx) ^ 2 + math.min(dy, 18 - dy) ^ 2 or dx * dx + dy * dy
      end
      for i = 0, 40 * 18 - 1 do
        local x, y, least = i % 40, math.floor(i / 40), math.huge
        for _, site in ipairs(sites) do
          least = math.min(least, gap(x, y, site))
        end
        assert.near(least, gap(x, y, { at(x, y)[1] * 255, at(x, y)[2] * 255 }), 1e-6)
        assert.near(least == 0 and (1 + x) / 255 or 0, at(x, y)[4], 1e-6)
      end
    end
    local hidden = gpu:solid { color = "#ff800000", size = { 5, 5 } }
    assert.equal(hidden:read(), hidden:bleed():read())
  end)

  it("atlas holds each image whole and apart, with its colour bled into the padding", function()
    local random, images = support.random(4), {}
    for i = 1, 9 do
      images[i == 9 and "last" or i] = support.image(gpu, 1 + i * 5 % 11, 1 + i * 3 % 7, "rgba8", function()
        return { random(), random(), random() }
      end)
    end
    local sheet, boxes = gpu:atlas(images, { padding = 1 })
    local at, area = support.reader(sheet), 0
    for key, image in pairs(images) do
      local box, own = boxes[key], support.reader(image)
      assert.equal(image:read(), sheet:crop({ box[1], box[2] }, { box[3], box[4] }):read())
      assert.same({ own(0, 0)[1], own(0, 0)[2], own(0, 0)[3], 0 }, at(box[1] - 1, box[2]))
      area = area + (box[3] + 2) * (box[4] + 2)
    end
    assert.is_true(sheet.width * sheet.height < 2 * area)
    assert.same({ 0, 0, 0, 0 }, { gpu:atlas(images, { bleed = false }):pixel(0, 0) })
    assert.equal("rgba16", gpu:atlas { images[1], images[2]:render { format = "rgba16" } }.format)
    support.fails(function() gpu:atlas { images[1], gpu:uv() } end, "'images[2]' has no size")
    support.fails(function() gpu:atlas {} end, "'images' is empty")
  end)
end)
