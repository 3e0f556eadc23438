-- What a user's kernel can declare beside its arguments: a scale, several results, tiles, constants and bounds.
local support = require "spec.support"

describe("a user's kernel", function()
  local gpu = support.context()

  local function kernel(source) return gpu:kernel { source = source } end

  local function ramp(width, height)
    return support.image(gpu, width, height, "rgba32f", function(x, y) return { x, y, x * y, 1 } end)
  end

  local function stats_of(...)
    local cb = gpu:command_buffer()
    for _, recipe in ipairs { ... } do
      recipe:encode(cb, { dst = recipe:matching() })
    end
    return cb:stats()
  end

  describe("with a scale", function()
    local source = [[
      /// @param by = 2
      /// @scale src by
      /// @reach src 1
      vec4 pick(Image src, ivec2 by) { return umbra_fetch(src, by * ivec2(umbra_xy) + 1); }]]

    it("divides the size, rounding up", function()
      local picked = ramp(11, 9):apply(kernel(source), { 2, 3 })
      assert.same({ 6, 3 }, { picked.width, picked.height })
      support.expect(picked, function(x, y)
        local column, row = math.min(2 * x + 1, 10), 3 * y + 1
        return { column, row, column * row }
      end)
    end)

    it("computes only what a crop needs", function()
      local part = gpu:xy { size = { 2000, 2000 } }:apply(kernel(source)):crop({ 700, 300 }, { 4, 4 })
      assert.is_true(stats_of(part).transient_bytes < 4096)
      support.expect(part, function(x, y) return { 2 * (x + 700) + 1.5, 2 * (y + 300) + 1.5, 0 } end)
    end)

    it("works on a file in tiles", function()
      local path = support.folder() .. "/ramp.ktx2"
      ramp(70, 50):save(path)
      support.expect(gpu:open(path, { tile = 8 }):apply(kernel(source)), function(x, y)
        return { 2 * x + 1, 2 * y + 1, (2 * x + 1) * (2 * y + 1) }
      end)
    end)

    it("refuses a scale of 0 at the call", function()
      support.fails(function() ramp(4, 4):apply(kernel(source), 0) end, "'by'", "a scale")
    end)
  end)

  it("may give two channels", function()
    local pair = ramp(5, 4):apply(kernel "vec2 pair(vec4 src) { return vec2(src.b, -src.r); }")
    assert.equal("rg32f", pair.format)
    support.expect(pair, function(x, y) return { x * y, -x, 0 } end)
    support.expect(pair:flip():add(1), function(x, y) return { (4 - x) * y + 1, x - 3, 1 } end)
  end)

  describe("with `out` parameters", function()
    local source = "void split(vec4 src, out float low, float by, out vec2 rest) { low = src.r * by; rest = src.gb; }"

    it("gives a table of recipes, from one dispatch", function()
      local split = kernel(source)
      local parts = ramp(5, 4):apply(split, 3)
      assert.same({ "low", "rest" }, split.results)
      support.expect(parts.low, function(x) return 3 * x end)
      support.expect(parts.rest, function(x, y) return { y, x * y, 0 } end)
      local cb = gpu:command_buffer()
      parts.low:flip():add(parts.rest:flip()):encode(cb, { dst = ramp(5, 4) })
      assert.equal(1, select(2, cb:explain():gsub("void umbra%d+_split", "")))
    end)

    it("gives a table of transients when it is encoded, and takes no dst", function()
      local out, cb = ramp(5, 4), gpu:command_buffer()
      local parts = kernel(source):encode(cb, { src = ramp(5, 4), by = 2 })
      support.fails(function() kernel(source):encode(cb, { src = out, by = 2, dst = out }) end, "several results")
      parts.rest:add(parts.low):encode(cb, { dst = out })
      cb:commit()
      support.expect(out, function(x, y) return { y + 2 * x, x * y + 2 * x, 2 * x } end)
    end)
  end)

  it("may be a tile kernel, with constants", function()
    local sums = kernel [[
      /// @constant int RUN = 2
      shared float row[16 * RUN + 1];
      /// @reach src 1
      /// @workgroup 16, 1
      /// @pixels RUN, 1
      /// @emits float
      void sums(Image src) {
          ivec2 corner = umbra_group * ivec2(16 * RUN, 1);
          for (int x = int(gl_LocalInvocationID.x); x <= 16 * RUN; x += 16)
              row[x] = umbra_fetch(src, corner + ivec2(x, 0)).b;
          barrier();
          for (int x = int(gl_LocalInvocationID.x); x < 16 * RUN; x += 16)
              umbra_emit(corner + ivec2(x, 0), row[x] + row[x + 1]);
      }]]
    for _, run in ipairs { false, 3 } do
      local result = ramp(101, 3):apply(sums, { RUN = run or nil }):multiply(2)
      assert.same({ "r32f", 1 }, { result.format, stats_of(result).dispatches })
      support.expect(result, function(x, y) return 2 * y * (x + math.min(x + 1, 100)) end)
    end
  end)

  it("with bounds is part of a scene", function()
    local ring = kernel [[
      /// @distance
      /// @bounds center + [-1, 1] * (radius + 1)
      float ring(vec2 center, float radius) { return abs(distance(umbra_xy, center) - radius) - 1.0; }]]
    local function rings(count)
      local canvas = gpu:solid { color = 0, size = { 60, 20 } }
      for i = 1, count do
        canvas = gpu:apply(ring, { 12 * i - 6, 10 }, 4):fill(1, canvas)
      end
      return canvas:channel "r"
    end
    support.expect(rings(200), function(x, y)
      local away = math.abs(math.sqrt((x % 12 - 5.5) ^ 2 + (y - 9.5) ^ 2) - 4) - 1
      return math.min(math.max(0.5 - away, 0), 1)
    end)
    local compiles = gpu:stats().compiles
    rings(90):render()
    assert.same({ 1, compiles }, { stats_of(rings(200)).dispatches, gpu:stats().compiles })
  end)

  it("may have an overload", function()
    local folder = support.folder()
    support.write_file(folder .. "/three.glsl", "float sum(vec3 v) { return v.x + v.y + v.z; }")
    support.write_file(folder .. "/two.glsl",
      "/// @overload three.glsl if count(v) == 3\nfloat sum(vec2 v) { return v.x + v.y; }")
    local sum = gpu:kernel { file = folder .. "/two.glsl" }
    assert.equal(3, (gpu:apply(sum, { v = { 1, 2 }, size = { 1, 1 } }):pixel(0, 0)))
    assert.equal(7, (gpu:apply(sum, { v = { 1, 2, 4 }, size = { 1, 1 } }):pixel(0, 0)))
  end)

  it("is refused for a near miss of a tag, but not for another word", function()
    support.fails(function() kernel "/// @raech src 1\nvec4 f(Image src) { return vec4(1); }" end,
      "did you mean @reach")
    assert.is_truthy(kernel("/// @author nobody\nvec4 f(vec4 src) { return src; }").doc:find "@author")
  end)
end)
