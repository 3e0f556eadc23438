-- A clip through a colour table, a vignette and `sharpen` to H.264, as a whole process, beside the ffmpeg program with
-- no filter at all. The target is 1.1 times ffmpeg's time, plus that of opening a context.
local tools = require "bench.tools"

local JOBS = {
  { size = { 1920, 1080 }, presets = { "ultrafast", "medium" } },
  { size = { 3840, 2160 }, presets = { "ultrafast" } },
}

local LOOK = 'local cube = gpu:load(...)\nreturn function(img) return img:lut(cube):vignette():sharpen() end\n'

---@param side integer
---@return string
local function cube_text(side)
  local lines, last = { "LUT_3D_SIZE " .. side }, side - 1
  for i = 0, side * side * side - 1 do
    lines[i + 2] = ("%.5f %.5f %.5f"):format((i % side / last) ^ 0.9, i // side % side / last,
      (i // (side * side) / last) ^ 1.1)
  end
  return table.concat(lines, "\n")
end

---A slow pan over a grainy picture.
---@param gpu umbra.Context
---@param path string
---@param size integer[]
---@param frames integer
local function make_clip(gpu, path, size, frames)
  local clouds = gpu:perlin { cell = 900, octaves = 9, gain = 0.6 }
  local photo <close> = gpu:uv():add(0.6):multiply(clouds):grain(0.03):render { size = { 4400, 3300 } }
  local clip = gpu:animation(path, { fps = 30, encoder = "-preset ultrafast -crf 23" })
  for frame = 1, frames do
    clip:add(photo:crop({ frame, frame }, { 3840, 2160 }):resize(size))
  end
  clip:finish()
end

---@param command string
---@return number seconds
local function seconds_of(command)
  return tools.time(function() tools.output_of(command) end) / 1000
end

---@param gpu umbra.Context
---@param folder string
---@param rounds integer? of which the fastest counts; 3 unless given
return function(gpu, folder, rounds)
  if not os.execute "ffmpeg -version >/dev/null 2>&1" then
    return print "video: it needs the ffmpeg program, which `./dev bundle --video` adds to a bundle"
  end
  local umbra, clip = os.getenv "UMBRA_BUILD" .. "/bin/umbra", folder .. "/clip.mp4"
  local look, cube = tools.write(folder .. "/look.lua", LOOK), tools.write(folder .. "/look.cube", cube_text(33))
  local frames, opening = gpu.device.type == "cpu" and 24 or 240, math.huge
  for _ = 1, 2 do
    opening = math.min(opening, seconds_of(tools.command(umbra, tools.write(folder .. "/open.lua", "return gpu"))))
  end
  local function apply(preset)
    return tools.command(umbra, "apply", look, clip, "-o", folder .. "/video", "--overwrite", "--encoder",
      "-preset " .. preset, "--", cube)
  end
  for _, job in ipairs(JOBS) do
    make_clip(gpu, clip, job.size, 2)
    tools.output_of(apply "ultrafast") -- fills the caches of shaders
    make_clip(gpu, clip, job.size, frames)
    for _, preset in ipairs(job.presets) do
      local ours, theirs = math.huge, math.huge
      for _ = 1, rounds or 3 do
        ours = math.min(ours, seconds_of(apply(preset)))
        theirs = math.min(theirs, seconds_of(tools.command("ffmpeg", "-v", "error", "-nostdin", "-y", "-i", clip,
          "-preset", preset, "-crf", 18, folder .. "/theirs.mp4")))
      end
      print(("video, %d frames of %d x %d, x264 %s: %.2f s, and ffmpeg with no filter %.2f (target %.2f, of which "
        .. "%.2f opens a context)"):format(frames, job.size[1], job.size[2], preset, ours, theirs,
        1.1 * theirs + opening, opening))
    end
  end
end
