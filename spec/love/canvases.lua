-- from_canvas and to_canvas, beside what LOVE itself draws.
local expect = require "expect"
local love = require "love"
local umbra = require "umbra"

local graphics, from_canvas, to_canvas = love.graphics, umbra.love.from_canvas, umbra.love.to_canvas
local gpu, PAINT = umbra.love.context { cache = os.getenv "UMBRA_CACHE_DIR" }, { 0.8, 0.4, 0.2, 0.6 }

local can_share, why_not = umbra.love.can_share(gpu)
assert(can_share == (os.getenv "SHARES" == "1"), why_not)
assert(can_share or why_not:find "lacks GL_EXT_memory_object_fd")

-- A canvas with its top left quarter painted.
local function painted(settings, color, mode)
  local canvas = graphics.newCanvas(32, 20, settings)
  graphics.push "all"
  graphics.setCanvas(canvas)
  graphics.setBlendMode(mode or "alpha")
  graphics.setColor(color)
  graphics.rectangle("fill", 0, 0, 16, 10)
  graphics.pop()
  return canvas
end

-- What the player sees of a canvas over a plain ground.
local function shown(canvas, ground)
  local screen = graphics.newCanvas(32, 20)
  graphics.push "all"
  graphics.setCanvas(screen)
  graphics.clear(ground, ground, ground, 1)
  graphics.setBlendMode("alpha", "premultiplied")
  graphics.draw(canvas)
  graphics.pop()
  return screen:newImageData()
end

local function expect_same_look(expected, canvas, tolerance)
  local wanted, got = shown(expected, 0.5), shown(canvas, 0.5)
  for _, at in ipairs { { 2, 2 }, { 20, 2 }, { 2, 15 } } do
    expect.near({ wanted:getPixel(at[1], at[2]) }, tolerance, got:getPixel(at[1], at[2]))
  end
end

for _, settings in ipairs {
  {}, { format = "rgba8" }, { format = "srgba8" }, { format = "rgba16f" }, { msaa = 4 }, { dpiscale = 2 },
  { mipmaps = "auto" },
} do
  local canvas = painted(settings, PAINT)
  local frame, width, height = from_canvas(gpu, canvas), canvas:getPixelDimensions()
  assert(frame.width == width and frame.height == height)
  -- Eight bits of linear light are coarse in the dark.
  expect.near(PAINT, settings.format == "rgba8" and 0.012 or 0.007, frame:pixel(2, 2))
  expect.near({ 0, 0, 0, 0 }, 1e-5, frame:pixel(2, height - 2))
  assert(to_canvas(frame:invert(), canvas) == canvas)
  expect_same_look(painted(settings, { 0.2, 0.6, 0.8, 0.6 }), canvas, 2.5 / 255)
end

local opaque = painted({ format = "rg11b10f" }, { 0.8, 0.4, 0.2, 1 })
expect.near({ 0.8, 0.4, 0.2, 1 }, 0.01, from_canvas(gpu, opaque):pixel(2, 2))
expect_same_look(opaque, to_canvas(from_canvas(gpu, opaque), painted({ format = "rg11b10f" }, PAINT)), 1e-6)

local heights = to_canvas(gpu:solid(0.25), graphics.newCanvas(4, 4, { format = "r32f" }))
expect.near({ 0.25 }, 0, heights:newImageData():getPixel(1, 1))
expect.near({ 0.25 }, 0, from_canvas(gpu, heights):pixel(1, 1))

-- Every pair of a level and an alpha comes back as it was, also where the level is the greater.
local pairs_of_levels, levels = love.image.newImageData(256, 256), graphics.newCanvas(256, 256)
pairs_of_levels:mapPixel(function(x, y) return x / 255, 0, 0, y / 255 end)
levels:renderTo(function()
  graphics.setBlendMode("replace", "premultiplied")
  graphics.draw(graphics.newImage(pairs_of_levels))
  graphics.setBlendMode "alpha"
end)
local before = levels:newImageData():getString()
assert(to_canvas(from_canvas(gpu, levels), levels):newImageData():getString() == before)

