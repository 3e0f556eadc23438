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
    ["a PNG with a bad end"] = { make.png(clear):sub(1, -5) .. "oops", clear },
    ["a PNG of many chunks"] = { make.png(clear, { chunks = make.chunk("tEXt", "a\0b"):rep(1500) }), clear },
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

  it("reads a JPEG with spare bytes, no end marker or an unknown Adobe transform", function()
    local jpeg = image_of(opaque):to_bytes "jpg"
    local body, pixels = jpeg:sub(1, -3), gpu:decode(jpeg):read()
    for _, bytes in ipairs {
      body, body .. ("\7"):rep(3000) .. "\255\217", body .. "a trailer\255\124", jpeg .. "a trailer",
      make.with_segment(jpeg:sub(1, 2) .. jpeg:sub(21), 0xee, "Adobe\0\100\0\0\0\0\7"),
    } do
      assert.equal(pixels, gpu:decode(bytes):read())
    end
  end)

  it("reads a TGA whose palette starts late, and one that has no alpha", function()
    local header = "\0\1\1" .. make.little(2, 3, 2) .. "\24" .. make.little(2, 0, 0, 2, 1) .. "\8\0"
    assert.equal("\6\5\4\255\3\2\1\255", gpu:decode(header .. "\1\2\3\4\5\6" .. "\4\3"):read())
    refuses(header .. "\1\2\3\4\5\6" .. "\4\2", "not in its palette")
    local no_alpha = "\0\0\2" .. ("\0"):rep(9) .. make.little(2, 1, 1) .. "\32\0" .. "\1\2\3\0"
    assert.equal("\3\2\1\255", gpu:decode(no_alpha):read())
  end)

  it("reads a BMP in runs of four bits, after a gap", function()
    local head = "BM" .. make.little(4, 0, 0, 66, 40, 4, 2) .. make.little(2, 1, 4) .. make.little(4, 2, 0, 0, 0, 2, 0)
    local image = gpu:decode(head .. "\0\0\0\0\9\9\9\0" .. "gap!" .. "\4\1\0\0" .. "\0\3\17\0" .. "\0\1")
    support.expect(image, function(x, y) return ({ 1, 1, 0, 0, 0, 1, 0, 1 })[4 * y + x + 1] * 9 / 255 end, 0)
  end)

  it("reads HDR in every row order", function()
    local stored = support.reader(gpu:decode(make.hdr(opaque)))
    for order, place in pairs {
      ["+Y 5 +X 9"] = function(x, y) return x, 4 - y end,
      ["-Y 5 -X 9"] = function(x, y) return 8 - x, y end,
      ["+X 5 -Y 9"] = function(x, y) return y, x end,
      ["+X 5 +Y 9"] = function(x, y) return 8 - y, x end,
      ["-X 5 -Y 9"] = function(x, y) return y, 4 - x end,
    } do
      local image = gpu:decode((make.hdr(opaque):gsub("%-Y 5 %+X 9", order)))
      support.expect(image, function(x, y) return stored(place(x, y)) end, 0)
    end
  end)

  it("takes a PSD's fourth channel for a selection, as it has no transparent layers", function()
    local psd = make.psd(opaque, 8)
    assert.equal(make.raw(opaque), gpu:decode(psd:sub(1, 13) .. "\4" .. psd:sub(15) .. ("\0"):rep(45)):read())
  end)

  it("reads PNM as people type it", function()
    for _, bytes in ipairs {
      "P2\n2 1\n15\n15 0", "P2 # two\r\n\r\n2\t1\r\n# levels\r\n15\r\n 15\r\n 0\r\n\r\n", "P1 2 1 01", "P4 2 1\n\64",
      "P5\r\n2 1\r\n255\r\n\255\0", "P3 2 1 1 1 1 1 0 0 0",
      "P7\nWIDTH 2\nHEIGHT 1\nDEPTH 2\nMAXVAL 3\nENDHDR\n\3\3\0\3",
    } do
      assert.equal("\255\255\255\255\0\0\0\255", gpu:decode(bytes):read(), bytes)
    end
    refuses("P2 2 1 15 15 16", "a level of 16 is past 15")
    refuses("P2 2,1 15", "expected a number, got '2,1'")
  end)

  it("gives the format that is asked for", function()
    for _, format in ipairs { "rgba16", "rgba16f", "rgba32f" } do
      local image = gpu:decode(make.png(clear), { format = format })
      assert.equal(format, image.format)
      support.expect(image, support.reader(image_of(clear)), format == "rgba16f" and 2 ^ -12 or 1e-7)
    end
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
      support.expect(gpu:decode(jpeg), function() return 0.2 end)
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

    it("passes over a damaged one", function()
      assert.equal(make.raw(clear), gpu:decode(tagged(clear, linear_bgr:sub(1, 200))):read())
    end)

    -- Display P3's red is (1.2249, -0.0421, -0.0196) in the light of sRGB's primaries.
    it("takes cICP before a profile, and keeps colours outside sRGB in floats", function()
      local red = { width = 2, height = 2, at = function() return 255, 0, 0, 255 end }
      local chunks = make.chunk("cICP", "\12\13\0\1") .. make.chunk("iCCP", "test\0\0" .. make.stored(linear_bgr))
      local bytes = make.png(red, { chunks = chunks })
      local wide = gpu:decode(bytes, { format = "rgba32f" })
      support.expect(wide:to_linear():render(), function() return { 1.2249, -0.0421, -0.0196 } end, 1e-3)
      support.expect(gpu:decode(bytes), function() return { 1, 0, 0 } end, 0)
      local saved = wide:to_bytes("png", { profile = "p3" })
      local profile = wide:to_bytes("jpg", { profile = "p3" }):match "..ICC_PROFILE%z\1\1...."
      assert.equal(profile:byte(1) * 256 + profile:byte(2) - 16, profile:byte(-2) * 256 + profile:byte(-1),
        "spare bytes")
      support.expect(gpu:decode(saved, { icc = false }), function() return { 1, 0, 0 } end, 1 / 255)
      support.expect(gpu:decode(saved, { format = "rgba32f" }), support.reader(wide), 0.01)
    end)

    it("puts the white of HDR video at 1", function()
      for code, signal in pairs { ["\16"] = 0.5807, ["\18"] = 0.75 } do
        local level = math.floor(signal * 65535)
        local grey = { width = 1, height = 1, at = function() return level, level, level, 65535 end }
        local bytes = make.png(grey, { depth = 16, chunks = make.chunk("cICP", "\9" .. code .. "\0\1") })
        support.expect(gpu:decode(bytes, { format = "rgba32f" }), function() return 1 end, 0.002)
      end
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
        BMP = make.bmp(small), TGA = make.tga(small), PSD = make.psd(small, 8), HDR = make.hdr(small),
        PNM = image_of(small):to_bytes "ppm",
        -- Their pixels are known to be whole without the last few bytes.
        PNG = make.png(small):sub(1, -13), JPEG = image_of(small):to_bytes "jpg":sub(1, -3),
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
        PDF = "%PDF-1.4", ["JPEG 2000"] = "\0\0\0\12jP  ", ["MP4 or QuickTime"] = "\0\0\0\24ftypisom",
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
        "P6 20000 20000 255\n",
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
        "unknown option 'orientation' (takes fit, format, frame, icc, layer, orient, untrusted)")
    end)
  end)
end)
