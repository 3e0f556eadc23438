-- Copies between umbra's images and LOVE's ImageData. Both use the same names for their formats.
local check = require "umbra.check"
local native = require "umbra.native"

local bridge = {}

---@alias umbra.ImageData table a LOVE ImageData

local image_data = check.rule("an ImageData", function(value)
  return type(value) == "userdata" and not native.class_of(value) and value.typeOf and value:typeOf "ImageData"
end)

---@param data umbra.ImageData
---@return umbra.Pointer
local function pointer_to(data)
  return data:getFFIPointer() or data:getPointer()
end

---@param who string
---@param picture umbra.Image|umbra.Recipe
---@param data umbra.ImageData
local function check_sizes(who, picture, data)
  local width, height = data:getDimensions()
  if picture.width and (picture.width ~= width or picture.height ~= height) then
    check.fail("%s: the image is %d x %d, but the ImageData is %d x %d", who, picture.width, picture.height, width,
      height)
  end
end

---Copies a picture to an ImageData. It first waits for committed work.
---@param picture umbra.Image|umbra.Recipe
---@param into? umbra.ImageData an existing one to fill, in its own format
---@return umbra.ImageData
function bridge.to_image_data(picture, into)
  check.value("to_image_data", "picture", picture, check.picture)
  if not into and not picture.width then
    check.fail "to_image_data: nothing gives this recipe a size: add `size = {width, height}` to its last kernel"
  end
  local data = into and check.value("to_image_data", "into", into, image_data)
    or require("love.image").newImageData(picture.width, picture.height, picture.format)
  check_sizes("to_image_data", picture, data)
  local image = picture --[[@as umbra.Image]]
  if native.class_of(picture) == "recipe" or picture.format ~= data:getFormat() then
    image = picture:render { size = { data:getDimensions() }, format = data:getFormat() }
  end
  image:read { into = pointer_to(data), bytes = data:getSize() }
  if not rawequal(image, picture) then
    image:close()
  end
  return data
end

---@param gpu umbra.Context
---@param data umbra.ImageData
---@param into? umbra.Image an existing image to fill, of the same size and format
---@return umbra.Image
function bridge.from_image_data(gpu, data, into)
  check.receiver(gpu, "context")
  local format = check.value("from_image_data", "data", data, image_data):getFormat()
  local image = into and check.value("from_image_data", "into", into, check.picture)
    or gpu:image { width = data:getWidth(), height = data:getHeight(), format = format }
  check_sizes("from_image_data", image, data)
  if image.format ~= format then
    check.fail("from_image_data: the image is %s, but the ImageData is %s", image.format, format)
  end
  return image:write { from = pointer_to(data), bytes = data:getSize() }
end

return bridge
