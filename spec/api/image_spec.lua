local support = require "spec.support"

describe("an image", function()
  local gpu = support.context()

  it("is rgba8 unless told, and prints its size and format", function()
    local image = gpu:image { width = 3, height = 2 }
    assert.same({ 3, 2, "rgba8", gpu }, { image.width, image.height, image.format, image.context })
    assert.equal("image 3 x 2 rgba8", tostring(image))
    assert.equal("image 3 x 2 r32f", tostring(image:matching { format = "r32f" }))
    assert.equal("image 9 x 2 rgba8", tostring(image:matching { width = 9 }))
    support.fails(function() image.width = 4 end, "cannot set 'width'")
  end)

  for _, format in ipairs(support.formats) do
    it("is exact to the last row and column in " .. format, function()
      for seed, size in ipairs { { 1, 1 }, { 1, 257 }, { 257, 1 }, { 17, 13 } } do
        local width, height, random, numbers = size[1], size[2], support.random(seed), {}
        for i = 1, width * height * (format:find "rgba" and 4 or 1) do
          numbers[i] = random()
        end
        local data = support.pack(format, numbers)
        local image = gpu:image { width = width, height = height, format = format, data = data }
        local stored = support.reader(image)
        assert.equal(data, image:read())
        for channel, value in ipairs { image:pixel(width - 1, height - 1) } do
          assert.near(stored(width - 1, height - 1)[channel], value, 1e-7)
        end
        assert.equal(data, image:brightness(1):render { format = format }:read())
        support.expect(image:invert():render { format = format }, function(x, y)
          local pixel = stored(x, y)
          return { 1 - pixel[1], 1 - pixel[2], 1 - pixel[3], pixel[4] }
        end)
      end
    end)

    it("starts as zeros in " .. format .. ", even in memory that held other pixels", function()
      local used = support.image(gpu, 17, 13, format, function() return 1 end)
      local bytes = #used:read()
      used:close()
      assert.equal(("\0"):rep(bytes), gpu:image { width = 17, height = 13, format = format }:read())
    end)
  end

  it("refuses sizes that are not whole and positive", function()
    for _, bad in ipairs { 0, -1, 0 / 0, 1.5, math.huge, 2 ^ 32 + 1, "4" } do
      support.fails(function() gpu:image { width = bad, height = 1 } end, "'width'", "whole number")
      support.fails(function() gpu:image { width = 1, height = bad } end, "'height'", "whole number")
      support.fails(function() gpu:uv { size = { bad, 1 } } end, "'size'", "whole number")
      support.fails(function() gpu:uv():render { size = { 1, bad } } end, "render: 'size'", "whole number")
    end
    support.fails(function() gpu:image { width = 1 } end, "'height'", "got nil")
  end)

  it("may be as long as the device allows, and no longer", function()
    local side = gpu.device.max_image_size
    assert.near(1, (gpu:uv():render { size = { side, 1 } }:pixel(side - 1, 0)), 1 / 255)
    assert.near(1, select(2, gpu:uv():render { size = { 1, side } }:pixel(0, side - 1)), 1 / 255)
    support.fails(function() gpu:image { width = side + 1, height = 1 } end, "limit", tostring(side))
    support.fails(function() gpu:uv { size = { 1, side + 1 } } end, "'size'", tostring(side))
  end)

  it("refuses an unknown format, the wrong number of bytes, and a pixel outside it", function()
    local image = gpu:image { width = 3, height = 2 }
    support.fails(function() image:matching { format = "rgb8" } end, "'rgb8'", "rgba8")
    support.fails(function() image:matching { data = "short" } end, "24 bytes", "got 5")
    support.fails(function() image:write(("x"):rep(25)) end, "24 bytes", "got 25")
    support.fails(function() image:pixel(3, 0) end, "(3, 0)", "3 x 2")
    support.fails(function() image:pixel(0, -1) end, "'y'", "-1")
  end)
end)

describe("a buffer", function()
  local gpu = support.context()

  it("starts as zeros after its data", function()
    assert.equal("buffer of 7 bytes", tostring(gpu:buffer { bytes = 7 }))
    assert.equal("abc\0\0\0\0", gpu:buffer { bytes = 7, data = "abc" }:read())
    assert.equal(3, gpu:buffer { data = "abc" }.bytes)
  end)

  it("stores numbers as floats", function()
    assert.same({ 1, -2.5 }, support.unpack("r32f", gpu:buffer { data = { 1, -2.5 } }:read()))
  end)

  it("reads and writes at any offset", function()
    local buffer = gpu:buffer { data = "abcdefg" }:write("XY", 3)
    assert.same({ "abcXYfg", "Yfg", "cX", "" }, { buffer:read(), buffer:read(4), buffer:read(2, 2), buffer:read(7) })
  end)

  it("refuses what does not fit", function()
    support.fails(function() gpu:buffer { bytes = 0 } end, "'bytes'", "got 0")
    support.fails(function() gpu:buffer { bytes = 2, data = "abc" } end, "3 bytes", "buffer of 2")
    support.fails(function() gpu:buffer { bytes = 2 }:read(1, 2) end, "'bytes'", "[0, 1]")
    support.fails(function() gpu:buffer { data = { 1, "x" } } end, "item 2")
    support.fails(function() gpu:buffer { bytes = 2 ^ 47 } end, "limit")
  end)
end)
