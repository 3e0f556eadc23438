-- What the specs of video share. The ffmpeg and ffprobe programs make their inputs and judge their outputs.
local assert = require "luassert"
local busted = require "busted"
local support = require "spec.support"
local tools = require "spec.files.tools"

local clips = {}

-- Why the specs cannot run here, or nil.
function clips.lacks()
  local gpu = require("umbra").context()
  local _, problem = pcall(gpu.video, gpu, "README.md")
  gpu:close()
  return problem:match "umbra was built without FFmpeg" or tools.lacks("ffmpeg", "ffprobe")
end

-- Gives each test an empty folder, in which the functions below work.
function clips.use_folder()
  busted.before_each(function() clips.folder = support.folder() end)
end

function clips.path(name)
  return clips.folder .. "/" .. name
end

function clips.shell(line)
  local status, out, err = support.shell(("cd %s && unset LD_PRELOAD && %s"):format(support.quote(clips.folder), line))
  assert.equal(0, status, err)
  return out
end

-- Its arguments are joined by spaces, and are shell text.
function clips.ffmpeg(...)
  return clips.shell("ffmpeg -v error -nostdin -y " .. table.concat({ ... }, " "))
end

-- The values alone, between spaces.
function clips.probe(name, entries, options)
  local text = clips.shell(("ffprobe -v error -of default=nw=1:nk=1 %s -show_entries %s %s"):format(options or "",
    entries, name))
  return (text:gsub("%s+$", ""):gsub("\n", " "))
end

-- A moving test pattern, as an input.
function clips.pattern(options)
  return ("-f lavfi -i testsrc2=%s"):format(options or "s=64x36:r=10:d=0.4")
end

-- Every frame's samples, as they are stored or in a pixel format.
function clips.raw(name, pixel_format, decoder)
  return clips.ffmpeg(decoder and "-c:v " .. decoder or "", "-i", name, "-map 0:v:0 -fps_mode passthrough",
    pixel_format and "-pix_fmt " .. pixel_format or "", "-f rawvideo -")
end

-- Writes each frame of one file to another, as `umbra apply` does. Returns what that leaves out.
function clips.copy(gpu, from, to, options, filter)
  local source, chosen = gpu:video(clips.path(from)), {}
  for name, value in pairs(options or {}) do
    chosen[name] = value
  end
  chosen.source = source
  local video = gpu:animation(clips.path(to), chosen)
  for frame, seconds, time in source:frames() do
    video:add(filter and filter(frame, time) or frame, seconds)
  end
  source:close()
  return video:finish()
end

-- The mean and the largest difference between two strings of samples, of one byte each or of two.
function clips.difference(ours, theirs, sample_bytes)
  assert.equal(#theirs, #ours)
  local sum, most, step = 0, 0, sample_bytes or 1
  for at = 1, #ours, step do
    local gap = ours:byte(at) - theirs:byte(at) + (step == 2 and 256 * (ours:byte(at + 1) - theirs:byte(at + 1)) or 0)
    sum, most = sum + math.abs(gap), math.max(most, math.abs(gap))
  end
  return sum * step / #ours, most
end

function clips.assert_below(limit, value, what)
  assert.is_true(value < limit, ("%s: %g is not below %g"):format(what or "the difference", value, limit))
end

return clips
