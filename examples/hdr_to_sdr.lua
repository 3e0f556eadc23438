-- Tone-maps an HDR clip, PQ or HLG, to sdr.mp4. With no clip it first makes one, hdr.mp4.
-- ./dev run examples/hdr_to_sdr.lua [FOLDER [CLIP]]
local gpu = require "umbra".context()
local folder = arg[1] or "."

-- A sunset at sea, in linear light. White is 1, or 203 nits, and the sun is nearly five times that.
local function draw_sunset(time)
  local HORIZON, sun = 230, { 400, 150 + 40 * time }
  local glow = gpu:circle(sun, 1):remap({ 0, 260 }, { 1, 0 }, true)
  local sky = gpu:gradient({ 0, 0 }, { 0, HORIZON }, { 0.01, 0.03, 0.14 }, { 0.5, 0.14, 0.05 })
    + glow * glow * glow * glow * { 3.2, 1.2, 0.2 }
  sky = gpu:circle(sun, 26):fill({ 4.9, 4.2, 2.4 }, sky)
  local waves = gpu:perlin { cell = { 40, 3 }, z = 2 * time }:remap({ 0.45, 0.8 }, { 0, 1 }, true)
  local glitter = gpu:box({ 400, 300 }, { 1, 200 }):remap({ 0, 130 }, { 1, 0 }, true)
  local sea = waves * (glitter * glitter * glitter * { 4.5, 2.2, 0.5 } + { 0.05, 0.03, 0.04 }) + { 0.006, 0.014, 0.04 }
  return gpu:box({ 320, HORIZON + 200 }, { 800, 400 }):fill(sea, sky)
end

local function make_clip(path)
  local hdr = gpu:animation(path, { fps = 24, profile = "pq", peak = 1000 })
  for frame = 0, 23 do
    hdr:add(draw_sunset(frame / 24):to_srgb():render { size = { 640, 360 }, format = "rgba16f" })
  end
  hdr:finish()
  return path
end

local clip = gpu:video(arg[2] or make_clip(folder .. "/hdr.mp4"))
print(("%s: %s, with a peak of %s nits"):format(tostring(clip), clip.metadata.profile, clip.metadata.peak or "unknown"))

-- `profile` turns on tone mapping. `source` copies the clip's sound and subtitles.
local sdr = gpu:animation(folder .. "/sdr.mp4", { source = clip, profile = "srgb" })
for picture, seconds in clip:frames() do
  sdr:add(picture, seconds)
end
sdr:finish()
print("wrote " .. folder .. "/sdr.mp4")
