-- The workloads and their inputs. A target, on a GPU and on a software device, is `of_copy` (at most
-- so many device copies), `of_plain` (at most so many times the workload that `plain` names) or
-- `of_peer` (at least so many times as fast as the best peer).
local tools = require "bench.tools"

---@class bench.Workload
---@field name string
---@field build fun(inputs: bench.Inputs): umbra.Recipe
---@field size? integer[] of the result, where it is not the input's
---@field format? umbra.Format
---@field plain? string an earlier workload, which does this one's job in the simplest way
---@field gpu? { of_copy?: number, of_peer?: number, of_plain?: number }
---@field cpu? { of_copy?: number, of_peer?: number, of_plain?: number }

---@class bench.Inputs
---@field gpu umbra.Context
---@field image umbra.Image
---@field mask umbra.Image
---@field bare_brightness umbra.Kernel

local workloads = {}

---An idle GPU lowers its clock, and takes a while to raise it again.
local WARM_UP_MS = 500

-- Noise alone would blur to one grey, on which any two blurs agree, so half of it is in blocks.
-- It is opaque, as no peer weights colour by alpha; umbra takes no short cut for that.
local RANDOM_PIXELS = [[
vec3 scramble(uvec2 at) {
    uint bits = (at.x * 0x9e3779b1u ^ at.y) * 0x85ebca6bu;
    bits = (bits ^ bits >> 15) * 0xc2b2ae35u;
    return unpackUnorm4x8(bits ^ bits >> 16).rgb;
}
vec4 random_pixels() {
    return vec4(0.5 * (scramble(uvec2(umbra_xy)) + scramble(uvec2(umbra_xy) / 97u + 50000u)), 1);
}]]

local BLOBS = [[
float blobs() {
    vec2 p = umbra_xy;
    return step(0.3, sin(0.021 * p.x + 3.0 * sin(0.013 * p.y)) * sin(0.017 * p.y));
}]]

-- What the driver makes of a shader with nothing of umbra's in it.
local BARE_BRIGHTNESS = [[
layout(local_size_x = 16, local_size_y = 8) in;
layout(rgba8) uniform readonly image2D src;
layout(rgba8) uniform writeonly image2D dst;
void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, 4);
    vec4 rows[4];
    for (int i = 0; i < 4; i++) rows[i] = imageLoad(src, at + ivec2(0, i));
    for (int i = 0; i < 4; i++) imageStore(dst, at + ivec2(0, i), rows[i] * vec4(vec3(141.0 / 128.0), 1));
}]]

-- The usual inexact search, with a cheap hash, as the yardstick for our exact one.
local PLAIN_WORLEY = [[
/// @loops 0
float plain_worley() {
    vec2 p = umbra_xy / 50.0, home = floor(p);
    float nearest = 8.0;
    for (int i = 0; i < 9; i++) {
        vec2 cell = home + vec2(i % 3 - 1, i / 3 - 1);
        uint bits = uint(int(cell.x)) * 0x9e3779b1u + uint(int(cell.y)) * 0x85ebca6bu;
        bits = (bits ^ bits >> 15) * 0xc2b2ae35u;
        vec2 offset = cell + vec2(bits >> 16, bits & 0xffffu) / 65536.0 - p;
        nearest = min(nearest, dot(offset, offset));
    }
    return sqrt(nearest);
}]]

---@param gpu umbra.Context
---@param size integer[]
---@return bench.Inputs
function workloads.inputs(gpu, size)
  return {
    gpu = gpu,
    bare_brightness = gpu:kernel { source = BARE_BRIGHTNESS },
    image = gpu:apply(gpu:kernel { source = RANDOM_PIXELS }):render { size = size },
    mask = gpu:apply(gpu:kernel { source = BLOBS }):render { size = size, format = "r8" },
  }
end

---@param filter string
---@return fun(inputs: bench.Inputs): umbra.Recipe
local function quarter(filter)
  return function(inputs) return inputs.image:resize { scale = 0.25, filter = filter } end
end

---@param inputs bench.Inputs
---@return umbra.Recipe
local function worley(inputs)
  return inputs.gpu:worley { cell = 50 }
end

---Stands in for a recipe, so that the shader writes straight into `dst`.
---@param inputs bench.Inputs
---@return table
local function bare_brightness(inputs)
  local src = inputs.image
  return {
    encode = function(_, cb, args)
      inputs.bare_brightness:encode(cb, { src = src, dst = args.dst, grid = { src.width, src.height // 4 } })
    end,
  }
end

---@type bench.Workload[]
workloads.list = {
  { name = "copy", build = function(inputs) return inputs.image:brightness() end },
  { name = "brightness-bare", build = bare_brightness },
  {
    name = "brightness", plain = "brightness-bare", gpu = { of_copy = 1.3, of_peer = 1 }, cpu = { of_plain = 1.25 },
    build = function(inputs) return inputs.image:brightness(141 / 128) end,
  },
  {
    name = "grade", gpu = { of_copy = 1.4, of_peer = 8 }, cpu = { of_peer = 10 },
    build = function(inputs) return tools.grade(inputs.image) end,
  },
  { name = "blur-1", build = function(inputs) return inputs.image:blur(1) end },
  {
    name = "blur-4", gpu = { of_peer = 3 }, cpu = { of_peer = 1 },
    build = function(inputs) return inputs.image:blur(4) end,
  },
  {
    name = "blur-32", gpu = { of_copy = 5 }, cpu = { of_peer = 30 },
    build = function(inputs) return inputs.image:blur(32) end,
  },
  { name = "resize-area", gpu = { of_peer = 1 }, build = quarter "area" },
  { name = "resize-cubic", gpu = { of_peer = 8 }, build = quarter "cubic" },
  { name = "resize-lanczos", cpu = { of_peer = 2 }, build = quarter "lanczos" },
  {
    name = "distance", gpu = { of_peer = 1 }, format = "r32f",
    build = function(inputs) return inputs.mask:distance { signed = false } end,
  },
  {
    name = "worley-3x3",
    build = function(inputs) return inputs.gpu:apply(inputs.gpu:kernel { source = PLAIN_WORLEY }) end,
  },
  { name = "worley", plain = "worley-3x3", gpu = { of_plain = 1.5 }, cpu = { of_peer = 10 }, build = worley },
  { name = "worley-800x512", size = { 800, 512 }, build = worley },
  { name = "perlin", cpu = { of_peer = 1 }, build = function(inputs) return inputs.gpu:perlin { cell = 50 } end },
}

---Milliseconds for one run: the mean of enough of them, in one submission, to hide its latency.
---@param workload bench.Workload
---@param inputs bench.Inputs
---@return number milliseconds, umbra.Image result
function workloads.time(workload, inputs)
  local recipe, gpu = workload.build(inputs), inputs.gpu
  local size = workload.size or { recipe.width or inputs.image.width, recipe.height or inputs.image.height }
  local dst = gpu:image { width = size[1], height = size[2], format = workload.format }
  local function mean_of(runs)
    local cb <close> = gpu:command_buffer()
    for _ = 1, runs do
      -- A new recipe each time, as one recipe's inner passes are encoded only once.
      workload.build(inputs):encode(cb, { dst = dst })
    end
    cb:prepare()
    return tools.time(function() cb:commit():wait() end) / runs
  end
  mean_of(1)
  local runs, warm_at = 2, tools.now() + WARM_UP_MS
  repeat
    runs = math.max(2, math.min(200, math.ceil(30 / mean_of(runs))))
  until tools.now() > warm_at
  return tools.median(function() return mean_of(runs) end), dst
end

return workloads
