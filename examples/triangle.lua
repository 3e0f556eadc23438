-- A triangle from a vertex buffer, with a colour at each corner.
-- ./dev run examples/triangle.lua [OUT.png]
local umbra = require "umbra"
local gpu = umbra.context()
local path = arg[1] or "triangle.png"

local triangle = gpu:kernel {
  vertex = [[
    layout(location = 0) in vec2 position;
    layout(location = 1) in vec3 corner_color;
    layout(location = 0) out vec3 color;
    void main() {
        gl_Position = vec4(position, 0, 1);
        color = corner_color;
    }]],
  fragment = [[
    #include <color.glsl>
    layout(location = 0) in vec3 color;
    layout(location = 0) out vec4 result;
    void main() {
        result = vec4(umbra_to_srgb(color), 1);
    }]],
}

-- Each vertex has x and y, from -1 to 1 with y down, and then red, green and blue in linear light.
local vertices = gpu:buffer { data = {
  0.0, -0.7, 1, 0, 0,
  0.8, 0.7, 0, 1, 0,
  -0.8, 0.7, 0, 0, 1,
} }

local canvas = gpu:image { width = 512, height = 512 }
gpu:schedule(function(cb)
  triangle:encode(cb, { vertices = vertices, clear = "#14161c", dst = canvas })
end)
canvas:save(path)
print("wrote " .. path)
