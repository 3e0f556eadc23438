-- Reading and writing moving pictures.
local check = require "umbra.check"
local class = require "umbra.class"
local files = require "umbra.files"
local native = require "umbra.native"

local video = {}

---@class umbra.AnimationOptions: umbra.SaveOptions
---@field fps? number for frames that are given no time; 25 unless given
---@field loop? boolean|integer for ever, once, or so many times

local positive = check.rule("a number above 0", function(value) return type(value) == "number" and value > 0 end)

---Steps through an animation or a file's pages: `for image, seconds in gpu:frames(path) do`.
---@param gpu umbra.Context
---@param path string
---@param options? umbra.LoadOptions
---@return fun(): umbra.Image?, number
function video.frames(gpu, path, options)
  check.receiver(gpu, "context")
  check.value("frames", "path", path, check.text)
  local job = native.file_frames(gpu, path, files.load_options("frames", options))
  return function()
    if not job then
      return nil, 0
    end
    local image, seconds = native.file_next_frame(job)
    if not image then
      native.file_close(job)
      job = nil
    end
    return image, seconds
  end
end

---A GIF or a WebP that is being written.
---@class umbra.Animation
---@field package job userdata
---@field package seconds number
---@field package format umbra.Format?
local Animation = {}

local animation_metatable = {}

---@param self any
local function check_animation(self)
  if type(self) ~= "table" or not rawget(self, "job") then
    check.fail("expected an animation, got %s (call methods with a colon, not a dot)", check.describe(self))
  end
end

---@param picture umbra.Image|umbra.Recipe
---@param seconds? number how long it shows
---@return umbra.Animation
function Animation:add(picture, seconds)
  check_animation(self)
  check.value("add", "image", picture, check.picture)
  seconds = check.value("add", "seconds", seconds or self.seconds, positive)
  local image = native.class_of(picture) == "recipe" and picture:render { format = rawget(self, "format") }
  native.file_add_frame(self.job, image or picture, seconds)
  if image then
    native.close(image)
  end
  return self
end

---Writes the file.
function Animation:finish()
  check_animation(self)
  native.file_finish_animation(self.job)
end

---Drops one that is not finished.
function Animation:close()
  check_animation(self)
  native.file_close(self.job)
end

class.furnish(animation_metatable, "animation", {
  methods = Animation,
  properties = {},
  describe = function() return "animation" end,
})

local animation_rules = {
  fps = positive,
  loop = check.either(check.boolean, check.whole(1, 65535)),
  replace = check.boolean,
}

---@param gpu umbra.Context
---@param path string
---@param options? umbra.AnimationOptions
---@return umbra.Animation
function video.animation(gpu, path, options)
  check.receiver(gpu, "context")
  check.value("animation", "path", path, check.text)
  local for_the_file, own = files.split_options("animation", options, animation_rules)
  local plays = tonumber(own.loop) or own.loop == false and 1 or 0
  return setmetatable({
    job = native.file_animation(gpu, path, for_the_file, own.replace == false, plays),
    seconds = 1 / (own.fps or 25),
    format = for_the_file.profile and "rgba32f" or nil,
  }, animation_metatable)
end

return video
