local support = require "spec.support"

describe("blit commands", function()
  local gpu = support.context()

  local function copy(args) gpu:schedule(function(cb) cb:copy(args) end) end
  local function fill(args) gpu:schedule(function(cb) cb:fill(args) end) end

  it("read and write parts of a buffer, which starts as zeros", function()
    local buffer = gpu:buffer { bytes = 7 }
    assert.equal("\0\0abc\0\0", buffer:write("abc", 2):read())
    assert.equal("bc", buffer:read(3, 2))
    support.fails(function() buffer:write("abc", 5) end, "7")
    support.fails(function() buffer:read(5, 3) end, "'bytes'")
  end)

  it("fill a buffer, or part of it", function()
    local buffer = gpu:buffer { bytes = 14 }
    fill { dst = buffer, value = 0x61616161 }
    fill { dst = buffer, value = 0x65646362, to = 4, size = 4 }
    assert.equal("aaaabcdeaaaaaa", buffer:read())
    support.fails(function() fill { dst = buffer, to = 2 } end, "multiples of 4")
    support.fails(function() fill { dst = buffer, to = 12, size = 4 } end, "do not fit in 'dst', which has 14")
    support.fails(function() fill { dst = buffer, value = -1 } end, "'value'")
  end)

  it("copy bytes, even over themselves", function()
    local a, b = gpu:buffer { data = "abcdefg" }, gpu:buffer { data = "-----" }
    copy { src = a, dst = b, from = 1, to = 2, size = 3 }
    copy { src = a, dst = a, to = 2, size = 5 }
    assert.same({ "--bcd", "ababcde" }, { b:read(), a:read() })
    support.fails(function() copy { src = a, dst = b } end, "7 bytes at offset 0 do not fit in 'dst'")
  end)

  for _, format in ipairs(support.formats) do
    it("copy regions of " .. format .. " between images and buffers", function()
      local image, at = support.random_image(gpu, 7, 5, format, support.random(1))
      local other, other_at = support.random_image(gpu, 6, 6, format, support.random(2))
      local buffer = gpu:buffer { bytes = 16 + 3 * 2 * 16 }
      gpu:schedule(function(cb)
        cb:copy { src = image, dst = other, from = { 4, 3 } }
        cb:copy { src = image, dst = buffer, from = { 1, 1 }, to = 16, size = { 3, 2 } }
        cb:copy { src = buffer, dst = other, from = 16, to = { 3, 4 } }
        cb:copy { src = image, dst = image, to = { 1, 1 }, size = { 6, 4 } }
      end)
      support.expect(other, function(x, y)
        return x < 3 and y < 2 and at(x + 4, y + 3) or x >= 3 and y >= 4 and at(x - 2, y - 3) or other_at(x, y)
      end, 0)
      support.expect(image, function(x, y) return x > 0 and y > 0 and at(x - 1, y - 1) or at(x, y) end, 0)
    end)
  end

  it("convert formats, and take transients", function()
    local field = support.image(gpu, 4, 3, "r32f", function(x, y) return (x + y) / 8 end)
    local whole, part = field:matching { format = "rgba8" }, field:matching { format = "rgba16" }
    gpu:schedule(function(cb)
      cb:copy { src = field, dst = whole }
      cb:copy { src = field:multiply(0.5), dst = part, from = { 2, 0 }, to = { 1, 0 } }
    end)
    support.expect(whole, function(x, y) return (x + y) / 8 end)
    support.expect(part, function(x, y) return (x == 1 or x == 2) and (x + 1 + y) / 16 or { 0, 0, 0, 0 } end)
  end)

  it("read an image as it is at that point", function()
    local image, before, after, transient = gpu:image { width = 3, height = 1, format = "r8", data = "abc" }
    gpu:schedule_and_wait(function(cb)
      before = cb:read(image)
      cb:copy { src = gpu:buffer { data = "xyz" }, dst = image }
      after = cb:read(image)
      transient = cb:read(gpu:kernel "solid":encode(cb, { color = { 1, 2, 3, 4 }, size = { 1, 1 } }))
    end)
    assert.same({ "abc", "xyz" }, { before:read(), after:read() })
    assert.same({ 1, 2, 3, 4 }, support.unpack("rgba32f", transient:read()))
  end)

  it("refuse what does not fit, and leave the command buffer usable", function()
    local small, large = gpu:image { width = 2, height = 2 }, gpu:image { width = 4, height = 4, data = ("x"):rep(64) }
    local buffer = gpu:buffer { bytes = 64 }
    gpu:schedule(function(cb)
      local function refuses(args, ...) support.fails(function() cb:copy(args) end, ...) end
      refuses({ src = large, dst = small }, "4 x 4 pixels at (0, 0) do not fit in 'dst', which is 2 x 2")
      refuses({ src = small, dst = large, from = { 2, 0 } }, "do not fit in 'src'")
      refuses({ src = small, dst = large, to = { -1, 0 } }, "'to'")
      refuses({ src = small, dst = large, size = { 0, 1 } }, "'size'")
      refuses({ src = small, dst = buffer, to = 2 }, "multiple of 4")
      refuses({ src = large, dst = buffer, to = 4 }, "64 bytes at offset 4 do not fit")
      refuses({ src = buffer, dst = large, size = { 2 ^ 31 - 1, 2 ^ 31 - 1 } }, "do not fit")
      refuses({ src = small }, "missing argument 'dst'")
      refuses({ src = "small", dst = large }, "'src' must be an image or a buffer")
      cb:copy { src = large, dst = small, size = { 2, 2 } }
    end)
    assert.equal(("x"):rep(16), small:read())
  end)
end)
