-- A photo made darker and brighter, by one kernel encoded twice into one command buffer.
-- ./dev run examples/brightness.lua PHOTO [FOLDER]
local umbra = require "umbra"

local path, folder = arg[1], arg[2] or "."
if not path then
  io.stderr:write "usage: brightness.lua PHOTO [FOLDER]\n"
  os.exit(2)
end

local gpu = umbra.context()
local photo = gpu:load(path)
local darker, brighter = photo:matching(), photo:matching()
local brightness = gpu:kernel "brightness"

gpu:schedule_and_wait(function(cb)
  brightness:encode(cb, { src = photo, factor = 0.5, dst = darker })
  brightness:encode(cb, { src = photo, factor = 1.5, dst = brighter })
end)

darker:save(folder .. "/darker.png")
brighter:save(folder .. "/brighter.png")
print(("wrote %s/darker.png and %s/brighter.png"):format(folder, folder))
