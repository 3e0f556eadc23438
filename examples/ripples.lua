-- Rain on a tiled pool, as two Shadertoy shaders: a buffer that reads its own last frame, and an image.
-- ./dev run examples/ripples.lua [OUT.png [FRAMES]]
local umbra = require "umbra"
local gpu = umbra.context()
local path, frames = arg[1] or "ripples.png", assert(tonumber(arg[2] or 150), "FRAMES must be a number")

-- The wave equation. Red is the water's height, and green is its speed.
local buffer_a = gpu:kernel { dialect = "shadertoy", name = "Buffer A", source = [[
vec2 water(vec2 xy) { return texture(iChannel0, xy / iResolution.xy).rg; }

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 here = water(fragCoord), dx = vec2(1, 0), dy = vec2(0, 1);
    vec2 pull = water(fragCoord + dx) + water(fragCoord - dx) + water(fragCoord + dy) + water(fragCoord - dy)
        - 4.0 * here;
    float speed = 0.995 * here.g + 0.4 * pull.r + 0.001 * pull.g;

    // A drop falls every 32 frames, and sets the water bobbing for a while.
    vec2 drop = iResolution.xy * (0.1 + 0.8 * fract(vec2(0.25, 0.7) + float(iFrame / 32) * vec2(0.755, 0.57)));
    float age = float(iFrame % 32), gap = distance(fragCoord, drop);
    speed += 1.5 * sin(radians(age * 22.5)) * exp(-gap * gap / 12.0);
    fragColor = vec4(here.r + speed, speed, 0, 0);
}]] }

local image = gpu:kernel { dialect = "shadertoy", name = "Image", source = [[
float height(vec2 xy) { return texture(iChannel0, xy / iResolution.xy).r; }

void mainImage(out vec4 fragColor, in vec2 fragCoord) {
    vec2 dx = vec2(1, 0), dy = vec2(0, 1);
    vec2 slope = vec2(height(fragCoord + dx) - height(fragCoord - dx), height(fragCoord + dy) - height(fragCoord - dy));
    vec3 bottom = texture(iChannel1, (fragCoord + 2.0 * slope) / iResolution.xy).rgb;
    float light = dot(normalize(vec3(-0.25 * slope, 1)), normalize(vec3(-0.4, 0.5, 1)));
    fragColor = vec4(bottom * (0.35 + 0.75 * light) + 0.6 * pow(max(light, 0.0), 40.0), 1);
}]] }

local water = gpu:image { width = 480, height = 270, format = "rgba16f" }
local tiles = gpu:checker(30, "#2f9fc6", "#57bfd9")
local out = water:matching { format = "rgba8" }
-- Shadertoy's settings for a channel that is a buffer.
local channel = { water, edge = "clamp", filter = "linear" }

gpu:schedule_and_wait(function(cb)
  for frame = 0, frames - 1 do
    buffer_a:encode(cb, { channel0 = channel, dst = water, frame = frame })
  end
  image:encode(cb, { channel0 = channel, channel1 = tiles, dst = out })
end)
out:save(path)
print("wrote " .. path)
