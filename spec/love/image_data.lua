-- ImageData both ways, and our DDS files.
local expect = require "expect"
local love = require "love"

local bridge = require("umbra").love
local gpu = require("umbra").context()

local function near(expected, count, tolerance, ...)
  expect.near({ unpack(expected, 1, count) }, tolerance, ...) -- luacheck: ignore 113
end

for _, format in ipairs { "rgba8", "rgba16", "rgba16f", "rgba32f", "rg8", "r32f" } do
  local data, channels = love.image.newImageData(5, 3, format), #format:match "^%a+"
  data:setPixel(4, 1, 0.2, 0.4, 0.6, 1)
  local image = bridge.from_image_data(gpu, data)
  near({ 0.2, 0.4, 0.6, 1 }, channels, 1e-3, image:pixel(4, 1))
  assert(bridge.to_image_data(image):getString() == data:getString())
  assert(bridge.to_image_data(1 - image, data) == data)
  near({ 0.8, 0.6, 0.4, 1 }, channels, 1e-3, data:getPixel(4, 1))
end
assert(select(2, pcall(bridge.to_image_data, gpu:image { width = 3, height = 5 }, love.image.newImageData(5, 3)))
  :find "is 3 x 5, but the ImageData is 5 x 3")
assert(select(2, pcall(bridge.from_image_data, gpu, gpu)):find "an ImageData")

local picture = gpu:gradient({ 0, 0 }, { 64, 0 }, { 0.8, 0.2, 0 }, { 0.2, 0.8, 0 }):render { size = { 64, 32 } }
for compress, name in pairs { bc1 = "DXT1", bc3 = "DXT5", bc4 = "BC4", bc5 = "BC5", bc7 = "BC7" } do
  local file = love.filesystem.newFileData(picture:to_bytes("dds", { compress = compress, mips = true }), "a.dds")
  local data = love.image.newCompressedData(file)
  assert(data:getFormat() == name and data:getMipmapCount() == 7, compress)
  local canvas = love.graphics.newCanvas(64, 32)
  canvas:renderTo(function() love.graphics.draw(love.graphics.newImage(data, { mipmaps = true })) end)
  local red, green = picture:pixel(21, 9)
  near({ red, compress ~= "bc4" and green or 0 }, 2, 0.02, canvas:newImageData():getPixel(21, 9))
end
