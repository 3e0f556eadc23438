-- Square thumbnails of some pictures, with rounded corners, on one sheet.
-- ./dev run examples/contact_sheet.lua OUT.png PICTURE...
local umbra = require "umbra"
if not arg[2] then
  io.stderr:write "usage: contact_sheet.lua OUT.png PICTURE...\n"
  os.exit(2)
end
local gpu = umbra.context()
local SIDE, PAPER = 160, "#20242c"

-- Each thumbnail is rendered at once, so that the large pictures need not all be in memory together.
local rounded, thumbnails = gpu:box({ SIDE / 2, SIDE / 2 }, { SIDE, SIDE }, 12), {}
for i = 2, #arg do
  thumbnails[i - 1] = rounded:fill(gpu:load(arg[i]):resize { cover = { SIDE, SIDE } }):render()
end
gpu:montage(thumbnails, { gap = 8, background = PAPER }):pad { margin = 8, color = PAPER }:save(arg[1])
print("wrote " .. arg[1])
