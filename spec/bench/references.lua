-- The benchmark's pipelines as plain loops over pixels. A picture is a function of whole coordinates that repeats its
-- edge, with a `width` and a `height`. A pixel is a list of numbers.
local references = {}

local function clamp(value, low, high) return math.max(low, math.min(value, high)) end

local function picture(width, height, pixel_at)
  local pixels = {}
  for y = 0, height - 1 do
    for x = 0, width - 1 do
      pixels[y * width + x] = pixel_at(x, y)
    end
  end
  return setmetatable({ width = width, height = height }, {
    __call = function(_, x, y) return pixels[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)] end,
  })
end
references.picture = picture

local function like(other, pixel_at) return picture(other.width, other.height, pixel_at) end

local function list(count, item_at)
  local items = {}
  for i = 1, count do
    items[i] = item_at(i)
  end
  return items
end

-- The sum of the pixels from (x, y) on, with these weights along each axis.
local function window(src, x, y, across, down)
  local sum = list(#src(0, 0), function() return 0 end)
  for j, vertical in ipairs(down or across) do
    for i, horizontal in ipairs(across) do
      for channel, value in ipairs(src(x + i - 1, y + j - 1)) do
        sum[channel] = sum[channel] + horizontal * vertical * value
      end
    end
  end
  return sum
end

local function shrink(src, taps)
  return picture(math.ceil(src.width / 2), math.ceil(src.height / 2), function(x, y)
    return window(src, 2 * x - 1, 2 * y - 1, taps)
  end)
end
local CUBIC = { 1 / 8, 3 / 8, 3 / 8, 1 / 8 }

local function between(src, x, y)
  local left, top = math.floor(x), math.floor(y)
  return window(src, left, top, { 1 - x + left, x - left }, { 1 - y + top, y - top })
end

local function grown(src, x, y) return between(src, x / 2 - 0.25, y / 2 - 0.25) end

local function luma(src)
  return like(src, function(x, y) return { 0.299 * src(x, y)[1] + 0.587 * src(x, y)[2] + 0.114 * src(x, y)[3] } end)
end

local function crop(src, left, top, width, height)
  return picture(width, height, function(x, y) return src(left + x, top + y) end)
end

local function opaque(channel_at) return list(4, function(i) return i < 4 and channel_at(i) or 1 end) end

function references.unsharp(src)
  local grey = luma(src)
  local taps = list(7, function(i) return math.exp(-(i - 4) ^ 2 / 4.5) / math.sqrt(4.5 * math.pi) end)
  return like(src, function(x, y)
    local ratio = 2 - window(grey, x - 3, y - 3, taps)[1] / grey(x, y)[1]
    return opaque(function(i) return ratio * src(x, y)[i] end)
  end)
end

function references.harris(src)
  local grey, change, soft = luma(src), { -1, 0, 1 }, { 1 / 12, 2 / 12, 1 / 12 }
  local products = like(src, function(x, y)
    local across, down = window(grey, x - 1, y - 1, change, soft)[1], window(grey, x - 1, y - 1, soft, change)[1]
    return { across * across, down * down, across * down }
  end)
  return picture(src.width - 6, src.height - 6, function(x, y)
    local sums = window(products, x + 2, y + 2, { 1, 1, 1 })
    return { sums[1] * sums[2] - sums[3] ^ 2 - 0.04 * (sums[1] + sums[2]) ^ 2 }
  end)
end

function references.stencil_chain(src)
  local taps = { 1, 2, 3, 4, 5 }
  local numbers = picture(src.width + 128, src.height + 128, function(x, y)
    return { math.floor(65535 * src(x - 64, y - 64)[1] + 0.5) }
  end)
  for _ = 1, 32 do
    local rows = picture(numbers.width - 4, numbers.height, function(x, y)
      return window(numbers, x, y, taps, { 1 })
    end)
    numbers = picture(rows.width, rows.height - 4, function(x, y)
      return { window(rows, x, y, { 1 }, taps)[1] % 65536 }
    end)
  end
  return like(src, function(x, y) return { numbers(x, y)[1] / 65535 } end)
end

function references.local_laplacian(src)
  local grey = { luma(src) }
  local curves = { like(src, function(x, y)
    local value = grey[1](x, y)[1]
    return list(8, function(k)
      local away = math.floor(1792 * value) / 256 - (k - 1)
      return value + away * math.exp(-away ^ 2 / 2) / 7
    end)
  end) }
  for i = 2, 8 do
    grey[i], curves[i] = shrink(grey[i - 1], CUBIC), shrink(curves[i - 1], CUBIC)
  end
  local tone
  for i = 8, 1, -1 do
    tone = like(grey[i], function(x, y)
      local place = 7 * grey[i](x, y)[1]
      local k, coarse = math.floor(place) + 1, tone and grown(curves[i + 1], x, y) or {}
      local function detail(of) return curves[i](x, y)[of] - (coarse[of] or 0) end
      return { (tone and grown(tone, x, y)[1] or 0) + (k - place) * detail(k) + (place - k + 1) * detail(k + 1) }
    end)
  end
  return like(src, function(x, y)
    return opaque(function(i) return tone(x, y)[1] * (src(x, y)[i] + 0.01) / (grey[1](x, y)[1] + 0.01) end)
  end)
end

function references.bilateral_grid(src)
  local taps = { 1, 4, 6, 4, 1 }
  -- A cell has the sum of slice z at 2 z + 1, and then its count.
  local counted = picture(math.ceil(src.width / 8) + 1, math.ceil(src.height / 8) + 1, function(x, y)
    local cell = list(24, function() return 0 end)
    for i = 0, 63 do
      local value = src(8 * x - 4 + i % 8, 8 * y - 4 + math.floor(i / 8))[1]
      for z = 0, 11 do
        local weight = taps[z - math.floor(10 * value + 0.5) + 3] or 0
        cell[2 * z + 1], cell[2 * z + 2] = cell[2 * z + 1] + weight * value, cell[2 * z + 2] + weight
      end
    end
    return cell
  end)
  local grid = like(counted, function(x, y) return window(counted, x - 2, y - 2, taps) end)
  return like(src, function(x, y)
    local cell, depth = between(grid, x / 8, y / 8), 10 * src(x, y)[1]
    local z = math.floor(depth)
    local function at(part) return cell[2 * z + part] * (z + 1 - depth) + cell[2 * z + 2 + part] * (depth - z) end
    return { at(1) / at(2) }
  end)
end

function references.interpolate(src)
  local levels = { like(src, function(x, y)
    return list(4, function(i) return (i < 4 and src(x, y)[i] or 1) * src(x, y)[4] end)
  end) }
  for i = 2, 10 do
    levels[i] = shrink(levels[i - 1], { 0.25, 0.5, 0.25 })
  end
  local filled = levels[10]
  for i = 9, 1, -1 do
    filled = like(levels[i], function(x, y)
      local own, under = levels[i](x, y), between(filled, x / 2, y / 2)
      return list(4, function(channel) return own[channel] + (1 - own[4]) * under[channel] end)
    end)
  end
  return like(src, function(x, y)
    return list(4, function(i) return filled(x, y)[i] / (i < 4 and filled(x, y)[4] or 1) end)
  end)
end

function references.nl_means(src)
  local function neighbour(x, y, number) return src(x + (number - 1) % 7 - 3, y + math.floor((number - 1) / 7) - 3) end
  local squares = like(src, function(x, y)
    return list(49, function(number)
      local a, b = src(x, y), neighbour(x, y, number)
      return (a[1] - b[1]) ^ 2 + (a[2] - b[2]) ^ 2 + (a[3] - b[3]) ^ 2
    end)
  end)
  return like(src, function(x, y)
    local sum = { 0, 0, 0, 0 }
    for number, distance in ipairs(window(squares, x - 3, y - 3, list(7, function() return 1 / 7 end))) do
      for i = 1, 4 do
        sum[i] = sum[i] + math.exp(-distance / 0.12 ^ 2) * neighbour(x, y, number)[i]
      end
    end
    return opaque(function(i) return sum[i] / sum[4] end)
  end)
end

-- Each sweep is a sum over all the pixels before, of which the first stands for all beyond.
function references.iir_blur(src)
  for _, step in ipairs { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } } do
    src = like(src, function(x, y)
      return opaque(function(i)
        local sum = 0
        for back = 0, 30 do
          sum = sum + src(x - back * step[1], y - back * step[2])[i] / 2 ^ (back + 1)
        end
        return sum
      end)
    end)
  end
  return src
