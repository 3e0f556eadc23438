-- Shadertoy's keyboard texture. It has a column for each JavaScript key code, and three rows: down, just pressed, and
-- toggled.
local keyboard = {}

---Maps GLFW's key codes to JavaScript's. Letters, digits and the space bar have the same code in both.
local CODES = {
  [256] = 27, [257] = 13, [258] = 9, [259] = 8, [262] = 39, [263] = 37, [264] = 40, [265] = 38, [266] = 33, [267] = 34,
  [340] = 16, [341] = 17, [342] = 18, [344] = 16, [345] = 17, [346] = 18,
}
for character in (" 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"):gmatch "." do
  CODES[character:byte()] = character:byte()
end

---@param gpu umbra.Context
---@return umbra.Image keys
---@return fun(input: table): boolean update applies the input, and returns whether the image changed
function keyboard.create(gpu)
  local image, rows, written = gpu:image { width = 256, height = 3, format = "r8" }, {}, ("\0"):rep(768)
  for i = 1, 768 do
    rows[i] = 0
  end
  -- Where each row starts in `rows`. Shadertoy counts rows from the bottom, so its first row is the image's last.
  local DOWN, PRESSED, TOGGLED = 513, 257, 1
  return image, function(input)
    local down = {}
    for key, code in pairs(CODES) do
      down[code] = down[code] or input[key] or false
    end
    for code, is_down in pairs(down) do
      rows[PRESSED + code] = is_down and 255 - rows[DOWN + code] or 0
      rows[DOWN + code], rows[TOGGLED + code] = is_down and 255 or 0, rows[TOGGLED + code] ~ rows[PRESSED + code]
    end
    local bytes = string.char(table.unpack(rows))
    if bytes == written then
      return false
    end
    written = bytes
    image:write(bytes)
    return true
  end
end

return keyboard
