-- .cube tables in plain Lua, as the reference for the lut kernel.
local cube = {}

local function numbers_of(line)
  local numbers = {}
  for word in line:gmatch "%S+" do
    numbers[#numbers + 1] = tonumber(word)
  end
  return numbers
end

-- Gives the cell of each channel, and how far through it the colour is.
local function locate(color, size, low, high)
  local cell, t = {}, {}
  for i = 1, 3 do
    local at = math.min(math.max((color[i] - low[i]) / (high[i] - low[i]), 0), 1) * (size - 1)
    cell[i] = math.min(math.floor(at), size - 2)
    t[i] = at - cell[i]
  end
  return cell, t
end

-- The weight of a corner {0 or 1, ...} of the cell.
local weights = {}

function weights.trilinear(corner, t)
  return (1 - math.abs(corner[1] - t[1])) * (1 - math.abs(corner[2] - t[2])) * (1 - math.abs(corner[3] - t[3]))
end

function weights.tetrahedral(corner, t)
  local least_taken, most_left = 1, 0
  for i = 1, 3 do
    least_taken = math.min(least_taken, corner[i] == 1 and t[i] or 1)
    most_left = math.max(most_left, t[i] * (1 - corner[i]))
  end
  return math.max(least_taken - most_left, 0)
end

-- The function from pixel to pixel that a well-formed file stands for.
function cube.read(text, method)
  local keys, entries = {}, {}
  for line in text:gsub("#[^\n]*", ""):gmatch "[^\n]+" do
    local key = line:match "^%u[%w_]*"
    if key then
      keys[key] = numbers_of(line)
    elseif line:find "%d" then
      entries[#entries + 1] = numbers_of(line)
    end
  end
  local function stage(kind)
    local range = keys["LUT_" .. kind .. "_INPUT_RANGE"] or { 0, 1 }
    return (keys["LUT_" .. kind .. "_SIZE"] or { 0 })[1], keys.DOMAIN_MIN or { range[1], range[1], range[1] },
      keys.DOMAIN_MAX or { range[2], range[2], range[2] }
  end
  local length, side = stage "1D", stage "3D"
  return function(pixel)
    local color = { pixel[1], pixel[2], pixel[3], pixel[4] }
    if length > 0 then
      local cell, t = locate(color, stage "1D")
      for i = 1, 3 do
        color[i] = entries[cell[i] + 1][i] * (1 - t[i]) + entries[cell[i] + 2][i] * t[i]
      end
    end
    if side > 0 then
      local cell, t = locate(color, stage "3D")
      color = { 0, 0, 0, pixel[4] }
      for n = 0, 7 do
        local corner = { n % 2, math.floor(n / 2) % 2, math.floor(n / 4) }
        local index = cell[1] + corner[1] + side * (cell[2] + corner[2] + side * (cell[3] + corner[3]))
        local entry = entries[length + 1 + index]
        for i = 1, 3 do
          color[i] = color[i] + weights[method or "tetrahedral"](corner, t) * entry[i]
        end
      end
    end
    return color
  end
end

return cube
