-- KTX2 and DDS files as other programs write them, put together here byte by byte.
local little = require("spec.files.make").little
local support = require "spec.support"
local tools = require "spec.files.tools"

describe("a texture from another program", function()
  local gpu = support.context()

  local function expect(bytes, format, color, tolerance)
    local image = gpu:decode(bytes)
    assert.equal(format, image.format)
    support.expect(image, function() return color end, tolerance or 1e-6)
  end

  describe("in KTX2", function()
    local R8, RG8, RGBA8, SRGB8, R16F = 9, 16, 37, 43, 76

    -- Two texels by two, all the same.
    local function ktx2(format, texel, options)
      local plain = texel:rep(4)
      local data = options.pack and options.pack(plain) or plain
      local descriptor = little(4, 28, 0, 0x180002) .. string.char(1, 1, 1, options.flags or 0) .. ("\0"):rep(12)
      local notes = options.swizzle and little(4, 16) .. "KTXswizzle\0" .. options.swizzle .. "\0" or ""
      return "\171KTX 20\187\r\n\26\n" .. little(4, format, 1, 2, 2, 0, 0, 1, 1, options.scheme or 0)
        .. little(4, 104, #descriptor, 132, #notes, 0, 0, 0, 0, 132 + #notes, 0, #data, 0, #plain, 0)
        .. descriptor .. notes .. data
    end

    it("follows its swizzle", function()
      expect(ktx2(RG8, "\51\102", { swizzle = "rrrg" }), "rgba8", { 0.2, 0.2, 0.2, 0.4 })
      expect(ktx2(RGBA8, "\51\102\153\204", { swizzle = "bg01" }), "rgba8", { 0.6, 0.4, 0, 1 })
      expect(ktx2(R16F, little(2, 0x3800), { swizzle = "1g1r" }), "rgba16f", { 1, 0, 1, 0.5 })
      expect(ktx2(R8, "\51", { swizzle = "rrr1" }), "r8", 0.2)
      support.fails(function() gpu:decode(ktx2(R8, "\51", { swizzle = "xyzw" })) end, "swizzle")
    end)

    it("is divided by alpha if it is premultiplied, in linear light if it is sRGB", function()
      expect(ktx2(RGBA8, "\51\17\0\85", { flags = 1 }), "rgba8", { 0.6, 0.2, 0, 1 / 3 })
      local straight = 1.055 * (3 * ((0.4 + 0.055) / 1.055) ^ 2.4) ^ (1 / 2.4) - 0.055
      expect(ktx2(SRGB8, "\102\0\0\85", { flags = 1 }), "rgba8", { straight, 0, 0, 1 / 3 }, 0.5 / 255)
    end)

    it("is unpacked from zlib", function()
      expect(ktx2(R8, "\51", { scheme = 3, pack = require("spec.files.make").stored }), "r8", 0.2)
    end)

    it("is unpacked from Zstandard, and packed with it", function()
      if tools.lacks "zstd" then
        return pending(tools.lacks "zstd")
      end
      local function zstd(flags, bytes)
        return tools.run("zstd " .. flags, support.write_file(support.folder() .. "/a", bytes))
      end
      expect(ktx2(R8, "\51", { scheme = 2, pack = function(plain) return zstd("-c", plain) end }), "r8", 0.2)
      support.fails(function()
        gpu:decode(ktx2(R8, "\51", { scheme = 2, pack = function(plain) return zstd("-c", plain:sub(2)) end }))
      end, "the KTX2 is damaged")

      local mips = gpu:checker(3):render { size = { 16, 8 }, format = "rgba8" }:mips()
      local bytes = mips:to_bytes("ktx2", { supercompress = true })
      local start = bytes:byte(81) + 256 * bytes:byte(82)
      assert.equal(mips:read(), zstd("-dc", bytes:sub(start + 1)))
      assert.equal(mips:level(2):read(), gpu:decode(bytes):level(2):read())
    end)
  end)

  describe("in DDS", function()
    local ALPHA, ONLY_ALPHA, CODE, RGB, LUMINANCE = 1, 2, 4, 0x40, 0x20000

    local function dds(flags, bits, masks, data, code, pitch)
      return "DDS " .. little(4, 124, 0x100f, 3, 3, pitch or 0) .. ("\0"):rep(52) .. little(4, 32, flags)
        .. (code or "\0\0\0\0") .. little(4, bits, masks[1], masks[2], masks[3], masks[4], 0x1000, 0, 0, 0, 0) .. data
    end

    it("has grey in each way that writers describe it", function()
      local top = 0xff000000
      for _, masks in ipairs { { 255, 0, 0, 0 }, { 255, 255, 255, 0 }, { top, top, top, 0 }, { 0, 0, 0, 0 } } do
        expect(dds(LUMINANCE, 8, masks, ("\51"):rep(9)), "rgba8", { 0.2, 0.2, 0.2, 1 })
      end
      expect(dds(RGB, 8, { 255, 0, 0, 0 }, ("\51"):rep(9)), "rgba8", { 0.2, 0.2, 0.2, 1 })
      for _, case in ipairs { { 16, 0xff00 }, { 8, 0xff00 }, { 16, top } } do
        expect(dds(LUMINANCE + ALPHA, case[1], { 255, 0, 0, case[2] }, ("\51\102"):rep(9)), "rgba8",
          { 0.2, 0.2, 0.2, 0.4 })
      end
      expect(dds(LUMINANCE + ALPHA, 8, { 15, 0, 0, 240 }, ("\99"):rep(9)), "rgba8", { 0.2, 0.2, 0.2, 0.4 })
      expect(dds(LUMINANCE, 16, { 65535, 0, 0, 0 }, little(2, 1000):rep(9)), "r16", 1000 / 65535)
      expect(dds(ONLY_ALPHA, 8, { 0, 0, 0, 255 }, ("\51"):rep(9)), "rgba8", { 0, 0, 0, 0.2 })
    end)

    it("has colour in bit fields of any width", function()
      expect(dds(RGB, 16, { 0xf800, 0x7e0, 0x1f, 0 }, little(2, 0xfaa0):rep(9)), "rgba8", { 1, 1 / 3, 0, 1 })
      expect(dds(RGB + ALPHA, 16, { 0xf00, 0xf0, 0xf, 0xf000 }, little(2, 0xc369):rep(9)), "rgba8",
        { 0.2, 0.4, 0.6, 0.8 })
      expect(dds(RGB, 8, { 0xe0, 0x1c, 3, 0 }, ("\225"):rep(9)), "rgba8", { 1, 0, 1 / 3, 1 })
      expect(dds(RGB, 32, { 0xffff, 0xffff0000, 0, 0 }, little(2, 1, 2):rep(9)), "rgba16",
        { 1 / 65535, 2 / 65535, 0, 1 })
      expect(dds(RGB + ALPHA, 32, { 0x3ff, 0xffc00, 0x3ff00000, 0xc0000000 }, little(4, 0xc0000801):rep(9)), "rgba16",
        { 1 / 1023, 2 / 1023, 0, 1 }, 0.5 / 65535)
    end)

    it("may pad its rows", function()
      local masks, row = { 0xff0000, 0xff00, 0xff, 0 }, ("\153\102\51"):rep(3)
      expect(dds(RGB, 24, masks, (row .. "pad"):rep(3), nil, 12), "rgba8", { 0.2, 0.4, 0.6, 1 })
      expect(dds(RGB, 24, masks, row:rep(3), nil, 12), "rgba8", { 0.2, 0.4, 0.6, 1 })
    end)

    it("is divided by alpha if it is DXT2", function()
      local block = ("\170"):rep(8) .. little(2, 0x02a0, 0x02a0) .. little(4, 0)
      expect(dds(CODE, 0, { 0, 0, 0, 0 }, block, "DXT3"), "rgba8", { 0, 1 / 3, 0, 2 / 3 })
      expect(dds(CODE, 0, { 0, 0, 0, 0 }, block, "DXT2"), "rgba8", { 0, 0.5, 0, 2 / 3 }, 0.51 / 255)
    end)

    it("is refused by name if it has a palette, YUV or signed pixels", function()
      for flags, name in pairs { [0x20 + RGB] = "a palette", [0x200] = "YUV", [0x80000] = "signed" } do
        support.fails(function() gpu:decode(dds(flags, 8, { 255, 0, 0, 0 }, ("\0"):rep(2000))) end, name)
      end
    end)
  end)
end)
