-- Random command buffers against a model that runs their passes one by one. Every value is a
-- multiple of 1/255, which all formats hold, so rounding neither hides a fault nor feigns one.
local support = require "spec.support"

local WIDTH, HEIGHT, PASSES = 19, 10, 14
local SEEDS = tonumber(os.getenv "UMBRA_GRAPH_SEEDS") or 16

-- Each kernel maps levels 0..255 to levels, so nothing is clamped.
local LEVELS = "vec4 level(vec4 v) { return round(v * 255.0); }\n"
local sources = {
  combine = LEVELS .. [[
    /// @componentwise
    vec4 combine(vec4 a, vec4 b, vec4 c) { return vec4(ivec4(level(a) + 2.0 * level(b) + level(c)) & 255) / 255.0; }]],
  rotate = "vec4 rotate(vec4 a) { return a.gbar; }",
  green = "float green(vec2 a) { return a.y; }",
  pattern = LEVELS .. "vec4 pattern(float a) { return vec4(floor(umbra_xy), level(vec4(a)).x, umbra_size.x) / 255.0; }",
  shift = "vec4 shift(Image a, ivec2 by) { return umbra_fetch(a, ivec2(umbra_xy) + by); }",
}

local function pixels_of(level_at)
  local pixels = {}
  for i = 0, WIDTH * HEIGHT - 1 do
    pixels[i] = level_at(i % WIDTH, math.floor(i / WIDTH), i)
  end
  return pixels
end

local function stored(pixel, is_field)
  return is_field and { pixel[1], pixel[1], pixel[1], 255 } or pixel
end

local Graph = {}

function Graph:whole(count) return math.floor(self.random() * count) end
function Graph:one_of(list) return list[self:whole(#list) + 1] end

-- A value has `object`, to pass, and `pixels`, the levels that it should now hold.
function Graph:image_input()
  local recent = self.transients[#self.transients - self:whole(3)]
  return self:whole(4) > 0 and recent or self:whole(3) == 0 and self:one_of(self.transients) or self:one_of(self.images)
end

function Graph:input()
  if self:whole(4) > 0 then
    return self:image_input()
  end
  local level = self:whole(256)
  return { object = level / 255, is_field = true, pixels = pixels_of(function() return stored({ level }, true) end) }
end

function Graph:pass(name, args, is_field, level_at)
  local dst = self:whole(4) == 0 and self:one_of(self.images)
  local pixels = pixels_of(function(...) return stored(stored(level_at(...), is_field), dst and dst.is_field) end)
  args.dst = dst and dst.object or nil
  local written = self.kernels[name]:encode(self.cb, args)
  if dst then
    dst.pixels = pixels
  else
    self.transients[#self.transients + 1] = { object = written, is_field = is_field, pixels = pixels }
  end
end

local moves = {}

function moves.combine(graph)
  local a, b, c = graph:input(), graph:input(), graph:input()
  local args = { a = a.object, b = b.object, c = c.object }
  graph:pass("combine", args, a.is_field and b.is_field and c.is_field, function(_, _, i)
    local pixel = {}
    for channel = 1, 4 do
      pixel[channel] = (a.pixels[i][channel] + 2 * b.pixels[i][channel] + c.pixels[i][channel]) % 256
    end
    return pixel
  end)
end

function moves.rotate(graph)
  local a = graph:input()
  graph:pass("rotate", { a = a.object }, false, function(_, _, i)
    local pixel = a.pixels[i]
    return { pixel[2], pixel[3], pixel[4], pixel[1] }
  end)
end

function moves.green(graph)
  local a = graph:input()
  graph:pass("green", { a = a.object }, true, function(_, _, i) return { a.pixels[i][2] } end)
end

function moves.pattern(graph)
  local a = graph:input()
  graph:pass("pattern", { a = a.object }, false, function(x, y, i) return { x, y, a.pixels[i][1], WIDTH } end)
end

function moves.shift(graph)
  local a, dx, dy = graph:image_input(), graph:whole(WIDTH), graph:whole(HEIGHT)
  local args = { a = a.object, by = { dx, dy }, edge = "wrap", size = { WIDTH, HEIGHT } }
  graph:pass("shift", args, false, function(x, y) return a.pixels[(y + dy) % HEIGHT * WIDTH + (x + dx) % WIDTH] end)
end

function moves.copy(graph)
  local src, dst = graph:image_input(), graph:one_of(graph.images)
  local dx, dy = graph:whole(2) * graph:whole(WIDTH), graph:whole(2) * graph:whole(HEIGHT)
  graph.cb:copy { src = src.object, dst = dst.object, to = { dx, dy }, size = { WIDTH - dx, HEIGHT - dy } }
  dst.pixels = pixels_of(function(x, y, i)
    return x >= dx and y >= dy and stored(src.pixels[i - dy * WIDTH - dx], dst.is_field) or dst.pixels[i]
  end)
end

local odds = { "combine", "combine", "combine", "combine", "rotate", "green", "pattern", "shift", "shift", "copy" }

-- Returns the command buffer's stats.
local function check_graph(gpu, kernels, seed, fuse)
  local graph = setmetatable({ random = support.random(seed), kernels = kernels, images = {}, transients = {} },
    { __index = Graph })
  for i = 1, 4 do
    local format = graph:one_of(support.formats)
    local is_field = not format:find "rgba"
    local pixels = pixels_of(function()
      return stored({ graph:whole(256), graph:whole(256), graph:whole(256), graph:whole(256) }, is_field)
    end)
    local object = support.image(gpu, WIDTH, HEIGHT, format, function(x, y)
      local pixel = pixels[y * WIDTH + x]
      return { pixel[1] / 255, pixel[2] / 255, pixel[3] / 255, pixel[4] / 255 }
    end)
    graph.images[i] = { object = object, is_field = is_field, pixels = pixels }
  end
  graph.cb = gpu:command_buffer { fuse = fuse }
  for _ = 1, PASSES do
    moves[graph:one_of(odds)](graph)
  end
  moves.copy(graph)
  graph.cb:commit()
  for _, image in ipairs(graph.images) do
    support.expect(image.object, function(x, y)
      local pixel = image.pixels[y * WIDTH + x]
      return { pixel[1] / 255, pixel[2] / 255, pixel[3] / 255, pixel[4] / 255 }
    end, 0.25 / 255)
  end
  return graph.cb:stats()
end

describe("random pass graphs", function()
  local gpu = support.context()

  it("give the model's pixels, fused and unfused", function()
    local kernels, saved = {}, 0
    for name, source in pairs(sources) do
      kernels[name] = gpu:kernel { source = source }
    end
    for seed = 1, SEEDS do
      for fuse, sign in pairs { [true] = -1, [false] = 1 } do
        local passed, result = pcall(check_graph, gpu, kernels, seed, fuse)
        assert(passed, ("seed %d, fuse = %s: %s"):format(seed, tostring(fuse), tostring(result)))
        saved = saved + sign * result.dispatches
      end
    end
    assert.is_true(saved >= SEEDS, "too little was fused for this to test fusion")
  end)
end)
