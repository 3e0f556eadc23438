-- The kinds of file that optional libraries read and write, against other programs.
local support = require "spec.support"
local make = require "spec.files.make"
local tools = require "spec.files.tools"
local umbra = require "umbra"

describe("a format", function()
  local gpu = support.context()
  local WIDTH, HEIGHT = 40, 24

  local function smooth(format, alpha)
    return support.image(gpu, WIDTH, HEIGHT, format, function(x, y)
      return { 0.2 + x / 91, 0.3 + y / 71, 0.7 - (x + y) / 211, alpha and 0.4 + x / 80 or 1 }
    end)
  end

  for _, case in ipairs {
    { "png", "rgba8", alpha = true }, { "png", "rgba16", alpha = true }, { "png", "r8" },
    { "png", "rgba8", { compression = 9 } }, { "ppm", "rgba8" }, { "pnm", "rgba16" }, { "pgm", "r8" },
    { "tif", "rgba8", alpha = true }, { "tif", "rgba16", { compression = "lzw" } }, { "tiff", "r8" },
    { "tif", "rgba32f", levels = 0.01 }, { "webp", "rgba8", { lossless = true }, alpha = true },
    { "webp", "rgba8", { quality = 95 }, alpha = true, levels = 8 }, { "gif", "r8", levels = 4 },
    { "avif", "rgba8", { quality = 100 }, levels = 3, judge = "ffmpeg" },
    { "heic", "rgba8", { quality = 90 }, levels = 6 },
    { "tif", "rgba8", { compression = "none" } }, { "tif", "rgba16", { compression = "zstd" }, alpha = true },
    { "jpg", "r8", levels = 2 },
  } do
    it(("%s holds %s for another program and for umbra"):format(case[1], case[2]), function()
      local lacks = tools.lacks(case.judge or tools.convert, "." .. case[1])
      if lacks then
        return pending(lacks)
      end
      local image, path = smooth(case[2], case.alpha), support.folder() .. "/a." .. case[1]
      local pixel, tolerance = support.reader(image:save(path, case[3])), (case.levels or 1e-4) / 255
      if case.judge then -- ImageMagick 6 is off by levels in its own YCbCr
        tools.run("ffmpeg -v error -i", path, "-pix_fmt", "rgb24", path .. ".png")
      end
      support.expect(tools.read(gpu, case.judge and path .. ".png" or path, WIDTH, HEIGHT), pixel, tolerance)
      local again = gpu:load(path)
      assert.equal(case[2] == "r8" and "rgba8" or case[2], again.format)
      support.expect(again, pixel, tolerance)
    end)
  end

  for _, case in ipairs {
    { "tif", "-compress", "zip", "-define", "tiff:tile-geometry=16x16" }, { "tif", "-depth", "16", "-endian", "MSB" },
    { "tif", "-type", "palette", "-depth", "8" }, { "tif", "-monochrome", "-compress", "group4" },
    { "tif", "-interlace", "plane" },
    { "tif", "-colorspace", "CMYK", levels = 1.5 }, { "tif", "-orient", "right-top", turns = true },
    { "psd", "-compress", "rle" }, { "psd", "-depth", "16", "-compress", "rle" }, { "psd", "-colorspace", "gray" },
    { "psd", "-colorspace", "CMYK", levels = 1.5 }, { "bmp", "-colors", "16" }, { "bmp", "-colors", "200" },
    { "bmp", "-define", "bmp:format=bmp2" }, { "gif", "-interlace", "gif" }, { "pam" }, { "pbm" },
    { "jpg", "-interlace", "jpeg", levels = 1 },
  } do
    it("is read as ImageMagick wrote it: " .. table.concat(case, " "), function()
      local lacks = tools.lacks(tools.convert, (case[1] == "tif" or case[1] == "gif") and ".tif" or ".png")
      if lacks then
        return pending(lacks)
      end
      local folder, words = support.folder(), {}
      smooth "rgba8":save(folder .. "/a.png")
      for i = 2, #case do
        words[i - 1] = support.quote(case[i])
      end
      local path = folder .. "/b." .. case[1]
      tools.run(("%s %s %s"):format(tools.convert, support.quote(folder .. "/a.png"), table.concat(words, " ")), path)
      tools.run(tools.convert, path .. "[0]", "-auto-orient", "-colorspace", "sRGB", folder .. "/c.miff")
      local right = tools.read(gpu, folder .. "/c.miff", case.turns and HEIGHT or WIDTH, case.turns and WIDTH or HEIGHT)
      support.expect(gpu:load(path), support.reader(right), (case.levels or 0.01) / 255)
    end)
  end

  it("keeps 16 bits in JPEG XL, and more than 8 in AVIF and HEIC", function()
    local missing = tools.lacks(".jxl", ".avif", ".heic")
    if missing then
      return pending(missing)
    end
    local image = smooth("rgba16", true)
    assert.equal(image:read(), gpu:decode(image:to_bytes("jxl", { lossless = true })):read())
    for _, type in ipairs { "avif", "heic" } do
      local again = gpu:decode(image:to_bytes(type, { quality = 100 }))
      assert.equal("rgba16", again.format)
      support.expect(again, support.reader(image), 3 / 255) -- both are lossy
    end
  end)

  it("keeps any float in TIFF and OpenEXR", function()
    local field = support.image(gpu, 9, 9, "r32f", function(x, y) return (x - 4) * 1e6 + y / 3 end)
    for _, type in ipairs { "tif", "exr" } do
      if tools.lacks("." .. type) then
        return pending(tools.lacks("." .. type))
      end
      support.expect(gpu:decode(field:to_bytes(type)), support.reader(field), 0)
      support.expect(gpu:decode(gpu:circle({ 0, 0 }, 5):render { size = { 9, 1 } }:to_bytes(type)), function(x)
        return math.sqrt((x + 0.5) ^ 2 + 0.25) - 5
      end, 1e-5)
    end
  end)

  describe("OpenEXR", function()
    if tools.lacks(".exr", "ffmpeg") then
      return pending(tools.lacks(".exr", "ffmpeg"))
    end

    local function light(x, y)
      return { 8 * x, y / 4, 0.25, x % 2 == 0 and 1 or 0.5 }
    end

    for _, case in ipairs { { "rgba16f", "zip" }, { "rgba32f", "piz" }, { "rgba16f", "none" } } do
      it(("is premultiplied in the file alone: %s, %s"):format(case[1], case[2]), function()
        local path = support.folder() .. "/a.exr"
        support.image(gpu, WIDTH, HEIGHT, case[1], light):save(path, { compression = case[2] })
        local image = gpu:load(path)
        assert.equal("rgba32f", image.format) -- as it has alpha
        support.expect(image, light, 0)
        local data = tools.run("ffmpeg -v error -i", path, "-f", "rawvideo", "-pix_fmt", "gbrapf32le", "-")
        support.expect(gpu:image { width = WIDTH, height = 4 * HEIGHT, format = "r32f", data = data }, function(x, y)
          local pixel, channel = light(x, y % HEIGHT), ({ 2, 3, 1, 4 })[math.floor(y / HEIGHT) + 1]
          return pixel[channel] * (channel < 4 and pixel[4] or 1)
        end, 0)
      end)
    end

    it("is refused when it is cut short", function()
      local bytes = smooth "rgba16f":to_bytes "exr"
      support.fails(function() gpu:decode(bytes:sub(1, -50)) end, "the OpenEXR is damaged or truncated")
    end)
  end)

  describe("whose library is loaded at first use", function()
    local lacks = tools.lacks(".webp", ".tif", ".gif", ".avif", ".heic", ".jxl")
    if lacks then
      return pending(lacks)
    end

    it("is refused when it is cut short, and nothing is printed", function()
      local status, out, err = support.run_source([[
        local gpu = require "umbra".context()
        local image = gpu:image { width = 64, height = 64, data = io.open(os.getenv "UMBRA_NOISE", "rb"):read(16384) }
        for _, type in ipairs { "webp", "tif", "gif", "avif", "heic", "jxl" } do
          for _, options in ipairs { {}, type ~= "gif" and { metadata = { author = "Me" } } or nil } do
            local bytes = image:to_bytes(type, options)
            assert(gpu:decode(bytes .. ("spare bytes"):rep(9)):read() == gpu:decode(bytes):read(), type)
            for _, length in ipairs { 30, 100, math.floor(#bytes * 0.7), #bytes - 3 } do
              local loaded, problem = pcall(gpu.decode, gpu, bytes:sub(1, length))
              assert(not loaded and problem:find "is truncated", ("%s, %d: %s"):format(type, length, problem))
            end
          end
        end]], "UMBRA_NOISE=" .. support.write_file(support.folder() .. "/noise", make.raw(make.picture(64, 64))))
      assert.same({ 0, "", "" }, { status, out, err })
    end)

    it("keeps the colour of transparent pixels when it is lossless", function()
      local function frame(blue)
        return support.image(gpu, 8, 8, "rgba8", function(x, y) return { x / 7, y / 7, blue, x < 4 and 0 or 1 } end)
      end
      for _, type in ipairs { "webp", "jxl" } do
        assert.equal(frame(1):read(), gpu:decode(frame(1):to_bytes(type, { lossless = true })):read())
      end
      local path = support.folder() .. "/a.webp"
      gpu:animation(path, { lossless = true }):add(frame(0)):add(frame(0.4)):add(frame(1)):finish()
      for i, blue in ipairs { 0, 0.4, 1 } do
        assert.equal(frame(blue):read(), gpu:load(path, { frame = i - 1 }):read())
      end
    end)

    for _, type in ipairs { "webp", "tif", "avif", "heic", "jxl" } do
      it("keeps metadata, and colours outside sRGB, in " .. type, function()
        local color, metadata = { 1.02, 0.5, -0.1, 1 }, { author = "Zoë", dpi = 300, date = "2024-05-01T12:30:00" }
        local bytes = gpu:solid { color = color, size = { 9, 7 } }:render { format = "rgba32f" }
          :to_bytes(type, { profile = "p3", metadata = metadata, quality = type ~= "tif" and 100 or nil })
        local image = gpu:decode(bytes, { format = "rgba32f" })
        support.expect(image, function() return color end, 0.05)
        metadata.frames, metadata.profile, metadata.peak, metadata.pixel_aspect = 1, "p3", 203, 1
        assert.same(metadata, image.metadata)
      end)
    end

    it("takes the ends of each option's range, and pictures of one pixel", function()
      local dot = gpu:solid { color = { 0.4, 0.4, 0.4, 1 }, size = { 1, 1 } }
      for type, most in pairs { webp = 6, avif = 9, heic = 9, jxl = 9 } do
        for _, options in ipairs { { quality = 1, effort = 1 }, { quality = 100, effort = most } } do
          local image = gpu:decode(dot:to_bytes(type, options))
          assert.same({ 1, 1 }, { image.width, image.height })
          assert.near(0.4, (image:pixel(0, 0)), options.quality == 1 and 0.15 or 0.01)
        end
      end
    end)

    it("puts a GIF's small first frame on a clear canvas", function()
      local small = make.picture(2, 2, 255, true)
      local gif = make.gif(small)
      local image = gpu:decode(gif:sub(1, 6) .. make.little(2, 5, 4) .. gif:sub(11))
      assert.same({ 5, 4, 1, 0 },
        { image.width, image.height, select(4, image:pixel(1, 1)), select(4, image:pixel(4, 3)) })
    end)

    it("is not loaded for PNG and JPEG", function()
      local _, out, err = support.run_source [[
        local gpu = require "umbra".context()
        local function is_loaded() return io.open "/proc/self/maps":read "*a":find "libwebp" ~= nil end
        local image = gpu:image { width = 4, height = 4 }
        gpu:decode(gpu:decode(image:to_bytes "png"):to_bytes "jpg")
        io.write(tostring(is_loaded()), " ", image:to_bytes "webp" and tostring(is_loaded()))]]
      assert.equal("false true", out, err)
    end)

    it("refuses a huge declared size at once, under a cap on memory", function()
      local folder, gif = support.folder(), make.gif(make.picture(2, 2, 255, true))
      local tiff = gpu:image { width = 300, height = 301 }:to_bytes "tif"
      local frame = gif:match ",%z%z%z%z.*":sub(1, -2)
      local huge = make.little(2, 60000, 60000)
      for name, bytes in pairs {
        wide = gif:sub(1, 6) .. huge .. gif:sub(11):gsub(",%z%z%z%z....", ",\0\0\0\0" .. huge),
        long = gif:sub(1, -2) .. frame:rep(70000) .. ";",
        tall = tiff:gsub("%z\1\3%z\1%z%z%z,\1%z%z", "\0\1\4\0\1\0\0\0" .. make.little(4, 900000)),
      } do
        support.write_file(folder .. "/" .. name, bytes)
      end
      local script = support.write_file(folder .. "/a.lua", [[
        local gpu = require "umbra".context()
        for _, name in ipairs { "wide", "long",
          "tall" } do print(select(2, pcall(gpu.open, gpu, ... .. "/" .. name))) end]])
      local _, out, err = support.run_file(script, { folder }, os.getenv "UMBRA_PRELOAD" and "" or "ulimit -d 1000000;")
      assert.is_truthy(out:find "wide: 60000 x 60000 is past the limit", out .. err)
      assert.is_truthy(out:find "long: 70001 frames are past the limit", out)
      assert.is_truthy(out:find "tall: 900000 x 301 is past the limit", out)
    end)
  end)

  it("is listed, with its options", function()
    local jpeg = umbra.formats "JPEG"[1]
    assert.same({ name = "JPEG", extensions = { "jpg", "jpeg" }, reads = true, writes = true, animates = false,
      options = { "background", "channels", "convert", "depth", "metadata", "peak", "profile", "progressive",
        "quality" } }, jpeg)
    for _, format in ipairs(umbra.formats()) do
      assert.equal(format.needs == nil, format.writes or format.reads and not format.options[1], format.name)
    end
  end)
end)
