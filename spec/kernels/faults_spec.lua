-- The faults that filters are known for, each tried on every kernel that could have it.
local near = require "spec.kernels.neighbourhood"
local support = require "spec.support"

-- Each kernel's arguments, and how it differs from a plain filter:
--   radius   the argument that sets its reach
--   moves    it moves or resizes the picture, or treats pixels by their place
--   recolors a flat colour comes out as another
--   opaque   its result has no alpha
--   spreads  how far one pixel's value travels, where that is not far
local filters = {
  { "blur", { sigma = 1 }, radius = "sigma", spreads = 4 },
  { "box_blur", { radius = 2.5 }, radius = "radius", spreads = 3 },
  { "sharpen", { amount = 1.5 }, radius = "sigma", spreads = 4 },
  { "convolve", { weights = { 1, 2, 1, 2, 4, 2, 1, 2, -1 }, normalize = true }, spreads = 1 },
  { "sobel", {}, recolors = true, spreads = 1 },
  { "dilate", { radius = 2 }, radius = "radius", spreads = 2 },
  { "dilate", { radius = 3, shape = "disc" }, radius = "radius", spreads = 3 },
  { "erode", { radius = 2 }, radius = "radius", spreads = 2 },
  { "median", { radius = 2 }, radius = "radius", spreads = 2 },
  { "bilateral", { sigma = 1, range = 0.5 }, radius = "sigma", spreads = 3 },
  { "bloom", { amount = 2, sigma = 1, threshold = 0.5 }, radius = "sigma", recolors = true, spreads = 4 },
  { "normal_map", { strength = 3 }, recolors = true, opaque = true, spreads = 1 },
  { "displace", { offset = { 0.5, -0.25 } }, spreads = 1 },
  { "transform", { translate = { 0.5, 0.25 } }, spreads = 1 },
  { "pixelate", { cell = 3 }, moves = true, spreads = 2 },
  { "rotate", { angle = 30 }, moves = true },
  { "resize", { scale = 0.5 }, moves = true },
  { "resize", { scale = 2, filter = "cubic" }, moves = true },
}

local function with(args, changes)
  for key, value in pairs(args) do
    changes[key] = changes[key] or value
  end
  return changes
end

local function each_pixel(image, check)
  local at = support.reader(image)
  for y = 0, image.height - 1 do
    for x = 0, image.width - 1 do
      check(at(x, y))
    end
  end
end

