local support = require "spec.support"
local make = require "spec.files.make"

describe("loading", function()
  local gpu = support.context()
  local clear, opaque = make.picture(9, 5), make.picture(9, 5, 255, true)
  local deep, deep_opaque = make.picture(9, 5, 65535), make.picture(9, 5, 65535, true)

  local function image_of(picture)
    return gpu:image { width = picture.width, height = picture.height, data = make.raw(picture) }
  end

  local function refuses(bytes, ...)
    return support.fails(function() gpu:decode(bytes) end, ...)
  end

  for name, case in pairs {
    ["a PNG"] = { make.png(clear), clear },
    ["a 16-bit PNG"] = { make.png(deep, { depth = 16 }), deep, 2 },
    ["a BMP"] = { make.bmp(clear), clear },
    ["a BMP whose top row comes first"] = { make.bmp(clear, true), clear },
    ["a TGA"] = { make.tga(clear), clear },
    ["a TGA that starts at the top right"] = { make.tga(clear, true, true), clear },
    ["a GIF"] = { make.gif(opaque), opaque },
    ["a PSD"] = { make.psd(opaque, 8), opaque },
    ["a 16-bit PSD"] = { make.psd(deep_opaque, 16), deep_opaque, 2 },
  } do
    it("reads " .. name .. " exactly", function()
      local image = gpu:decode(case[1])
      assert.same({ 9, 5, case[3] and "rgba16" or "rgba8" }, { image.width, image.height, image.format })
      assert.equal(make.raw(case[2], case[3]), image:read())
    end)
  end

  it("reads Radiance HDR as floats above 1", function()
    local image = gpu:decode(make.hdr(opaque))
    assert.equal("rgba32f", image.format)
    support.expect(image, function(x, y)
      local r, g, b = opaque.at(x, y)
      return { r / 4, g / 4, b / 4 }
    end, 0)
  end)

  it("goes by the content, whatever the name", function()
    local path = support.write_file(support.folder() .. "/été 100%s.jpg", make.png(clear))
    assert.equal(make.raw(clear), gpu:load(path):read())
  end)

  it("reads from a pipe", function()
    local path = support.write_file(support.folder() .. "/a.png", make.png(clear))
    local _, out = support.run_source('io.write(require "umbra".context():load "/dev/stdin":read())',
      "cat " .. support.quote(path) .. " |")
    assert.equal(make.raw(clear), out)
  end)

  describe("orientation", function()
    -- Where each of EXIF's eight cases stores the upright pixel (x, y) of a 9 x 5 file.
    local stored_at = {
      function(x, y) return x, y end, function(x, y) return 8 - x, y end,
      function(x, y) return 8 - x, 4 - y end, function(x, y) return x, 4 - y end,
      function(x, y) return y, x end, function(x, y) return y, 4 - x end,
      function(x, y) return 8 - y, 4 - x end, function(x, y) return 8 - y, x end,
    }

    it("turns a JPEG and a 16-bit PNG upright, unless told not to", function()
      local jpeg = image_of(opaque):to_bytes "jpg"
      for orientation, place in ipairs(stored_at) do
        local exif = make.exif(orientation, orientation % 2 == 0)
        for _, bytes in ipairs {
          make.with_segment(jpeg, 0xe1, "Exif\0\0" .. exif),
          make.png(deep, { depth = 16, chunks = make.chunk("eXIf", exif) }),
        } do
          local stored, upright = gpu:decode(bytes, { orient = false }), gpu:decode(bytes)
          assert.same({ 9, orientation > 4 and 5 or 9 }, { stored.width, upright.width })
          local stored_pixel = support.reader(stored)
          support.expect(upright, function(x, y) return stored_pixel(place(x, y)) end, 0)
        end
      end
    end)

    it("takes an invalid tag for upright", function()
      for _, exif in ipairs { make.exif(0), make.exif(9), make.exif(6):sub(1, 12) } do
        assert.equal(make.raw(clear), gpu:decode(make.png(clear, { chunks = make.chunk("eXIf", exif) })):read())
      end
    end)
  end)

  describe("profiles", function()
    local function tagged(picture, profile, options)
      options = options or {}
      options.chunks = make.chunk("iCCP", "test\0\0" .. make.stored(profile))
      return make.png(picture, options)
    end

    local function to_srgb(value)
      return value <= 0.0031308 and 12.92 * value or 1.055 * value ^ (1 / 2.4) - 0.055
    end

    local function converted(picture, top)
      return function(x, y)
        local r, g, b, a = picture.at(x, y)
        return { to_srgb(b / top), to_srgb(g / top), to_srgb(r / top), a / top }
      end
    end

    local linear_bgr = make.profile("linear", "bgr")

    it("converts to sRGB and keeps alpha", function()
      support.expect(gpu:decode(tagged(clear, linear_bgr)), converted(clear, 255))
      support.expect(gpu:decode(make.psd(opaque, 8, linear_bgr)), converted(opaque, 255))
      -- A profile holds its primaries to about 1e-5, and sRGB's curve is 13 times as steep near black.
      support.expect(gpu:decode(tagged(deep, linear_bgr, { depth = 16 })), converted(deep, 65535), 5e-4)
    end)

    it("converts a JPEG whose profile is split over two segments", function()
      local jpeg = gpu:solid({ 0.2, 0.2, 0.2 }):render { size = { 8, 8 } }:to_bytes "jpg"
      jpeg = make.with_segment(jpeg, 0xe2, "ICC_PROFILE\0\2\2" .. linear_bgr:sub(101))
      support.expect(gpu:decode(make.with_segment(jpeg, 0xe2, "ICC_PROFILE\0\1\2" .. linear_bgr:sub(1, 100))),
        function() return to_srgb(0.2) end)
      refuses(jpeg, "ICC profile is damaged", "icc = false")
    end)

    it("converts grey", function()
      support.expect(gpu:decode(tagged(clear, make.profile "linear", { is_grey = true })), function(x, y)
        local grey, _, _, alpha = clear.at(x, y)
        return { to_srgb(grey / 255), to_srgb(grey / 255), to_srgb(grey / 255), alpha / 255 }
      end)
    end)

    it("leaves every byte of an sRGB file, and of any with icc = false", function()
      assert.equal(make.raw(deep, 2), gpu:decode(tagged(deep, make.profile("srgb", "rgb"), { depth = 16 })):read())
      assert.equal(make.raw(clear), gpu:decode(tagged(clear, linear_bgr), { icc = false }):read())
    end)

    it("refuses a damaged one, and says how to go on", function()
      local bytes = tagged(clear, linear_bgr:sub(1, 200))
      refuses(bytes, "ICC profile is damaged", "icc = false")
      assert.equal(make.raw(clear), gpu:decode(bytes, { icc = false }):read())
    end)
  end)

  describe("refuses", function()
    it("a missing file, an empty one and a folder, with the path and the cause", function()
      local folder = support.folder()
      support.fails(function() gpu:load(folder .. "/none.png") end, folder .. "/none.png: No such file")
      support.fails(function() gpu:load(support.write_file(folder .. "/a.png", "")) end, "/a.png: the file is empty")
      support.fails(function() gpu:load(folder) end, folder .. ": it is a folder")
    end)

    it("a file that is cut short anywhere", function()
      local small = make.picture(8, 3, 255, true)
      for kind, bytes in pairs {
        JPEG = image_of(small):to_bytes "jpg", BMP = make.bmp(small), TGA = make.tga(small),
        PSD = make.psd(small, 8), HDR = make.hdr(small),
        -- Their pixels are known to be whole without the last few bytes.
        PNG = make.png(small):sub(1, -5), GIF = make.gif(small):sub(1, -2),
      } do
        assert.equal(8, gpu:decode(bytes).width)
        for length = 1, #bytes - 1 do
          refuses(bytes:sub(1, length), length > 20 and ("the %s is truncated"):format(kind) or nil)
        end
      end
    end)

    it("damage in the middle of a file", function()
      local png, jpeg = make.png(clear), image_of(make.picture(32, 32, 255, true)):to_bytes "jpg"
      refuses(png:sub(1, 99) .. string.char((png:byte(100) + 1) % 256) .. png:sub(101), "the PNG is damaged")
      refuses(jpeg:sub(1, 900) .. jpeg:sub(1101), "cannot read the JPEG")
    end)

    it("a format that it lacks, by name", function()
      for name, opening in pairs {
        WebP = "RIFF\36\0\0\0WEBPVP8 ", HEIC = "\0\0\0\24ftypheic", AVIF = "\0\0\0\28ftypavif", TIFF = "MM\0*\0\0\0\8",
        OpenEXR = "v/1\1\2\0\0\0", ["JPEG XL"] = "\255\10", ["PNM (PPM)"] = "P6\n1 1\n255\n",
        ["OS/2 BMP"] = "BM" .. make.little(4, 30, 0, 26, 12),
        ["RLE-compressed BMP"] = "BM" .. make.little(4, 60, 0, 54, 40, 1, 1) .. make.little(2, 1, 8, 1, 0),
      } do
        refuses(opening .. ("\0"):rep(64), name .. " is not supported")
      end
      refuses("<!DOCTYPE html><title>404</title>", "not a known kind of image", "umbra reads PNG, JPEG")
    end)

    it("a declared size past the limit, before it allocates", function()
      local function patched(bytes, at, with) return bytes:sub(1, at) .. with .. bytes:sub(at + #with + 1) end
      local jpeg = image_of(opaque):to_bytes "jpg"
      local fresh = require("umbra").context()
      local peak = fresh:stats().peak_bytes
      for _, bytes in ipairs {
        make.png_header(20000, 20000, 8, 6) .. make.png(clear):sub(34),
        patched(jpeg, jpeg:find("\255\192", 1, true) + 4, make.big(2, 20000, 20000)),
        patched(make.bmp(clear), 18, make.little(4, 20000, 20000)),
        patched(make.tga(clear), 12, make.little(2, 20000, 20000)),
        patched(make.gif(opaque), 6, make.little(2, 20000, 20000)),
        patched(make.psd(opaque, 8), 14, make.big(4, 20000, 20000)),
        (make.hdr(opaque):gsub("%-Y 5 %+X 9", "-Y 20000 +X 20000")),
      } do
        support.fails(function() fresh:decode(bytes) end, "20000 x 20000 is past the limit", "16384 x 16384")
      end
      assert.equal(peak, fresh:stats().peak_bytes)
      fresh:close()
      refuses(patched(make.bmp(clear), 18, make.little(4, 0)), "a size of 0 x 5")
    end)

    it("wrong arguments", function()
      support.fails(function() gpu:load() end, "load: 'path' must be a string")
      support.fails(function() gpu:load "a\0.png" end, "no NUL byte")
      support.fails(function() gpu:decode("", { orientation = false }) end,
        "unknown option 'orientation' (takes icc, orient)")
    end)
  end)
end)
