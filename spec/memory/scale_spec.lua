local support = require "spec.support"
local umbra = require "umbra"

local MIB = 2 ^ 20

describe("at ten times the usual size,", function()
  local gpu = support.context()

  it("200 blurs need the memory of a few images", function()
    local recipe = gpu:solid { "#336699", size = { 64, 64 } }
    local out = recipe:matching()
    for _ = 1, 200 do
      recipe = recipe:blur(2)
    end
    local cb = gpu:schedule(function(cb) recipe:encode(cb, { dst = out }) end)
    assert.is_true(cb:stats().transient_bytes <= 3 * 64 * 64 * 16)
    support.expect(out, function() return { 0.2, 0.4, 0.6 } end)
  end)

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

  it("an image of 16384 x 16384 is right in its last pixel, and needs no second one", function()
    local own = umbra.context()
    local image = own:image { width = 16384, height = 16384, format = "r8" }
    own:schedule(function(cb) own:uv():add(image):invert():encode(cb, { dst = image }) end)
    assert.near(1, (image:pixel(0, 16383)), 1 / 255)
    assert.near(0.25, (image:pixel(12288, 16383)), 1 / 255)
    assert.is_true(own:stats().peak_bytes < 260 * MIB)
    own:close()
  end)

  it("an image that no allocation can hold is refused", function()
    local side = gpu.device.max_image_size
    local capped = umbra.context { budget = 64 * MIB }
    local message = support.fails(function() capped:image { width = side, height = side, format = "rgba32f" } end)
    assert.is_truthy(message:find "device's limit" or message:find "budget", message)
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
end)
