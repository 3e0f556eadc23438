-- Whole pipelines, as a user would write them: the twelve apps that come with Halide, and a simulation.
local pipelines = {}

pipelines.names = {
  "unsharp", "harris", "stencil_chain", "local_laplacian", "bilateral_grid", "interpolate", "nl_means", "iir_blur",
  "max_filter", "hist", "lens_blur", "camera_pipe", "simulation",
}

---@param name string
---@return bench.Pipeline
function pipelines.get(name)
  return (require("bench.pipelines." .. name))
end

-- Gradients, hard edges and grain. In the right eye's view, bands of it lie at four distances.
local PICTURE = [[
  #include <hash.glsl>
  /// @param kind of [plain, holes, right, mosaic]
  vec4 picture(int kind) {
      ivec2 at = ivec2(umbra_xy);
      at.x = kind == 2 ? max(at.x - 4 - 12 * (at.y / 20 % 4), 0) : at.x;
      vec3 grain = vec3(umbra_random(at, 0), umbra_random(at, 1), umbra_random(at, 2));
      vec3 waves = sin(vec3(0.013, 0.021, 0.008) * float(at.x) + vec3(0.017, 0.006, 0.019) * float(at.y));
      vec3 color = 0.3 + 0.2 * waves + 0.25 * float((at.x / 23 ^ at.y / 37) & 1) + 0.12 * grain;
      if (kind == 3)
          return vec4(floor(512.0 * color[1 - at.x % 2 + at.y % 2]) / 65535.0);
      return vec4(color, kind != 1 || umbra_random(at, 3) < 0.06);
  }]]

---Its one or two input images, for a result of about this size.
---@param gpu umbra.Context
---@param pipeline bench.Pipeline|{ from: umbra.Format, input: string? }
---@param size integer[]
---@return umbra.Image, umbra.Image
function pipelines.inputs(gpu, pipeline, size)
  local kernel, kind = gpu:kernel { source = PICTURE }, pipeline.input
  local options = { size = kind == "mosaic" and { size[1] + 32, size[2] + 48 } or size, format = pipeline.from }
  local first = gpu:apply(kernel, kind ~= "stereo" and kind or "plain"):render(options)
  return first, kind == "stereo" and gpu:apply(kernel, "right"):render(options) or first
end

return pipelines