end

function references.max_filter(src)
  return like(src, function(x, y)
    local greatest = { 0, 0, 0, 1 }
    for across = math.max(-26, -x), math.min(26, src.width - 1 - x) do
      local reach = math.floor(math.sqrt(26.25 ^ 2 - across ^ 2)) + 1
      for down = math.max(-reach, -y), math.min(reach, src.height - 1 - y) do
        local pixel = src(x + across, y + down)
        for i = 1, 3 do
          greatest[i] = math.max(greatest[i], pixel[i])
        end
      end
    end
    return greatest
  end)
end

function references.hist(src)
  local grey, up_to, lowest = luma(src), list(256, function() return 0 end), 256
  local levels = like(src, function(x, y)
    local level = math.floor(255 * grey(x, y)[1]) + 1
    lowest = math.min(lowest, level)
    for i = level, 256 do
      up_to[i] = up_to[i] + 1
    end
    return level
  end)
  return like(src, function(x, y)
    local even = (up_to[levels(x, y)] - up_to[lowest]) / (up_to[256] - up_to[lowest])
    local red, blue = 0.713 * (src(x, y)[1] - grey(x, y)[1]), 0.564 * (src(x, y)[3] - grey(x, y)[1])
    local chroma = { 1.4 * red, -0.343 * blue - 0.711 * red, 1.765 * blue }
    return opaque(function(i) return clamp(math.floor(255 * (even + chroma[i])) / 255, 0, 1) end)
  end)
