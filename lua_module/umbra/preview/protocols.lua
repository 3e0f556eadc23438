-- Encodes pictures as terminal escape sequences. Each function's text leaves the cursor at the start of the next line.
local protocols = {}

local DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"
local KITTY_CHUNK_BYTES = 4096

---@param bytes string
---@return string
local function base64(bytes)
  local padding = -#bytes % 3
  local text = (bytes .. ("\0"):rep(padding)):gsub("...", function(group)
    local a, b, c = group:byte(1, 3)
    return string.char(DIGITS:byte(math.floor(a / 4) + 1), DIGITS:byte(a % 4 * 16 + math.floor(b / 16) + 1),
      DIGITS:byte(b % 16 * 4 + math.floor(c / 64) + 1), DIGITS:byte(c % 64 + 1))
  end)
  return text:sub(1, #text - padding) .. ("="):rep(padding)
end

---@param png string
---@param replaces boolean? whether it replaces the last picture that was sent with this flag
---@return string
function protocols.kitty(png, replaces)
  local data, chunks = base64(png), {}
  for at = 1, #data, KITTY_CHUNK_BYTES do
    -- q=2 stops the terminal's reply, which would appear as keyboard input.
    local keys = at > 1 and "" or "a=T,f=100,q=2," .. (replaces and "i=7565,p=1," or "")
    local last = at + KITTY_CHUNK_BYTES - 1
    chunks[#chunks + 1] = ("\27_G%sm=%d;%s\27\\"):format(keys, last < #data and 1 or 0, data:sub(at, last))
  end
  return table.concat(chunks) .. "\n"
end

---@param png string
---@return string
function protocols.iterm2(png)
  return ("\27]1337;File=inline=1;size=%d:%s\a\n"):format(#png, base64(png))
end

---@param sixel integer six pixels of a column, the top one in the lowest bit
---@param count integer
---@return string
local function sixel_run(sixel, count)
  local character = string.char(63 + sixel)
  return count > 3 and "!" .. count .. character or character:rep(count)
end

---Encodes a band of up to six rows. Sixel draws the band once for each colour in it.
---@param indices string
---@param width integer
---@return string
local function sixel_band(indices, width)
  local layers, order = {}, {}
  for at = 0, #indices - 1 do
    local index, x = indices:byte(at + 1), at % width
    if not layers[index] then
      layers[index], order[#order + 1] = {}, index
    end
    layers[index][x] = (layers[index][x] or 0) + 2 ^ math.floor(at / width)
  end
  for i, index in ipairs(order) do
    local layer, runs, start = layers[index], { "#" .. index }, 0
    for x = 1, width do
      if layer[x] ~= layer[start] then
        runs[#runs + 1], start = sixel_run(layer[start] or 0, x - start), x
      end
    end
    order[i] = table.concat(runs)
  end
  return table.concat(order, "$")
end

---@param indices string one byte per pixel: an index into a cube of 6 x 6 x 6 colours
---@param width integer
---@return string
function protocols.sixel(indices, width)
  local palette, bands = {}, {}
  for index = 0, 215 do
    palette[index + 1] = ("#%d;2;%d;%d;%d"):format(index, math.floor(index / 36) * 20, math.floor(index / 6) % 6 * 20,
      index % 6 * 20)
  end
  for at = 1, #indices, 6 * width do
    bands[#bands + 1] = sixel_band(indices:sub(at, at + 6 * width - 1), width)
  end
  return ('\27P0;1q"1;1;%d;%d%s%s\27\\\n'):format(width, #indices / width, table.concat(palette),
    table.concat(bands, "-"))
end

---@param r integer
---@param g integer
---@param b integer
---@return string
local function true_color(r, g, b)
  return ("2;%d;%d;%d"):format(r, g, b)
end

---xterm's cube has the levels 0, 95, 135, 175, 215 and 255.
---@param value integer
---@return integer
local function cube_level(value)
  return value < 48 and 0 or math.max(1, math.floor((value - 35) / 40))
end

---@param r integer
---@param g integer
---@param b integer
---@return string
local function palette_color(r, g, b)
  return "5;" .. 16 + 36 * cube_level(r) + 6 * cube_level(g) + cube_level(b)
end

---Draws two pixels per character: the upper one is the foreground colour of a half block, and the lower one its
---background.
---@param rgba string
---@param width integer
---@param has_true_color boolean
---@return string
function protocols.blocks(rgba, width, has_true_color)
  local color, stride, parts = has_true_color and true_color or palette_color, 4 * width, {}
  for row = 1, #rgba, 2 * stride do
    for at = row, row + stride - 1, 4 do
      local lower = at + stride <= #rgba and ";48;" .. color(rgba:byte(at + stride, at + stride + 2)) or ""
      parts[#parts + 1] = "\27[38;" .. color(rgba:byte(at, at + 2)) .. lower .. "m▀"
    end
    parts[#parts + 1] = "\27[0m\n"
  end
  return table.concat(parts)
end

return protocols
