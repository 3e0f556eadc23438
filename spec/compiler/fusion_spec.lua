local support = require "spec.support"

describe("the pass compiler", function()
  local gpu = support.context()
  local function columns() return support.image(gpu, 19, 11, "r32f", function(x) return x end) end
  local shift = gpu:kernel {
    source = "float shift(Image src) { return umbra_fetch(src, ivec2(umbra_xy) + ivec2(1, 0)).x; }",
  }

  -- Checks a field against a function of the column. Returns the command buffer's stats.
  local function run(recipe, expected, fuse)
    local out, cb = gpu:image { width = 19, height = 11, format = "r32f" }, gpu:command_buffer { fuse = fuse }
    recipe:encode(cb, { dst = out })
    cb:commit()
    support.expect(out, expected, 1e-6)
    return cb:stats()
  end

  it("makes one dispatch of a graph with shared results, and one a pass with fuse = false", function()
    local shared = columns():add(1)
    local recipe = shared:multiply(2):add(shared:multiply(shared))
    local function expected(x) return 2 * (x + 1) + (x + 1) ^ 2 end
    local fused, unfused = run(recipe, expected), run(recipe, expected, false)
    assert.same({ 4, 1, 0 }, { fused.passes, fused.dispatches, fused.transient_bytes })
    assert.same({ 4, 4, 2 }, { unfused.passes, unfused.dispatches, unfused.barriers })
  end)

  it("fuses a sampling pass with those after it, and with cheap ones before", function()
    local function next_column(x) return math.min(x + 1, 18) end
    assert.equal(1, run(columns():apply(shift):add(1), function(x) return next_column(x) + 1 end).dispatches)
    assert.equal(1, run(columns():add(1):apply(shift), function(x) return next_column(x) + 1 end).dispatches)
  end)

  it("drops passes that nothing reads", function()
    local cb = gpu:command_buffer()
    columns():add(1):apply(shift):encode(cb)
    local stats = cb:commit():stats()
    assert.same({ 2, 0, 0 }, { stats.passes, stats.dispatches, stats.transient_bytes })
  end)

  it("keeps apart two kernels' names, and includes a helper once", function()
    local function kernel(value)
      return gpu:kernel { source = ([[
        #include <color.glsl>
        #define GAIN %d.0
        struct Pair { float x, gain; };
        const float gain = GAIN;
        float helper(Pair pair) { return pair.x * pair.gain + gain; }
        float same(float x) { return helper(Pair(x, gain)) + umbra_luma(vec3(0)); }
      ]]):format(value) }
    end
    local recipe = columns():apply(kernel(2)):apply(kernel(3))
    assert.equal(1, run(recipe, function(x) return (2 * x + 2) * 3 + 3 end).dispatches)
  end)

  it("starts a kernel's file-level variable afresh for each pixel and each pass", function()
    local count = gpu:kernel { source = "float calls = 0.0; float count(float x) { calls += 1.0; return x + calls; }" }
    run(columns():apply(count):apply(count), function(x) return x + 2 end)
  end)

  it("starts another dispatch after 16 images", function()
    for images, dispatches in pairs { [16] = 1, [17] = 2, [40] = 3 } do
      local sum = columns()
      for _ = 2, images do
        sum = sum:add(columns())
      end
      assert.equal(dispatches, run(sum, function(x) return x * images end).dispatches)
    end
  end)

  it("splits a very long chain into a few dispatches", function()
    local sum = columns()
    for i = 1, 65 do
      sum = sum:add(i)
    end
    local dispatches = run(sum, function(x) return x + 65 * 66 / 2 end).dispatches
    assert.is_true(dispatches >= 2 and dispatches <= 4, dispatches)
  end)

  it("keeps heavy kernels apart, so that each compiles once", function()
    local function instructions(fuse)
      local curves, cb = columns(), gpu:command_buffer { fuse = fuse }
      for i = 1, 4 do
        curves = curves:union(gpu:bezier({ i, 0 }, { 3, 9 }, { 9, 3 }, { 12, i }))
      end
      curves:encode(cb, { dst = curves:matching() })
      return cb:prepare():stats().spirv_instructions
    end
    assert.is_true(instructions(true) < 3 * instructions(false))
  end)

  for name, tag in pairs { declared = "/// @loops 20000\n", unknown = "" } do
    it(("never lets a device cut short loops of %s length"):format(name), function()
      local count = gpu:kernel { source = tag .. [[
        float count(float x, int steps) {
            for (int i = 0; i < steps; i++) x = floor(x) + 1.0;
            return x;
        }
      ]] }
      local recipe = columns()
      for _ = 1, 5 do
        recipe = recipe:apply(count, 20000)
      end
      run(recipe, function(x) return x + 100000 end)
    end)
  end
end)
