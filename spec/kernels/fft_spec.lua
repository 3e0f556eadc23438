-- `fft`, and what is built on it: a large `convolve`, `match` and `align`.
local near = require "spec.kernels.neighbourhood"
local support = require "spec.support"

local gpu

local function noise(width, height, format, seed)
  return (support.random_image(gpu, width, height, format, support.random(seed or width)))
end

describe("fft", function()
  gpu = support.context()

  -- One frequency of the transform, straight from its definition.
  local function coefficient(image, fetch, u, v, sign)
    local real, imaginary, is_field = 0, 0, not image.format:find "^rg"
    for y = 0, image.height - 1 do
      for x = 0, image.width - 1 do
        local pixel, angle = fetch(x, y), sign * 2 * math.pi * (u * x / image.width + v * y / image.height)
        local a, b = pixel[1], is_field and 0 or pixel[2]
        real = real + a * math.cos(angle) - b * math.sin(angle)
        imaginary = imaginary + a * math.sin(angle) + b * math.cos(angle)
      end
    end
    return real, imaginary
  end

  local function expect_transform(image, result, sign, scale)
    local fetch, actual, random = near.fetcher(image), support.reader(result), support.random(5)
    local tolerance = 1e-5 * math.sqrt(image.width * image.height) * scale
    assert.equal("rg32f", result.format)
    for _ = 1, 12 do
      local u, v = math.floor(random() * image.width), math.floor(random() * image.height)
      local real, imaginary = coefficient(image, fetch, u, v, sign)
      assert.near(real * scale, actual(u, v)[1], tolerance * math.max(1, u + v == 0 and 10 or 1))
      assert.near(imaginary * scale, actual(u, v)[2], tolerance * math.max(1, u + v == 0 and 10 or 1))
    end
  end

  -- Powers of two, other small factors, and large primes.
  for _, case in ipairs {
    { 64, 32, "rg32f" }, { 128, 3, "r8" }, { 60, 21, "rgba16" }, { 67, 2 * 71, "r32f" }, { 1, 1, "r32f" },
  } do
    it(("is the discrete Fourier transform of %d x %d in %s"):format(case[1], case[2], case[3]), function()
      local image = noise(case[1], case[2], case[3])
      expect_transform(image, image:fft(), -1, 1)
      expect_transform(image, image:inverse_fft(), 1, 1 / (image.width * image.height))
    end)
  end

  -- A wave's transform is an impulse, and an impulse's is a wave, so their sum tries every input and every result. The
  -- wave is the product of a row and a column from Lua, because a GPU's own would be less precise than its transform.
  local function wave_and_impulse(size, frequency, sign, place, height)
    local function wave(axis)
      return support.image(gpu, size[axis], 1, "rg32f", function(x)
        local angle = sign * 2 * math.pi * x * frequency[axis] / size[axis]
        return { math.cos(angle), math.sin(angle) }
      end)
    end
    return gpu:apply(gpu:kernel { source = [[
      vec2 wave_and_impulse(Image row, Image column, ivec2 place, float height) {
          ivec2 at = ivec2(umbra_xy);
          vec2 a = umbra_fetch(row, ivec2(at.x, 0)).xy, b = umbra_fetch(column, ivec2(at.y, 0)).xy;
          return a.x * b + a.y * vec2(-b.y, b.x) + vec2(at == place ? height : 0.0, 0);
      }]] }, { row = wave(1), column = wave(2), place = place, height = height, size = size }):render()
  end

  -- The single dispatch has two to four stages here, with radices that are even, odd and prime. Lines of 6000 take
  -- turns in shared memory. 8209 is a prime that is too long for lavapipe to pad.
  for _, size in ipairs { { 4096, 32 }, { 128, 1024 }, { 6000, 175 }, { 442, 2401 }, { 8209, 1 } } do
    it(("turns a wave into an impulse at %d x %d"):format(size[1], size[2]), function()
      local pixels, frequency, place = size[1] * size[2], { 77, 13 % size[2] }, { 101, 27 % size[2] }
      local signal = wave_and_impulse(size, frequency, 1, place, 1)
      local spectrum = wave_and_impulse(size, place, -1, frequency, pixels)
      local gaps = (signal:fft() - spectrum):length() / spectrum:length():max(math.sqrt(pixels))
      assert.near(0, gaps:measure().max[1], 1e-4)
      assert.near(0, (spectrum:inverse_fft() - signal):length():measure().max[1], 1e-5)
    end)
  end

  it("is undone by inverse_fft, after arithmetic on the spectrum too", function()
    local image = noise(60, 21, "rg32f")
    local at = support.reader(image)
    support.expect((image:fft() * 2):inverse_fft(), function(x, y)
      return { 2 * at(x, y)[1], 2 * at(x, y)[2], 0 }
    end, 1e-5)
  end)
end)

