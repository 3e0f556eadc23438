-- Scattered copies against the same copies, placed one by one.
local support = require "spec.support"

local SIZE = { 48, 36 }

-- {x, y, angle, scale, chance} of the copies of seed 3, in 2^-24: the top 24 bits of SplitMix64's finaliser.
local DRAWS = {
  { 12721645, 11487269, 8817730, 14717781, 13228373 },
  { 5453687, 14351551, 16749409, 11007359, 6655929 },
  { 6914132, 8924983, 5660513, 11483254, 2547343 },
  { 12870030, 15380445, 11788763, 15609717, 9773154 },
  { 4387346, 13626852, 12264344, 16172007, 11732357 },
  { 11887543, 6699027, 4054204, 2608632, 14829801 },
  { 5759892, 4966514, 5289516, 7427750, 1414342 },
  { 1534966, 4245499, 13113687, 13821502, 1524697 },
  { 5135579, 7627985, 2632926, 16299715, 2644474 },
}

describe("scatter", function()
  local gpu = support.context()

  local function scatter(src, more)
    local args = { count = #DRAWS, seed = 3, angle = { 10, 200 }, scale = { 0.5, 2 }, size = SIZE }
    for key, value in pairs(more or {}) do
      args[key] = value
    end
    return src:scatter(args)
  end

  -- Folds `add` over the copies, one pass each.
  local function expect_copies(actual, src, start, add, wraps, is_kept)
    local all, pivot = start, { (src.width or 0) / 2, (src.height or 0) / 2 }
    for _, draws in ipairs(DRAWS) do
      for lap = wraps and 0 or 4, (is_kept and not is_kept(draws)) and -1 or wraps and 8 or 4 do
        local at = { (draws[1] / 2 ^ 24 + lap % 3 - 1) * SIZE[1],
          (draws[2] / 2 ^ 24 + math.floor(lap / 3) - 1) * SIZE[2] }
        all = add(all, src:place(at, 10 + 190 * draws[3] / 2 ^ 24, 0.5 + 1.5 * draws[4] / 2 ^ 24, pivot))
      end
    end
    local plain, cb = actual:matching(), gpu:command_buffer { fuse = false }
    all:encode(cb, { dst = plain })
    cb:commit()
    local function shown(value) return value.format == "r32f" and value or value:premultiply() end
    support.expect(shown(actual), support.reader(shown(plain)))
  end

  local function join(all, copy) return all:union(copy) end
  local function over(mode) return function(all, copy) return all:blend(copy, mode) end end
  local function far() return gpu:circle({ 1e6, 0 }, 1) end
  local function leaf() return gpu:circle({ -3, 0 }, 6):intersect(gpu:circle({ 3, 0 }, 6)) end

  it("joins copies of a shape, and tiles when they wrap", function()
    expect_copies(scatter(leaf()), leaf(), far(), join)
    expect_copies(scatter(leaf(), { edge = "wrap" }), leaf(), far(), join, true)
    local wrapped = scatter(leaf(), { edge = "wrap" })
    support.expect(wrapped:grow(3):glow("#ffffff", 5, 0),
      support.reader(wrapped:render():grow(3):glow("#ffffff", 5, 0)))
  end)

  describe("at given places", function()
    local AT, ANGLES = { { 10, 9 }, { 14.5, 11 }, { 47, 30.25 }, { -3, 20 }, { 200, 5 } }, { 0, 30, 400, -75, 9 }
    local SCALES = { 1, 1.5, 0.75, 2, 1 }
    local COLORS = { { 1, 0, 0, 1 }, { 0, 1, 0.5, 0.5 }, { 0.2, 0.4, 1, 1 }, { 1, 1, 0, 0.8 }, { 1, 1, 1, 1 } }

    local function flat(list)
      local numbers = {}
      for _, item in ipairs(list) do
        for _, number in ipairs(type(item) == "table" and item or { item }) do
          numbers[#numbers + 1] = number
        end
      end
      return numbers
    end

    local function buffer(list)
      return gpu:buffer { data = flat(list) }
    end

    -- `copy` gives what is placed, from a colour.
    local function one_by_one(copy, mode)
      local all = gpu:solid "#00000000"
      for i, at in ipairs(AT) do
        local src = copy(COLORS[i])
        all = all:blend(src:place(at, ANGLES[i], SCALES[i], { (src.width or 0) / 2, (src.height or 0) / 2 }), mode)
      end
      return all
    end

    local function expect_same(actual, expected)
      local plain, cb = gpu:image { width = SIZE[1], height = SIZE[2], format = "rgba32f" },
        gpu:command_buffer { fuse = false }
      expected:premultiply():encode(cb, { dst = plain })
      cb:commit()
      support.expect(actual:premultiply():render { size = SIZE, format = "rgba32f" }, support.reader(plain), 1e-4)
    end

    for name, given in pairs { lists = function(list) return list end, buffers = buffer } do
      local function scatter_at(src, mode)
        return src:scatter { at = given(AT), angle = given(ANGLES), scale = given(SCALES), color = given(COLORS),
          mode = mode }
      end

      it("fills a shape with each copy's colour, in order, from " .. name, function()
        expect_same(scatter_at(leaf()), one_by_one(function(color) return leaf():fill(color) end))
        local moved = scatter_at(leaf(), "screen"):place({ 30, -4 }, 20, 0.8)
        local expected = one_by_one(function(color) return leaf():fill(color) end, "screen")
        expect_same(moved, expected:place({ 30, -4 }, 20, 0.8))
      end)

      it("multiplies an image by each copy's colour, from " .. name, function()
        local image = gpu:uv():render { size = { 9, 6 }, format = "rgba32f" }
        expect_same(scatter_at(image), one_by_one(function(color)
          return image:multiply { color, alpha = "data" }:render()
        end))
      end)
    end

    it("joins copies of a shape from a list, flat or not", function()
      local all = far()
      for i, at in ipairs(AT) do
        all = all:union(leaf():place(at, ANGLES[i], 1.5))
      end
      for _, at in ipairs { AT, flat(AT) } do
        support.expect(leaf():scatter { at = at, angle = ANGLES, scale = 1.5, size = SIZE },
          support.reader(all:render { size = SIZE }), 1e-4)
      end
    end)

    it("paints each of many copies once, and leaves out those that are hidden or past `count`", function()
      local side, at, scales = 101, {}, {}
      for i = 0, side * side - 1 do
        local place = i * 37 % (side * side)
        at[i + 1], scales[i + 1] = { place % side + 0.5, math.floor(place / side) + 0.5 }, i % 7 == 0 and 0 or 1
      end
      local count, is_shown = #at - 50, {}
      for i = 1, count do
        is_shown[at[i][1] - 0.5 + side * (at[i][2] - 0.5)] = scales[i]
      end
      local dot = gpu:solid "white":render { size = { 1, 1 } }:pad { margin = 1 }
      support.expect(dot:scatter { at = buffer(at), scale = buffer(scales), count = count, color = { 1, 1, 1, 0.5 },
        size = { side, side } }:channel "a", function(x, y) return 0.5 * (is_shown[x + side * y] or 0) end, 1e-5)
    end)

    it("hides a copy whose numbers in a buffer are not finite", function()
      local at = gpu:buffer { data = "\0\0\192\127\0\0\128\127" }
      assert.equal(("\0"):rep(4 * 48 * 36), leaf():scatter { at = at, color = "red", size = SIZE }:read())
    end)

    it("names what is wrong with the items", function()
      local function fails(args, ...) support.fails(function() leaf():scatter(args) end, ...) end
      fails({ at = AT, angle = { 1, 2 } }, "'angle' has 2 items, but there are 5 copies")
      fails({ at = { 1, 2, 3 } }, "'at' must be a list of {x, y}")
      fails({ at = { { 1, 2 }, { 3, "a" } } }, "item 2 of 'at'")
      fails({ at = AT, scale = -1 }, "'scale' must be in [0, ")
      fails({ at = buffer(AT) }, "copies from a buffer must be painted")
      fails({ at = buffer { 1, 2, 3 }, color = "red" }, "'at' has 12 bytes")
      fails({ at = AT, seed = 1 }, "are for random copies")
      fails({ count = 3, color = "red" }, "add 'at'")
      fails({}, "needs a 'count'")
    end)
  end)

  it("joins copies of a rendered distance", function()
    local field = gpu:circle({ 6, 5 }, 4):render { size = { 12, 10 } }
    expect_copies(scatter(field), field, far(), join)
  end)

  it("lays copies of an image or a painted shape over each other", function()
    local image = support.random_image(gpu, 9, 7, "rgba32f", support.random(1))
    local clear, painted = gpu:solid "#00000000", gpu:circle({ 0, 3 }, 2):fill("#0000ff", leaf():fill "#ff800080")
    expect_copies(scatter(image, { edge = "wrap", mode = "screen" }), image, clear, over "screen", true)
    expect_copies(scatter(painted, { edge = "wrap" }), painted, clear, over "normal", true)
  end)

  it("keeps the highest of copies of a field", function()
    local bump = support.image(gpu, 9, 9, "r32f", function(x, y) return x * y / 64 end)
    assert.equal("r32f", scatter(bump).format)
    expect_copies(scatter(bump), bump, gpu:solid(0), over "lighten")
  end)

  it("keeps each copy by the chance that the mask gives", function()
    local mask = support.image(gpu, 2, 1, "r32f", function(x) return x == 0 and 0.5 or 1 end)
    expect_copies(scatter(leaf(), { mask = mask }), leaf(), far(), join, false, function(draws)
      return draws[1] >= 2 ^ 23 or draws[5] < 2 ^ 23
    end)
  end)

  it("draws nothing for a count of 0, and refuses what has no bounds", function()
    assert.equal(("\0"):rep(4 * 48 * 36), scatter(leaf(), { count = 0 }):fill():read())
    support.fails(function() gpu:perlin():scatter(5) end, "'src' has no known bounds")
    support.fails(function() leaf():scatter { 5, mode = "add" } end, "takes no 'mode'")
  end)
end)
