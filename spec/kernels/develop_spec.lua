-- The kernels for photographs.
local near = require "spec.kernels.neighbourhood"
local pyramids = require "spec.kernels.pyramids"
local support = require "spec.support"

local gpu

local function opaque_noise(width, height, seed)
  local random = support.random(seed)
  return support.image(gpu, width, height, "rgba32f", function() return { random(), random(), random() } end)
end

describe("denoise", function()
  gpu = support.context()

  local function non_local_means(fetch, strength, patch, search, is_data)
    local function value_at(x, y) return is_data and fetch(x, y) or near.weigh(fetch(x, y)) end
    return function(x, y)
      local sum, total = { 0, 0, 0, 0 }, 0
      for dy = -search, search do
        for dx = -search, search do
          local apart = 0
          for row = y - patch, y + patch do
            for column = x - patch, x + patch do
              local a, b = value_at(column, row), value_at(column + dx, row + dy)
              apart = apart + (a[1] - b[1]) ^ 2 + (a[2] - b[2]) ^ 2 + (a[3] - b[3]) ^ 2 + (a[4] - b[4]) ^ 2
            end
          end
          local weight = math.exp(-apart / ((is_data and 4 or 3) * (2 * patch + 1) ^ 2 * strength ^ 2))
          for c, value in ipairs(value_at(x + dx, y + dy)) do
            sum[c] = sum[c] + weight * value
          end
          total = total + weight
        end
      end
      local own, divisor = fetch(x, y), is_data and total or sum[4]
      return not is_data and own[4] == 0 and own
        or { sum[1] / divisor, sum[2] / divisor, sum[3] / divisor, is_data and sum[4] / total or own[4] }
    end
  end

  for _, case in ipairs {
    { "rgba32f", 3, 2, "mirror" }, { "r8", 0, 3, "clear" }, { "r8", 7, 1, "clear" },
    { "rgba32f", 1, 1, "wrap", "data" },
  } do
    it(("is non-local means of %s, with a patch of %d"):format(case[1], case[2]), function()
      local image = near.picture(gpu, 120, 11, case[1])
      local expected = non_local_means(near.fetcher(image, case[4]), 0.4, case[2], case[3], case[5])
      support.expect(image:denoise(0.4, case[2], case[3], { edge = case[4], alpha = case[5] }), function(x, y)
        return (x < 3 or x > 111) and expected(x, y) or nil
      end)
    end)
  end

  it("changes nothing at a strength of 0, and keeps NaN in its own pixel", function()
    local image = support.image(gpu, 20, 9, "rgba32f", function(x, y)
      return { x == 9 and y == 4 and 0 / 0 or 0.5, x / 20, y / 9 }
    end)
    local function rest(x, y) return (x ~= 9 or y ~= 4) and { 0.5, x / 20, y / 9 } or nil end
    support.expect(image:denoise(0, { edge = "mirror" }), rest, 1e-6)
    support.expect(image:denoise(0.1, { edge = "mirror" }), rest, 0.1)
  end)
end)

describe("local_contrast", function()
  gpu = support.context()

  it("is a local Laplacian filter", function()
    local random = support.random(1)
    local image = support.image(gpu, 37, 22, "r32f", function(x, y)
      return 0.6 * (x > y and x / 37 or 0) + 0.4 * random()
    end)
    local at = support.reader(image)
    for _, case in ipairs { { 1, 0, 0 }, { -0.5, 0.8, 0.3 }, { 2, -1, -1 } } do
      support.expect(image:local_contrast(case[1], case[2], case[3]),
        pyramids.local_contrast(37, 22, function(x, y) return at(x, y)[1] end, case[1], case[2], case[3]))
    end
  end)

  it("doubles texture, and leaves no halo beside a strong edge", function()
    local function level(x) return x < 32 and 1 / 7 or 6 / 7 end
    local function texture(x, y) return y < 11 and 0.004 * ((x + y) % 2 * 2 - 1) or 0 end
    local image = support.image(gpu, 64, 22, "r32f", function(x, y) return level(x) + texture(x, y) end)
    support.expect(image:local_contrast(1), function(x, y) return level(x) + 2 * texture(x, y) end, 0.03)
    local at = support.reader(image:local_contrast(1))
    assert.near(0.016, at(10, 5)[1] - at(11, 5)[1], 1e-3)
  end)

  it("changes nothing by default, and never sees a hidden colour", function()
    local image = near.picture(gpu, 21, 14)
    assert.equal(image:read(), image:local_contrast():read())
    local cutout = support.image(gpu, 21, 14, "rgba32f", function(x)
      return x < 9 and { 0.4, 0.2, 0.1 } or { x % 2, 1, 1, 0 }
    end)
    local at = support.reader(cutout:local_contrast(3, 1))
    support.expect(cutout:local_contrast(3, 1), function(x) return x < 9 and at(0, 0) or { x % 2, 1, 1, 0 } end)
    assert.is_true(at(0, 0)[1] > 0.6)
    assert.near(0.41 / 0.21, (at(0, 0)[1] + 0.01) / (at(0, 0)[2] + 0.01), 1e-4)
  end)
end)

