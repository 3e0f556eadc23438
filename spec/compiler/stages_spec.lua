-- What the compiler does for a pipeline. A GPU's choices are tested on any device, in a process of their own.
local support = require "spec.support"

describe("tuned for a GPU,", function()
  it("stencils, moves and changes of scale share a dispatch, and give the pixels of `fuse = false`", function()
    local status, output, errors = support.run_source('dofile "spec/compiler/stages.lua"', "UMBRA_TUNE_FOR_GPU=1")
    assert.equal(0, status, errors)
    local count = 0
    for name, dispatches, worst in output:gmatch "(%S+) (%d+) (%S+)\n" do
      count = count + 1
      assert.is_true(tonumber(worst) < 1e-5, name .. " is off by " .. worst)
      assert.is_true(tonumber(dispatches) <= (name == "wrap_then_clamp" and 2 or 1), name)
    end
    assert.equal(30, count)
  end)

  it("a kernel that halves reads texels of 8 bytes from a tile, and others directly", function()
    local status, output, errors = support.run_source([[
      local gpu = require("umbra").context()
      local shrink = require("bench.pipelines.parts").shrink
      for _, format in ipairs { "rgba8", "rgba16", "rgba32f" } do
        local cb, half = gpu:command_buffer(), shrink(gpu:image { width = 64, height = 64, format = format })
        half:encode(cb, { dst = half:matching() })
        io.write(cb:explain():find "is in a shared tile" and "tile " or "direct ")
      end]], "UMBRA_TUNE_FOR_GPU=1")
    assert.equal(0, status, errors)
    assert.equal("direct tile direct ", output)
  end)
end)

describe("on any device,", function()
  local gpu = support.context()
  local function stats_of(recipe)
    local cb = gpu:command_buffer()
    recipe:encode(cb, { dst = gpu:image { width = recipe.width, height = recipe.height } })
    return cb:stats(), cb
  end

  it("moves are no dispatches of their own", function()
    local photo = gpu:image { width = 60, height = 40 }
    local moved = photo:invert():pad { margin = 4 }:flip():rotate(90):crop({ 1, 2 }, { 30, 30 }):gamma(2)
    assert.equal(1, stats_of(moved).dispatches)
    assert.equal(stats_of(photo:blur(3)).dispatches, stats_of(photo:blur(3):flip():rotate(-90)).dispatches)
  end)

  it("stencils whose windows shrink share two images", function()
    local value = gpu:image { width = 400, height = 300, format = "r32f" }:pad { margin = 64, edge = "clamp" }
    for _ = 1, 32 do
      value = value:convolve { weights = { 1, 0, 2, 3, 1, 0, 1, 4, 1 } }
    end
    assert.is_true(stats_of(value:crop({ 64, 64 }, { 400, 300 })).transient_bytes <= 2 * 528 * 428 * 4)
  end)

  it("two results of one input come from one dispatch", function()
    local photo = support.random_image(gpu, 9, 7, "rgba32f", support.random(3))
    local shared, a, b = photo:gamma(2), photo:matching(), photo:matching()
    local stats = gpu:schedule(function(cb)
      shared:invert():encode(cb, { dst = a })
      shared:brightness(2):encode(cb, { dst = b })
    end):stats()
    assert.equal(1, stats.dispatches)
    support.expect(a, support.reader(shared:invert():render()))
    support.expect(b, support.reader(shared:brightness(2):render()))
  end)

  it("`explain` says why a value is stored", function()
    local _, cb = stats_of(gpu:image { width = 8, height = 8 }:invert():normalize())
    assert.matches("is stored, because a compute, render or copy pass reads it", cb:explain(), 1, true)
  end)

  it("a profiled command buffer has a time for each step once it is done", function()
    local photo, cb = gpu:image { width = 64, height = 64 }, gpu:command_buffer { profile = true }
    photo:blur(9):encode(cb, { dst = photo:matching() })
    assert.is_nil(cb:explain():find " took ")
    cb:commit():wait()
    assert.equal(cb:stats().dispatches, select(2, cb:explain():gsub(" took %d+%.%d%d%d ms", "")))
  end)

  it("a kernel with @bytes is rounded whether or not it is stored", function()
    local third = gpu:kernel { source = "/// @bytes\nfloat third(float x) { return x / 3.0 - 0.1; }" }
    local ramp = support.image(gpu, 16, 1, "r32f", function(x) return x * 0.2703 end)
    for _, fuse in ipairs { true, false } do
      local out, cb = ramp:matching(), gpu:command_buffer { fuse = fuse }
      ramp:apply(third):multiply(255):encode(cb, { dst = out })
      assert.equal(fuse and 0 or 16, cb:commit():stats().transient_bytes)
      support.expect(out, function(x) return math.max(0, math.min(math.floor(255 * (x * 0.0901 - 0.1) + 0.5), 255)) end,
        1e-3)
    end
  end)
end)
