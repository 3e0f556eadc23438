-- Reads a preview back as a terminal would. Each decoder gives a width, a height, and a function
-- from (x, y) to {r, g, b} in 0..255.
local assert = require "luassert"
local support = require "spec.support"

local screen = {}

local function from_rows(rows)
  return #rows[1], #rows, function(x, y) return rows[y + 1][x + 1] end
end

local function color_in(codes, layer)
  local r, g, b = codes:match("%f[%d]" .. layer .. ";2;(%d+);(%d+);(%d+)")
  local index = tonumber(codes:match("%f[%d]" .. layer .. ";5;(%d+)") or "")
  local levels = { [0] = 0, 95, 135, 175, 215, 255 }
  if r then
    return { tonumber(r), tonumber(g), tonumber(b) }
  end
  index = index and index - 16
  return index and { levels[math.floor(index / 36)], levels[math.floor(index / 6) % 6], levels[index % 6] }
end

function screen.blocks(text)
  local rows = {}
  for line in text:gmatch "[^\n]*▀[^\n]*" do
    local upper, lower = {}, {}
    for codes in line:gmatch "\27%[([%d;]+)m▀" do
      upper[#upper + 1] = color_in(codes:match "^38;2;%d+;%d+;%d+" or codes:match "^38;5;%d+", 38)
      lower[#lower + 1] = color_in(codes:match ";48;2;%d+;%d+;%d+$" or codes:match ";48;5;%d+$" or "", 48)
    end
    rows[#rows + 1] = upper
    rows[#rows + 1] = lower[1] and lower
  end
  assert.is_true(#rows > 0, "no half blocks in: " .. text:sub(1, 300))
  return from_rows(rows)
end

function screen.sixel(text)
  local width, height, data = text:match '\27P[%d;]*q"1;1;(%d+);(%d+)(.-)\27\\'
  local palette, rows, x, top, color = {}, {}, 0, 0, nil
  data = assert(data, "no sixels"):gsub("#(%d+);2;(%d+);(%d+);(%d+)", function(index, r, g, b)
    palette[index] = { r * 2.55, g * 2.55, b * 2.55 }
    return ""
  end)
  data = data:gsub("!(%d+)(.)", function(count, character) return character:rep(tonumber(count)) end)
  for character, number in data:gmatch "(%D)(%d*)" do
    if character == "#" then
      color = palette[number]
    elseif character == "$" or character == "-" then
      x, top = 0, top + (character == "-" and 6 or 0)
    else
      x = x + 1
      for bit = 0, 5 do
        if math.floor((character:byte() - 63) / 2 ^ bit) % 2 == 1 then
          rows[top + bit + 1] = rows[top + bit + 1] or {}
          rows[top + bit + 1][x] = color
        end
      end
    end
  end
  assert.same({ tonumber(width), tonumber(height) }, { #rows[1], #rows })
  return from_rows(rows)
end

local function from_png(base64, gpu)
  local status, png = support.shell("base64 -d " .. support.write_file(support.folder() .. "/text", base64))
  assert.equal(0, status)
  local image = gpu:decode(png)
  local data, width = image:read(), image.width
  return width, image.height, function(x, y)
    local at = 4 * (y * width + x)
    return { data:byte(at + 1, at + 3) }
  end, #png
end

function screen.kitty(text, gpu)
  local chunks, more = {}, "1"
  assert.is_truthy(text:find "\27_Ga=T,f=100,")
  for keys, chunk in text:gmatch "\27_G([^;]*);([^\27]*)\27\\" do
    assert.equal("1", more, "a chunk follows the last")
    assert.is_true(#chunk <= 4096 and #chunk % 4 == 0)
    chunks[#chunks + 1], more = chunk, keys:match "m=(%d)"
  end
  assert.equal("0", more)
  return from_png(table.concat(chunks), gpu)
end

function screen.iterm2(text, gpu)
  local size, data = text:match "\27%]1337;File=inline=1;size=(%d+):([^\a]*)\a"
  local width, height, color_at, bytes = from_png(assert(data, "no iTerm2 picture"), gpu)
  assert.equal(tonumber(size), bytes)
  return width, height, color_at
end

screen.blocks256 = screen.blocks

function screen.expect_color(expected, actual, tolerance)
  for channel = 1, 3 do
    assert.near(expected[channel], actual[channel], tolerance or 1, ("channel %d of {%s}"):format(channel,
      table.concat(actual, ", ")))
  end
end

return screen