end

local function depth_of(left, right)
  local levels = { like(left, function(x, y)
    local sum, squares = 0, 0
    local costs = list(32, function(z)
      local cost, own, near, far = 0, left(x, y), right(x + 2 * z - 2, y), right(x + 2 * z - 1, y)
      for i = 1, 3 do
        cost = cost + (255 * math.min(math.abs(own[i] - near[i]), math.abs(own[i] - far[i]))) ^ 2
      end
      sum, squares = sum + cost, squares + cost ^ 2
      return cost
    end)
    return list(32, function(z) return costs[z] * (squares / 32 - (sum / 32) ^ 2) end)
  end) }
  for i = 2, 8 do
    levels[i] = shrink(levels[i - 1], CUBIC)
  end
  local smooth = levels[8]
  for i = 7, 1, -1 do
    smooth = like(levels[i], function(x, y)
      local coarse = grown(smooth, x, y)
      return list(32, function(z) return (coarse[z] + levels[i](x, y)[z]) / 2 end)
    end)
  end
  return like(left, function(x, y)
    local best = 1
    for z, cost in ipairs(smooth(x, y)) do
      best = cost < smooth(x, y)[best] and z or best
    end
    return best - 1
  end)
end

function references.lens_blur(left, right)
  local depth = depth_of(left, right)
  local function radius(x, y) return math.abs(depth(x, y) - 13) / 2 end
  local function truncate(value) return value < 0 and math.ceil(value) or math.floor(value) end
  return like(left, function(x, y)
    local widest, state, sum = 0, (x * 7919 + y * 104729) % 2 ^ 24, list(4, function(i) return left(x, y)[i] end)
    for i = 0, 19 * 19 - 1 do
      widest = math.max(widest, radius(x + i % 19 - 9, y + math.floor(i / 19) - 9))
    end
    for _ = 1, 32 do
      state = (state * 1140671 + 12820163) % 2 ^ 24
      local across = truncate((math.floor(state / 65536) / 128 - 1) * widest)
      local down = truncate((math.floor(state / 256) % 256 / 128 - 1) * widest)
      local away = math.sqrt(across ^ 2 + down ^ 2)
      if away < radius(x + across, y + down) and (away < radius(x, y) or depth(x + across, y + down) < depth(x, y)) then
        sum = list(4, function(i) return sum[i] + left(x + across, y + down)[i] end)
      end
    end
    return opaque(function(i) return sum[i] / sum[4] end)
  end)
