-- What the references of filters share: reading past an edge, and weighing by alpha.
local support = require "spec.support"

local neighbourhood = { edges = { "clamp", "wrap", "mirror", "clear" } }

local inside = {
  clamp = function(at, length) return math.min(math.max(at, 0), length - 1) end,
  wrap = function(at, length) return at % length end,
  mirror = function(at, length) return math.min(at % (2 * length), 2 * length - 1 - at % (2 * length)) end,
  clear = function(at, length) return at >= 0 and at < length and at or nil end,
}

-- A function from any (x, y) to the pixel that stands for it.
function neighbourhood.fetcher(image, edge)
  local at, width, height, rows = support.reader(image), image.width, image.height, {}
  local beyond, place = { 0, 0, 0, image.format:find "^rgba" and 0 or 1 }, inside[edge or "clamp"]
  for y = 0, height - 1 do
    rows[y] = {}
    for x = 0, width - 1 do
      rows[y][x] = at(x, y)
    end
  end
  return function(x, y)
    x, y = place(x, width), place(y, height)
    return x and y and rows[y][x] or beyond
  end
end

function neighbourhood.weigh(pixel)
  return { pixel[1] * pixel[4], pixel[2] * pixel[4], pixel[3] * pixel[4], pixel[4] }
end

function neighbourhood.unweigh(sum)
  return sum[4] > 0 and { sum[1] / sum[4], sum[2] / sum[4], sum[3] / sum[4], sum[4] } or { 0, 0, 0, 0 }
end

-- The mean, weighted by alpha, of the pixels from (left, top) to (right, bottom). `weight_at` is optional.
function neighbourhood.mean(fetch, left, top, right, bottom, weight_at)
  local r, g, b, a, total = 0, 0, 0, 0, 0
  for y = top, bottom do
    for x = left, right do
      local pixel, weight = fetch(x, y), weight_at and weight_at(x, y) or 1
      local share = weight * pixel[4]
      r, g, b, a, total = r + share * pixel[1], g + share * pixel[2], b + share * pixel[3], a + share, total + weight
    end
  end
  return neighbourhood.unweigh { r / total, g / total, b / total, a / total }
end

-- Linear interpolation at a position in pixels.
function neighbourhood.sample(fetch, x, y)
  local left, top = math.floor(x - 0.5), math.floor(y - 0.5)
  return neighbourhood.mean(fetch, left, top, left + 1, top + 1, function(column, row)
    return (1 - math.abs(column + 0.5 - x)) * (1 - math.abs(row + 0.5 - y))
  end)
end

-- Random colours that stray outside 0..1 in floats. One pixel in five is transparent.
function neighbourhood.picture(gpu, width, height, format)
  local random = support.random(width + height)
  local function level() return 1.4 * random() - 0.2 end
  return support.image(gpu, width, height, format or "rgba32f", function()
    return { level(), level(), level(), random() < 0.2 and 0 or math.min(0.3 + random(), 1) }
  end)
end

return neighbourhood
