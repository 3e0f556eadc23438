-- Reading and writing videos, animations and numbered image sequences.
local check = require "umbra.check"
local class = require "umbra.class"
local files = require "umbra.files"
local native = require "umbra.native"

local video = {}

---@class umbra.FrameRange
---@field from? number in seconds; the first frame is the one that is showing at that time
---@field to? number in seconds; frames that start at that time or later are left out

---@class umbra.FramesOptions: umbra.LoadOptions, umbra.FrameRange
---@field fps? number the frame rate of a numbered sequence; 25 by default

---@class umbra.AnimationOptions: umbra.SaveOptions
---@field fps? number for frames that are added with no duration; 25 by default
---@field loop? boolean|integer true repeats without end, false plays once, and a number plays that many times
---@field sound? string|false a file to take a video's sound from, or false for none
---@field sound_from? number the seconds of that sound to skip
---@field source? umbra.Video the video to take sound, subtitles, chapters, colour space and codec from
---@field encoder? string FFmpeg's own options, such as "-preset slow"
---@field pixel_aspect? number a pixel's width over its height, in place of the first frame's

---@alias umbra.FrameIterator fun(): umbra.Image|umbra.Recipe|nil, number, number

local positive = check.rule("a number above 0", function(value) return type(value) == "number" and value > 0 end)
local time = check.rule("a number of seconds, 0 or more", function(value)
  return type(value) == "number" and value >= 0
end)

local range_rules = { from = time, to = time }
local frames_rules = { from = time, to = time, fps = positive }

---The extensions that are read and written as video.
---@return string[]
function video.types()
  return native.file_video_types()
end

---Returns the values for a `for` loop. In Lua 5.4 and later, the fourth value closes the file when the loop ends.
---@param job userdata?
---@param chosen umbra.FramesOptions
---@return umbra.FrameIterator, nil, nil, table
local function iterate(job, chosen)
  local function close()
    if job then
      native.file_close(job)
      job = nil
    end
  end
  native.file_choose_frames(job, chosen.from or 0, chosen.to or math.huge, chosen.fps)
  return function()
    if job then
      local picture, seconds, start = native.file_next_frame(job)
      if picture then
        return picture, seconds, start
      end
    end
    close()
    return nil, 0, 0
  end, nil, nil, setmetatable({}, { __close = close })
end

---Steps through a video, an animation, a file's pages or files that are numbered, as by "%04d":
---`for picture, seconds, time in gpu:frames(path) do`.
---@param gpu umbra.Context
---@param path string
---@param options? umbra.FramesOptions
---@return umbra.FrameIterator, nil, nil, table
function video.frames(gpu, path, options)
  check.receiver(gpu, "context")
  check.value("frames", "path", path, check.text)
  local for_loading, own = files.split_options("frames", options, frames_rules)
  return iterate(native.file_frames(gpu, path, files.load_options("frames", for_loading)), own)
end

---The native job and cached values of each video and each animation.
---@type table<table, table>
local videos, animations = setmetatable({}, { __mode = "k" }), setmetatable({}, { __mode = "k" })

---@param states table<table, table>
---@param what string
---@return fun(self: any): table
local function state_finder(states, what)
  return function(self)
    if not states[self] then
      check.fail("expected %s, got %s (call methods with a colon, not a dot)", what, check.describe(self))
    end
    return states[self]
  end
end

local video_state, animation_state = state_finder(videos, "a video"), state_finder(animations, "an animation")

---A video that is open for reading.
---@class umbra.Video
---@field width integer
---@field height integer
---@field seconds number when its last frame ends
---@field fps number the nominal frame rate
---@field metadata umbra.Metadata
local Video = {}

---Returns the frame that is showing at a time. It is fastest when the times increase from call to call.
---@param seconds number
---@return umbra.Recipe
function Video:frame(seconds)
  return native.file_video_frame(video_state(self).job, check.value("frame", "time", seconds, time))
end

---Iterates over the frames, like `gpu:frames`.
---@param options? umbra.FrameRange
---@return umbra.FrameIterator, nil, nil, table
function Video:frames(options)
  local job, chosen = video_state(self).job, check.options("frames", options, range_rules)
  return iterate(native.file_video_frames(job), chosen)
end

---Closes the file. Frames that were already read stay usable.
function Video:close()
  native.file_close(video_state(self).job)
end

local video_metatable = {}

class.fill_metatable(video_metatable, "video", {
  methods = Video,
  properties = {
    width = function(self) return videos[self].width end,
    height = function(self) return videos[self].height end,
    fps = function(self) return videos[self].fps end,
    seconds = function(self) return native.file_video_seconds(videos[self].job) end,
    metadata = function(self)
      videos[self].metadata = videos[self].metadata or self:frame(0).metadata
      return videos[self].metadata
    end,
  },
  describe = function(self) return ("video %d x %d, %g frames a second"):format(self.width, self.height, self.fps) end,
})

---Opens a video for random access to its frames.
---@param gpu umbra.Context
---@param path string
---@param options? umbra.LoadOptions
---@return umbra.Video
function video.open(gpu, path, options)
  check.receiver(gpu, "context")
  check.value("video", "path", path, check.text)
  local self, state = setmetatable({}, video_metatable), {}
  state.job, state.width, state.height, state.fps = native.file_video(gpu, path, files.load_options("video", options))
  videos[self] = state
  return self
end

---A GIF, a WebP or a video that is being written.
---@class umbra.Animation
local Animation = {}

---@param picture umbra.Image|umbra.Recipe
---@param seconds? number the frame's duration
---@return umbra.Animation
function Animation:add(picture, seconds)
  local state = animation_state(self)
  check.value("add", "image", picture, check.picture)
  native.file_add_frame(state.job, picture, check.value("add", "seconds", seconds or state.seconds, positive))
  return self
end

---Writes the file.
---@return string[] omissions a sentence for each stream of the source that the video could not keep
function Animation:finish()
  local omissions = {}
  for line in native.file_finish_animation(animation_state(self).job):gmatch "[^\n]+" do
    omissions[#omissions + 1] = line
  end
  return omissions
end

---Discards the animation if it has not been finished.
function Animation:close()
  native.file_close(animation_state(self).job)
end

local animation_metatable = {}

class.fill_metatable(animation_metatable, "animation", {
  methods = Animation,
  properties = {},
  describe = function() return "animation" end,
})

local animation_rules = {
  fps = positive,
  loop = check.either(check.boolean, check.whole(1, 65535)),
  replace = check.boolean,
  source = check.rule("a video, from gpu:video", function(value) return videos[value] ~= nil end),
}

---@param path string
---@return boolean
local function is_video(path)
  local extension = path:lower():match "%.([^./\\]*)$"
  for _, each in ipairs(video.types()) do
    if each == extension then
      return true
    end
  end
  return false
end

---Starts a GIF, a WebP or a video, as the extension says.
---@param gpu umbra.Context
---@param path string
---@param options? umbra.AnimationOptions
---@return umbra.Animation
function video.animation(gpu, path, options)
  check.receiver(gpu, "context")
  check.value("animation", "path", path, check.text)
  local file_options, own = files.split_options("animation", options, animation_rules)
  local plays = tonumber(own.loop) or own.loop == false and 1 or 0
  file_options.fps = is_video(path) and own.fps or nil
  local self, job = setmetatable({}, animation_metatable),
    native.file_animation(gpu, path, file_options, own.replace == false, plays)
  if own.source then
    native.file_set_source(videos[own.source].job, job)
  end
  animations[self] = { job = job, seconds = 1 / (own.fps or own.source and own.source.fps or 25) }
  return self
end

return video
