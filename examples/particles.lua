-- Sparks in a whirlpool. A compute shader moves them, and `scatter` draws them from the same buffers, so they never
-- leave the GPU.
-- ./dev run examples/particles.lua [OUT.png [COUNT [STEPS]]]
local umbra = require "umbra"
local gpu = umbra.context()
local path = arg[1] or "particles.png"
local count = assert(tonumber(arg[2] or 20000), "COUNT must be a number")
local steps = assert(tonumber(arg[3] or 150), "STEPS must be a number")
local SIZE = { 640, 400 }

local advance = gpu:kernel { source = [[
  #include <hash.glsl>
  layout(local_size_x = 64) in;
  buffer Places { vec2 places[]; };
  buffer Angles { float angles[]; };
  buffer Colors { vec4 colors[]; };
  layout(push_constant) uniform Settings { vec2 frame; int count; bool is_first; };

  void main() {
      int i = int(gl_GlobalInvocationID.x);
      if (i >= count)
          return;
      vec3 random = vec3(umbra_random(ivec2(i, 0), 0), umbra_random(ivec2(i, 1), 0), umbra_random(ivec2(i, 2), 0));
      vec2 from_centre = (is_first ? random.xy * frame : places[i]) - 0.5 * frame;
      vec2 swirl = vec2(-from_centre.y, from_centre.x) / (length(from_centre) + 30.0);
      vec2 velocity = 2.5 * swirl + 0.7 * sin(from_centre.yx / 37.0) - 0.002 * from_centre;
      places[i] = 0.5 * frame + from_centre + velocity;
      angles[i] = degrees(atan(velocity.y, velocity.x));
      float heat = smoothstep(1.5, 3.0, length(velocity));
      colors[i] = vec4(mix(vec3(0.1, 0.35, 1), vec3(1, 0.45, 0.1), heat), 0.1 + 0.4 * random.z);
  }]] }

local places, angles = gpu:buffer { bytes = 8 * count }, gpu:buffer { bytes = 4 * count }
local colors = gpu:buffer { bytes = 16 * count }
local picture = gpu:image { width = SIZE[1], height = SIZE[2] }
local spark = gpu:segment({ -4, 0 }, { 4, 0 }):grow(0.5)

gpu:schedule(function(cb)
  for step = 1, steps do
    advance:encode(cb, { places = places, angles = angles, colors = colors, frame = SIZE, count = count,
      is_first = step == 1, grid = count })
  end
  local sparks = spark:scatter { at = places, angle = angles, color = colors, mode = "add" }
  gpu:solid "#05060f":blend(sparks, "add"):encode(cb, { dst = picture })
end)
picture:save(path)
print("wrote " .. path)
