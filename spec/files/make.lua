-- Files written byte by byte from their specifications, without umbra's help. A picture is
-- {width, height, at}, where at(x, y) gives four whole samples.
local make = {}

function make.little(bytes, ...)
  local parts = {}
  for _, value in ipairs { ... } do
    for _ = 1, bytes do
      parts[#parts + 1], value = string.char(value % 256), math.floor(value / 256)
    end
  end
  return table.concat(parts)
end

function make.big(bytes, ...)
  local parts = {}
  for i, value in ipairs { ... } do
    parts[i] = make.little(bytes, value):reverse()
  end
  return table.concat(parts)
end

local little, big = make.little, make.big

-- Every sample differs from its neighbours. `top` is the largest that one can be.
function make.picture(width, height, top, is_opaque)
  top = top or 255
  local function at(x, y)
    local seed = 7919 * x + 104729 * y + 12345
    return seed % top, seed * 3 % top, seed * 7 % top, is_opaque and top or seed * 11 % top
  end
  return { width = width, height = height, at = at }
end

-- `row(y)` may choose which row to write in place of y.
local function raster(picture, pixel, opening, row)
  local parts = {}
  for y = 0, picture.height - 1 do
    parts[#parts + 1] = opening
    for x = 0, picture.width - 1 do
      parts[#parts + 1] = pixel(picture.at(x, row and row(y) or y))
    end
  end
  return table.concat(parts)
end

-- What image:read() gives for it.
function make.raw(picture, bytes)
  return raster(picture, function(...) return little(bytes or 1, ...) end)
end

local function xor(a, b)
  local result, place = 0, 1
  while a > 0 and b > 0 do
    result, a, b, place = result + (a + b) % 2 * place, math.floor(a / 2), math.floor(b / 2), place * 2
  end
  return result + (a + b) * place
end

local remainders = {}
for byte = 0, 255 do
  local value = byte
  for _ = 1, 8 do
    value = xor(math.floor(value / 2), value % 2 * 0xedb88320)
  end
  remainders[byte] = value
end

function make.chunk(name, data)
  local crc, body = 0xffffffff, name .. data
  for at = 1, #body do
    crc = xor(remainders[xor(crc % 256, body:byte(at))], math.floor(crc / 256))
  end
  return big(4, #data) .. body .. big(4, 0xffffffff - crc)
end

-- zlib's framing, with no compression.
function make.stored(data)
  local low, high = 1, 0
  for at = 1, #data do
    low = (low + data:byte(at)) % 65521
    high = (high + low) % 65521
  end
  return "\120\1\1" .. little(2, #data, 65535 - #data) .. data .. big(2, high, low)
end

function make.png_header(width, height, depth, color_type)
  return "\137PNG\r\n\26\n" .. make.chunk("IHDR", big(4, width, height) .. big(1, depth, color_type, 0, 0, 0))
end

-- Options: depth, is_grey, and chunks to put before the pixels.
function make.png(picture, options)
  options = options or {}
  local bytes = options.depth == 16 and 2 or 1
  local function pixel(r, g, b, a) return options.is_grey and big(bytes, r, a) or big(bytes, r, g, b, a) end
  return make.png_header(picture.width, picture.height, 8 * bytes, options.is_grey and 4 or 6)
    .. (options.chunks or "") .. make.chunk("IDAT", make.stored(raster(picture, pixel, "\0"))) .. make.chunk("IEND", "")
end

local function bgra(r, g, b, a) return little(1, b, g, r, a) end

function make.bmp(picture, is_top_first)
  local data = raster(picture, bgra, nil, function(y) return is_top_first and y or picture.height - 1 - y end)
  local height = is_top_first and -picture.height or picture.height
  return "BM" .. little(4, 54 + #data, 0, 54, 40, picture.width, height) .. little(2, 1, 32)
    .. little(4, 0, #data, 0, 0, 0, 0) .. data
end

function make.tga(picture, is_top_first, is_right_first)
  local flags = 8 + (is_top_first and 32 or 0) + (is_right_first and 16 or 0)
  local stored = { width = picture.width, height = picture.height }
  function stored.at(x, y)
    return picture.at(is_right_first and picture.width - 1 - x or x, is_top_first and y or picture.height - 1 - y)
  end
  return "\0\0\2" .. ("\0"):rep(9) .. little(2, picture.width, picture.height) .. little(1, 32, flags)
    .. raster(stored, bgra)
end

-- It drops alpha.
function make.psd(picture, depth, profile)
  local resources = profile and "8BIM" .. big(2, 1039, 0) .. big(4, #profile) .. profile or ""
  local file = "8BPS" .. big(2, 1, 0, 0, 0, 3) .. big(4, picture.height, picture.width) .. big(2, depth, 3)
    .. big(4, 0, #resources) .. resources .. big(4, 0) .. big(2, 0)
  for channel = 1, 3 do
    file = file .. raster(picture, function(...) return big(depth / 8, (select(channel, ...))) end)
  end
  return file
end

-- Each pixel has its own entry in the palette, and codes are 8 bits long for up to 126 pixels.
function make.gif(picture)
  local count, codes = picture.width * picture.height, "\128"
  for index = 0, count - 1 do
    codes = codes .. string.char(index)
  end
  local size = little(2, picture.width, picture.height)
  local palette = raster(picture, function(r, g, b) return little(1, r, g, b) end) .. ("\0\0\0"):rep(128 - count)
  return "GIF89a" .. size .. "\134\0\0" .. palette .. ",\0\0\0\0" .. size .. "\0\7"
    .. string.char(count + 2) .. codes .. "\129\0;"
end

-- A sample of s stands for s / 4. Rows of 8 to 128 pixels are written in runs.
function make.hdr(picture)
  local parts = { ("#?RADIANCE\nFORMAT=32-bit_rle_rgbe\n\n-Y %d +X %d\n"):format(picture.height, picture.width) }
  for y = 0, picture.height - 1 do
    parts[#parts + 1] = "\2\2" .. big(2, picture.width)
    for channel = 1, 3 do
      parts[#parts + 1] = string.char(picture.width)
      for x = 0, picture.width - 1 do
        parts[#parts + 1] = string.char((select(channel, picture.at(x, y))))
      end
    end
    parts[#parts + 1] = string.char(128 + picture.width, 134)
  end
  return table.concat(parts)
end

-- A TIFF directory that holds only an orientation.
function make.exif(orientation, is_little_endian)
  local word = is_little_endian and little or big
  return (is_little_endian and "II" or "MM") .. word(2, 42) .. word(4, 8) .. word(2, 1, 0x112, 3) .. word(4, 1)
    .. word(2, orientation, 0) .. word(4, 0)
end

function make.with_segment(jpeg, marker, data)
  return jpeg:sub(1, 2) .. string.char(255, marker) .. big(2, #data + 2) .. data .. jpeg:sub(3)
end

local function fixed(...)
  local parts = {}
  for i, value in ipairs { ... } do
    parts[i] = big(4, math.floor(value * 65536 + 0.5))
  end
  return table.concat(parts)
end

local primaries = { r = fixed(0.43607, 0.22249, 0.01392), g = fixed(0.38515, 0.71687, 0.09708),
                    b = fixed(0.14307, 0.06061, 0.71410) }
local curves = { linear = "curv" .. big(4, 0, 0), bent = "curv" .. big(4, 0, 3) .. big(2, 0, 16384, 65535),
                 srgb = "para" .. big(2, 0, 0, 3, 0) .. fixed(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045) }

-- An ICC profile. `order`, such as "bgr", says which of sRGB's primaries each channel is; with none it is for grey.
function make.profile(curve, order)
  local white = fixed(0.9642, 1, 0.8249)
  local tags = { { "wtpt", "XYZ \0\0\0\0" .. white }, not order and { "kTRC", curves[curve] } or nil }
  for i = 1, order and 3 or 0 do
    local channel = ("rgb"):sub(i, i)
    tags[#tags + 1] = { channel .. "XYZ", "XYZ \0\0\0\0" .. primaries[order:sub(i, i)] }
    tags[#tags + 1] = { channel .. "TRC", curves[curve] }
  end
  local index, data, start = big(4, #tags), "", 132 + 12 * #tags
  for _, tag in ipairs(tags) do
    index, data = index .. tag[1] .. big(4, start + #data, #tag[2]), data .. tag[2]
  end
  return big(4, start + #data, 0, 0x04200000) .. "mntr" .. (order and "RGB " or "GRAY") .. "XYZ " .. ("\0"):rep(12)
    .. "acsp" .. ("\0"):rep(28) .. white .. ("\0"):rep(48) .. index .. data
end

return make
