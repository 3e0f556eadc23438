-- The options that make a file smaller or fix its layout. ImageMagick and libtiff's tools read the results.
local support = require "spec.support"
local tools = require "spec.files.tools"

describe("the option", function()
  if tools.lacks(tools.convert, "tiffinfo", ".gif", ".tif") then
    return pending(tools.lacks(tools.convert, "tiffinfo", ".gif", ".tif"))
  end
  local gpu = support.context()
  local folder = support.folder()

  -- Gives the file's pixels as ImageMagick reads them, and its bytes.
  local function save(picture, type, options)
    local path = folder .. "/a." .. type
    picture:save(path, options)
    return tools.read(gpu, path, picture.width, picture.height), support.read_file(path)
  end

  local function png_layout(bytes) return { depth = bytes:byte(25), color_type = bytes:byte(26) } end

  local function count_colors(image)
    local seen, count = {}, 0
    for pixel in image:read():gmatch "........" do
      count, seen[pixel] = count + (seen[pixel] and 0 or 1), true
    end
    return count
  end

  local function smooth() return gpu:uv():render { size = { 37, 29 } } end

  -- An opened file that is saved in several bands, and is grey in the first.
  local function tall()
    local function at(x, y) return y < 200 and x / 12 or { x / 12, y / 300, 0.5 } end
    support.image(gpu, 13, 300, "rgba8", at):save(folder .. "/tall.png")
    return gpu:open(folder .. "/tall.png", { tile = 64 }), gpu:load(folder .. "/tall.png")
  end

  describe("`colors`", function()
    it("limits a PNG or a GIF to so many, which stay near the picture", function()
      for _, type in ipairs { "png", "gif" } do
        for colors, most_error in pairs { [2] = 0.2, [16] = 0.07, [200] = 0.025 } do
          local back = save(smooth(), type, { colors = colors, dither = false })
          local count = count_colors(back)
          assert.is_true(count <= colors and count > colors / 2, ("%d of %d"):format(count, colors))
          assert.is_true((back - smooth()):abs():channel "g":mean():pixel(0, 0) < most_error)
        end
      end
    end)

    it("keeps a PNG that has no more, with its alpha, in the fewest bits", function()
      for count, depth in pairs { [2] = 1, [3] = 2, [11] = 4, [40] = 8 } do
        local function at(x, y)
          local index = (x + 13 * y) % count
          return { index * 6 / 255, 1 - index * 5 / 255, index % 2, index == 1 and 0.6 or 1 }
        end
        local back, bytes = save(support.image(gpu, 13, 7, "rgba8", at), "png", { colors = 64 })
        support.expect(back, at)
        assert.same({ depth = depth, color_type = 3 }, png_layout(bytes))
      end
      local tiled, whole = tall()
      assert.equal(whole:to_bytes("png", { colors = 9 }), tiled:to_bytes("png", { colors = 9 }))
    end)

    it("counts a GIF's transparency as one of them", function()
      local holed = support.image(gpu, 9, 9, "rgba8", function(x, y) return { x / 8, y / 8, 0, x < 2 and 0 or 1 } end)
      for _, colors in ipairs { 2, 5 } do
        assert.equal(colors, count_colors(save(holed, "gif", { colors = colors })))
      end
    end)
  end)

  it("`progressive` writes a JPEG of several scans, with the same pixels", function()
    local tiled, whole = tall()
    local plain = save(whole, "jpg")
    for _, picture in ipairs { whole, tiled } do
      local back, bytes = save(picture, "jpg", { progressive = true, metadata = { author = "Me" } })
      assert.truthy(bytes:find "\255\194%z\17", "the frame header of a progressive file")
      assert.equal(plain:read(), back:read())
      assert.equal("Me", gpu:decode(bytes).metadata.author)
    end
  end)

  it("`depth = 1` writes black and white, by luma, over the background", function()
    local PIXELS = { { 0.49, 0.49, 0.49 }, { 0.51, 0.51, 0.51 }, { 1, 0, 1 }, { 0, 1, 0 }, { 0, 0, 0, 0 } }
    local picture = support.image(gpu, 13, 140, "rgba8", function(x, y) return PIXELS[(x + y) % 5 + 1] end)
    local function expected(x, y) return ({ 0, 1, 0, 1, 1 })[(x + y) % 5 + 1] end
    local back, bytes = save(picture, "png", { depth = 1 })
    support.expect(back, expected)
    assert.same({ depth = 1, color_type = 0 }, png_layout(bytes))
    support.expect(save(gpu:solid "white":blend(picture), "png", { depth = 1 }), expected)
    for scheme, compression in pairs { ["CCITT Group 4"] = false, LZW = "lzw" } do
      support.expect(save(picture, "tif", { depth = 1, compression = compression or nil }), expected)
      support.expect(gpu:load(folder .. "/a.tif"), expected)
      assert.matches("Bits/Sample: 1\n.*Scheme: " .. scheme, tools.run("tiffinfo", folder .. "/a.tif"))
    end
  end)

  it("`channels` decides them, whatever the pixels hold", function()
    local grey = support.image(gpu, 3, 2, "r8", function() return 0.4 end)
    local clear = support.image(gpu, 3, 2, "rgba8", function() return { 1, 0.2, 0, 0.6 } end)
    for channels, case in pairs {
      gray = { 0, 0.2126 + 0.7152 * 0.52 + 0.0722 * 0.4 }, rgb = { 2, { 1, 0.52, 0.4 } },
      rgba = { 6, { 1, 0.2, 0, 0.6 } },
    } do
      for picture, expected in pairs { [grey] = 0.4, [clear] = case[2] } do
        local back, bytes = save(picture, "png", { channels = channels })
        assert.equal(case[1], png_layout(bytes).color_type)
        support.expect(back, function() return expected end, 0.6 / 255)
        support.expect(save(picture, "tif", { channels = channels }), function() return expected end, 0.6 / 255)
      end
    end
    support.expect(save(clear, "png", { channels = "rgb", background = "black" }),
      function() return { 0.6, 0.12, 0 } end, 0.6 / 255)
    support.expect(save(smooth(), "png", { channels = "gray" }), support.reader(smooth():channel "luma"), 0.51 / 255)
    assert.truthy(grey:to_bytes("jpg", { channels = "rgb" }):find "\255\192%z\17", "three components")
    assert.truthy(clear:to_bytes("jpg", { channels = "gray" }):find "\255\192%z\11", "one component")
    if not tools.lacks ".exr" then
      support.expect(gpu:decode(clear:to_bytes("exr", { channels = "rgb" })), function() return { 0.6, 0.12, 0, 1 } end)
    end
  end)

  it("that contradicts another, or the format, is refused", function()
    for _, case in ipairs {
      { "png", { colors = 1 }, "'colors' must be a whole number in [2, 256]" },
      { "png", { colors = 4, depth = 16 }, "takes no 'depth' of 16" },
      { "png", { dither = true }, "'dither' needs 'colors'" },
      { "png", { depth = 1, channels = "rgb" }, "black and white" },
      { "png", { channels = "grey" }, "gray" },
      { "png", { channels = "gray", profile = "p3" }, "a grey file cannot hold an RGB 'profile'" },
      { "png", { background = "red" }, "unless 'channels'" },
      { "jpg", { channels = "rgba" }, "JPEG has no alpha" },
      { "jpg", { colors = 4 }, "JPEG has no option 'colors'" },
      { "jpg", { depth = 1 }, "'depth' must be 8" },
      { "tif", { compression = "group4" }, "needs a 'depth' of 1" },
    } do
      support.fails(function() smooth():to_bytes(case[1], case[2]) end, case[3])
    end
  end)
end)
