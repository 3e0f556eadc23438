local reference = require "spec.kernels.noise_reference"
local support = require "spec.support"

local function values_of(recipe)
  return support.unpack("r32f", recipe:read())
end

local function largest_difference(a, b)
  local largest = 0
  for i, value in ipairs(a) do
    assert.equal(value, value)
    largest = math.max(largest, math.abs(value - b[i]))
  end
  return largest
end

local function correlation(a, b)
  local sum_a, sum_b, aa, bb, ab, count = 0, 0, 0, 0, 0, #a
  for i = 1, count do
    sum_a, sum_b, aa, bb, ab = sum_a + a[i], sum_b + b[i], aa + a[i] ^ 2, bb + b[i] ^ 2, ab + a[i] * b[i]
  end
  return (count * ab - sum_a * sum_b) / math.sqrt((count * aa - sum_a ^ 2) * (count * bb - sum_b ^ 2))
end

-- With no argument at its default, one shader serves whatever a test changes.
local function options(changes)
  local all = {
    cell = { 7.3, 5.1 }, seed = -5, z = 0.3, period = { 1000, 999 }, origin = { 3, -4 }, octaves = 3, lacunarity = 2,
    gain = 0.5, warp = { 1.25, -20 }, size = { 17, 9 },
  }
  for key, value in pairs(changes) do
    all[key] = value
  end
  return all
end

