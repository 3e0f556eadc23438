local support = require "spec.support"
local umbra = require "umbra"

local MIB = 2 ^ 20

describe("at ten times the usual size,", function()
  local gpu = support.context()

  -- A blur works at a fraction of the size that follows its sigma, and each size has its own memory.
  for _, case in ipairs { { "one sigma", step = 0, images = 3 }, { "many sigmas", step = 0.49, images = 8 } } do
    it("200 blurs of " .. case[1] .. " need the memory of a few images", function()
      local recipe = gpu:solid { "#336699", size = { 128, 128 } }
      local out = recipe:matching()
      for i = 1, 200 do
        recipe = recipe:blur(2 + i * case.step)
      end
      local cb = gpu:schedule(function(cb) recipe:encode(cb, { dst = out }) end)
      assert.is_true(cb:stats().transient_bytes <= case.images * 128 * 128 * 16)
      support.expect(out, function() return { 0.2, 0.4, 0.6 } end)
    end)
  end

  it("100,000 passes need two transients", function()
    local add, out = gpu:kernel "add", gpu:image { width = 2, height = 2, format = "r32f" }
    local cb = gpu:schedule(function(cb)
      local args = { a = out, b = 1 }
      for i = 1, 100000 do
        args.dst = i == 100000 and out or nil
        args.a = add:encode(cb, args)
      end
    end)
    assert.same({ 100000, 2 * 16 }, { cb:stats().passes, cb:stats().transient_bytes })
    support.expect(out, function() return 100000 end, 0)
  end)

  it("a chain 10,000 deep overflows no stack, even while it has no size", function()
    local recipe = gpu:add(0, 0)
    for _ = 1, 10000 do
      recipe = recipe:add(1)
    end
    support.expect(recipe:render { size = { 2, 2 } }, function() return 10000 end, 0)
  end)

  it("a chain takes ten times the instructions, Lua memory and dispatches, and no more GPU memory", function()
    local function cost(depth)
      local out, cb, instructions = gpu:image { width = 2, height = 2 }, gpu:command_buffer(), 0
      local recipe = out
      collectgarbage()
      collectgarbage "stop"
      local heap = collectgarbage "count"
      debug.sethook(function() instructions = instructions + 100 end, "", 100)
      for _ = 1, depth / 2 do
        recipe = recipe:add(recipe):invert()
      end
      recipe:encode(cb, { dst = out })
      debug.sethook()
      heap = collectgarbage "count" - heap
      collectgarbage "restart"
      return { instructions, heap, cb:stats().dispatches }, cb:stats().transient_bytes
    end
    cost(2)
    local usual, usual_bytes = cost(1024)
    local large, large_bytes = cost(10240)
    for i = 1, 3 do
      assert.is_true(usual[i] > 0 and large[i] <= 11 * usual[i], ("%g against %g"):format(large[i], usual[i]))
    end
    assert.equal(usual_bytes, large_bytes)
  end)

  it("an image of 16384 x 16384 is right in its last pixel, and needs no second one", function()
    local own = umbra.context()
    local image = own:image { width = 16384, height = 16384, format = "r8" }
    own:schedule(function(cb) own:uv():add(image):invert():encode(cb, { dst = image }) end)
    assert.near(1, (image:pixel(0, 16383)), 1 / 255)
    assert.near(0.25, (image:pixel(12288, 16383)), 1 / 255)
    assert.is_true(own:stats().peak_bytes < 260 * MIB)
    own:close()
  end)

  it("an image, buffer or transient that no allocation can hold is refused", function()
    local side = gpu.device.max_image_size
    local capped = umbra.context { budget = 64 * MIB }
    for _, make in ipairs {
      function() capped:image { width = side, height = side, format = "rgba32f" } end,
      function() capped:buffer { bytes = 2 ^ 40 } end,
      function() capped:uv { size = { side, side } }:mean():read() end,
    } do
      local message = support.fails(make)
      assert.is_truthy(message:find "device's limit" or message:find "budget", message)
    end
    assert.equal("abcd", capped:image { width = 1, height = 1, data = "abcd" }:read())
    capped:close()
  end)

  it("transients of ever new sizes do not pile up", function()
    for width = 1, 400 do
      local cb = gpu:command_buffer { fuse = false }
      gpu:uv():invert():encode(cb, { dst = gpu:image { width = width, height = 1 } })
      cb:commit():close()
    end
    local pooled = gpu:stats().pooled_bytes
    for width = 1, 400 do
      local cb = gpu:command_buffer { fuse = false }
      gpu:uv():invert():encode(cb, { dst = gpu:image { width = 401 - width, height = 2 } })
      cb:commit():close()
    end
    assert.is_true(gpu:stats().pooled_bytes < 2 * pooled)
  end)

  it("100,000 commits that are never polled hold no more memory than the first thousands", function()
    -- The validation layer keeps records of its own for each submission.
    local status, out, err = support.run_source([[
      local gpu = require("umbra").context()
      local add, count = gpu:kernel "add", gpu:image { width = 1, height = 1, format = "r32f" }
      local function commit(times)
        for _ = 1, times do
          gpu:schedule(function(cb) add:encode(cb, { a = count, b = 1, dst = count }) end)
        end
        local statm = io.open "/proc/self/statm"
        return collectgarbage "count" / 1024, statm and statm:read("*a"):match " (%d+)" / 256 or 0
      end
      local _, early = commit(10000)
      local heap, late = commit(90000)
      local stats = gpu:stats()
      print(count:pixel(0, 0), stats.in_flight, stats.peak_bytes, heap, late - early)
    ]], "UMBRA_VALIDATE=0 ASAN_OPTIONS=$ASAN_OPTIONS:quarantine_size_mb=1")
    assert.same({ 0, "" }, { status, err })
    local figures = {}
    for word in out:gmatch "%S+" do
      figures[#figures + 1] = tonumber(word)
    end
    assert.equal(100000, figures[1])
    assert.is_true(figures[2] <= 64 and figures[3] < 8 * MIB and figures[4] < 8 and figures[5] < 24, out)
  end)
end)