-- A blur of half-transparent white spreads its alpha, and leaves no dark fringe.
local soft = painted({}, { 1, 1, 1, 0.5 })
local blurred = shown(to_canvas(from_canvas(gpu, soft):blur(2), soft), 0)
for x, share in pairs { [2] = 1, [15] = 0.6, [17] = 0.224 } do -- of a Gaussian that lies left of 16
  local light = 0.5 * share
  expect.near({ graphics.isGammaCorrect() and love.math.linearToGamma(light) or light }, 0.01, blurred:getPixel(x, 1))
end

-- Additive light has no alpha, and a filter keeps it.
local sparks = painted({}, { 0.4, 0.2, 0.1, 1 }, "add")
expect_same_look(sparks, to_canvas(from_canvas(gpu, sparks):blur(1), graphics.newCanvas(32, 20)), 1.5 / 255)
expect_same_look(sparks, to_canvas(from_canvas(gpu, sparks):render(), graphics.newCanvas(32, 20)), 1.5 / 255)
local function edges(canvas) return to_canvas(from_canvas(gpu, canvas):sobel(), graphics.newCanvas(32, 20)) end
local lamp = graphics.newCanvas(32, 20)
lamp:renderTo(function()
  graphics.clear(0, 0, 0, 1)
  graphics.setBlendMode("alpha", "premultiplied")
  graphics.draw(sparks)
  graphics.setBlendMode "alpha"
end)
expect.near({ shown(edges(lamp), 0):getPixel(15, 2) }, 1.5 / 255, shown(edges(sparks), 0):getPixel(15, 2))
expect.near({ 0, 0, 0, 0 }, 0, from_canvas(gpu, sparks, { keep_light = false }):pixel(2, 2))

-- The game's state neither changes the copy nor is changed by it, and a canvas that is set may be read.
local busy = graphics.newCanvas(32, 20)
graphics.push "all"
graphics.setCanvas(busy)
graphics.setColor(PAINT)
graphics.rectangle("fill", 0, 0, 16, 10)
graphics.setScissor(30, 18, 1, 1)
graphics.setColorMask(true, false, false, false)
graphics.translate(7, 7)
to_canvas(from_canvas(gpu, busy):invert(), busy)
assert(graphics.getCanvas() == busy and graphics.getScissor() == 30 and graphics.transformPoint(0, 0) == 7)
graphics.pop()
expect_same_look(painted({}, { 0.2, 0.6, 0.8, 0.6 }), busy, 2.5 / 255)

-- A picture does not quietly change to a later frame, and frames allocate nothing.
local canvas = painted({}, PAINT)
local dimmed = from_canvas(gpu, canvas):brightness(0.5)
local kept = dimmed:render()
to_canvas(gpu:solid "white", canvas)
expect.near({ 0.4 }, 0.01, dimmed:pixel(2, 2))
expect.near({ 1 }, 1e-6, from_canvas(gpu, canvas):pixel(2, 2))
expect.failure("keep it with :render()", dimmed.render, dimmed)
expect.near({ 0.4 }, 0.01, kept:pixel(2, 2))
gpu:finish()
local bytes = gpu:stats().bytes
for _ = 1, 5 do
  to_canvas(from_canvas(gpu, canvas):invert(), canvas)
end
gpu:finish()
assert(gpu:stats().bytes <= bytes)
local cb = gpu:command_buffer()
from_canvas(gpu, canvas):invert():encode(cb, { dst = kept })
assert(cb:stats().dispatches == 1, cb:explain())

-- A new mode makes a new OpenGL context. The old one must not still be copying from umbra's memory when it is
-- destroyed. The copy is large, so that it would be.
local large = graphics.newCanvas(2048, 2048)
to_canvas(gpu:solid(PAINT), large)
from_canvas(gpu, canvas)
love.window.setMode(80, 80, { msaa = 2 })
to_canvas(gpu:solid(PAINT), canvas)
expect.near(PAINT, 0.007, from_canvas(gpu, canvas):pixel(2, 2))
assert(umbra.love.can_share(gpu) == can_share)

expect.failure("is 4 x 4, but the canvas has 32 x 20", to_canvas, gpu:image { width = 4, height = 4 }, canvas)
expect.failure("'canvas' must be a Canvas", from_canvas, gpu, pairs_of_levels)
expect.failure("readable 2d one of colours", from_canvas, gpu, graphics.newCanvas(4, 4, { type = "cube" }))
assert(gpu:stats().validation_messages == 0)
