local near = require "spec.kernels.neighbourhood"
local support = require "spec.support"

local EDGES = { "clamp", "wrap", "mirror", "clear" }

describe("a kernel with a reach", function()
  local gpu = support.context()

  local function reading(reach)
    return gpu:kernel { source = "/// @reach src " .. reach .. [[

      /// @param radius = 0
      vec4 read(Image src, ivec2 by, float radius) { return umbra_fetch(src, ivec2(umbra_xy) + by); }]] }
  end

  it("runs a window whose radius is a whole number, at each radius", function()
    local total = gpu:kernel { source = [[
      /// @reach src radius
      float total(Image src, int radius) {
          float sum = 0.0;
          for (int x = -radius; x <= radius; x++)
              sum += umbra_fetch(src, ivec2(umbra_xy) + ivec2(x, 0)).r;
          return sum;
      }]] }
    local ones = support.image(gpu, 3, 2, "r32f", function() return 1 end)
    for _, radius in ipairs { -2, 0, 1, 3, 12 } do
      support.expect(ones:apply(total, radius), function() return math.max(2 * radius + 1, 0) end, 0)
    end
  end)

  it("shares one dispatch with the pixel passes before and after it", function()
    local box = gpu:kernel { source = [[
      /// @reach src 1
      vec4 box(Image src) {
          vec4 sum = vec4(0);
          for (int i = 0; i < 9; i++) sum += umbra_fetch(src, ivec2(umbra_xy) + ivec2(i % 3, i / 3) - 1);
          return sum / 9.0;
      }]] }
    local photo = support.random_image(gpu, 45, 37, "rgba8", support.random(1))
    for _, filter in ipairs { box, "sobel", "median" } do
      local out = photo:matching()
      local stats = gpu:schedule(function(cb) photo:invert():apply(filter):to_srgb():encode(cb,
        { dst = out }) end):stats()
      assert.same({ 1, 0 }, { stats.dispatches, stats.transient_bytes })
      support.expect(out, support.reader(photo:invert():render { format = "rgba32f" }:apply(filter):to_srgb()))
    end
  end)

  it("gets the nearest texel within it, when it reads past it", function()
    local image = near.picture(gpu, 41, 23)
    for _, case in ipairs { { 1, 0, 1 }, { "radius", 2.5, 3 }, { "3 * radius", 2, 6 }, { "radius", 11, 11 },
      { "radius", 0, 0 } } do
      local kernel, radius, reach = reading(case[1]), case[2], case[3]
      for _, edge in ipairs(EDGES) do
        local fetch = near.fetcher(image, edge)
        support.expect(image:add(0):apply(kernel, { by = { 14, -1 }, radius = radius, edge = edge }), function(x, y)
          return fetch(x + reach, y - math.min(reach, 1))
        end)
      end
    end
  end)

  it("may write the image that its input is made of", function()
    local image = near.picture(gpu, 70, 40)
    local fetch, kernel = near.fetcher(image, "clamp"), reading(1)
    gpu:schedule(function(cb) image:add(0):apply(kernel, { by = { -1, -1 } }):encode(cb, { dst = image }) end)
    support.expect(image, function(x, y) return fetch(x - 1, y - 1) end)
  end)

  it("gives the passes before it their own positions", function()
    local ramp = gpu:uv { size = { 40, 20 } }:channel "r"
    local slope = ramp:apply(reading(1), { by = { 1, 0 } }):subtract(ramp):multiply(40)
    support.expect(slope:channel "r", function(x) return x < 39 and 1 or 0 end)
  end)

  it("is refused with its line if the tag is wrong", function()
    for _, reach in ipairs { "", "-1", "far", "src", "2 radius" } do
      support.fails(function() reading(reach) end, ":1:")
    end
  end)
end)