describe("lens_blur", function()
  gpu = support.context()

  local function discs(image, radius_at, reach)
    local fetch = near.fetcher(image)
    return function(x, y)
      return near.mean(fetch, x - reach, y - reach, x + reach, y + reach, function(column, row)
        local radius = math.min(radius_at(x, y), radius_at(column, row))
        return math.min(math.max(radius + 0.5 - math.sqrt((column - x) ^ 2 + (row - y) ^ 2), 0), 1)
      end)
    end
  end

  it("is the mean of a disc", function()
    local image = near.picture(gpu, 13, 9)
    support.expect(image:lens_blur(2.7), discs(image, function() return 2.7 end, 4))
  end)

  it("mixes two pixels only if each is in the other's disc", function()
    local image, random = near.picture(gpu, 13, 9), support.random(3)
    local radii = support.image(gpu, 13, 9, "r32f", function()
      return (0.6 + 4 * random()) * (random() < 0.5 and -1 or 1)
    end)
    local radius_at = near.fetcher(radii)
    support.expect(image:lens_blur(radii), discs(image, function(x, y) return math.abs(radius_at(x, y)[1]) end, 5))
  end)

  it("keeps a sharp subject and a blurred background apart, at every radius", function()
    local function is_subject(x, y) return x > 20 and x < 30 and y > 6 end
    local image = support.image(gpu, 50, 20, "rgba32f", function(x, y)
      return is_subject(x, y) and { 1, y % 2, 0 } or { 0, 0.5, (x + y) % 2 }
    end)
    for _, radius in ipairs { 10, 20, 40, 1000 } do
      local radii = support.image(gpu, 50, 20, "r32f", function(x, y) return is_subject(x, y) and 0 or radius end)
      local at = support.reader(image:lens_blur(radii))
      for i = 0, 50 * 20 - 1 do
        local x, y = i % 50, math.floor(i / 50)
        assert.same(is_subject(x, y) and { 1, y % 2, 0, 1 } or 0, is_subject(x, y) and at(x, y) or at(x, y)[1])
      end
      assert.near(0.5, at(12, 10)[3], 0.1)
    end
  end)

  it("gives nearly the same large disc for an image as for a number", function()
    local image = gpu:perlin { cell = 9, size = { 48, 40 } }:render()
    local exact = support.reader(image:lens_blur(18, { edge = "wrap" }))
    support.expect(image:lens_blur(image * 0 + 18, { edge = "wrap" }), exact, 1 / 255)
  end)
end)

describe("inpaint", function()
  gpu = support.context()

  local function is_hole(x, y) return (x - 21) ^ 2 + (y - 17) ^ 2 < 100 or y == 4 and x > 5 and x < 40 end
  local function mask() return support.image(gpu, 45, 34, "r8", function(x, y) return is_hole(x, y) and 1 or 0 end) end

  -- A plane is its own harmonic fill.
  it("carries a gradient across a hole, whatever lay in it", function()
    local function plane(x, y) return { x / 45, y / 34, 0.3, 1 } end
    local image = support.image(gpu, 45, 34, "rgba32f", function(x, y)
      return is_hole(x, y) and 0 / 0 or plane(x, y)
    end)
    support.expect(image:inpaint(mask()), plane, 0.01)
  end)

  it("leaves every other pixel as it is, and fills within their range", function()
    local image = near.picture(gpu, 45, 34)
    local own, filled = support.reader(image), image:inpaint(mask())
    support.expect(filled, function(x, y) return not is_hole(x, y) and own(x, y) or nil end, 0)
    support.expect(filled, function(x, y) return is_hole(x, y) and { 0.5, 0.5, 0.5, 0.5 } or nil end, 0.7)
  end)

  it("takes no colour from what lies near the hole but does not touch it", function()
    local ringed = support.image(gpu, 45, 34, "rgba32f", function(x, y)
      return (is_hole(x - 1, y) or is_hole(x + 1, y) or is_hole(x, y - 1) or is_hole(x, y + 1)) and 0.9 or 0
    end)
    support.expect(ringed:inpaint(mask()), function(x, y) return is_hole(x, y) and 0.9 or nil end, 1e-5)
  end)

  it("takes a shape as its mask, and mixes by a soft one", function()
    local spot = support.image(gpu, 45, 34, "rgba32f", function(x, y) return is_hole(x, y) and y > 4 and 1 or 0.2 end)
    support.expect(spot:inpaint(gpu:circle({ 21.5, 17.5 }, 11)), function() return 0.2 end, 1e-5)
    assert.near(0.8, (spot:inpaint((mask() / 4):render { format = "r32f" }):pixel(21, 17)), 1e-5)
    support.fails(function() spot:inpaint(gpu:image { width = 2, height = 2 }) end, "inpaint", "'mask' is 2 x 2")
  end)
end)

