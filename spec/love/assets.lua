-- A game's own files, from inside its zip.
local expect = require "expect"
local love = require "love"
local umbra = require "umbra"

assert(love.filesystem.getSource():find "%.love$")
local gpu = umbra.love.context()

local tile = gpu:load "tile.png"
expect.near({ love.image.newImageData("tile.png"):getPixel(1, 1) }, 1e-6, tile:pixel(1, 1))
expect.near({ 0.25 }, 1 / 255, tile:apply(gpu:kernel { file = "shaders/flat.glsl" }):pixel(1, 1))
expect.failure("missing.png", gpu.load, gpu, "missing.png")

local width = love.graphics.newFont("mono.ttf", 200):getWidth "ii"
expect.near({ width }, 1, gpu:font("mono.ttf"):measure("ii", { height = 200 }).width)
expect.near({ width }, 1, gpu:font { data = love.filesystem.read "mono.ttf" }:measure("ii", { height = 200 }).width)
assert(gpu:font():measure("ii", { height = 200 }).width < 0.7 * width, "the system's default font")

gpu:close()
assert(#love.filesystem.getDirectoryItems "umbra-cache" > 0, "shaders in the save folder")
