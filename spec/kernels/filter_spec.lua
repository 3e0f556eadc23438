local formula = require "spec.support.formula"
local near = require "spec.kernels.neighbourhood"
local support = require "spec.support"

local gpu

-- Declares a test for each edge, which between them meet bytes, floats and a field.
local function for_each_edge(check)
  for i, format in ipairs { "rgba8", "rgba32f", "r32f", "rgba32f" } do
    it(("matches its formula on %s with the edge %s"):format(format, near.edges[i]), function()
      check(near.picture(gpu, 11, 7, format), near.edges[i])
    end)
  end
end

-- The blur is the library's, which has its own spec.
local function blurred(image, sigma, edge)
  return support.reader(image:blur { sigma = sigma, edge = edge }:render { format = "rgba32f" })
end

describe("convolve", function()
  gpu = support.context()

  -- Hidden colour counts as the mean of what is visible, by the weights' sizes.
  local function convolved(image, weights, bias, edge)
    local fetch, width, height = near.fetcher(image, edge), #weights[1], #weights
    return function(x, y)
      local left, top = x - math.floor(width / 2), y - math.floor(height / 2)
      local out, alpha, total = { bias, bias, bias }, 0, 0
      local function size_at(column, row) return math.abs(weights[row - top + 1][column - left + 1]) end
      local visible = near.mean(fetch, left, top, left + width - 1, top + height - 1, size_at)
      for row = 1, height do
        for column, weight in ipairs(weights[row]) do
          local pixel = fetch(left + column - 1, top + row - 1)
          for c = 1, 3 do
            out[c] = out[c] + weight * (pixel[4] * pixel[c] + (1 - pixel[4]) * visible[c])
          end
          alpha, total = alpha + weight * pixel[4], total + weight
        end
      end
      out[4] = total == 0 and fetch(x, y)[4] or formula.clamp(alpha / total)
      return out
    end
  end

  local function random_weights(width, height)
    local random, weights = support.random(width), {}
    for row = 1, height do
      weights[row] = {}
      for column = 1, width do
        weights[row][column] = (3 * random() - 0.5) / (width * height)
      end
    end
    return weights
  end

  local function product(column, row)
    local weights = {}
    for y, down in ipairs(column) do
      weights[y] = {}
      for x, across in ipairs(row) do
        weights[y][x] = down * across / (#column * #row)
      end
    end
    return weights
  end

  describe("with separable weights", function()
    it("weighs a field by alpha where a move has uncovered it", function()
      local padded = near.picture(gpu, 6, 5, "r32f"):pad { margin = 2 }
      for _, weights in ipairs { product({ 1, 3 }, { 2, 1 }), product({ 2, -1 }, { 1, 1, 3 }) } do
        local expected = convolved(padded:render { format = "rgba32f" }, weights, 0, "clamp")
        support.expect(padded:convolve { weights = weights }:render { format = "rgba32f" }, expected, 1e-4)
      end
    end)

    local long = { 1, 0.5, 2, 0, 1.5, 1, 0.25, 1, 2, 0.5, 1 }
    for_each_edge(function(image, edge)
      for _, weights in ipairs { product({ 1, 3 }, { 2, 0, 1 }), product({ 1, 2, 1, 1 }, long),
        product(long, { 1, -2, 4, 1 }) } do
        local expected, is_field = convolved(image, weights, 0, edge), image.format == "r32f"
        local out = image:convolve { weights = weights, edge = edge }
          :render { format = is_field and "r32f" or "rgba32f" }
        support.expect(out, is_field and function(x, y) return expected(x, y)[1] end or expected, 1e-4)
      end
    end)
  end)

  for_each_edge(function(image, edge)
    local emboss = { { -2, -1, 0 }, { -1, 0, 1 }, { 0, 1, 2 } }
    for _, weights in ipairs { emboss, random_weights(3, 4), random_weights(10, 1) } do
      local out = image:convolve { weights = weights, bias = 0.25, edge = edge }
      support.expect(out, convolved(image, weights, 0.25, edge))
    end
  end)

  it("takes a square as one list, and normalizes it", function()
    local image = near.picture(gpu, 11, 7)
    local out = image:convolve { weights = { 1, 1, 1, 1, 1, 1, 1, 1, 1 }, normalize = true }
    support.expect(out, support.reader(image:box_blur(1)))
  end)

  it("is right at radius 127, 128 and 300", function()
    local image = near.picture(gpu, 2, 1)
    for _, side in ipairs { 255, 257, 601 } do
      local weights = random_weights(side, side)
      support.expect(image:convolve { weights = weights, edge = "wrap" }, convolved(image, weights, 0, "wrap"))
    end
  end)

  it("adds an image as its bias, pixel by pixel", function()
    local weights = { { 0, 1, 0 }, { 1, -4, 1 }, { 0, 1, 0 } }
    local bias = support.image(gpu, 11, 7, "r32f", function(x, y) return x / 8 - y / 4 end)
    for _, format in ipairs { "rgba32f", "r32f" } do
      local image = near.picture(gpu, 11, 7, format)
      support.expect(image:convolve { weights = weights, bias = bias }, function(x, y)
        return convolved(image, weights, x / 8 - y / 4, "clamp")(x, y)
      end)
    end
    local data = support.image(gpu, 11, 7, "rgba32f", function() return { 1, 2, 3, 4 } end)
    support.expect(data:convolve { weights = { { 2 } }, bias = bias, alpha = "data" }, function(x, y)
      local own = x / 8 - y / 4
      return { 2 + own, 4 + own, 6 + own, 8 + own }
    end)
  end)

  it("keeps every 16-bit level of a flat image, alpha too, in a window of any size", function()
    for _, side in ipairs { 16, 17, 601 } do
      local weights = {}
      for i = 1, side * side do
        weights[i] = 1
      end
      for format, color in pairs { rgba16 = { 0.2, 0.6, 1, 1 }, r16 = 0.6 } do
        local flat = support.image(gpu, 2, 2, format, function() return color end)
        local out = flat:convolve { weights = weights, normalize = true }
        assert.equal(flat:read(), out:render { format = format }:read())
      end
    end
  end)

  it("names what is wrong with its weights", function()
    local image = gpu:image { width = 4, height = 3 }
    for message, weights in pairs {
      ["rows of numbers, got"] = 1, ["a square of them"] = { 1, 2, 3 }, ["each have 2 numbers"] = { { 1, 2 }, { 3 } },
      finite = { { 1, 0 / 0 } }, ["at most 601"] = random_weights(602, 1), ["add up to 0"] = { { 0.1, 0.2, -0.3 } },
    } do
      support.fails(function() image:convolve { weights = weights, normalize = true } end, "convolve", message)
    end
    support.fails(function() image:convolve { weights = {} } end, "'weights'")
  end)
end)

describe("sobel", function()
  gpu = support.context()

  local function sobel(image, output, edge)
    local fetch = near.fetcher(image, edge)
    return function(x, y)
      return formula.each(fetch(x, y), function(own, c)
        local rise = { x = 0, y = 0 }
        for down = -1, 1 do
          for across = -1, 1 do
            local pixel = fetch(x + across, y + down)
            local seen = own + pixel[4] * (pixel[c] - own)
            rise.x = rise.x + across * (2 - math.abs(down)) * seen / 4
            rise.y = rise.y + down * (2 - math.abs(across)) * seen / 4
          end
        end
        return rise[output] or math.sqrt(rise.x ^ 2 + rise.y ^ 2)
      end)
    end
  end

  for_each_edge(function(image, edge) support.expect(image:sobel { edge = edge }, sobel(image, "magnitude", edge)) end)

  it("gives the signed rise along either axis", function()
    local image = near.picture(gpu, 11, 7)
    support.expect(image:sobel "x", sobel(image, "x"))
    support.expect(image:sobel "y", sobel(image, "y"))
  end)
end)

describe("bilateral", function()
  gpu = support.context()

  local function bilateral(image, sigma, range, edge)
    local fetch, reach = near.fetcher(image, edge), math.ceil(3 * sigma)
    return function(x, y)
      local own = fetch(x, y)
      local mean = near.mean(fetch, x - reach, y - reach, x + reach, y + reach, function(column, row)
        local pixel = fetch(column, row)
        local difference = ((pixel[1] - own[1]) ^ 2 + (pixel[2] - own[2]) ^ 2 + (pixel[3] - own[3]) ^ 2) / 3
        return math.exp(-0.5 * (((column - x) ^ 2 + (row - y) ^ 2) / sigma ^ 2 + difference / range ^ 2))
      end)
      return own[4] == 0 and own or { mean[1], mean[2], mean[3], own[4] }
    end
  end

  for_each_edge(function(image, edge)
    for sigma, range in pairs { [0.7] = 2, [2] = 0.3, [4] = 0.5 } do
      support.expect(image:bilateral { sigma, range, edge = edge }, bilateral(image, sigma, range, edge))
    end
  end)

  it("is right at radius 300", function()
    local image = support.image(gpu, 1, 2, "rgba32f", function(_, y) return { y, 0.5, 0.25 } end)
    support.expect(image:bilateral(100, 1), bilateral(image, 100, 1))
  end)

  it("changes nothing at range 0", function()
    local image = near.picture(gpu, 11, 7)
    support.expect(image:bilateral(2, 0), support.reader(image), 0)
  end)
end)

describe("sharpen", function()
  gpu = support.context()

  local function sharpened(image, amount, sigma, edge)
    local at, soft = support.reader(image), blurred(image, sigma, edge)
    return function(x, y)
      return formula.each(at(x, y), function(own, c) return own + amount * (own - soft(x, y)[c]) end)
    end
  end

  for_each_edge(function(image, edge)
    support.expect(image:sharpen { 1.5, edge = edge }, sharpened(image, 1.5, 1, edge))
  end)

  it("is right at sigma 300", function()
    local image = near.picture(gpu, 11, 7)
    support.expect(image:sharpen(0.5, 300), sharpened(image, 0.5, 300))
  end)
end)

describe("bloom", function()
  gpu = support.context()

  local function bloomed(image, amount, sigma, threshold, edge)
    local at, format = support.reader(image), image.format == "r32f" and "r32f" or "rgba32f"
    local light = support.image(gpu, image.width, image.height, format, function(x, y)
      local pixel = at(x, y)
      local peak = math.max(pixel[1], pixel[2], pixel[3])
      local share = peak > threshold and pixel[4] * (peak - threshold) / peak or 0
      return { math.max(pixel[1], 0) * share, math.max(pixel[2], 0) * share, math.max(pixel[3], 0) * share }
    end)
    local soft = blurred(light, sigma, edge)
    return function(x, y)
      local pixel, glow = at(x, y), near.weigh(soft(x, y))
      local alpha = pixel[4] + (1 - pixel[4]) * math.min(amount * math.max(glow[1], glow[2], glow[3]), 1)
      local out = formula.each(pixel, function(own, c) return (own * pixel[4] + amount * glow[c]) / alpha end)
      out[4] = alpha
      return out
    end
  end

  for_each_edge(function(image, edge)
    support.expect(image:bloom { 2, 1, 0.5, edge = edge }, bloomed(image, 2, 1, 0.5, edge))
  end)

  it("is right at sigma 300", function()
    local image = near.picture(gpu, 11, 7)
    support.expect(image:bloom(2, 300, 0.5), bloomed(image, 2, 300, 0.5))
  end)

  it("changes nothing where nothing passes the threshold", function()
    local image = near.picture(gpu, 11, 7)
    support.expect(image:bloom(2, 1, 1.25), support.reader(image), 1e-6)
  end)
end)

describe("normal_map", function()
  gpu = support.context()

  for_each_edge(function(image, edge)
    local fetch = near.fetcher(image, edge)
    local function height(x, y) return 3 * formula.luma(near.weigh(fetch(x, y))) end
    support.expect(image:normal_map { 3, edge = edge }, function(x, y)
      local right, up = (height(x - 1, y) - height(x + 1, y)) / 2, (height(x, y + 1) - height(x, y - 1)) / 2
      local length = math.sqrt(right ^ 2 + up ^ 2 + 1)
      return { 0.5 + right / length / 2, 0.5 + up / length / 2, 0.5 + 1 / length / 2 }
    end)
  end)

  it("makes the upper side of a hill green, or by option the lower", function()
    local rising_downwards = support.image(gpu, 3, 3, "r32f", function(_, y) return y / 10 end)
    assert.near(0.5 + math.sqrt(2) / 4, select(2, rising_downwards:normal_map(10):pixel(1, 1)), 1 / 255)
    assert.near(0.5 - math.sqrt(2) / 4, select(2, rising_downwards:normal_map(10, "down"):pixel(1, 1)), 1 / 255)
  end)
end)

describe("displace", function()
  gpu = support.context()

  for_each_edge(function(image, edge)
    local fetch, random = near.fetcher(image, edge), support.random(2)
    local offsets = support.image(gpu, 11, 7, "rgba32f", function() return { 30 * random() - 15, 8 * random(), 0 } end)
    local offset_at = support.reader(offsets)
    support.expect(image:displace { offsets, edge = edge }, function(x, y)
      return near.sample(fetch, x + 0.5 + offset_at(x, y)[1], y + 0.5 + offset_at(x, y)[2])
    end)
  end)

  it("reads within the image, however wild the offset", function()
    local image = formula.row(gpu, { 0.25, 0.5, 0.75 })
    local out = image:displace { offset = formula.row(gpu, { math.huge, -3e38, 0 / 0 }), filter = "nearest" }:render()
    formula.expect_row(out, { 0.75, 0.25 }, 0)
    assert.near(0.5, (out:pixel(2, 0)), 0.25)
  end)

  it("is exact for whole pixels, and with the nearest filter", function()
    local image = near.picture(gpu, 11, 7)
    local fetch = near.fetcher(image)
    local function expected(x, y) return fetch(x + 2, y - 1) end
    support.expect(image:displace { offset = { 2, -1 } }, expected, 0)
    support.expect(image:displace { offset = { 2.4, -1.4 }, filter = "nearest" }, expected, 0)
  end)
end)