for _, filter in ipairs(filters) do
  local name, args = filter[1], filter[2]

  describe(("the usual faults in %s %s"):format(name, args.shape or args.filter or ""), function()
    local gpu = support.context()

    local function apply(image, changes) return image:apply(name, with(args, changes or {})) end

    local function shape_on(format, color, background)
      return support.image(gpu, 20, 9, format, function(x, y) return x + y < 13 and color or background end)
    end

    it("shows no green from beside opaque red", function()
      local expected = support.reader(apply(shape_on("rgba8", { 1, 0, 0, 1 }, { 0, 0, 0, 0 })))
      support.expect(apply(shape_on("rgba8", { 1, 0, 0, 1 }, { 0, 1, 0, 0 })), function(x, y)
        local pixel = expected(x, y)
        assert(filter.opaque or pixel[2] == 0)
        return pixel[4] > 0 and pixel or nil
      end, 0)
    end)

    it("lets no hidden NaN or infinity show", function()
      local expected = support.reader(apply(shape_on("rgba32f", { 1, -0.5, 2, 1 }, { 0, 0, 0, 0 })))
      support.expect(apply(shape_on("rgba32f", { 1, -0.5, 2, 1 }, { 0 / 0, math.huge, -math.huge, 0 })), function(x, y)
        return expected(x, y)[4] > 0 and expected(x, y) or nil
      end, 0)
    end)

    if name ~= "sobel" and not filter.opaque then
      it("keeps a white shape white, so that over white it stays 255", function()
        each_pixel(apply(shape_on("rgba8", 1, { 0, 0, 0, 0 })), function(pixel)
          assert(pixel[4] == 0 or pixel[1] + pixel[2] + pixel[3] == 3, "a dark fringe")
        end)
      end)
    end

    if not filter.opaque then
      it("makes of (200, 200, 200, 0) an overlay that changes nothing", function()
        local hidden = { 200 / 255, 200 / 255, 200 / 255, 0 }
        each_pixel(apply(shape_on("rgba8", hidden, hidden)), function(pixel) assert(pixel[4] == 0, "it shows") end)
      end)
    end

    it("keeps a flat image flat, corners too", function()
      local color = { 37 / 255, 200 / 255, 254 / 255, 1 }
      local flat = support.image(gpu, 17, 9, "rgba8", function() return color end)
      local out = apply(flat, with({ edge = name ~= "pixelate" and "clamp" or nil }, filter.radius
        and { [filter.radius] = 20 } or {}))
      color = filter.recolors and support.reader(out)(8, 4) or color
      support.expect(out, function() return color end, 0)
    end)

    it("makes of a field a picture that is opaque", function()
      local out = apply(near.picture(gpu, 11, 7, "r32f"), { edge = name ~= "pixelate" and "clamp" or nil })
      each_pixel(out:render { format = "rgba8" }, function(pixel) assert.equal(1, pixel[4]) end)
    end)

    it("takes an image for each argument whose parameter says so", function()
      local image = near.picture(gpu, 11, 7, "rgba32f")
      for _, param in ipairs(gpu:kernel(name).params) do
        local value = args[param.name] or param.default
        if param.takes_image and type(value) == "number" then
          local everywhere = support.image(gpu, 11, 7, "r32f", function() return value end)
          -- A blur whose sigma varies is an approximation, with its own spec.
          local tolerance = name == "blur" and 0.1 or nil
          support.expect(apply(image, { [param.name] = everywhere }), support.reader(apply(image)), tolerance)
        end
      end
    end)

    if not filter.moves or name == "resize" then
      it("commutes with a cyclic shift when it wraps", function()
        local image, scale = near.picture(gpu, 14, 10), args.scale or 1
        local fetch = near.fetcher(image, "wrap")
        local shifted = support.image(gpu, 14, 10, "rgba32f", function(x, y) return fetch(x + 6, y + 2) end)
        local filtered = near.fetcher(apply(image, { edge = "wrap" }), "wrap")
        local function expected(x, y) return filtered(x + 6 * scale, y + 2 * scale) end
        support.expect(apply(shifted, { edge = "wrap" }), expected, 1e-5)
      end)
    end

    if name ~= "sobel" and name ~= "normal_map" and name ~= "rotate" then
      it("keeps the 32 levels of a ramp that is darkened, filtered and brightened", function()
        local ramp = support.image(gpu, 512, 4, "rgba8", function(x) return math.floor(x / 16) / 255 end)
        local at = support.reader(apply(ramp:brightness(1 / 16)):brightness(16))
        for level = 0, 31 do
          assert.equal(level / 255, at((level * 16 + 8) * (args.scale or 1), 1)[1])
        end
      end)
    end

    if filter.spreads then
      it("keeps a NaN or an infinity to its neighbourhood", function()
        local function with_speck(speck)
          return apply(support.image(gpu, 20, 9, "rgba32f", function(x, y)
            return x == 9 and y == 4 and speck or x / 10 - 0.5
          end))
        end
        local expected = support.reader(with_speck(0))
        support.expect(with_speck { 0 / 0, math.huge, -math.huge }, function(x, y)
          return math.max(math.abs(x - 9), math.abs(y - 4)) > filter.spreads and expected(x, y) or nil
        end, 0)
      end)
    end

    if name ~= "rotate" and name ~= "resize" then
      it("works in place", function()
        local image = near.picture(gpu, 40, 37)
        local expected = apply(image):render { format = image.format }:read()
        local in_place = with(args, { [gpu:kernel(name).params[1].name] = image, dst = image })
        gpu:schedule(function(cb) gpu:kernel(name):encode(cb, in_place) end)
        assert.is_true(expected == image:read())
      end)
    end

    if filter.radius then
      it("changes nothing at radius 0, and next to nothing at 0.01", function()
        local image = near.picture(gpu, 7, 5)
        assert.is_true(image:read() == apply(image, { [filter.radius] = 0 }):read())
        image = support.image(gpu, 7, 5, "rgba32f", function(x, y) return { x % 2 / 2, y / 8, 0.25 } end)
        -- A box of that radius takes 0.01 of each neighbour, and they differ by 0.5.
        local most_change = name == "box_blur" and 0.01 or 1e-6
        support.expect(apply(image, { [filter.radius] = 0.01 }), support.reader(image), most_change)
      end)

      it("names a radius that is negative, NaN or too large", function()
        for _, radius in ipairs { -1, 0 / 0, math.huge, 1001 } do
          local image = gpu:image { width = 4, height = 3 }
          support.fails(function() apply(image, { [filter.radius] = radius }) end, name, "'" .. filter.radius .. "'")
        end
      end)
    end
  end)
end
