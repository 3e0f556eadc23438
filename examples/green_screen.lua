-- A green-screen composite from the layers of an OpenEXR: a keyed plate over a set, and then fire that has no alpha.
-- It first makes that file, green_screen.exr, and then writes green_screen.jpg.
-- ./dev run examples/green_screen.lua [FOLDER]
local gpu = require "umbra".context()
local folder = arg[1] or "."
local WIDTH, HEIGHT = 640, 400
local SIZE = { size = { WIDTH, HEIGHT }, format = "rgba32f" }

-- All colours below are linear light.
local SCREEN = { 0.03, 0.5, 0.05 }

-- A rocket in front of an unevenly lit screen, which spills green on its edges.
local function draw_plate()
  local hull = gpu:ellipse({ 320, 170 }, { 92, 280 }):intersect(gpu:box({ 320, 140 }, { 120, 240 }))
  local fins = gpu:polygon { { 320, 150 }, { 392, 250 }, { 386, 290 }, { 320, 236 }, { 254, 290 }, { 248, 250 } }
  local paint = gpu:gradient({ 280, 0 }, { 366, 0 }, { 0.9, 0.88, 0.85 }, { 0.12, 0.13, 0.18 })
  local rocket = hull:fill(paint, fins:fill { 0.5, 0.03, 0.02 })
  rocket = hull:intersect(gpu:box({ 320, 40 }, { 120, 80 })):fill({ 0.5, 0.03, 0.02 }, rocket)
  rocket = gpu:circle({ 320, 135 }, 17):fill({ 0.02, 0.06, 0.2 }, gpu:circle({ 320, 135 }, 22):fill(0.05, rocket))
  local spill = hull:union(fins):outline(4):fill { SCREEN[1], SCREEN[2], SCREEN[3], 0.2 }
  return gpu:solid(SCREEN):render(SIZE):vignette { amount = 0.2 }:blend(rocket):blend(spill):blur(0.6)
end

-- Dusk, with a sun that is forty times as bright as white.
local function draw_set()
  local sky = gpu:gradient({ 0, 0 }, { 0, 330 }, { 0.004, 0.01, 0.05 }, { 0.3, 0.1, 0.06 })
  local hills = gpu:polygon { { -9, 330 }, { 90, 296 }, { 210, 345 }, { 400, 322 }, { 470, 338 }, { 649, 284 },
    { 649, 409 }, { -9, 409 } }
  return hills:fill({ 0.006, 0.006, 0.012 }, gpu:circle({ 520, 300 }, 16):fill({ 40, 22, 8 }, sky))
end

local function draw_fire()
  local flame = gpu:ellipse({ 320, 296 }, { 36, 120 }):fill(1, 0):render(SIZE):blur(9)
  local flicker = gpu:perlin { cell = { 9, 40 } } + 0.5
  return flame * flame * flicker * { 9, 2.4, 0.35 }
end

-- umbra writes one layer to a file, so this writes the bytes of an uncompressed OpenEXR, as a renderer would.
local function write_layers(path, channels)
  local function ints(value, ...)
    if not value then
      return ""
    end
    local function byte(place) return math.floor(value / 256 ^ place) % 256 end
    return string.char(byte(0), byte(1), byte(2), byte(3)) .. ints(...)
  end
  local function attribute(name, kind, data) return name .. "\0" .. kind .. "\0" .. ints(#data) .. data end
  local FLOAT, ONE, list, planes = 2, 0x3f800000, "", {}
  for i, channel in ipairs(channels) do
    list, planes[i] = list .. channel[1] .. "\0" .. ints(FLOAT, 0, 1, 1), channel[2]:render { format = "r32f" }:read()
  end
  local window, row = ints(0, 0, WIDTH - 1, HEIGHT - 1), 4 * WIDTH
  local parts = { ints(20000630, 2) .. attribute("channels", "chlist", list .. "\0")
    .. attribute("compression", "compression", "\0") .. attribute("lineOrder", "lineOrder", "\0")
    .. attribute("dataWindow", "box2i", window) .. attribute("displayWindow", "box2i", window)
    .. attribute("pixelAspectRatio", "float", ints(ONE)) .. attribute("screenWindowWidth", "float", ints(ONE))
    .. attribute("screenWindowCenter", "v2f", ints(0, 0)) .. "\0" }
  for y = 0, HEIGHT - 1 do
    parts[#parts + 1] = ints(#parts[1] + 8 * HEIGHT + y * (8 + #planes * row), 0)
  end
  for y = 0, HEIGHT - 1 do
    parts[#parts + 1] = ints(y, #planes * row)
    for _, plane in ipairs(planes) do
      parts[#parts + 1] = plane:sub(y * row + 1, (y + 1) * row)
    end
  end
  local file = assert(io.open(path, "wb"))
  assert(file:write(table.concat(parts)))
  assert(file:close())
end

local function make_shot(path)
  -- The format wants its channels in alphabetical order. Fire only adds light, so its alpha is 0.
  local channels = { { "fire.A", gpu:solid(0):render(SIZE):channel "r" } }
  for _, layer in ipairs { { "fire", draw_fire() }, { "plate", draw_plate() }, { "set", draw_set() } } do
    local image = layer[2]:render(SIZE)
    for letter in ("BGR"):gmatch "." do
      channels[#channels + 1] = { layer[1] .. "." .. letter, image:channel(letter:lower()) }
    end
  end
  write_layers(path, channels)
end

local shot = folder .. "/green_screen.exr"
make_shot(shot)

-- The composite. It is all in linear light, and `save` encodes it as sRGB for the JPEG.
local plate = gpu:load(shot, { layer = "plate" })
local set = gpu:load(shot, { layer = "set" })
local fire = gpu:load(shot, { layer = "fire" })

local rocket = plate:chroma_key { color = SCREEN, tolerance = 0.09, softness = 0.12, spill = 1 }
rocket = rocket:opacity(rocket:channel "a":erode(2):blur(0.6)) -- chokes the matte, to lose the fringe
local scene = set:blur(2):blend(fire):blend(rocket:brightness(0.6))
local glare = scene:blur(24) * 0.25
local result = (scene + glare):tonemap()
result:save(folder .. "/green_screen.jpg")
print(("wrote %s and %s/green_screen.jpg"):format(shot, folder))
