local reference = require "spec.kernels.noise_reference"
local support = require "spec.support"

describe("worley's search", function()
  local gpu = support.context()

  local function expect_reference(args)
    support.expect(gpu:worley(args), reference.noise("worley", args), 1e-5)
  end

  for _, points in ipairs { "grid", "poisson" } do
    for _, case in ipairs {
      { "f1", "euclidean" }, { "f2", "euclidean" }, { "edge", "manhattan" }, { "f2", "chebyshev" },
      { "cell", "euclidean" },
    } do
      it(("gives %s as 7 x 7 cells do, by %s distance to %s points"):format(case[1], case[2], points), function()
        expect_reference { cell = 1.37, size = { 25, 19 }, output = case[1], metric = case[2], points = points }
      end)
    end

    it("holds with less jitter, a short period and moving " .. points .. " points", function()
      for _, jitter in ipairs { 0, 0.6 } do
        expect_reference {
          cell = 3.1, size = { 13, 9 }, output = "f2", points = points, jitter = jitter, period = { 1, 2 },
          z = 0.4, seed = 4,
        }
      end
    end)
  end

  -- They are too rare to meet by chance. Each lies where cells meet and f is above 1, so look there.
  for _, case in ipairs { { "f1", "euclidean" }, { "f2", "euclidean" }, { "f1", "manhattan" } } do
    it(("finds the %s %s that 3 x 3 cells miss"):format(case[2], case[1]), function()
      local args = { cell = 1, warp = -0.5, size = { 256, 256 }, output = case[1], metric = case[2] }
      local wide = reference.noise("worley", args)
      local narrow = reference.noise("worley", setmetatable({ reach = 1 }, { __index = args }))
      local missed, tried = 0, 0
      for i, found in ipairs(support.unpack("r32f", gpu:worley(args):read())) do
        if found > 1 and tried < 500 then
          local x, y = (i - 1) % 256, math.floor((i - 1) / 256)
          local expected = wide(x, y)
          assert.near(expected, found, 1e-5)
          missed, tried = missed + (narrow(x, y) > expected + 1e-3 and 1 or 0), tried + 1
        end
      end
      assert.is_true(missed > 0)
    end)
  end

  it("finishes 32 octaves of its longest search", function()
    expect_reference {
      cell = 1, size = { 8, 4 }, output = "f2", metric = "manhattan", points = "poisson", octaves = 32,
      lacunarity = 1, gain = 1,
    }
  end)

  it("scatters a Poisson count of points, whose mean and variance are 1", function()
    local side = 100
    -- With no jitter a cell's points are all at its centre, where f1 and f2 show if it has one or two.
    local function at_centres(output)
      local args = { cell = 1, jitter = 0, points = "poisson", output = output, size = { side, side } }
      return support.reader(gpu:worley(args))
    end
    local f1, f2, sum, squares = at_centres "f1", at_centres "f2", 0, 0
    for y = 0, side - 1 do
      for x = 0, side - 1 do
        local count = reference.poisson_count(x, y, 0)
        assert((count >= 1) == (f1(x, y)[1] < 0.5) and (count >= 2) == (f2(x, y)[1] < 0.5), "another count")
        sum, squares = sum + count, squares + count ^ 2
      end
    end
    local mean = sum / side ^ 2
    -- Three standard errors.
    assert.near(1, mean, 3 / side)
    assert.near(1, squares / side ^ 2 - mean ^ 2, 3 * math.sqrt(3) / side)
  end)

  it("has the mean distances of a Poisson process of one point a cell", function()
    for output, mean in pairs { f1 = 1 / 2, f2 = 3 / 4 } do
      local noise = gpu:worley { cell = 1.37, size = { 256, 256 }, output = output, points = "poisson" }
      assert.near(mean, noise:measure().mean[1], 0.005)
    end
  end)

  it("names a bad option", function()
    for key, value in pairs { jitter = 1.5, output = "f3", metric = "taxi", points = "random" } do
      support.fails(function() gpu:worley { [key] = value } end, "worley", "'" .. key .. "'")
    end
  end)
end)
