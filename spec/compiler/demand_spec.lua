-- Work follows demand: a crop computes its own pixels, and what they depend on.
local support = require "spec.support"

describe("demand", function()
  local gpu = support.context()

  local function run(recipe)
    local out = recipe:matching()
    return out, gpu:schedule(function(cb) recipe:encode(cb, { dst = out }) end):stats()
  end

  it("computes 64 pixels of a far crop of noise", function()
    local out, stats = run(gpu:perlin { cell = 20 }:crop({ 20000, 20000 }, { 8, 8 }))
    assert.same({ 1, 0 }, { stats.dispatches, stats.transient_bytes })
    support.expect(out, support.reader(gpu:perlin { cell = 20, origin = { 1000, 1000 }, size = { 8, 8 } }))
  end)

  it("reaches negative places of an endless value", function()
    support.expect(gpu:circle({ -3, -4 }, 2):crop({ -8, -8 }, { 9, 9 }), function(x, y)
      return math.sqrt((x - 4.5) ^ 2 + (y - 3.5) ^ 2) - 2
    end)
  end)

  it("computes a crop of a filter, and its border", function()
    local photo = gpu:image { width = 2000, height = 2000, format = "rgba16" }
    local _, stats = run(photo:box_blur(9):crop({ 900, 700 }, { 10, 20 }))
    assert.equal(16 * 10 * (20 + 2 * 9), stats.transient_bytes)
    _, stats = run(photo:exposure(1):blur(12):sharpen():resize { scale = 0.5 }:crop({ 500, 300 }, { 16, 16 }))
    assert.is_true(stats.transient_bytes < 2 ^ 20, stats.transient_bytes)
  end)

  it("makes one plan for a crop that moves", function()
    local photo = gpu:image { width = 300, height = 200 }
    for _, source in ipairs { gpu:perlin(), photo:blur(5):vignette(), photo:median():resize { scale = 0.7 } } do
      local plans = gpu:stats().plans
      for frame = 0, 20 do
        run(source:crop({ 9 * frame, 5 * frame }, { 30, 40 }))
      end
      assert.equal(plans + 1, gpu:stats().plans)
    end
  end)

  it("still computes all of what is also read whole", function()
    local ramp = gpu:uv { size = { 40, 4 } }:multiply(2)
    local out = ramp:add(ramp:crop({ 30, 0 }, { 10, 4 }):resize({ 40, 4 }, "nearest")):channel "r"
    support.expect(out, function(x) return (x + 0.5) / 20 + (30.5 + math.floor(x / 4)) / 20 end)
  end)
end)

describe("costly work", function()
  local gpu = support.context()

  -- It claims far more turns than it takes.
  local function claiming(turns, body)
    return gpu:kernel { source = ("/// @loops %d\n%s"):format(turns, body) }
  end

  local function submissions(recipe, out, times)
    return gpu:schedule(function(cb)
      for _ = 1, times or 1 do
        recipe():encode(cb, { dst = out })
      end
    end):stats().submissions
  end

  it("is split into blocks, with the same pixels", function()
    local heavy = claiming(1e9, "float heavy(float x) { return x + umbra_xy.x + 1000.0 * umbra_xy.y; }")
    local out = gpu:image { width = 150, height = 70, format = "r32f" }
    assert.is_true(submissions(function() return out:apply(heavy) end, out) > 8)
    support.expect(out, function(x, y) return x + 0.5 + 1000 * (y + 0.5) end, 0)
  end)

  it("is split between passes, and light work is not", function()
    local out = gpu:image { width = 8, height = 2, format = "r32f" }
    local count = claiming(3e7, "float count(float x) { return x + 1.0; }")
    assert.equal(1, submissions(function() return out:add(1) end, out, 500))
    assert.is_true(submissions(function() return out:apply(count) end, out, 500) > 1)
    support.expect(out, function() return 1000 end, 0)
  end)
end)
