-- A prefiltered cube map of an HDR panorama, and five balls of increasing roughness that it lights.
-- ./dev run examples/sky.lua [FOLDER [PANORAMA [SIDE]]]
local umbra = require "umbra"
local gpu = umbra.context()
local folder, side = arg[1] or ".", tonumber(arg[3] or 128)

---@return umbra.Recipe
local function sunset()
  local air = gpu:gradient({ 0, 60 }, { 0, 256 }, { 0.05, 0.15, 0.6 }, { 1.6, 0.8, 0.35 })
  local land = gpu:box({ 512, 400 }, { 2048, 300 }) + 60 * gpu:perlin { cell = 64, period = 16, octaves = 3 } - 30
  return land:fill({ 0.04, 0.06, 0.02 }, gpu:circle({ 900, 190 }, 14):fill({ 60, 45, 25 }, air))
    :render { size = { 1024, 512 }, format = "rgba16f" }
end

local sky = (arg[2] and gpu:load(arg[2]) or sunset()):to_cube(side):render { format = "rgba16f" }:prefilter(5)
sky:save(folder .. "/sky.ktx2")

local shade = gpu:kernel { source = [[
  layout(local_size_x = 8, local_size_y = 8) in;
  uniform samplerCube sky;
  layout(rgba16f) writeonly uniform image2D dst;

  void main() {
      ivec2 at = ivec2(gl_GlobalInvocationID.xy), size = imageSize(dst);
      if (any(greaterThanEqual(at, size)))
          return;
      vec2 place = 5.0 * vec2(at.x, size.y / 2 - at.y) / float(size.x);
      vec2 across = vec2(fract(place.x) - 0.5, place.y) / 0.45;
      vec3 normal = vec3(across, -sqrt(max(1.0 - dot(across, across), 0.0)));
      vec3 ball = textureLod(sky, reflect(vec3(0, 0, 1), normal), floor(place.x)).rgb;
      vec3 behind = textureLod(sky, vec3(place.x - 2.5, place.y, 2.5), 0.5).rgb;
      imageStore(dst, at, vec4(mix(0.9 * ball, behind, smoothstep(0.98, 1.0, length(across))), 1));
  }]] }

local view = gpu:image { width = 640, height = 360, format = "rgba16f" }
gpu:schedule(function(cb) shade:encode(cb, { sky = sky, dst = view }) end)
view:tonemap():to_srgb():save(folder .. "/sky.png")
print("wrote " .. folder .. "/sky.{ktx2,png}")
