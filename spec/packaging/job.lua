-- From a file, through two kernels, to a file in the current folder.
local gpu = require("umbra").context()
gpu:solid({ 0.8, 0.4, 0.2 }):render { size = { 32, 16 } }:save "in.jpg"
gpu:load("in.jpg"):brightness(0.5):blur { sigma = 2 }:save "out.png"
local r, g, b = gpu:load("out.png"):pixel(31, 15)
assert(math.abs(r - 0.4) + math.abs(g - 0.2) + math.abs(b - 0.1) < 3 / 255, "wrong pixels")
gpu:close()