for _, name in ipairs { "value_noise", "perlin", "simplex", "worley" } do
  describe(name, function()
    local gpu = support.context()

    local function noise(args) return gpu:apply(name, args) end
    local function expect_reference(args) support.expect(noise(args), reference.noise(name, args)) end

    it("matches its reference by default, as a field", function()
      assert.equal("r32f", noise({}).format)
      expect_reference { size = { 70, 5 } }
      expect_reference { cell = 2.7, seed = 2147483647, size = { 33, 21 } }
    end)

    it("matches its reference with every option", function()
      expect_reference(options {})
      expect_reference(options { z = -2.75, lacunarity = 3, gain = 0.8, period = { 2, 0 } })
      expect_reference(options { z = 1000000.5, lacunarity = 1, gain = 1, period = 1 })
      expect_reference(options { fractal = "ridged" })
      expect_reference(options { fractal = "turbulence" })
    end)

    it("has no seam at periods 3, 6, 7 and 10, over 20 seeds", function()
      local function line(seed, period, axis, position)
        local size, warp = { 24, 24 }, { 0, 0 }
        size[axis], warp[axis] = 1, position - 0.5
        local args = options { cell = 4, seed = seed, period = period, origin = 0, size = size, warp = warp }
        return values_of(noise(args))
      end
      for _, period in ipairs { 3, 6, 7, 10 } do
        for seed = 1, 20 do
          local axis = seed % 2 + 1
          local before, after = line(seed, period, axis, 4 * period - 2 ^ -12), line(seed, period, axis, 2 ^ -12)
          assert.is_true(largest_difference(before, after) < 2e-3)
        end
      end
    end)

    it("repeats after its period, at every octave, and only on the axes that have one", function()
      for _, period in ipairs { 3, 7, 1e9 } do
        local function from(origin)
          return values_of(noise(options { period = { period, 0 }, origin = origin, octaves = 32, gain = 0.9 }))
        end
        assert.same(from { -1, 0 }, from { period - 1, 0 })
        assert.not_same(from { -1, 0 }, from { -1, period })
      end
      expect_reference(options { period = { 1e9, 3e8 }, origin = -1, lacunarity = 5, cell = 8 })
    end)

    it("makes chunks that meet exactly, however far out", function()
      for _, far in ipairs { 0, 1e9, -1e9 } do
        local function chunk(across, width)
          return noise(options { cell = 6, period = { 0, 5 }, origin = { far + across, far }, size = { width, 9 } })
        end
        local whole = support.reader(chunk(0, 36))
        support.expect(chunk(3, 18), function(x, y) return whole(x + 18, y) end, 0)
      end
    end)

    it("is as fine at 1e9 cells and at 30 octaves as anywhere", function()
      for _, origin in ipairs { { 1e9, -1e9 }, { -2e9, 2e9 } } do
        expect_reference(options { origin = origin, period = { 0, 5 }, cell = 8, octaves = 30, size = { 9, 3 } })
        local seen, distinct, args = {}, 0, options { origin = origin, cell = 64, octaves = 30, size = { 16, 16 } }
        for _, value in ipairs(values_of(noise(args))) do
          distinct, seen[value] = distinct + (seen[value] and 0 or 1), true
        end
        assert.is_true(distinct > 250)
      end
    end)

    it("stays in its range at the ends of every option's", function()
      local extremes = {
        { cell = 1e-30 }, { cell = 1e9 }, { z = 1e9 }, { z = -1e-30 }, { octaves = 32, lacunarity = 16, gain = 1 },
        { gain = 0 }, { seed = -2147483648 }, { fractal = "ridged" }, { fractal = "turbulence" },
        { warp = gpu:combine(3e38, -3e38, 0) }, -- an image, as a constant this large is refused
      }
      for _, changes in ipairs(extremes) do
        for _, value in ipairs(values_of(noise(options(changes)))) do
          assert.is_true(value >= 0 and value <= (name == "worley" and 2 or 1), next(changes))
        end
      end
    end)

    it("fills 0..1", function()
      local found = noise { cell = 2.7, seed = 1, size = { 512, 512 } }:measure()
      assert.is_true(found.min[1] >= 0 and found.min[1] < 0.05)
      assert.is_true(found.max[1] > 0.95 and found.max[1] <= (name == "worley" and math.sqrt(2) or 1))
    end)

    it("animates with no jump at 0 or at a whole z", function()
      local function at(z) return values_of(noise(options { z = z })) end
      for _, z in ipairs { 0, 1, -3 } do
        for _, step in ipairs { -1e-3, 1e-3 } do
          local change = largest_difference(at(z), at(z + step))
          assert.is_true(change > 0 and change < 5e-3)
        end
      end
    end)

    it(name == "worley" and "loops as z grows by 1" or "is a new picture once z has grown by 1", function()
      local function at(z) return values_of(noise(options { z = z, cell = 0.77, size = { 64, 64 } })) end
      assert.near(name == "worley" and 1 or 0, correlation(at(0.25), at(1.25)), 0.08)
    end)

    it("gives unrelated pictures for neighbouring seeds", function()
      local function with(seed) return values_of(noise { cell = 0.77, seed = seed, size = { 64, 64 } }) end
      assert.near(0, correlation(with(1), with(2)), 0.08)
    end)

    it("takes images for its numbers, and keeps a NaN among them to its own pixel", function()
      local random = support.random(3)
      local image = support.image(gpu, 9, 5, "rgba32f", function(x, y)
        return x + y == 0 and { 0 / 0, math.huge, 0 } or { 1 + 9 * random(), 1 + 9 * random(), 0 }
      end)
      local at = support.reader(image)
      support.expect(noise { cell = image, warp = image, z = image }, function(x, y)
        local pixel = at(x, y)
        return x + y > 0 and reference.noise(name, { cell = pixel, warp = pixel, z = pixel[1] })(x, y) or nil
      end)
    end)

    it("names an option that is out of range", function()
      local bad = {
        { cell = 0 }, { cell = -1 }, { cell = 0 / 0 }, { period = -1 }, { period = 2.5 }, { origin = 0.5 },
        { octaves = 0 }, { octaves = 33 }, { lacunarity = 1.5 }, { gain = 2 }, { z = math.huge }, { seed = 0.5 },
        { fractal = "billow" },
      }
      for _, args in ipairs(bad) do
        support.fails(function() noise(args) end, name, "'" .. next(args) .. "'")
      end
    end)
  end)
end

describe("a cell of 0, from an image", function()
  local gpu = support.context()

  it("puts each pixel on a corner of the lattice, where a gradient noise is 0.5", function()
    local zero = support.image(gpu, 36, 30, "r32f", function() return { 0 } end)
    support.expect(gpu:perlin { cell = zero }, function() return { 0.5 } end)
  end)
end)