end

local function average(a, b) return math.floor((a + b + 1) / 2) end

local function demosaic(raw)
  local green = like(raw, function(x, y)
    local across = math.abs(raw(x - 1, y) - raw(x + 1, y)) < math.abs(raw(x, y - 1) - raw(x, y + 1))
    return (x + y) % 2 == 0 and raw(x, y) or across and average(raw(x - 1, y), raw(x + 1, y))
      or average(raw(x, y - 1), raw(x, y + 1))
  end)
  return like(raw, function(x, y)
    local function from(i, j)
      return average(raw(x - i, y - j), raw(x + i, y + j)) + green(x, y)
        - average(green(x - i, y - j), green(x + i, y + j))
    end
    local rises = math.abs(raw(x + 1, y - 1) - raw(x - 1, y + 1)) < math.abs(raw(x + 1, y + 1) - raw(x - 1, y - 1))
    local diagonal = rises and from(1, -1) or from(1, 1)
    local by_site = { { from(1, 0), from(0, 1) }, { raw(x, y), diagonal }, { diagonal, raw(x, y) },
      { from(0, 1), from(1, 0) } }
    local site = by_site[1 + x % 2 + 2 * (y % 2)]
    return { site[1], green(x, y), site[2], 1 }
  end)
end

function references.camera_pipe(src)
  local matrix = { { 467, -80, -65, -10649 }, { -93, 305, 293, -8758 }, { -47, -407, 1484, -6413 } }
  local function raw(x, y) return math.floor(65535 * src(x, y)[1] + 0.5) end
  local sensor = demosaic(like(src, function(x, y)
    return math.min(raw(x, y), math.max(raw(x - 2, y), raw(x + 2, y), raw(x, y - 2), raw(x, y + 2)))
  end))
  local function toe(level) return (2 - math.sqrt(2)) * level + (2 * math.sqrt(2) - 2) * level ^ 2 end
  local color = like(src, function(x, y)
    return list(3, function(i)
      local row, pixel = matrix[i], sensor(x, y)
      local linear = math.floor((row[1] * pixel[1] + row[2] * pixel[2] + row[3] * pixel[3] + row[4]) / 256)
      local level = math.sqrt(clamp((linear - 25) / 998, 0, 1))
      return math.floor(255 * (level > 0.5 and 1 - toe(1 - level) or toe(level)) + 0.5)
    end)
  end)
  return crop(like(src, function(x, y)
    return opaque(function(i)
      local function soft(at) return average(average(color(x - 1, at)[i], color(x + 1, at)[i]), color(x, at)[i]) end
      return clamp((2 * color(x, y)[i] - average(average(soft(y - 1), soft(y + 1)), soft(y))) / 255, 0, 1)
    end)
  end), 16, 12, src.width - 32, src.height - 48)
end

function references.simulation(state)
  for _ = 1, 100 do
    state = like(state, function(x, y)
      local u, v = state(x, y)[1], state(x, y)[2]
      local function laplacian(i)
        return state(x - 1, y)[i] + state(x + 1, y)[i] + state(x, y - 1)[i] + state(x, y + 1)[i] - 4 * state(x, y)[i]
      end
      return { u + 0.2 * laplacian(1) - u * v * v + 0.037 * (1 - u), v + 0.1 * laplacian(2) + u * v * v - 0.097 * v }
    end)
  end
  return state
end

return references
