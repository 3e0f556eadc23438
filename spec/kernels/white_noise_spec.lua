local reference = require "spec.kernels.noise_reference"
local support = require "spec.support"

local SIDE = 128

describe("white_noise", function()
  local gpu = support.context()

  it("matches its reference to the last bit", function()
    for _, seed in ipairs { 0, 1, -7, 2147483647 } do
      support.expect(gpu:white_noise { seed = seed, size = { 33, 9 } }, reference.white_noise(seed), 0)
    end
  end)
end)

-- The other noises have a cheaper hash, which shows bare at the corners of value_noise's cells.
local sources = {
  white_noise = function(gpu, seed) return gpu:white_noise { seed = seed, size = { SIDE, SIDE } } end,
  ["the lattice"] = function(gpu, seed)
    return gpu:value_noise { seed = seed, cell = 1, warp = -0.5, size = { SIDE, SIDE } }
  end,
}

for name, source in pairs(sources) do
  describe("the randomness of " .. name, function()
    local gpu = support.context()

    -- With mean 0 and variance 1. Sums of n of them, or of their products, stay within 4.5 sqrt(n).
    local function standardised(seed)
      local values = support.unpack("r32f", source(gpu, seed):read())
      return function(x, y) return (values[y % SIDE * SIDE + x % SIDE + 1] - 0.5) * math.sqrt(12) end
    end

    local function assert_unrelated(a, b)
      local sum = 0
      for y = 0, SIDE - 1 do
        for x = 0, SIDE - 1 do
          sum = sum + a(x, y) * b(x, y)
        end
      end
      assert.near(0, sum / SIDE, 4.5)
    end

    it("is even over 0..1", function()
      local counts, expected, chi_squared = {}, SIDE ^ 2 / 64, 0
      for _, value in ipairs(support.unpack("r32f", source(gpu, 0):read())) do
        counts[math.floor(64 * value)] = (counts[math.floor(64 * value)] or 0) + 1
      end
      for level = 0, 63 do
        chi_squared = chi_squared + (counts[level] - expected) ^ 2 / expected
      end
      assert.near(63, chi_squared, 3 * math.sqrt(2 * 63))
    end)

    it("has no row, column or diagonal that stands out, or echoes the one beside it", function()
      local at = standardised(0)
      for _, way in ipairs { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } } do
        local function on_line(line, step)
          return at(step * way[1] + line * (1 - way[1]), step * way[2] + line * way[1])
        end
        for line = 0, SIDE - 1 do
          local sum, echo = 0, 0
          for step = 0, SIDE - 1 do
            sum, echo = sum + on_line(line, step), echo + on_line(line, step) * on_line(line + 1, step)
          end
          assert.near(0, math.max(math.abs(sum), math.abs(echo)) / math.sqrt(SIDE), 4.5)
        end
      end
    end)

    it("is unrelated to itself moved or transposed, and to the next seed", function()
      local at, following = standardised(0), standardised(1)
      local moves = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 }, { 2, 0 }, { 0, 2 }, { 2, 1 }, { 16, 0 }, { 32, 32 } }
      for _, move in ipairs(moves) do
        assert_unrelated(at, function(x, y) return at(x + move[1], y + move[2]) end)
        assert_unrelated(following, function(x, y) return at(x + move[1], y + move[2]) end)
      end
      assert_unrelated(at, function(x, y) return x == y and 0 or at(y, x) end)
      assert_unrelated(at, following)
    end)
  end)
end
