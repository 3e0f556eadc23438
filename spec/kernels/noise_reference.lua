-- The noises in plain Lua. A seed must give these pictures on every device and in every release.
local reference = {}

local WORD = 2 ^ 32

local function xor(a, b)
  local result, bit = 0, 1
  while a > 0 or b > 0 do
    result, bit = result + (a + b) % 2 * bit, 2 * bit
    a, b = math.floor(a / 2), math.floor(b / 2)
  end
  return result
end

-- In two halves, as a double holds only 53 bits.
local function times(a, b)
  a, b = a % WORD, b % WORD
  return (a * math.floor(b / 65536) % 65536 * 65536 + a * (b % 65536)) % WORD
end

local function fold(word, bits)
  return xor(word, math.floor(word / 2 ^ bits))
end

local function remembered(compute)
  local known = {}
  return function(key)
    known[key] = known[key] or compute(key)
    return known[key]
  end
end

local hash = remembered(function(word)
  return fold(times(fold(times(fold(word % WORD, 16), 0x7feb352d), 15), 0x846ca68b), 16)
end)

local factor = remembered(function(word)
  local folded = fold(word, 15)
  return times(folded - folded % 2 + 1, 0x846ca68b)
end)

local function key_of(seed) return hash(seed + 0x68e31da4) end
local function column(x, key) return (times(x, 0x9e3779b1) + key) % WORD end
local function row(y, key) return (times(y, 0x85ebca77) - 1 - key) % WORD end
local function draw(word) return times(word, 0x915f77f5) end
local function centred(word) return (word / WORD + 0.5) % 1 - 0.5 end
local function unit(word) return math.floor(word / 256) / 2 ^ 24 end

local function wrap(index, period)
  return period > 0 and index % period or index
end

-- The first random number of a point on the lattice, which has `density` of them to a cell's side.
local function random_at(at, across, down, density)
  density = density or 1
  local x = wrap(density * at.cell[1] + across, density * at.period[1])
  local y = wrap(density * at.cell[2] + down, density * at.period[2])
  return times(factor(column(x, at.key)), factor(row(y, at.key)))
end

-- In turns.
local function spin(rate, z)
  return centred(times(rate, math.floor(z))) + centred(rate) * (z % 1)
end

local function sway(rest, random, turns)
  local angle = 2 * math.pi * turns
  return rest * math.cos(angle) + 2 * centred(random) * math.sqrt(0.25 - rest ^ 2) * math.sin(angle)
end

-- A sine wave made of parabolas.
local function wave(turns)
  local t = 2 * ((turns + 0.5) % 1) - 1
  return 4 * t * (1 - math.abs(t))
end

local function slope(random, x, y, z)
  local turns = random / WORD + spin(draw(random), z)
  return wave(turns + 0.25) * x + wave(turns) * y
end

local function blend_corners(at, height_of)
  local function weight(offset)
    local t = 1 - math.abs(offset)
    return 6 * t ^ 5 - 15 * t ^ 4 + 10 * t ^ 3
  end
  local sum = 0
  for down = 0, 1 do
    for across = 0, 1 do
      local x, y = at.within[1] - across, at.within[2] - down
      sum = sum + weight(x) * weight(y) * height_of(random_at(at, across, down), x, y)
    end
  end
  return sum
end

local octaves = {}

function octaves.value_noise(at, args)
  return 0.5 + blend_corners(at, function(random)
    return sway(centred(random), draw(draw(random)), spin(draw(random), args.z))
  end)
end

function octaves.perlin(at, args)
  return 0.5 + 0.666 * blend_corners(at, function(random, x, y) return slope(random, x, y, args.z) end)
end

-- Every vertex nearby, with no search for the triangle.
function octaves.simplex(at, args)
  local sum = 0
  for down = 0, 2 do
    for across = -1, 2 do
      local x, y = 2 * at.within[1] - across - down % 2 / 2, 2 * at.within[2] - down
      sum = sum + math.max(0.8 - x * x - y * y, 0) ^ 4 * slope(random_at(at, across, down, 2), x, y, args.z)
    end
  end
  return 0.5 + 5.46 * sum
end

