-- A LOVE game: the arrow keys steer a lantern over ground that umbra made, and umbra lights each frame.
-- It runs from this folder or from a zip of it. docs/love.md says how.
local umbra = require "umbra"
local love = require "love"

local WIDTH, HEIGHT, SPEED = 480, 270, 160
local lantern = { x = WIDTH / 2, y = HEIGHT / 2 }
local gpu, lamplight, ground, title, canvas

function love.load()
  love.window.setMode(WIDTH, HEIGHT)
  gpu = umbra.love.context()
  lamplight = gpu:kernel { file = "shaders/lamplight.glsl" } -- read from the game's files, like an image or a font
  canvas = love.graphics.newCanvas(WIDTH, HEIGHT)

  local stones = gpu:worley { cell = 30 } * gpu:perlin { cell = 20, octaves = 4 }
  ground = umbra.love.to_canvas(stones:ramp { { 0, "#6a7b58" }, { 0.5, "#10141c" } },
    love.graphics.newCanvas(WIDTH, HEIGHT))
  local letters = gpu:text("Lantern", { font = "serif:bold", height = 28, at = { 12, 8 } })
  title = umbra.love.to_canvas(letters:fill("#ffe9b0", letters:glow("#ff9030", 6)), love.graphics.newCanvas(160, 52))
end

---@type fun(less: string, more: string): number
local function axis(less, more)
  return (love.keyboard.isDown(more) and 1 or 0) - (love.keyboard.isDown(less) and 1 or 0)
end

---@param seconds number
function love.update(seconds)
  lantern.x = (lantern.x + axis("left", "right") * SPEED * seconds) % WIDTH
  lantern.y = (lantern.y + axis("up", "down") * SPEED * seconds) % HEIGHT
end

function love.draw()
  love.graphics.setBlendMode("alpha", "premultiplied")
  canvas:renderTo(function()
    love.graphics.draw(ground)
    love.graphics.circle("fill", lantern.x, lantern.y, 8)
  end)

  local frame = umbra.love.from_canvas(gpu, canvas, { keep_light = false }) -- the ground is opaque
  umbra.love.to_canvas(frame:apply(lamplight, { lantern.x, lantern.y }, love.timer.getTime()):bloom(), canvas)
  love.graphics.draw(canvas)

  love.graphics.draw(title)
end
