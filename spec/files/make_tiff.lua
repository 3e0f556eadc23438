-- Uncompressed TIFFs of any layout, written from the specification.
local make = require "spec.files.make"

local make_tiff = { BYTE = 1, ASCII = 2, SHORT = 3, LONG = 4, RATIONAL = 5, UNSIGNED = 1, SIGNED = 2, FLOAT = 3 }

-- Samples are first spelt as strings of "0" and "1", the most significant bit first.
local function integer_bits(value, count)
  local digits = {}
  for i = count, 1, -1 do
    digits[i], value = value % 2 == 1 and "1" or "0", math.floor(value / 2)
  end
  return table.concat(digits)
end

local function float_bits(value, count)
  if value == 0 then
    return ("0"):rep(count)
  end
  local exponent_bits, size, exponent = ({ [16] = 5, [24] = 7, [32] = 8, [64] = 11 })[count], math.abs(value), 0
  while size >= 2 or size < 1 do
    size, exponent = size * (size < 1 and 2 or 0.5), exponent + (size < 1 and -1 or 1)
  end
  local fraction_bits = count - exponent_bits - 1
  return (value < 0 and "1" or "0") .. integer_bits(exponent + 2 ^ (exponent_bits - 1) - 1, exponent_bits)
    .. integer_bits(math.floor((size - 1) * 2 ^ fraction_bits), fraction_bits)
end

local function pack_row(page, samples, is_big_endian)
  local spelt = {}
  for i, value in ipairs(samples) do
    spelt[i] = (page.type == make_tiff.FLOAT and float_bits or integer_bits)(value, page.bits)
  end
  local bytes = (table.concat(spelt) .. "0000000"):gsub("..?.?.?.?.?.?.?", function(byte)
    return #byte == 8 and string.char(tonumber(byte, 2)) or ""
  end)
  local is_swapped = page.bits % 8 == 0 and not is_big_endian
  return is_swapped and (bytes:gsub(("."):rep(math.floor(page.bits / 8)), string.reverse)) or bytes
end

local function pack_block(page, left, top, plane, is_big_endian)
  local rows = {}
  for y = top, page.tile and top + page.tile - 1 or math.min(top + page.rows, page.height) - 1 do
    local samples = {}
    for x = left, left + (page.tile or page.width) - 1 do
      for i, value in ipairs(page.at(math.min(x, page.width - 1), math.min(y, page.height - 1))) do
        samples[#samples + 1] = (not page.has_planes or i == plane) and value or nil
      end
    end
    rows[#rows + 1] = pack_row(page, samples, is_big_endian)
  end
  return table.concat(rows)
end

local function pack_blocks(page, is_big_endian)
  local blocks = {}
  for plane = 1, page.has_planes and #page.at(0, 0) or 1 do
    for top = 0, page.height - 1, page.tile or page.rows do
      for left = 0, page.width - 1, page.tile or page.width do
        blocks[#blocks + 1] = pack_block(page, left, top, plane, is_big_endian)
      end
    end
  end
  return blocks
end

local function list_tags(page, offsets, lengths)
  local SHORT, LONG = make_tiff.SHORT, make_tiff.LONG
  local tags = {
    [256] = { LONG, page.width }, [257] = { LONG, page.height }, [258] = { SHORT, page.bits },
    [262] = { SHORT, page.photometric }, [277] = { SHORT, #page.at(0, 0) },
    [284] = { SHORT, page.has_planes and 2 or 1 }, [339] = { SHORT, page.type or make_tiff.UNSIGNED },
    [page.tile and 324 or 273] = offsets, [page.tile and 325 or 279] = lengths,
  }
  for _, tag in ipairs(page.tile and { 322, 323 } or { 278 }) do
    tags[tag] = { LONG, page.tile or page.rows }
  end
  for tag, values in pairs(page.tags or {}) do
    tags[tag] = values
  end
  return tags
end

-- A page has `width`, `height`, `bits`, `photometric`, and `at(x, y)`, which gives a list of samples. It may have
-- `type`, `has_planes`, the side of a `tile` or the `rows` of a strip, ready-made `blocks`, and `tags`: by number, each
-- a type and then its values, or one string of bytes. A directory with `is_child` is the SubIFD of the next page.
function make_tiff.file(pages, is_big_endian)
  local number = is_big_endian and make.big or make.little
  local bytes, link, child = (is_big_endian and "MM" or "II") .. number(2, 42) .. number(4, 0), 4, nil
  for _, page in ipairs(pages) do
    page.rows = page.rows or page.height
    local offsets, lengths, entries = { make_tiff.LONG }, { make_tiff.LONG }, {}
    for i, block in ipairs(page.blocks or pack_blocks(page, is_big_endian)) do
      offsets[i + 1], lengths[i + 1], bytes = #bytes, #block, bytes .. block
    end
    local tags = list_tags(page, offsets, lengths)
    tags[330] = child and { make_tiff.LONG, child }
    for tag, values in pairs(tags) do
      local is_text, data = type(values[2]) == "string", {}
      for i = 2, #values do
        data[i - 1] = is_text and values[i] or number(values[1] == make_tiff.SHORT and 2 or 4, values[i])
          .. (values[1] == make_tiff.RATIONAL and number(4, 1000) or "")
      end
      local value = table.concat(data)
      entries[#entries + 1] = { tag, number(2, tag, values[1]) .. number(4, is_text and #value or #data)
        .. (#value > 4 and number(4, #bytes) or value .. ("\0"):rep(4 - #value)) }
      bytes = bytes .. (#value > 4 and value or "")
    end
    table.sort(entries, function(a, b) return a[1] < b[1] end)
    child = page.is_child and #bytes or nil
    if not child then
      bytes = bytes:sub(1, link) .. number(4, #bytes) .. bytes:sub(link + 5)
      link = #bytes + 2 + 12 * #entries
    end
    bytes = bytes .. number(2, #entries)
    for _, entry in ipairs(entries) do
      bytes = bytes .. entry[2]
    end
    bytes = bytes .. number(4, 0)
  end
  return bytes
end

return make_tiff
