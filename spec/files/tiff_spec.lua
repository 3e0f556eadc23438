local support = require "spec.support"
local make = require "spec.files.make"
local make_tiff = require "spec.files.make_tiff"
local tools = require "spec.files.tools"

describe("a TIFF", function()
  if tools.lacks ".tif" then
    return pending(tools.lacks ".tif")
  end
  local gpu = support.context()
  local WIDTH, HEIGHT = 19, 18
  local SHORT, LONG, RATIONAL = make_tiff.SHORT, make_tiff.LONG, make_tiff.RATIONAL
  local MIN_IS_WHITE, GREY, RGB, PALETTE, CMYK, YCBCR, LAB, ICC_LAB = 0, 1, 2, 3, 5, 6, 8, 9
  local SUBFILE, EXTRA_SAMPLES, UNSPECIFIED, PREMULTIPLIED, STRAIGHT = 254, 338, 0, 1, 2

  local function page(photometric, bits, at, more)
    local result = { width = WIDTH, height = HEIGHT, photometric = photometric, bits = bits, at = at }
    for name, value in pairs(more or {}) do
      result[name] = value
    end
    return result
  end

  local function flat(photometric, bits, samples, more)
    return page(photometric, bits, function() return samples end, more)
  end

  local function decode(only, options)
    return gpu:decode(make_tiff.file { only }, options)
  end

  local function expect_flat(image, color, tolerance)
    support.expect(image, function() return color end, tolerance or 1e-6)
  end

  -- Shares from 0 to 1, which differ between neighbours and between channels.
  local function shares(x, y)
    return { x / (WIDTH - 1), y / (HEIGHT - 1), (7 * x + 3 * y) % 17 / 16, (x + y) % 5 / 4 }
  end

  local function each(list, change)
    local result = {}
    for i, value in ipairs(list) do
      result[i] = change(value)
    end
    return result
  end

  local layouts = { { rows = 5 }, { tile = 16 }, { rows = 7, has_planes = true }, { tile = 16, has_planes = true } }

  local function expect_in_every_layout(bits, type, to_sample, to_value, format, tolerance)
    for i, layout in ipairs(layouts) do
      local only = page(RGB, bits, function(x, y) return each(shares(x, y), to_sample) end, layout)
      only.type, only.tags = type, { [EXTRA_SAMPLES] = { SHORT, STRAIGHT } }
      local image = gpu:decode(make_tiff.file({ only }, i % 3 == 1))
      assert.equal(format, image.format)
      support.expect(image, function(x, y) return each(only.at(x, y), to_value) end, tolerance)
    end
  end

  for _, bits in ipairs { 1, 2, 4, 6, 8, 10, 12, 14, 16, 24, 32 } do
    it(("of %d-bit integers spans 0 to 1, in strips, tiles and planes"):format(bits), function()
      local top = 2 ^ bits - 1
      local format = bits <= 8 and "rgba8" or bits <= 16 and "rgba16" or "rgba32f"
      expect_in_every_layout(bits, make_tiff.UNSIGNED, function(share) return math.floor(share * top) end,
        function(sample) return sample / top end, format, bits == 6 and 0.5 / 255 or 0.5 / 65535)
    end)
  end

  for _, bits in ipairs { 8, 16, 32 } do
    it(("of signed %d-bit integers spans -1 to 1"):format(bits), function()
      local top = 2 ^ (bits - 1) - 1
      expect_in_every_layout(bits, make_tiff.SIGNED, function(share) return math.floor((2 * share - 1) * top) end,
        function(sample) return sample / top end, "rgba32f", 1e-7)
    end)
  end

  for _, bits in ipairs { 16, 24, 32, 64 } do
    it(("of %d-bit floats keeps their values"):format(bits), function()
      expect_in_every_layout(bits, make_tiff.FLOAT, function(share) return math.floor(share * 100) / 4 - 3 end,
        function(sample) return sample end, bits == 16 and "rgba16f" or "rgba32f", 0)
    end)
  end

  it("is divided by its associated alpha", function()
    local tags = { [EXTRA_SAMPLES] = { SHORT, PREMULTIPLIED } }
    expect_flat(decode(flat(RGB, 8, { 17, 34, 85, 85 }, { tags = tags })), { 0.2, 0.4, 1, 1 / 3 })
    expect_flat(decode(flat(GREY, 16, { 4369, 21845 }, { tags = tags })), { 0.2, 0.2, 0.2, 1 / 3 })
    expect_flat(decode(flat(RGB, 32, { 0.125, 0.25, 2, 0.5 }, { tags = tags, type = make_tiff.FLOAT })),
      { 0.25, 0.5, 4, 0.5 })
  end)

  it("takes alpha from the sample that is marked, or from an unmarked fourth", function()
    local function alpha_of(photometric, samples, marks)
      return select(4, decode(flat(photometric, 8, samples, { tags = { [EXTRA_SAMPLES] = marks } })):pixel(1, 1))
    end
    assert.near(0.4, alpha_of(RGB, { 1, 2, 3, 51, 102 }, { SHORT, UNSPECIFIED, STRAIGHT }), 1e-6)
    assert.near(0.4, alpha_of(GREY, { 1, 51, 102 }, { SHORT, UNSPECIFIED, STRAIGHT }), 1e-6)
    assert.near(0.2, alpha_of(RGB, { 1, 2, 3, 51 }), 1e-6)
    assert.equal(1, alpha_of(RGB, { 1, 2, 3, 51 }, { SHORT, UNSPECIFIED }))
    assert.equal(1, alpha_of(GREY, { 1, 51 }, { SHORT, UNSPECIFIED }))
  end)

  it("gives the first three of many grey bands as RGB", function()
    expect_flat(decode(flat(GREY, 8, { 51, 102, 153, 0, 0 })), { 0.2, 0.4, 0.6, 1 })
  end)

  it("may count from white, or index a palette", function()
    local with_alpha = { [EXTRA_SAMPLES] = { SHORT, STRAIGHT } }
    expect_flat(decode(flat(MIN_IS_WHITE, 4, { 3 })), { 0.8, 0.8, 0.8, 1 })
    expect_flat(decode(flat(MIN_IS_WHITE, 16, { 13107, 26214 }, { tags = with_alpha })), { 0.8, 0.8, 0.8, 0.4 })
    for _, unit in ipairs { 1, 256, 257 } do
      local tags = { [320] = { SHORT, 0, 51 * unit, 0, 102 * unit, 0, 255 * unit } }
      expect_flat(decode(flat(PALETTE, 1, { 1 }, { tags = tags })), { 0.2, 0.4, 1, 1 })
    end
    with_alpha[320] = { SHORT, 0, 0, 1000, 0, 0, 0, 2000, 0, 0, 0, 3000, 0 }
    expect_flat(decode(flat(PALETTE, 2, { 2, 1 }, { tags = with_alpha })),
      { 1000 / 65535, 2000 / 65535, 3000 / 65535, 1 / 3 })
  end)

  it("of CMYK keeps its alpha", function()
    local tags = { [EXTRA_SAMPLES] = { SHORT, STRAIGHT } }
    expect_flat(decode(flat(CMYK, 8, { 0, 255, 85, 102, 51 }, { tags = tags })), { 0.6, 0, 0.4, 0.2 })
    expect_flat(decode(flat(CMYK, 16, { 0, 65535, 21845, 26214 }, { has_planes = true })), { 0.6, 0, 0.4, 1 })
  end)

  local function bt601(y, cb, cr)
    return { y + 1.402 * cr, y - 0.344136 * cb - 0.714136 * cr, y + 1.772 * cb, 1 }
  end

  it("of YCbCr follows its reference levels and its subsampling", function()
    local tags = { [530] = { SHORT, 1, 1 } }
    expect_flat(decode(flat(YCBCR, 8, { 120, 100, 160 }, { tags = tags })), bt601(120 / 255, -28 / 255, 32 / 255),
      0.51 / 255)
    tags[532] = { RATIONAL, 16000, 235000, 128000, 240000, 128000, 240000 }
    expect_flat(decode(flat(YCBCR, 8, { 120, 100, 160 }, { tags = tags })),
      bt601(104 / 219, -28 / 112 * 127 / 255, 32 / 112 * 127 / 255), 0.51 / 255)
    local units = make.big(1, 100, 101, 110, 111, 120, 130, 102, 0, 112, 0, 140, 150,
      120, 121, 0, 0, 125, 135, 122, 0, 0, 0, 145, 155)
    support.expect(decode(flat(YCBCR, 8, { 0, 0, 0 }, { width = 3, height = 3, blocks = { units } })), function(x, y)
      local chroma = 20 * math.floor(x / 2) + 5 * math.floor(y / 2)
      return bt601((100 + x + 10 * y) / 255, (chroma - 8) / 255, (chroma + 2) / 255)
    end, 0.51 / 255)
  end)

  it("of Lab becomes sRGB, relative to its white", function()
    -- The sRGB colour (0.2, 0.4, 0.6), under D65 and after Bradford's adaptation to D50.
    local right, d65, d50 = { 0.2, 0.4, 0.6, 1 }, { 42.008, -0.152, -32.846 }, { 41.521, -4.573, -33.494 }
    local function codes(lab, lightness, offset, alpha)
      return { math.floor(lab[1] / 100 * lightness + 0.5), math.floor((lab[2] + offset) * 256 + 0.5),
        math.floor((lab[3] + offset) * 256 + 0.5), alpha }
    end
    expect_flat(decode(flat(LAB, 16, codes(d65, 65535, 0))), right, 1e-3)
    expect_flat(decode(flat(LAB, 32, d65, { type = make_tiff.FLOAT })), right, 1e-3)
    expect_flat(decode(flat(ICC_LAB, 16, codes(d50, 65280, 128))), right, 1e-3)
    expect_flat(decode(flat(LAB, 16, codes(d50, 65535, 0), { tags = { [318] = { RATIONAL, 346, 359 } } })), right, 2e-3)
    expect_flat(decode(flat(LAB, 8, { 255, 0, 0, 51 }, { tags = { [EXTRA_SAMPLES] = { SHORT, STRAIGHT } } })),
      { 1, 1, 1, 0.2 })
  end)

  it("counts no preview or mask as a page", function()
    local function marked(level, kind, is_child)
      return flat(GREY, 8, { level }, { tags = { [SUBFILE] = { LONG, kind } }, is_child = is_child })
    end
    local bytes = make_tiff.file { marked(1, 1), marked(51, 0), marked(2, 4), marked(102, 0, true), marked(3, 1),
      marked(153, 2), marked(4, 1) }
    local levels = {}
    for image in gpu:frames(support.write_file(support.folder() .. "/a.tif", bytes)) do
      levels[#levels + 1] = image:read():byte()
      assert.equal(3, image.metadata.frames)
    end
    assert.same({ 51, 102, 153 }, levels)
    assert.equal(153, gpu:decode(bytes, { frame = 2 }):read():byte())
    support.fails(function() gpu:decode(bytes, { frame = 3 }) end, "there is no frame 3: it has 3")
    support.fails(function() gpu:decode(bytes:sub(1, 1000)) end, "the TIFF is truncated")
    local looped = bytes:sub(1, -5) .. bytes:sub(5, 8)
    assert.equal(3, gpu:decode(looped).metadata.frames)
  end)

  it("that is a camera's raw file is refused by name", function()
    local function with(tag, values) return flat(RGB, 8, { 1, 2, 3 }, { tags = { [tag] = values } }) end
    for name, bytes in pairs {
      DNG = make_tiff.file { with(50706, { make_tiff.BYTE, "\1\4\0\0" }) },
      ARW = make_tiff.file { with(259, { SHORT, 32767 }) },
      NEF = make_tiff.file { flat(32803, 16, { 1 }, { is_child = true }), with(SUBFILE, { LONG, 1 }) },
      CR2 = "II*\0\16\0\0\0CR\2\0\0\0\0\0", CR3 = "\0\0\0\24ftypcrx \0\0\0\1crx isom", ORF = "IIRO\8\0\0\0",
      RW2 = "IIU\0\24\0\0\0", RAF = "FUJIFILMCCD-RAW 0201",
    } do
      support.fails(function() gpu:decode(bytes) end, "a camera raw file (" .. name)
    end
  end)

  it("is read as tiffcp compresses it", function()
    if tools.lacks "tiffcp" then
      return pending(tools.lacks "tiffcp")
    end
    local folder = support.folder()
    local image = support.image(gpu, 40, 36, "rgba8", function(x, y) return { 0.2 + x / 99, 0.3 + y / 99, 0.5 } end)
    image:save(folder .. "/a.tif")
    for options, levels in pairs { ["-c jpeg:98 -r 16"] = 5, ["-c lzw:2 -t -w 16 -l 32 -p separate -B"] = 0,
      ["-c zstd -8"] = 0, ["-c packbits -p separate -f lsb2msb"] = 0 } do
      tools.run("tiffcp " .. options, folder .. "/a.tif", folder .. "/b.tif")
      support.expect(gpu:load(folder .. "/b.tif"), support.reader(image), levels / 255)
    end
  end)

  it("is read by rows from planes that are each one huge strip", function()
    local width, height, planes = 4200, 4000, {}
    for i = 1, 3 do
      planes[i] = ("\0"):rep(width * (height - 1)) .. string.char(51 * i):rep(width)
    end
    local path = support.write_file(support.folder() .. "/a.tif", make_tiff.file {
      flat(RGB, 8, { 0, 0, 0 }, { width = width, height = height, has_planes = true, blocks = planes }) })
    expect_flat(gpu:open(path, { tile = 1024 }):crop({ 0, height - 1 }, { 8, 1 }):render(), { 0.2, 0.4, 0.6, 1 })
  end)

  it("names a compression that libtiff lacks", function()
    support.fails(function() decode(flat(GREY, 8, { 1 }, { tags = { [259] = { SHORT, 34712 } } })) end,
      "no decoder for the TIFF's compression (34712)")
  end)
end)
