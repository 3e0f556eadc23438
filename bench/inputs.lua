-- What the workloads start from.

---@class bench.Inputs
---@field gpu umbra.Context
---@field image umbra.Image
---@field smooth umbra.Image that image blurred, whose neighbouring pixels are as alike as a photo's
---@field levels umbra.Image that image, with mips
---@field mask umbra.Image
---@field keys umbra.Buffer with room for that image's pixels
---@field cube umbra.Image a colour table, 33 a side
---@field kernel fun(source: string): umbra.Kernel made once for each source

-- Noise alone would blur to one grey, on which any two blurs agree, so half of it is in blocks.
local RANDOM_PIXELS = [[
vec4 scramble(uvec2 at) {
    uint bits = (at.x * 0x9e3779b1u ^ at.y) * 0x85ebca6bu;
    bits = (bits ^ bits >> 15) * 0xc2b2ae35u;
    return unpackUnorm4x8(bits ^ bits >> 16);
}
vec4 random_pixels(float least_alpha) {
    vec4 noise = 0.5 * (scramble(uvec2(umbra_xy)) + scramble(uvec2(umbra_xy) / 97u + 50000u));
    return vec4(noise.rgb, max(noise.a, least_alpha));
}]]

local BLOBS = [[
float blobs() {
    vec2 p = umbra_xy;
    return step(0.3, sin(0.021 * p.x + 3.0 * sin(0.013 * p.y)) * sin(0.017 * p.y));
}]]

---@return string
local function warming_cube()
  local lines = { "LUT_3D_SIZE 33" }
  for i = 0, 33 ^ 3 - 1 do
    lines[#lines + 1] = ("%.5f %.5f %.5f"):format((i % 33 / 32) ^ 0.9, i // 33 % 33 / 32, (i // 1089 / 32) ^ 1.1)
  end
  return table.concat(lines, "\n")
end

---@param gpu umbra.Context
---@param size integer[]
---@param has_alpha? boolean else it is opaque, as no peer weights colour by alpha
---@return bench.Inputs
return function(gpu, size, has_alpha)
  local kernels = {}
  local function kernel(source)
    kernels[source] = kernels[source] or gpu:kernel { source = source }
    return kernels[source]
  end
  local image = gpu:apply(kernel(RANDOM_PIXELS), has_alpha and 0 or 1):render { size = size }
  local makers = {
    smooth = function() return image:blur(8):render() end,
    levels = function() return image:mips() end,
    mask = function() return gpu:apply(kernel(BLOBS)):render { size = size, format = "r8" } end,
    keys = function() return gpu:buffer { bytes = 4 * size[1] * size[2] } end,
    cube = function() return gpu:decode(warming_cube()) end,
  }
  -- Each is made when a workload first asks for it.
  return setmetatable({ gpu = gpu, kernel = kernel, image = image }, {
    __index = function(inputs, name)
      inputs[name] = makers[name]()
      return inputs[name]
    end,
  })
end