local function poisson_count(random)
  local luck, count, chance = hash(random) / WORD, 0, math.exp(-1)
  while luck >= chance and count < 8 do
    count = count + 1
    luck, chance = luck - chance, chance / count
  end
  return count
end

local function points_of(random, kind)
  if kind == "grid" then
    return { random }
  end
  local points = {}
  for i = 1, poisson_count(random) do
    points[i] = hash(random + i)
  end
  return points
end

local metrics = {
  euclidean = function(x, y) return math.sqrt(x * x + y * y) end,
  manhattan = function(x, y) return math.abs(x) + math.abs(y) end,
  chebyshev = function(x, y) return math.max(math.abs(x), math.abs(y)) end,
}

-- Every point of every cell within `reach`, with no pruning.
function octaves.worley(at, args)
  local f1, f2, nearest = 3, 3, 0
  for down = -args.reach, args.reach do
    for across = -args.reach, args.reach do
      for _, point in ipairs(points_of(random_at(at, across, down), args.points)) do
        local second = draw(point)
        local x, y = centred(point), centred(second)
        if args.z ~= 0 then
          x, y = sway(x, draw(second), args.z), sway(y, draw(draw(second)), args.z)
        end
        local distance = metrics[args.metric](across + 0.5 + args.jitter * x - at.within[1],
          down + 0.5 + args.jitter * y - at.within[2])
        nearest = distance < f1 and point or nearest
        f1, f2 = math.min(f1, distance), math.min(f2, math.max(f1, distance))
      end
    end
  end
  return args.output == "cell" and unit(hash(nearest)) or ({ f1 = f1, f2 = f2, edge = f2 - f1 })[args.output]
end

local fractals = {
  fbm = function(n) return n end,
  ridged = function(n) return math.max(1 - math.abs(2 * n - 1), 0) ^ 2 end,
  turbulence = function(n) return math.abs(2 * n - 1) end,
}

local defaults = {
  cell = 64, seed = 0, z = 0, period = 0, origin = 0, octaves = 1, lacunarity = 2, gain = 0.5, fractal = "fbm",
  warp = 0, output = "f1", metric = "euclidean", jitter = 1, points = "grid", reach = 3,
}

local function along(value, axis)
  return type(value) == "table" and value[axis] or value
end

local function first_lattice(args, position)
  local at = { cell = {}, within = {}, period = {}, key = key_of(args.seed) }
  for axis = 1, 2 do
    local place = (position[axis] + along(args.warp, axis)) / along(args.cell, axis)
    at.period[axis], at.within[axis] = along(args.period, axis), place % 1
    at.cell[axis] = wrap(math.floor(place) + along(args.origin, axis), at.period[axis])
  end
  return at
end

local function refine(at, lacunarity)
  at.key = (at.key + 0x3c6ef372) % WORD
  for axis, shift in ipairs { 77 / 256, 181 / 256 } do
    local place, period = at.within[axis] * lacunarity + shift, at.period[axis]
    at.period[axis], at.within[axis] = period * lacunarity > 1e9 and period or period * lacunarity, place % 1
    at.cell[axis] = wrap(at.cell[axis] * lacunarity + math.floor(place), at.period[axis]) % WORD
  end
end

-- A function from a pixel to noise `name` there. `given` holds the kernel's arguments, as constants.
function reference.noise(name, given)
  local args = setmetatable({}, { __index = function(_, key) return given[key] or defaults[key] end })
  return function(x, y)
    local at, sum, weights = first_lattice(args, { x + 0.5, y + 0.5 }), 0, 0
    for octave = 0, args.octaves - 1 do
      sum = sum + args.gain ^ octave * fractals[args.fractal](octaves[name](at, args))
      weights = weights + args.gain ^ octave
      refine(at, args.lacunarity)
    end
    return sum / weights
  end
end

function reference.white_noise(seed)
  local key = key_of(seed)
  return function(x, y) return unit(hash(xor(hash(column(x, key)), hash(row(y, key))))) end
end

-- How many Poisson points a cell holds.
function reference.poisson_count(x, y, seed)
  return poisson_count(random_at({ cell = { x, y }, period = { 0, 0 }, key = key_of(seed) }, 0, 0))
end

return reference