describe("convolve through the FFT", function()
  gpu = support.context()

  local function table_of(image)
    local at, rows = support.reader(image), {}
    for y = 1, image.height do
      rows[y] = {}
      for x = 1, image.width do
        rows[y][x] = at(x - 1, y - 1)[1]
      end
    end
    return rows
  end

  local function floats(recipe) return recipe:render { format = recipe.format:find "^rgba" and "rgba32f" or "r32f" } end

  -- A small table is summed directly, which the spec of the filters holds to the formula.
  for _, case in ipairs {
    { "rgba32f", "clear", -0.2 }, { "rgba32f", "wrap", 0, "data" }, { "r32f", "mirror", -0.5 },
  } do
    it(("takes an image as its weights, for %s with the edge %s"):format(case[1], case[2]), function()
      local image, weights = near.picture(gpu, 70, 9, case[1]), (noise(6, 5, "r32f") + case[3]):render()
      local function by(given)
        return floats(image:convolve { weights = given, edge = case[2], alpha = case[4], normalize = true, bias = 0.1 })
      end
      support.expect(by(weights), support.reader(by(table_of(weights))), 1e-4)
    end)
  end

  it("takes a large table", function()
    local image, weights = near.picture(gpu, 80, 80, "r32f"), table_of((noise(49, 48, "r32f") - 0.4):render())
    local cb, out = gpu:command_buffer(), image:convolve { weights = weights }
    out:encode(cb, { dst = out:matching() })
    assert.matches("fft", cb:explain())
    cb:close()
    local fetch = near.fetcher(image)
    support.expect(out, function(x, y)
      local sum = (x + 7 * y) % 61 == 0 and 0
      for row = 1, sum and 48 or 0 do
        for column = 1, 49 do
          sum = sum + weights[row][column] * fetch(x + column - 25, y + row - 25)[1]
        end
      end
      return sum or nil
    end, 1e-5)
  end)

  it("keeps what is opaque or transparent exactly so, and NaN in its own pixel", function()
    local image = support.image(gpu, 70, 9, "rgba32f", function(x, y)
      return x == 5 and y == 4 and { 0 / 0, 0, 0, 1 } or x < 35 and { 0.5, 1000, 0.25, 1 } or { 9, 9, 9, 0 }
    end)
    local at = support.reader(image:convolve { weights = noise(6, 5, "r32f"), normalize = true })
    assert.same({ 1, { 0, 0, 0, 0 } }, { at(20, 4)[4], at(50, 4) })
    assert.near(0.25, at(20, 4)[3], 1e-6)
    assert.is_true(at(5, 4)[1] ~= at(5, 4)[1] and at(6, 4)[1] < 0.5)
  end)

  it("takes a picture whose side is the device's limit, or nearly", function()
    local side = gpu.device.max_image_size
    local weights = support.image(gpu, 3, 3, "r32f", function(x, y) return 1 + x + 3 * y end)
    local function level(x, y) return (7 * x + 13 * y) % 31 / 31 end
    for _, size in ipairs { { side, 2 }, { 2, side - 1 } } do
      local function expected(x, y)
        local sum = 0
        for tap = 0, 8 do
          sum = sum + (1 + tap) * level((x + tap % 3 - 1) % size[1], (y + math.floor(tap / 3) - 1) % size[2])
        end
        return sum / 45
      end
      local image = support.image(gpu, size[1], size[2], "r32f", level)
      local out = image:convolve { weights, normalize = true, edge = "wrap" }
      support.expect(out, expected)
      local x, y = size[1] - 2, size[2] - 2
      support.expect(out:crop({ x, y }, { 2, 2 }), function(i, j) return expected(x + i, y + j) end)
    end
  end)

  it("refuses at the call weights whose blocks the device cannot hold", function()
    local side = gpu.device.max_image_size
    local strip = gpu:uv { size = { side, 2 } }
    support.fails(function() strip:convolve(strip) end, "convolve: 'weights' of " .. side .. " x 2",
      "limit of " .. side)
  end)

  it("asks for the size of weights that have none", function()
    support.fails(function() noise(4, 4, "r8"):convolve { weights = gpu:perlin() } end, "'weights' has no size")
  end)
end)

