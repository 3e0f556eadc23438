-- A compute kernel draws Voronoi cells, and a render kernel puts them on a quad under a vignette.
-- ./dev run examples/voronoi_quad.lua [OUT.png [SIZE]]
local umbra = require "umbra"
local gpu = umbra.context()
local path, size = arg[1] or "voronoi_quad.png", assert(tonumber(arg[2] or 640), "SIZE must be a number")

local voronoi = gpu:kernel { name = "voronoi", source = [[
  layout(local_size_x = 8, local_size_y = 8) in;
  layout(rgba8) writeonly uniform image2D dst;
  struct Site { vec4 color; vec2 position, padding; };
  readonly buffer Sites { Site sites[]; };

  void main() {
      ivec2 at = ivec2(gl_GlobalInvocationID.xy);
      if (any(greaterThanEqual(at, imageSize(dst))))
          return;
      vec2 uv = (at + 0.5) / imageSize(dst);
      float nearest = 9.0, second = 9.0;
      vec3 color;
      for (int i = 0; i < sites.length(); i++) {
          float away = distance(uv, sites[i].position);
          second = min(second, max(nearest, away));
          if (away < nearest) {
              nearest = away;
              color = sites[i].color.rgb;
          }
      }
      imageStore(dst, at, vec4(color * smoothstep(0.0, 0.008, second - nearest), 1));
  }]] }

local present = gpu:kernel {
  topology = "triangle_strip",
  vertex = [[
    layout(location = 0) in vec2 corner;
    layout(location = 0) out vec2 uv;
    void main() {
        gl_Position = vec4(2.0 * corner - 1.0, 0, 1);
        uv = corner;
    }]],
  fragment = [[
    layout(location = 0) in vec2 uv;
    layout(location = 0) out vec4 result;
    uniform sampler2D picture;
    layout(push_constant) uniform Vignette { float inner, outer; };
    void main() {
        float light = 1.0 - smoothstep(inner, outer, distance(uv, vec2(0.5)));
        result = vec4(texture(picture, uv).rgb * light, 1);
    }]],
}

-- The seeds of a sunflower, from gold in the middle to violet outside.
local COUNT, GOLDEN_ANGLE, sites = 200, math.pi * (3 - math.sqrt(5)), {}
for i = 1, COUNT do
  local out, angle = math.sqrt(i / COUNT), i * GOLDEN_ANGLE
  local x, y = 0.5 + 0.75 * out * math.cos(angle), 0.5 + 0.75 * out * math.sin(angle)
  for _, number in ipairs { 1 - 0.4 * out * out, 0.95 - 0.85 * out, 0.25 + 0.6 * out * out, 1, x, y, 0, 0 } do
    sites[#sites + 1] = number
  end
end

local quad = gpu:buffer { data = { 0, 0, 1, 0, 0, 1, 1, 1 } }
local canvas = gpu:image { width = size, height = size }
gpu:schedule(function(cb)
  local cells = voronoi:encode(cb, { sites = gpu:buffer { data = sites }, size = { size, size } })
  present:encode(cb, { vertices = quad, picture = cells, inner = 0.25, outer = 0.75, dst = canvas })
end)
canvas:save(path)
print("wrote " .. path)
