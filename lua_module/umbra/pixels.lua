-- An image's `read` and `write`, which copy pixels to and from a string or CPU memory, in the caller's layout.
local check = require "umbra.check"
local native = require "umbra.native"

local pixels = {}

---@alias umbra.Pointer lightuserdata|userdata

---@class umbra.PixelLayout
---@field stride? integer bytes from the start of one row to the start of the next
---@field order? string the order of a pixel's channels, such as "bgra", "rgb" or "bgrx", where x is padding
---@field premultiplied? boolean the caller's colours are multiplied by alpha
---@field format? umbra.Format the format of the caller's pixels, if it is not the image's own
---@field planar? boolean all the rows of one channel come before those of the next

---@class umbra.ReadOptions: umbra.PixelLayout
---@field into? umbra.Pointer memory to fill, in place of returning a string
---@field bytes? integer the size of the memory at `into`

---@class umbra.WriteOptions: umbra.PixelLayout
---@field from umbra.Pointer the memory to copy from
---@field bytes integer the size of the memory at `from`

local pointer = check.rule("a pointer: a light userdata, or one of LuaJIT's FFI", function(value)
  return type(value) == "cdata" or native.is_light_userdata(value)
end)
local byte_count = check.whole(0, 2 ^ 53)

---@param pointer_key? string
---@return table<string, umbra.Rule>
local function rules_with(pointer_key)
  local rules = {
    stride = check.whole(1, 2 ^ 31 - 1), order = check.text, premultiplied = check.boolean, format = check.text,
    planar = check.boolean,
  }
  if pointer_key then
    rules[pointer_key], rules.bytes = pointer, byte_count
  end
  return rules
end
local layout_rules, read_rules, write_rules = rules_with(), rules_with "into", rules_with "from"

---@param chosen umbra.PixelLayout
---@return umbra.PixelLayout? layout nil for tight rows of the image's own format
local function layout_of(chosen)
  return (chosen.stride or chosen.order or chosen.premultiplied or chosen.format or chosen.planar) and chosen or nil
end

---@param who string
---@param key string
---@param chosen table
---@return umbra.Pointer pointer, integer bytes, umbra.PixelLayout? layout
local function host_memory(who, key, chosen)
  local place = check.value(who, key, chosen[key], pointer)
  return type(place) == "cdata" and require("ffi").cast("void *", place) or place,
    check.value(who, "bytes", chosen.bytes, byte_count), layout_of(chosen)
end

---Reads the pixels, top row first, as a string or into memory. It first waits for committed work.
---@param picture umbra.Image|umbra.Recipe
---@param options? umbra.ReadOptions
---@return string
function pixels.read(picture, options)
  if options == nil then
    return native.image_read(picture)
  elseif native.class_of(picture) ~= "recipe" then
    check.receiver(picture, "image")
  end
  local chosen = check.options("read", options, read_rules)
  if chosen.into or chosen.bytes then
    return native.image_read_into(picture, host_memory("read", "into", chosen))
  end
  return native.image_read_as(picture, chosen)
end

---Replaces the image's pixels. The write takes effect after all the work committed so far, and the call does not wait.
---@param image umbra.Image
---@param bytes string|umbra.WriteOptions
---@param layout? umbra.PixelLayout the layout of the string
---@return umbra.Image
function pixels.write(image, bytes, layout)
  check.receiver(image, "image")
  if type(bytes) ~= "table" or rawget(bytes, 1) ~= nil then
    check.value("write", "bytes", bytes, check.string)
    native.image_write(image, bytes, layout ~= nil and layout_of(check.options("write", layout, layout_rules)) or nil)
  elseif layout ~= nil then
    check.fail "write: the layout of the host's memory goes in the same table as 'from'"
  else
    native.image_write_from(image, host_memory("write", "from", check.options("write", bytes, write_rules)))
  end
  return image
end

return pixels
