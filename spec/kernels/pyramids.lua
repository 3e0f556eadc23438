-- Plain references for the kernels that work on pyramids. A plane is { width, height, [y * width + x] = number }.
local pyramids = {}

local function plane(width, height, value_at)
  local made = { width = width, height = height }
  for i = 0, width * height - 1 do
    made[i] = value_at(i % width, math.floor(i / width))
  end
  return made
end

local function clamped(at, length) return math.min(math.max(at, 0), length - 1) end
local function reflected(at, length) return math.max(math.min(math.abs(at), 2 * length - 2 - math.abs(at)), 0) end
local function get(of, x, y) return of[y * of.width + x] end

-- `taps_at(position, length)` lists { place, weight } in the source, along either axis.
local function resample(source, width, height, taps_at)
  return plane(width, height, function(x, y)
    local sum = 0
    for _, down in ipairs(taps_at(y, source.height)) do
      for _, across in ipairs(taps_at(x, source.width)) do
        sum = sum + down[2] * across[2] * get(source, across[1], down[1])
      end
    end
    return sum
  end)
end

local function taps(weights, first_of, inside)
  return function(position, length)
    local list = {}
    for i, weight in ipairs(type(weights[1]) == "table" and weights[position % 2 + 1] or weights) do
      list[i] = { inside(first_of(position) + i - 1, length), weight }
    end
    return list
  end
end

local function before_half(position) return math.floor(position / 2) - 1 end

local EVEN = {
  down = taps({ 1 / 8, 3 / 8, 3 / 8, 1 / 8 }, function(position) return 2 * position - 1 end, clamped),
  up = taps({ { 1 / 4, 3 / 4, 0 }, { 0, 3 / 4, 1 / 4 } }, before_half, clamped),
}
local BURT = {
  down = taps({ 1 / 16, 4 / 16, 6 / 16, 4 / 16, 1 / 16 }, function(position) return 2 * position - 2 end, reflected),
  up = taps({ { 1 / 8, 6 / 8, 1 / 8 }, { 0, 1 / 2, 1 / 2 } }, before_half, function(at, length)
    return clamped(math.abs(at), length)
  end),
}

local function gaussian(finest, levels, filter)
  local all = { finest }
  for i = 2, levels do
    all[i] = resample(all[i - 1], math.ceil(all[i - 1].width / 2), math.ceil(all[i - 1].height / 2), filter.down)
  end
  return all
end

local function laplacian(finest, levels, filter)
  local all = gaussian(finest, levels, filter)
  for i = 1, levels - 1 do
    local fine, coarse = all[i], resample(all[i + 1], all[i].width, all[i].height, filter.up)
    all[i] = plane(fine.width, fine.height, function(x, y) return get(fine, x, y) - get(coarse, x, y) end)
  end
  return all
end

-- Adds up the Laplacian pyramid whose coefficients are `band_at(level, x, y)`, in the sizes of `like`.
local function collapse(like, filter, band_at)
  local sum
  for level = #like, 1, -1 do
    local coarse = sum and resample(sum, like[level].width, like[level].height, filter.up)
    sum = plane(like[level].width, like[level].height, function(x, y)
      return band_at(level, x, y) + (coarse and get(coarse, x, y) or 0)
    end)
  end
  return function(x, y) return get(sum, x, y) end
end

-- The local Laplacian filter of a field in 0..1, with eight curves and eight levels.
function pyramids.local_contrast(width, height, value_at, detail, shadows, highlights)
  local function tone(v)
    return v + shadows * (shadows > 0 and 2 or 1) * v * (1 - v) ^ 4
      + highlights * (highlights < 0 and 2 or 1) * (1 - v) * v ^ 4
  end
  local guide, remapped = gaussian(plane(width, height, value_at), 8, EVEN), {}
  local toned = gaussian(plane(width, height, function(x, y) return tone(value_at(x, y)) end), 8, EVEN)
  for k = 0, 7 do
    remapped[k] = laplacian(plane(width, height, function(x, y)
      local v = value_at(x, y)
      local nearness = math.exp(-(7 * v - k) ^ 2 / 2)
      return nearness * (tone(k / 7) + (1 + detail) * (v - k / 7)) + (1 - nearness) * tone(v)
    end), 8, EVEN)
  end
  return collapse(guide, EVEN, function(level, x, y)
    local place = 7 * get(guide[level], x, y)
    local k = math.min(math.floor(place), 6)
    return level == 8 and get(toned[8], x, y)
      or (k + 1 - place) * get(remapped[k][level], x, y) + (place - k) * get(remapped[k + 1][level], x, y)
  end)
end

local function quality(pixel_at, width, height, x, y)
  local function grey(dx, dy)
    local pixel = pixel_at(reflected(x + dx, width), reflected(y + dy, height))
    return 0.299 * pixel[1] + 0.587 * pixel[2] + 0.114 * pixel[3]
  end
  local own, spread, off_centre = pixel_at(x, y), 0, 0
  for c = 1, 3 do
    spread, off_centre = spread + (own[c] - (own[1] + own[2] + own[3]) / 3) ^ 2, off_centre + (own[c] - 0.5) ^ 2
  end
  local contrast = math.abs(grey(-1, 0) + grey(1, 0) + grey(0, -1) + grey(0, 1) - 4 * grey(0, 0))
  return (contrast + 1e-5) * (math.sqrt(spread) + 1e-5) * math.exp(-off_centre / 0.08)
end

-- Exposure fusion of opaque pictures, each a function from (x, y) to its pixel.
function pyramids.merge_exposures(width, height, pictures)
  local levels, shares, channels = 1 + math.floor(math.log(math.min(width, height) + 0.5) / math.log(2)), {}, {}
  for i, own in ipairs(pictures) do
    shares[i] = gaussian(plane(width, height, function(x, y)
      local total = 0
      for _, other in ipairs(pictures) do
        total = total + quality(other, width, height, x, y)
      end
      return quality(own, width, height, x, y) / total
    end), levels, BURT)
  end
  for c = 1, 3 do
    local bands = {}
    for i, own in ipairs(pictures) do
      bands[i] = laplacian(plane(width, height, function(x, y) return own(x, y)[c] end), levels, BURT)
    end
    channels[c] = collapse(shares[1], BURT, function(level, x, y)
      local sum = 0
      for i in ipairs(pictures) do
        sum = sum + get(shares[i][level], x, y) * get(bands[i][level], x, y)
      end
      return sum
    end)
  end
  return function(x, y) return { channels[1](x, y), channels[2](x, y), channels[3](x, y) } end
end

return pyramids
