local support = require "spec.support"

-- The reference for filters that go axis by axis, weighted by alpha. `columns[x]` and `rows[y]`
-- map each input position to its weight. Returns a function from (x, y) to the pixel.
return function(image, columns, rows)
  local at, is_field, across = support.reader(image), not image.format:find "^rgba", {}
  for y = 0, image.height - 1 do
    local line = {}
    for x = 0, image.width - 1 do
      local pixel = at(x, y)
      line[x] = { pixel[1] * pixel[4], pixel[2] * pixel[4], pixel[3] * pixel[4], pixel[4] }
    end
    across[y] = line
  end
  local function weighted_sum(weights, pixel_at)
    local r, g, b, a = 0, 0, 0, 0
    for position, weight in pairs(weights) do
      local pixel = pixel_at(position)
      r, g, b, a = r + weight * pixel[1], g + weight * pixel[2], b + weight * pixel[3], a + weight * pixel[4]
    end
    return { r, g, b, a }
  end
  for y, line in pairs(across) do
    across[y] = {}
    for x, weights in pairs(columns) do
      across[y][x] = weighted_sum(weights, function(from) return line[from] end)
    end
  end
  return function(x, y)
    local sum = weighted_sum(rows[y], function(from) return across[from][x] end)
    return is_field and sum[1] or { sum[1] / sum[4], sum[2] / sum[4], sum[3] / sum[4], math.min(sum[4], 1) }
  end
end
