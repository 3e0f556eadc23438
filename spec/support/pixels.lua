-- Images as Lua numbers, converted without umbra's help. A pixel is {r, g, b, a}, or one number,
-- which stands for (v, v, v, 1).
local assert = require "luassert"

local pixels = { formats = { "rgba8", "rgba16", "rgba16f", "rgba32f", "r8", "r32f" } }

local function little_endian(value, bytes)
  local text = ""
  for _ = 1, bytes do
    text, value = text .. string.char(value % 256), math.floor(value / 256)
  end
  return text
end

local function word_at(data, at, bytes)
  local value = 0
  for i = bytes - 1, 0, -1 do
    value = value * 256 + data:byte(at + i)
  end
  return value
end

local function unorm(bytes)
  local top = 256 ^ bytes - 1
  return {
    bytes = bytes,
    pack = function(value) return little_endian(math.floor(math.min(math.max(value, 0), 1) * top + 0.5), bytes) end,
    unpack = function(word) return word / top end,
  }
end

local function float(bytes, fraction_bits)
  local sign_bit, one = 2 ^ (8 * bytes - 1), 2 ^ fraction_bits
  local top_exponent = sign_bit / one - 1
  local bias = (top_exponent - 1) / 2
  return {
    bytes = bytes,
    pack = function(value)
      local size, word = math.abs(value), top_exponent * one
      if value ~= value then
        word = word + one / 2
      elseif size < math.huge then
        local exponent = size > 0 and math.floor(math.log(size) / math.log(2)) or -bias
        exponent = math.max(2 ^ exponent > size and exponent - 1 or exponent, 1 - bias)
        word = math.min(word, (exponent + bias - 1) * one + math.floor(size / 2 ^ exponent * one + 0.5))
      end
      return little_endian(word + (value < 0 and sign_bit or 0), bytes)
    end,
    unpack = function(word)
      local sign = word >= sign_bit and -1 or 1
      local exponent, fraction = math.floor(word % sign_bit / one), word % one / one
      if exponent == top_exponent then
        return fraction == 0 and sign * math.huge or 0 / 0
      end
      return sign * (exponent == 0 and fraction * 2 ^ (1 - bias) or (1 + fraction) * 2 ^ (exponent - bias))
    end,
  }
end

local samples = {
  rgba8 = unorm(1), r8 = unorm(1), rgba16 = unorm(2),
  rgba16f = float(2, 10), rgba32f = float(4, 23), r32f = float(4, 23),
  u32 = { bytes = 4, pack = function(value) return little_endian(value, 4) end, unpack = tonumber },
}

samples.r16, samples.r16f = samples.rgba16, samples.rgba16f
samples.rg8, samples.rg16f, samples.rg32f = samples.r8, samples.r16f, samples.r32f

local function widen(pixel)
  return type(pixel) == "number" and { pixel, pixel, pixel, 1 } or { pixel[1], pixel[2], pixel[3], pixel[4] or 1 }
end

-- A list of numbers as bytes, and back. `format` is an image format, or "u32".
function pixels.pack(format, numbers)
  local parts = {}
  for i, number in ipairs(numbers) do
    parts[i] = samples[format].pack(number)
  end
  return table.concat(parts)
end

function pixels.unpack(format, data)
  local sample, numbers = samples[format], {}
  for at = 1, #data, sample.bytes do
    numbers[#numbers + 1] = sample.unpack(word_at(data, at, sample.bytes))
  end
  return numbers
end

-- An image whose pixel (x, y), from 0, is `pixel_at(x, y)`.
function pixels.image(gpu, width, height, format, pixel_at)
  local numbers, channels = {}, #format:match "^%a+"
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      local pixel = widen(pixel_at(x, y))
      for channel = 1, channels do
        numbers[#numbers + 1] = pixel[channel]
      end
    end
  end
  return gpu:image { width = width, height = height, format = format, data = pixels.pack(format, numbers) }
end

-- Reads an image or recipe once. Returns a function from (x, y) to its pixel.
function pixels.reader(image)
  local numbers, width = pixels.unpack(image.format, image:read()), image.width
  local channels = #image.format:match "^%a+"
  return function(x, y)
    local at = (y * width + x) * channels
    return channels == 1 and widen(numbers[at + 1]) or channels == 2 and { numbers[at + 1], numbers[at + 2], 0, 1 }
      or { numbers[at + 1], numbers[at + 2], numbers[at + 3], numbers[at + 4] }
  end
end

-- An image of random pixels in [0, 1), and a reader of it as stored.
function pixels.random_image(gpu, width, height, format, random)
  local function any_pixel() return { random(), random(), random(), random() } end
  local image = pixels.image(gpu, width, height, format, any_pixel)
  return image, pixels.reader(image)
end

-- Asserts that every pixel of an image or recipe is `expected_at(x, y)`, clamped if the format
-- clamps; nil skips a pixel. The tolerance is 1/255 in 8 bits, half a float's last place in
-- rgba16f, and else 1e-4; above 1 it is relative.
function pixels.expect(image, expected_at, tolerance)
  local actual_at, format = pixels.reader(image), image.format
  local clamps, compared = not format:find "f$", 0
  tolerance = tolerance or format:find "8$" and 1 / 255 or format:find "16f$" and 2 ^ -10 or 1e-4
  for y = 0, image.height - 1 do
    for x = 0, image.width - 1 do
      local expected, actual = expected_at(x, y), actual_at(x, y)
      for channel, value in ipairs(expected and widen(expected) or {}) do
        value, compared = clamps and math.min(math.max(value, 0), 1) or value, compared + 1
        local is_near = math.abs(actual[channel] - value) <= tolerance * math.max(1, math.abs(value)) + 1e-12
        if not is_near then
          local where = ("pixel (%d, %d), channel %d"):format(x, y, channel)
          error(("%s: expected %.7g, got %.7g"):format(where, value, actual[channel]), 2)
        end
      end
    end
  end
  assert.is_true(compared > 0, "no pixel was compared")
end

return pixels