describe("match", function()
  gpu = support.context()

  local function correlation(image, template)
    local fetch, pattern = near.fetcher(image), near.fetcher(template)
    return function(left, top)
      local total, sums = 0, { {}, {}, {} }
      for y = 0, template.height - 1 do
        for x = 0, template.width - 1 do
          local a, b = near.weigh(fetch(left + x, top + y)), near.weigh(pattern(x, y))
          total = total + b[4]
          for c, sum in ipairs(sums) do
            for i, term in ipairs { a[c], b[c], a[c] * a[c], b[c] * b[c], a[c] * b[c] } do
              sum[i] = (sum[i] or 0) + b[4] * term
            end
          end
        end
      end
      local own, other, both = 0, 0, 0
      for _, sum in ipairs(sums) do
        own, other = own + sum[3] - sum[1] ^ 2 / total, other + sum[4] - sum[2] ^ 2 / total
        both = both + sum[5] - sum[1] * sum[2] / total
      end
      return both / math.sqrt(own * other)
    end
  end

  for _, format in ipairs { "r8", "rgba32f" } do
    it("is the normalised cross-correlation of " .. format, function()
      local image = near.picture(gpu, 75, 12, format)
      local template = image:crop({ 61, 3 }, { 6, 5 }):render()
      local scores = image:match(template)
      assert.same({ 70, 8, "r32f" }, { scores.width, scores.height, scores.format })
      support.expect(scores, correlation(image, template))
      assert.same({ 61, 3 }, scores:peaks()[1].at)
    end)
  end

  it("gives 0 where either is flat, whatever the unit", function()
    for _, unit in ipairs { 1e-3, 1, 1e4 } do
      local random = support.random(1)
      local image = support.image(gpu, 75, 12, "r32f", function(x) return unit * (x < 40 and random() or 0.7) end)
      local scores = image:match(image:crop({ 9, 3 }, { 6, 5 }))
      support.expect(scores, function(x, y) return x >= 40 and 0 or x == 9 and y == 3 and 1 or nil end, 5e-3)
      support.expect(image:match(image:crop({ 50, 3 }, { 6, 5 })), function() return 0 end, 0)
    end
  end)

  it("refuses a template that does not fit", function()
    support.fails(function() noise(9, 4, "r8"):match(noise(3, 5, "r8")) end, "match", "3 x 5", "9 x 4")
    support.fails(function() noise(9, 4, "r8"):match(gpu:perlin()) end, "'template' has no size")
  end)
end)

describe("align", function()
  gpu = support.context()

  -- Green and blue change by a hundredth for each pixel, so they show how far the picture lies from its place.
  local function scene(across, down, gain)
    local random, waves = support.random(8), {}
    for i = 1, 40 do
      waves[i] = { 2 * random() - 1, 2 * random() - 1, 7 * random() }
    end
    return support.image(gpu, 60, 48, "rgba32f", function(x, y)
      local sum = 0
      for _, wave in ipairs(waves) do
        sum = sum + math.sin(wave[1] * (x - across) + wave[2] * (y - down) + wave[3])
      end
      return { gain * (0.5 + sum / 10), (x - across) / 100, (y - down) / 100 }
    end)
  end

  it("finds each layer's shift to a tenth of a pixel, at any exposure", function()
    local shifts, layers = { { 3.3, -6.75, 1 }, { -9.5, 0.2, 2.5 }, { 0, 0, 0.3 } }, {}
    for i, shift in ipairs(shifts) do
      layers[i] = scene(shift[1], shift[2], shift[3])
    end
    local aligned = gpu:stack(layers):align(scene(0, 0, 1)):render()
    for i in ipairs(shifts) do
      local _, x, y, alpha = aligned:layer(i - 1):pixel(30, 24)
      assert.near(30, 100 * x, 0.1)
      assert.near(24, 100 * y, 0.1)
      assert.near(1, alpha, 1e-6)
    end
    assert.equal(0, (select(4, aligned:layer(0):pixel(30, 2))))
  end)

  it("leaves alone what agrees already, or has nothing to go by", function()
    local image = scene(0, 0, 1)
    assert.equal(image:read(), image:align(image):read())
    assert.equal(image:read(), image:align(image:matching()):read())
    support.fails(function() image:align(noise(5, 5, "r8")) end, "align", "'reference' is 5 x 5")
  end)
end)

describe("an FFT that is larger than its input", function()
  local side = gpu.device.max_image_size

  -- The budget keeps a device that has no such limit from making the image.
  local capped = require("umbra").context { budget = 2 ^ 26 }
  local _, message = pcall(capped.image, capped, { width = side, height = side, format = "rg32f" })
  capped:close()
  if not tostring(message):find "must be under" then
    return pending "this device can hold the largest FFT"
  end

  local function square(length) return gpu:uv { size = { length, length } }:channel "r" end

  it("is refused at the call if it has too many bytes", function()
    local large, window = square(side / 2 + 8), square(side / 2 + 1)
    support.fails(function() large:align(large) end, "align: its FFT", "must be under")
    support.fails(function() large:match(square(side / 4 - 96)) end, "match: a 'template'", "must be under")
    support.fails(function() large:convolve(window) end, "convolve: 'weights'", "must be under")
  end)

  it("is planned in halves by convolve if those fit", function()
    local cb = gpu:command_buffer()
    square(side / 2):convolve(square(side / 4 - 96)):mean():encode(cb, { dst = gpu:image { width = 1, height = 1 } })
    cb:prepare()
    cb:close()
  end)
end)
