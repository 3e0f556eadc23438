-- A game's post-processing: depth of field, motion blur, exposure and FXAA. Nothing waits for the GPU.
-- ./dev run examples/post.lua [FOLDER [BRIGHTNESS]]
local umbra = require "umbra"
local gpu = umbra.context()
local folder, brightness = arg[1] or ".", tonumber(arg[2] or 20)

local SIZE, FOCUS = { 640, 360 }, 0.3

---What an engine would lend: linear light, depth, and each pixel's move since the last frame.
---@return umbra.Image color, umbra.Image depth, umbra.Image motion
local function scene()
  local floor = gpu:kernel { source = [[
    vec4 floor_() {
        vec2 at = vec2(umbra_xy.x - 320.0, 360) / (umbra_xy.y + 60.0) * 4.0;
        return ((int(floor(at.x)) ^ int(floor(at.y))) & 1) == 0 ? vec4(0.8, 0.7, 0.5, 1) : vec4(0.03, 0.06, 0.12, 1);
    }]] }
  local ball = gpu:circle({ 430, 220 }, 44)
  local color = ball:fill({ 1.5, 0.1, 0.03 }, gpu:apply(floor)) * brightness
  return color:render { size = SIZE, format = "rgba16f" },
    (90 / (gpu:xy():channel "g" + 60)):render { size = SIZE },
    gpu:segment({ 416, 220 }, { 444, 220 }, 44):fill({ 28, 0, 0 }, 0):render { size = SIZE, format = "rg16f" }
end

local color, depth, motion = scene()
local lens = color:blur(((depth - FOCUS):abs() * 10):min(6)):motion_blur(motion)
local usual = color:grayscale():max(1e-4):log():mean():exp()
local shown = (lens * 0.18 / usual):tonemap():to_srgb():fxaa()
shown:save(folder .. "/post.png")
print("wrote " .. folder .. "/post.png")
