-- `nine_slice` and `recolor`.
local near = require "spec.kernels.neighbourhood"
local support = require "spec.support"

local gpu

describe("nine_slice", function()
  gpu = support.context()

  local function source_of(position, first, last, old, new)
    if position < first or position > new - last then
      return position < first and position or position + old - new
    end
    local place = first + (position - first) * (old - first - last) / (new - first - last)
    return math.min(math.max(place, first + 0.5), old - last - 0.5)
  end

  it("keeps the corners, and stretches each other slice by itself", function()
    local image = near.picture(gpu, 11, 9)
    local fetch = near.fetcher(image)
    for border, sides in pairs {
      [{ 2, 1, 3, 4 }] = { 2, 1, 3, 4 }, [3] = { 3, 3, 3, 3 }, [{ 0, 2 }] = { 0, 2, 0, 2 },
    } do
      support.expect(image:nine_slice(border, { 30, 8 }):premultiply(), function(x, y)
        return near.weigh(near.sample(fetch, source_of(x + 0.5, sides[1], sides[3], 11, 30),
          source_of(y + 0.5, sides[2], sides[4], 9, 8)))
      end)
    end
    assert.equal(image:crop({ 8, 6 }):read(), image:nine_slice(3, { 47, 31 }):crop({ 44, 28 }):read())
  end)

  it("shrinks corners that have no room, and keeps their shape", function()
    local frame = support.image(gpu, 9, 9, "r32f", function(x, y) return (x == 4 and 1 or 0) + (y > 4 and 2 or 0) end)
    support.expect(frame:nine_slice(4, { 20, 4 }), function(x, y)
      return (x > 1 and x < 18 and 1 or 0) + (y > 1 and 2 or 0)
    end)
  end)

  it("names what is wrong", function()
    local image = gpu:image { width = 8, height = 9 }
    support.fails(function() image:nine_slice(4, { 20, 20 }) end, "nine_slice", "leaves no middle", "8 x 9")
    support.fails(function() image:nine_slice({ 1, 2, 3 }, { 20, 20 }) end, "{left, top, right, bottom}")
    support.fails(function() image:nine_slice(-1, { 20, 20 }) end, "'border'")
    support.fails(function() image:nine_slice(2) end, "'size'")
  end)
end)

describe("recolor", function()
  gpu = support.context()

  local function swaps(format, pairs_, tolerance, cases)
    local image = support.image(gpu, #cases, 1, format, function(x) return cases[x + 1][1] end)
    support.expect(image:recolor(pairs_, tolerance), function(x) return cases[x + 1][2] or cases[x + 1][1] end)
  end

  for _, format in ipairs { "rgba8", "rgba16f" } do
    it("swaps each colour once, and no other, in " .. format, function()
      swaps(format, { { "red", "blue" }, { "blue", "red" }, { "#336699", "#0000" }, { "#00000080", "white" } }, nil, {
        { { 1, 0, 0 }, { 0, 0, 1 } }, { { 0, 0, 1, 0.4 }, { 1, 0, 0, 0.4 } }, { { 1, 1 / 255, 0 } }, { { 1, 0, 0, 0 } },
        { { 0.2, 0.4, 0.6 }, { 0, 0, 0, 0 } }, { { 0, 0, 0, 128 / 255 }, 1 }, { { 0, 0, 0 } },
      })
    end)
  end

  it("takes the nearest pair within its tolerance", function()
    swaps("rgba8", { { 0.2, "red" }, { 0.4, "blue" } }, 0.15, { { 0.28, { 1, 0, 0 } }, { 0.32, { 0, 0, 1 } }, { 0.6 } })
  end)
end)
