-- `binarize`, `corners` and `peaks`. `match` and `align` are with the FFT.
local near = require "spec.kernels.neighbourhood"
local support = require "spec.support"

local gpu

local function luma(pixel) return 0.2126 * pixel[1] + 0.7152 * pixel[2] + 0.0722 * pixel[3] end

describe("binarize", function()
  gpu = support.context()

  -- Tries each value as the last dark one.
  local function otsu(values)
    table.sort(values)
    local whole, dark, best, threshold = 0, 0, -1, nil
    for _, value in ipairs(values) do
      whole = whole + value
    end
    for i = 1, #values - 1 do
      dark = dark + values[i]
      local variance = i * (#values - i) * (dark / i - (whole - dark) / (#values - i)) ^ 2
      if values[i] < values[i + 1] and variance > best then
        best, threshold = variance, values[i]
      end
    end
    return threshold
  end

  for format, unit in pairs { r8 = 1, r16 = 1023 / 65535, rgba32f = 900 } do
    it("finds Otsu's threshold of " .. format .. ", whatever part of its range is used", function()
      local random, values = support.random(2), {}
      local image = support.image(gpu, 37, 20, format, function(x, y)
        local level = unit * math.floor((x % 3 == 0 and 130 or 20) + 60 * (random() + random())) / 255
        return y == 3 and format == "rgba32f" and { 1e6, 1e6, 1e6, 0 } or level
      end)
      local at = support.reader(image)
      for i = 0, 37 * 20 - 1 do
        local pixel = at(i % 37, math.floor(i / 37))
        values[#values + 1] = pixel[4] > 0 and pixel[1] or nil
      end
      local threshold = otsu(values)
      support.expect(image:binarize(), function(x, y) return at(x, y)[1] > threshold and at(x, y)[4] or 0 end, 0)
    end)
  end

  it("keeps a blank page white, and a black one black", function()
    for level, expected in pairs { [0.9] = 1, [0.1] = 0 } do
      support.expect(support.image(gpu, 3, 2, "r8", function() return level end):binarize(),
        function() return expected end)
    end
  end)

  it("follows Sauvola's formula, among the pixels that show", function()
    local image = near.picture(gpu, 19, 13)
    local fetch = near.fetcher(image, "mirror")
    local function moments(x, y) return { luma(fetch(x, y)), luma(fetch(x, y)) ^ 2, 0, fetch(x, y)[4] } end
    support.expect(image:binarize("sauvola", 3, 0.4, { edge = "mirror" }), function(x, y)
      local means = near.mean(moments, x - 3, y - 3, x + 3, y + 3)
      local threshold = means[1] * (1 + 0.4 * (2 * math.sqrt(means[2] - means[1] ^ 2) - 1))
      return fetch(x, y)[4] > 0 and luma(fetch(x, y)) > threshold and 1 or 0
    end, 0)
    support.fails(function() image:binarize { radius = 3 } end, "sauvola", "'radius'")
  end)
end)

describe("corners", function()
  gpu = support.context()

  it("is Harris's response", function()
    local image = near.picture(gpu, 14, 11)
    local fetch = near.fetcher(image, "wrap")
    local function tensor(x, y)
      local across, down = 0, 0
      for i = 0, 8 do
        local dx, dy = i % 3 - 1, math.floor(i / 3) - 1
        local value = luma(near.weigh(fetch(x + dx, y + dy)))
        across, down = across + value * dx * (2 - math.abs(dy)) / 4, down + value * dy * (2 - math.abs(dx)) / 4
      end
      return { across * across, down * down, across * down, 1 }
    end
    support.expect(image:corners(1, 0.06, { edge = "wrap" }) * 100, function(x, y)
      local m = near.mean(tensor, x - 4, y - 4, x + 4, y + 4, function(column, row)
        return math.exp(-((column - x) ^ 2 + (row - y) ^ 2) / 2)
      end)
      return 100 * (m[1] * m[2] - m[3] ^ 2 - 0.06 * (m[1] + m[2]) ^ 2)
    end, 2e-3)
  end)
end)

describe("peaks", function()
  gpu = support.context()

  local function is_higher(a, b)
    return a.value > b.value or a.value == b.value and (a.at[2] < b.at[2] or a.at[2] == b.at[2] and a.at[1] < b.at[1])
  end

  local function highest(image, count, spacing)
    local fetch, list = near.fetcher(image), {}
    local function pixel(x, y) return { at = { x, y }, value = fetch(x, y)[4] > 0 and fetch(x, y)[1] or 0 / 0 } end
    for i = 0, image.width * image.height - 1 do
      local own = pixel(i % image.width, math.floor(i / image.width))
      local is_peak = own.value == own.value
      for y = math.max(own.at[2] - spacing, 0), math.min(own.at[2] + spacing, image.height - 1) do
        for x = math.max(own.at[1] - spacing, 0), math.min(own.at[1] + spacing, image.width - 1) do
          is_peak = is_peak and not is_higher(pixel(x, y), own)
        end
      end
      list[#list + 1] = is_peak and own or nil
    end
    table.sort(list, is_higher)
    for i = #list, count + 1, -1 do
      list[i] = nil
    end
    return list
  end

  it("lists the highest local maxima, and breaks ties in reading order", function()
    local random = support.random(4)
    local image = support.image(gpu, 45, 270, "rgba32f", function()
      return { random() < 0.05 and 0 / 0 or math.floor(40 * random()) - 38.5, 0, 0, random() < 0.1 and 0 or 1 }
    end)
    local path = support.folder() .. "/field.ktx2"
    image:save(path)
    for _, case in ipairs { { 1, 1 }, { 300, 1 }, { 50000, 1 }, { 20, 3 } } do
      assert.same(highest(image, case[1], case[2]), image:peaks(case[1], case[2]))
    end
    assert.same(highest(image, 300, 3), gpu:open(path, { tile = 40 }):peaks(300, 3))
  end)

  it("keeps the highest from one band of a large image to the next", function()
    local size = { 2050, 8200 }
    local function dot(x, y, height) return (height - gpu:circle({ x + 0.5, y + 0.5 }, 0) * 10):max(0) end
    assert.same({ { at = { 7, 8190 }, value = 3 }, { at = { 2049, 5 }, value = 2 }, { at = { 9, 8183 }, value = 1 } },
      (dot(2049, 5, 2) + dot(7, 8190, 3) + dot(9, 8183, 1)):peaks { count = 3, size = size })
  end)

  it("finds one in a plateau, none in nothing, and a list for each layer", function()
    local flat, clear = gpu:image { width = 9, height = 5, format = "r32f" }, gpu:image { width = 9, height = 5 }
    assert.same({ { at = { 0, 0 }, value = 0 } }, flat:peaks(5))
    assert.same({}, clear:peaks(5))
    local dot = support.image(gpu, 9, 5, "r32f", function(x, y) return x == 7 and y == 2 and 3 or 0 end)
    assert.same({ flat:peaks(), { { at = { 7, 2 }, value = 3 } } }, gpu:stack({ flat, dot }):peaks())
  end)
end)
