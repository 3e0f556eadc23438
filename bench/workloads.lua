-- The workloads. A target, on a GPU and on a software device, is `of_copy` (at most so many device
-- copies), `of_plain` (at most so many times the workload that `plain` names) or `of_peer` (at least
-- so many times as fast as the best peer).
local tools = require "bench.tools"

---@alias bench.Target { of_copy?: number, of_peer?: number, of_plain?: number }

---@class bench.Workload
---@field name string
---@field build fun(image: umbra.Image, inputs: bench.Inputs): umbra.Recipe|fun(cb: umbra.CommandBuffer)
---@field compared? fun(inputs: bench.Inputs, result: umbra.Image): umbra.Image|number[] with peers, if not its result
---@field size? integer[] of the result, where it is not the input's
---@field format? umbra.Format
---@field plain? string an earlier workload, which does this one's job in the simplest way
---@field weighs? boolean whether it weighs by alpha, and so is timed on a picture that has some as well
---@field gpu? bench.Target
---@field cpu? bench.Target

---@type bench.Workload[]
local workloads = {}

---@param name string
---@param facts table
---@param build fun(image: umbra.Image, inputs: bench.Inputs): any
local function add(name, facts, build)
  facts.name, facts.build = name, build
  workloads[#workloads + 1] = facts
end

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

local USERS_FILTER = [[
/// @reach src 3
vec4 users_filter(Image src) {
    vec4 sum = vec4(0);
    for (int y = -3; y <= 3; y++)
        for (int x = -3; x <= 3; x++)
            sum += float(9 + x - y) * umbra_weigh(umbra_fetch(src, ivec2(umbra_xy) + ivec2(x, y)));
    return umbra_unweigh(sum / 441.0);
}]]

local PIXELS_AS_KEYS = [[
layout(local_size_x = 32, local_size_y = 4) in;
uniform sampler2D src;
writeonly buffer Keys { uint keys[]; };
void main() {
    ivec2 at = ivec2(gl_GlobalInvocationID.xy) * ivec2(1, 4);
    vec4 rows[4];
    for (int i = 0; i < 4; i++) rows[i] = texelFetch(src, at + ivec2(0, i), 0);
    for (int i = 0; i < 4; i++) keys[(at.y + i) * textureSize(src, 0).x + at.x] = packUnorm4x8(rows[i]);
}]]

add("copy", {}, function(image) return image:brightness() end)
add("brightness-bare", {}, function(image, inputs)
  local grid = { image.width, image.height // 4 }
  return { encode = function(_, cb, args) inputs.kernel(BARE_BRIGHTNESS):encode(cb,
    { src = image, dst = args.dst, grid = grid }) end }
end)
add("brightness", { plain = "brightness-bare", gpu = { of_copy = 1.3, of_peer = 1 }, cpu = { of_plain = 1.25 } },
  function(image) return image:brightness(141 / 128) end)
add("grade", { gpu = { of_copy = 1.4 }, cpu = { of_peer = 8 } }, tools.grade)
add("lut", { gpu = { of_copy = 3 } }, function(image, inputs) return image:lut(inputs.cube) end)
add("lut-smooth", { gpu = { of_copy = 3 } }, function(_, inputs) return inputs.smooth:lut(inputs.cube) end)

for _, sigma in ipairs { 0.6, 1, 2, 4, 32 } do
  local cpu = sigma == 4 and { of_copy = 3 } or sigma == 32 and { of_peer = 3 } or nil
  add("blur-" .. sigma, { gpu = { of_copy = sigma <= 1 and 2 or 3.5, of_peer = 1 }, cpu = cpu },
    function(image) return image:blur(sigma) end)
end
add("linear-blur-4", { plain = "blur-4", gpu = { of_plain = 1.15 } },
  function(image) return image:to_linear():blur(4):to_srgb() end)

for _, name in ipairs { "dilate", "box_blur" } do
  for _, row in ipairs { { 1, 2 }, { 8, 3 }, { 64, 8 }, { 1000, 8 } } do
    add(name .. "-" .. row[1], { gpu = { of_copy = row[2], of_peer = 1 }, weighs = true },
      function(image) return image:apply(name, row[1]) end)
  end
end
add("dilate-disc-64", { gpu = { of_copy = 60 } }, function(image) return image:dilate(64, "disc") end)

for _, row in ipairs { { 3, 1.5 }, { 7, 2 }, { 15, 2 } } do
  local weights = {}
  for i = 1, row[1] ^ 2 do
    weights[#weights + 1] = 1 + i % 4 -- no side is a multiple of 4, so these are not separable
  end
  add("convolve-" .. row[1], { gpu = { of_peer = row[2] }, weighs = true },
    function(image) return image:convolve { weights = weights, normalize = true } end)
end
add("users-7", { plain = "convolve-7", gpu = { of_plain = 1.25 } },
  function(image, inputs) return image:apply(inputs.kernel(USERS_FILTER)) end)
add("sobel", { gpu = { of_peer = 1 }, weighs = true }, function(image) return image:sobel "y":multiply(4) end)
for _, radius in ipairs { 1, 2, 5, 10 } do
  add("median-" .. radius, { gpu = { of_peer = radius <= 2 and 1.5 or 8 }, weighs = true },
    function(image) return image:median(radius) end)
end
-- Libraries measure a difference in colour in different ways. With a wide range their pictures agree.
for _, sigma in ipairs { 1, 3 } do
  add("bilateral-" .. sigma, { gpu = { of_peer = 1.5 }, weighs = true }, function(image)
    return image:bilateral(sigma, 2)
  end)
end

add("rotate-90", { gpu = { of_peer = 1 } }, function(image) return image:rotate(90) end)
for _, row in ipairs { { "area", gpu = { of_peer = 1 } }, { "cubic", gpu = { of_peer = 8 } },
  { "lanczos", cpu = { of_copy = 2.5 } } } do
  add("resize-" .. row[1], row, function(image) return image:resize { scale = 0.25, filter = row[1] } end)
end

---@param name string
---@return fun(image: umbra.Image): fun(cb: umbra.CommandBuffer)
local function reduction(name)
  return function(image)
    return function(cb) image.context:kernel(name):encode(cb, { src = image }) end
  end
end

add("histogram", { gpu = { of_peer = 1 }, compared = function(inputs) return inputs.image:histogram().g end },
  reduction "histogram")
add("measure", { gpu = { of_copy = 0.75, of_peer = 1 }, compared = function(inputs)
  local found = inputs.image:measure()
  return { 255 * found.min[2], 255 * found.max[2], 255 * found.mean[2] }
end }, reduction "measure")
add("mean", { gpu = { of_peer = 1 }, size = { 1, 1 }, format = "rgba32f",
  compared = function(_, mean) return { 255 * mean:measure().mean[2] } end }, function(image) return image:mean() end)
add("normalize", { gpu = { of_copy = 2 } }, function(image) return image:normalize() end)
-- NPP numbers the parts in another order, so only their count is compared.
add("label", { gpu = { of_peer = 1 }, format = "r32f",
  compared = function(_, labels) return { labels:measure().max[1] } end },
  function(_, inputs) return inputs.mask:label() end)
-- NPP rounds luma to 8 bits, which moves the edges of noise, and keeps more weak edges than touch a strong one.
-- So the percentage of strong edges is compared.
add("canny", { gpu = { of_peer = 1 }, format = "r8",
  compared = function(inputs) return { 100 * inputs.image:canny(0.2, 0.2, 0):measure().mean[1] } end },
  function(image) return image:canny(0.1, 0.2, 0) end)
add("to_hsv", { gpu = { of_peer = 1 } }, function(image) return image:to_hsv():divide { 360, 1, 1 } end)
add("to_ycbcr", { gpu = { of_peer = 1 } },
  function(image) return image:to_ycbcr { matrix = 601, range = "limited" } end)
-- NPP takes its colours to be linear already, and so does less.
add("to_lab", { gpu = { of_peer = 1 }, compared = function(inputs)
  return inputs.image:to_srgb():to_lab():add { 0, 128, 128 }:divide { 100, 255, 255 }:render { format = "rgba8" }
end }, function(image) return image:to_lab() end)
-- NPP does not antialias, so the means of blocks are compared.
add("perspective", { gpu = { of_peer = 1 },
  compared = function(_, moved) return moved:resize { scale = 1 / 32, filter = "area" }:render() end }, function(image)
  local side = image.width
  return image:perspective { from = { { side / 4, 0 }, { 3 * side / 4, 0 }, { side, side }, { 0, side } },
    size = { side, side } }
end)
-- Each pixel is a key, and the peer too sorts a fresh copy each time.
add("sort", { gpu = { of_peer = 0.5 },
  compared = function(inputs) return inputs.image:matching { data = inputs.keys:read() } end }, function(image, inputs)
  return function(cb)
    local grid = { image.width, image.height // 4 }
    inputs.kernel(PIXELS_AS_KEYS):encode(cb, { src = image, keys = inputs.keys, grid = grid })
    inputs.gpu:kernel "sort":encode(cb, { keys = inputs.keys, type = "uint" })
  end
end)
add("mips", { gpu = { of_copy = 1 } }, function(_, inputs)
  return function(cb) inputs.gpu:kernel "mips":encode(cb, { src = inputs.levels, dst = inputs.levels }) end
end)
add("bc7", {}, reduction "compress")

add("distance", { gpu = { of_peer = 1 }, format = "r32f" }, function(_, inputs)
  return inputs.mask:distance { signed = false }
end)
add("bezier", { gpu = { of_copy = 10 } }, function(image, inputs)
  local function at(x, y) return { x * image.width, y * image.height } end
  return inputs.gpu:bezier(at(0.1, 0.7), at(0.4, -0.4), at(0.6, 1.4), at(0.9, 0.3), 5)
end)
add("worley-3x3", {}, function(_, inputs) return inputs.gpu:apply(inputs.kernel(PLAIN_WORLEY)) end)
add("worley", { plain = "worley-3x3", gpu = { of_plain = 1.5 }, cpu = { of_peer = 10 } },
  function(_, inputs) return inputs.gpu:worley { cell = 50 } end)
add("worley-800x512", { size = { 800, 512 } }, function(_, inputs) return inputs.gpu:worley { cell = 50 } end)
add("perlin", { cpu = { of_peer = 1 } }, function(_, inputs) return inputs.gpu:perlin { cell = 50 } end)

return workloads
