-- A cross-fade between two clips, with a caption and sound.
-- It first makes day.mp4, night.mp4 and chime.wav, and then writes cross_fade.mp4.
-- ./dev run examples/cross_fade.lua [FOLDER]
local gpu = require "umbra".context()
local folder = arg[1] or "."

-- A sun or a moon that rises behind hills. Each clip has its own frame rate.
local function make_clip(name, fps, colors)
  local clip = gpu:animation(folder .. "/" .. name, { fps = fps })
  local hills = gpu:ellipse({ 110, 290 }, { 460, 220 }):union(gpu:ellipse({ 420, 300 }, { 420, 200 }))
  for frame = 0, fps - 1 do
    local sky = gpu:gradient({ 0, 0 }, { 0, 230 }, colors.zenith, colors.horizon)
    local disc = gpu:circle({ colors.x + 30 * frame / fps, 110 - 40 * frame / fps }, 28)
    clip:add(hills:fill(colors.land, disc:fill(colors.disc, sky)):render { size = { 480, 270 } })
  end
  clip:finish()
  return gpu:video(folder .. "/" .. name)
end

-- Three notes, as a WAV file of 8,000 bytes a second.
local function make_chime(path)
  local RATE, samples = 8000, {}
  for _, pitch in ipairs { 659.3, 523.3, 392 } do
    for i = 0, RATE / 2 - 1 do
      local wave = math.sin(2 * math.pi * pitch * i / RATE) * math.exp(-8 * i / RATE)
      samples[#samples + 1] = string.char(math.floor(128 + 100 * wave))
    end
  end
  local function u32(value) return string.char(value % 256, math.floor(value / 256), 0, 0) end
  local file = assert(io.open(path, "wb"))
  assert(file:write("RIFF", u32(36 + #samples), "WAVEfmt ", u32(16), "\1\0\1\0", u32(RATE), u32(RATE), "\1\0\8\0data",
    u32(#samples), table.concat(samples)))
  assert(file:close())
  return path
end

local day = make_clip("day.mp4", 25,
  { x = 110, zenith = "#2f7fe0", horizon = "#cfe8ff", disc = "#ffe680", land = "#3f8a3a" })
local night = make_clip("night.mp4", 12,
  { x = 330, zenith = "#050818", horizon = "#3a2c66", disc = "#e8ecf5", land = "#0a1418" })
local chime = make_chime(folder .. "/chime.wav")

-- The edit. The second clip starts half a second before the first one ends.
local FPS, OVERLAP = 24, 0.5
local fade_start = day.seconds - OVERLAP

local function picture_at(time)
  if time <= fade_start then
    return day:frame(time)
  elseif time >= day.seconds then
    return night:frame(time - fade_start)
  end
  return day:frame(time):mix(night:frame(time - fade_start), (time - fade_start) / OVERLAP)
end

local style = { height = 22, anchor = "bottom", at = { day.width / 2, day.height - 14 } }
local caption = gpu:text("From noon to midnight", gpu:font "sans-serif", style):fill "white"
  :render { size = { day.width, day.height } }

local film = gpu:animation(folder .. "/cross_fade.mp4", { fps = FPS, sound = chime })
for frame = 0, math.floor((fade_start + night.seconds) * FPS + 0.5) - 1 do
  local time = frame / FPS
  film:add(picture_at(time):blend(caption:opacity(math.min(4 * time, 1))))
end
film:finish()
print("wrote " .. folder .. "/cross_fade.mp4")
