local near = require "spec.kernels.neighbourhood"
local support = require "spec.support"

local SIZE = { 48, 40 }
local CLEAR = { 0, 0, 0, 0 }

local function turn(x, y, degrees)
  local cosine, sine = math.cos(math.rad(degrees)), math.sin(math.rad(degrees))
  return cosine * x - sine * y, sine * x + cosine * y
end

-- The distance to the nearest of some circles of one radius.
local function circles(centres, radius)
  return function(x, y)
    local least = math.huge
    for _, centre in ipairs(centres) do
      least = math.min(least, math.sqrt((x + 0.5 - centre[1]) ^ 2 + (y + 0.5 - centre[2]) ^ 2) - radius)
    end
    return least
  end
end

describe("endless values", function()
  local gpu = support.context()

  local function expect(recipe, expected_at, tolerance)
    assert.is_nil(recipe.width)
    support.expect(recipe:render { size = SIZE }, expected_at, tolerance)
  end

  describe("place", function()
    it("evaluates a shape there, in one dispatch, and keeps its distance in pixels", function()
      local placed = gpu:circle({ 5, 1 }, 2):place { at = { 20, 15 }, angle = 30, scale = 3, pivot = { 1, 1 } }
      local x, y = turn(12, 0, 30)
      expect(placed, circles({ { 20 + x, 15 + y } }, 6))
      local out = gpu:image { width = 8, height = 8 }
      assert.equal(1, gpu:schedule(function(cb) placed:fill():encode(cb, { dst = out }) end):stats().dispatches)
    end)

    it("keeps a painted edge one pixel wide at any scale", function()
      local distance = circles({ { 24, 20 } }, 15)
      for _, scale in ipairs { 10, 0.1 } do
        expect(gpu:circle({ 0, 0 }, 15 / scale):fill():place { at = { 24, 20 }, scale = scale }:channel "a",
          function(x, y)
          return math.min(math.max(0.5 - distance(x, y), 0), 1)
        end)
      end
    end)

    it("keeps an edge one pixel wide under an uneven scale, whether it is painted before or after", function()
      local function coverage(inside) return math.min(math.max(0.5 + inside, 0), 1) end
      for _, case in ipairs { { 24, 1, 0 }, { 0.5, 3, 0 }, { -1.5, 1, 90 }, { 2, 12, 30 } } do
        local placing = { at = { 24.3, 20.2 }, scale = { case[1], case[2] }, angle = case[3] }
        local box = gpu:box({ 0, 0 }, { 30 / math.abs(case[1]), 20 / case[2] })
        local function expected(x, y)
          local across, down = turn(x + 0.5 - 24.3, y + 0.5 - 20.2, -case[3])
          across, down = 15 - math.abs(across), 10 - math.abs(down)
          local is_corner = across < 1 and down < 1 and across > -3 and down > -3
          return not is_corner and coverage(math.min(across, down)) or nil
        end
        -- Past a ratio of 8, paint has 8 samples to a pixel.
        expect(box:fill():place(placing):channel "a", expected, 1 / 16)
        expect(box:place(placing):fill():channel "a", expected, 0.02)
      end
    end)

    it("keeps distances in pixels round an ellipse that is a stretched circle", function()
      local exact = support.reader(gpu:ellipse({ 24, 20 }, { 42, 14 }):render { size = SIZE })
      expect(gpu:circle({ 0, 0 }, 7):place { at = { 24, 20 }, scale = { 3, 1 } }, function(x, y)
        return math.abs(exact(x, y)[1]) < 1 and exact(x, y) or nil
      end, 0.1)
    end)

    it("is right up to 2,000,000 pixels out, and refuses any way of going further", function()
      local checker, size = gpu:checker(1), { 4, 2 }
      local moves = {
        function(far) return checker:crop({ far, 0 }, size) end,
        function(far) return checker:crop({ 0, -far }, size) end,
        function(far) return checker:crop { from = { far / 2, 0 } }:crop({ far / 2, 0 }, size) end,
        function(far) return checker:place { at = { far, 0 } } end,
        function(far) return checker:place { anchor = "top_left", margin = far } end,
        function(far) return checker:place { at = { far, 0 }, pivot = { far, 0 } } end,
        function(far) return gpu:checker(1 / 64):place { pivot = { far / 64, 0 } }:place { scale = 64 } end,
        function(far) return checker:tile(2):crop({ far, 0 }, size) end,
        function(far) return checker:mirror { center = { far, 0 } } end,
        function(far) return checker:around(1, { far, 0 }) end,
        function(far) return gpu:checker { cell = 1, warp = { far, 0 } } end,
        function(far) return checker:render { size = size }:place { at = { far, 0 }, pivot = { far, 0 } } end,
        function(far) return checker:transform { translate = { far, 0 }, edge = "wrap", size = size } end,
      }
      for _, move in ipairs(moves) do
        support.expect(move(1999872):render { size = size }, function(x, y) return (x + y + 1) % 2 end)
        local message = support.fails(function() move(1e8):render { size = size }:read() end)
        assert.is_truthy(message:find "2000000" or message:find "2e%+?0?6", message)
      end
      support.fails(function() checker:pad { margin = -1e8 }:render { size = size }:read() end, "2000000")
      for _ = 1, 2 do
        checker = checker:place { at = { 1e6, 0 } }:invert()
      end
      support.fails(function() checker:place { at = { 1e6, 0 } } end, "2000000")
    end)

    it("lets an image lie far out of sight", function()
      expect(near.picture(gpu, 3, 2):place { at = { 1e8, 0 } }, function() return CLEAR end)
    end)

    it("makes a watermark", function()
      local photo, logo = near.picture(gpu, 30, 20), support.image(gpu, 5, 3, "rgba8", function(x) return x / 5 end)
      local below = support.reader(photo)
      for anchor, corner in pairs { bottom_right = { 23, 15 }, top_left = { 2, 2 }, center = { 12, 8 } } do
        support.expect(photo:blend(logo:place { anchor = anchor, margin = 2 }):premultiply(), function(x, y)
          local is_inside = x >= corner[1] and x < corner[1] + 5 and y >= corner[2] and y < corner[2] + 3
          return is_inside and (x - corner[1]) / 5 or near.weigh(below(x, y))
        end)
      end
    end)

    it("anchors the box round a turned image", function()
      local logo = support.image(gpu, 5, 3, "rgba8", function(x) return x / 5 end)
      expect(logo:place { anchor = "top_right", angle = 90 }, function(x, y)
        return x >= 45 and y < 5 and y / 5 or CLEAR
      end)
    end)

    it("averages an image that it shrinks, however it is nested", function()
      local stripes = support.image(gpu, 400, 400, "rgba8", function(x) return x % 2 end)
      for _, small in ipairs { stripes:place { scale = 0.3 }, stripes:place { scale = 0.1 },
        stripes:place():place { scale = 0.1 } } do
        expect(small, function(x, y) return x > 1 and x < 38 and y > 1 and y < 38 and 0.5 or nil end, 8 / 255)
      end
    end)

    it("leaves a stored shape outside all round", function()
      local shape = gpu:circle({ 8, 8 }, 5):render { size = { 16, 16 } }
      local distance = circles({ { 28, 18 } }, 5)
      expect(shape:place { at = { 20, 10 } }:fill():channel "a", function(x, y)
        return math.min(math.max(0.5 - distance(x, y), 0), 1)
      end)
    end)

    it("resamples what a filter has made inside the frame", function()
      local at = support.reader(gpu:checker(4):box_blur(1):render { size = SIZE })
      expect(gpu:checker(4):box_blur(1):place { at = { 3, 0 } }, function(x, y)
        return x < 3 and CLEAR or at(x - 3, y)
      end)
    end)

    it("moves a kernel whose variables start from the position", function()
      local kernel = gpu:kernel { source = "float start = umbra_xy.x;\nfloat column() { return start; }" }
      expect(gpu:apply(kernel):place { at = { 7, 0 } }, function(x) return x - 6.5 end)
    end)

    it("reads an image as it was when it was encoded", function()
      local image, out = gpu:solid { 0.2, size = SIZE }:render(), gpu:image { width = SIZE[1], height = SIZE[2] }
      gpu:schedule(function(cb)
        local placed = gpu:kernel "place":encode(cb, { src = image })
        image:invert():encode(cb, { dst = image })
        placed:encode(cb, { dst = out })
      end)
      support.expect(out, function() return 0.2 end)
    end)

    it("refuses arguments that contradict each other, and nesting past its limit", function()
      local shape = gpu:circle({ 0, 0 }, 1)
      support.fails(function() shape:place { at = { 1, 1 }, anchor = "top" } end, "place", "not both")
      support.fails(function() shape:place { margin = 1 } end, "'margin'", "'anchor'")
      support.fails(function() shape:place { scale = 0 } end, "flattens")
      support.fails(function() shape:around(100):around(100) end, "4096")
      for _ = 1, 256 do
        shape = shape:place { at = { 0.125, 0 } }
      end
      support.fails(function() shape:place() end, "256")
      expect(shape, circles({ { 32, 0 } }, 1))
    end)
  end)

  describe("tile", function()
    it("gives the distance to the nearest copy, wherever in the cell the shape is", function()
      for _, case in ipairs { { 0, 0, 0 }, { 11, 2, 0 }, { 6, 5, 0.5 } } do
        local centres = {}
        for row = -2, 6 do
          for column = -5, 5 do
            centres[#centres + 1] = { case[1] + 12 * (column + row * case[3]), case[2] + 10 * row }
          end
        end
        expect(gpu:circle({ case[1], case[2] }, 3):tile({ 12, 10 }, case[3]), circles(centres, 3))
      end
    end)

    it("repeats an image with no seam, or with gaps in a larger cell", function()
      local image = near.picture(gpu, 7, 5)
      local fetch = near.fetcher(image, "wrap")
      expect(image:tile(), fetch)
      expect(image:tile():place { at = { 0.5, 0 } }:premultiply(), function(x, y)
        return near.weigh(near.sample(fetch, x, y + 0.5))
      end)
      expect(image:tile(10), function(x, y) return x % 10 < 7 and y % 10 < 5 and fetch(x % 10, y % 10) or CLEAR end)
      support.fails(function() gpu:perlin():tile() end, "'cell'")
    end)
  end)

  describe("around", function()
    it("gives the distance to the nearest copy, at any bearing", function()
      local centres = {}
      for i = 1, 5 do
        local x, y = turn(14, 3, 72 * i)
        centres[i] = { 24 + x, 20 + y }
      end
      expect(gpu:circle({ 38, 23 }, 3):around(5, { 24, 20 }), circles(centres, 3))
      local distance = circles(centres, 3)
      expect(gpu:circle({ 38, 23 }, 3):fill():around(5, { 24, 20 }):channel "a", function(x, y)
        return math.min(math.max(0.5 - distance(x, y), 0), 1)
      end)
    end)

    it("shows the wedge above the centre of any other field", function()
      expect(gpu:uv():channel "g":around(4, { 24.25, 20 }), function(x, y)
        return (20 - math.max(math.abs(x + 0.5 - 24.25), math.abs(y + 0.5 - 20))) / 40
      end)
    end)
  end)

  describe("mirror", function()
    it("shows a shape on both sides, whichever it is on", function()
      expect(gpu:circle({ 30, 9 }, 3):mirror { center = { 24, 0 } }, circles({ { 30, 9 }, { 18, 9 } }, 3))
      expect(gpu:circle({ 30, 9 }, 3):mirror({ 0, 20 }, 90), circles({ { 30, 9 }, { 30, 31 } }, 3))
    end)

    it("shows the left of what is opaque", function()
      local image = support.image(gpu, SIZE[1], SIZE[2], "rgba8", function(x) return x / 51 end)
      expect(image:mirror { center = { 24, 0 } }, function(x) return math.min(x, 47 - x) / 51 end)
    end)
  end)
end)