describe("merge_exposures", function()
  gpu = support.context()

  it("is exposure fusion", function()
    local layers, readers = {}, {}
    for i = 1, 3 do
      layers[i] = opaque_noise(21, 18, i)
      readers[i] = near.fetcher(layers[i])
    end
    local merged = gpu:stack(layers):merge_exposures()
    assert.is_nil(merged.layer_count)
    support.expect(merged, pyramids.merge_exposures(21, 18, readers), 1e-3)
  end)

  it("leaves out transparent pixels, and prefers a good exposure where all are flat", function()
    local function flat(level, from)
      return support.image(gpu, 21, 18, "rgba32f", function(x) return x < from and { 9, 9, 9, 0 } or level end)
    end
    support.expect(gpu:stack({ flat(0.02, 0), flat(0.45, 0), flat(1, 0) }):merge_exposures(),
      function() return 0.45 end, 1e-3)
    support.expect(gpu:stack({ flat(0.4, 3), flat(0.4, 9) }):merge_exposures(),
      function(x) return x < 3 and { 0, 0, 0, 0 } or 0.4 end)
  end)
end)

describe("demosaic", function()
  gpu = support.context()

  -- One quadrant of each of the paper's filters, in eighths: the rows from the middle one down.
  local GREEN = { { 4, 2, -1 }, { 2, 0, 0 }, { -1, 0, 0 } }
  local IN_ROW = { { 5, 4, -1 }, { 0, -1, 0 }, { 0.5, 0, 0 } }
  local IN_COLUMN = { { 5, 0, 0.5 }, { 4, -1, 0 }, { -1, 0, 0 } }
  local OPPOSITE = { { 6, 0, -1.5 }, { 0, 2, 0 }, { -1.5, 0, 0 } }

  for _, pattern in ipairs { "rggb", "grbg", "gbrg", "bggr" } do
    it("is Malvar, He and Cutler's filter for " .. pattern, function()
      local mosaic = near.picture(gpu, 9, 8, "r32f")
      local fetch = near.fetcher(mosaic)
      local function color_at(x, y) return pattern:sub(1 + x % 2 + y % 2 * 2):sub(1, 1) end
      local function inside(at, length) return math.min(math.abs(at), 2 * length - 2 - math.abs(at)) end
      support.expect(mosaic:demosaic(pattern), function(x, y)
        local pixel = {}
        for c, color in ipairs { "r", "g", "b" } do
          local filter = color == "g" and GREEN or color_at(x + 1, y) == color and IN_ROW
            or color_at(x, y + 1) == color and IN_COLUMN or OPPOSITE
          pixel[c] = 0
          for i = 0, 24 do
            local dx, dy = i % 5 - 2, math.floor(i / 5) - 2
            pixel[c] = pixel[c]
              + filter[math.abs(dy) + 1][math.abs(dx) + 1] / 8 * fetch(inside(x + dx, 9), inside(y + dy, 8))[1]
          end
          pixel[c] = color_at(x, y) == color and fetch(x, y)[1] or pixel[c]
        end
        return pixel
      end)
    end)
  end
end)

describe("undistort", function()
  gpu = support.context()

  it("follows OpenCV's model", function()
    local image = near.picture(gpu, 23, 17)
    local fetch, k = near.fetcher(image, "clear"), { 0.3, -0.1, 0.02, -0.03, 0.05, 0.1, 0.02, -0.01 }
    support.expect(image:undistort(k, { 20, 18 }, { 12, 8 }):premultiply(), function(column, row)
      local x, y = (column + 0.5 - 12) / 20, (row + 0.5 - 8) / 18
      local r2 = x * x + y * y
      local radial = (1 + k[1] * r2 + k[2] * r2 ^ 2 + k[5] * r2 ^ 3) / (1 + k[6] * r2 + k[7] * r2 ^ 2 + k[8] * r2 ^ 3)
      return near.weigh(near.sample(fetch, 12 + 20 * (x * radial + 2 * k[3] * x * y + k[4] * (r2 + 2 * x * x)),
        8 + 18 * (y * radial + k[3] * (r2 + 2 * y * y) + 2 * k[4] * x * y)))
    end)
    assert.equal(image:read(), image:undistort(0):read())
  end)

  it("names what is wrong with its coefficients", function()
    for _, k in ipairs { "wide", { 1, 2, 3, 4, 5, 6, 7, 8, 9 }, { 0, 0 / 0 }, { { 1 } } } do
      support.fails(function() gpu:image { width = 2, height = 2 }:undistort(k) end, "undistort", "'k'")
    end
  end)
end)
