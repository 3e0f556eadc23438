local support = require "spec.support"

describe("a command buffer", function()
  local gpu = support.context()
  local function ramp(format)
    return support.image(gpu, 6, 4, format or "rgba8", function(x, y) return { x / 5, y / 3, 0.2, 1 } end)
  end

  it("counts its passes and dispatches, and is timed once done", function()
    local out, cb = gpu:image { width = 17, height = 13 }, gpu:command_buffer()
    gpu:uv():brightness(0.5):invert():encode(cb, { dst = out })
    local stats = cb:stats()
    assert.same({ 3, 1, 0 }, { stats.passes, stats.dispatches, stats.transient_bytes })
    assert.is_nil(stats.gpu_ms)
    local earlier_ms = gpu:stats().gpu_ms
    assert.is_true(cb:commit():wait())
    assert.is_true(cb:stats().gpu_ms >= 0)
    assert.near(cb:stats().gpu_ms, gpu:stats().gpu_ms - earlier_ms, 1e-6)
    support.expect(out, function(x, y) return { 1 - (x + 0.5) / 34, 1 - (y + 0.5) / 26, 1 } end)
  end)

  it("may be empty", function()
    local cb = gpu:schedule_and_wait(function() end)
    assert.is_true(cb:done())
    assert.equal(0, cb:stats().dispatches)
  end)

  it("is committed once", function()
    local out, cb = ramp(), gpu:command_buffer():commit()
    support.fails(function() cb:commit() end, "already committed")
    support.fails(function() cb:prepare() end, "already committed")
    support.fails(function() cb:on_complete(print) end, "already committed")
    support.fails(function() cb:read(out) end, "already committed")
    support.fails(function() gpu:kernel("uv"):encode(cb, { dst = out }) end, "already committed")
  end)

  it("is not done, and cannot be waited for, before the commit", function()
    local cb = gpu:command_buffer()
    assert.is_false(cb:done())
    support.fails(function() cb:wait() end, "not committed")
    support.fails(function() cb:commit():wait(-1) end, "'seconds'", "-1")
  end)

  it("compiles in prepare, which runs nothing and lets encoding go on", function()
    local out, cb = gpu:image { width = 2, height = 2 }, gpu:command_buffer()
    gpu:kernel { source = "vec4 prepared() { return vec4(0.2, 0.4, 0.6, 1); }" }:encode(cb, { dst = out })
    assert.equal(cb, cb:prepare())
    support.expect(out, function() return { 0, 0, 0, 0 } end)
    out:invert():encode(cb, { dst = out })
    local compiles = cb:prepare() and gpu:stats().compiles
    cb:commit()
    assert.equal(compiles, gpu:stats().compiles)
    support.expect(out, function() return { 0.8, 0.6, 0.4 } end)
  end)

  it("explains its passes, its dispatches and their GLSL", function()
    local image, cb = ramp(), gpu:command_buffer()
    image:contrast(2):encode(cb)
    image:brightness(0.5):invert():encode(cb, { dst = image })
    local text = cb:explain()
    assert.matches("contrast%(image0%)  %-%- dead", text)
    assert.matches("dispatch brightness + invert -> image0", text, 1, true)
    assert.matches("src.rgb * factor", text, 1, true)
    assert.equal(text, cb:commit():explain())
  end)

  it("prints how far it has come", function()
    local cb = gpu:command_buffer()
    ramp():invert():invert():encode(cb)
    assert.equal("command buffer (2 passes, encoding)", tostring(cb))
    cb:commit():wait()
    assert.equal("command buffer (2 passes, done)", tostring(cb))
    cb:close()
    assert.equal("command buffer (closed)", tostring(cb))
  end)

  it("reads an image as it is at that point", function()
    local image, cb = ramp(), gpu:command_buffer()
    local original = image:read()
    local before = cb:read(image)
    image:invert():encode(cb, { dst = image })
    local after, of_recipe = cb:read(image), cb:read(image:invert())
    support.fails(function() before:read() end, "not committed")
    cb:commit():wait()
    assert.equal(original, before:read())
    assert.equal(image:read(), after:read())
    assert.equal(original, of_recipe:read())
  end)

  describe("copies", function()
    it("a rectangle, and leaves the rest", function()
      local src, dst = ramp(), gpu:image { width = 5, height = 5 }
      gpu:schedule(function(cb) cb:copy { src = src, dst = dst, from = { 1, 2 }, to = { 2, 0 }, size = { 3, 2 } } end)
      support.expect(dst, function(x, y)
        return x >= 2 and y < 2 and { (x - 1) / 5, (y + 2) / 3, 0.2 } or { 0, 0, 0, 0 }
      end)
    end)

    it("between formats", function()
      local src, whole, part = ramp "rgba32f", ramp():matching(), gpu:image { width = 9, height = 4, format = "r8" }
      gpu:schedule(function(cb)
        cb:copy { src = src, dst = whole }
        cb:copy { src = src, dst = part, to = { 3, 0 } }
      end)
      support.expect(whole, support.reader(src))
      support.expect(part, function(x) return math.max(x - 3, 0) / 5 end)
    end)

    it("between overlapping parts of one image or buffer", function()
      local image, buffer = ramp(), gpu:buffer { data = "abcdefgh" }
      gpu:schedule(function(cb)
        cb:copy { src = image, dst = image, to = { 1, 0 }, size = { 5, 4 } }
        cb:copy { src = buffer, dst = buffer, to = 2, size = 6 }
      end)
      support.expect(image, function(x, y) return { math.max(x - 1, 0) / 5, y / 3, 0.2 } end)
      assert.equal("ababcdef", buffer:read())
    end)

    it("through a buffer", function()
      local src = ramp()
      local buffer, dst = gpu:buffer { bytes = 100 }, src:matching()
      gpu:schedule(function(cb)
        cb:copy { src = src, dst = buffer, to = 4 }
        cb:copy { src = buffer, dst = dst, from = 4 }
      end)
      assert.equal("\0\0\0\0" .. src:read(), buffer:read())
      assert.equal(src:read(), dst:read())
    end)

    it("nothing that does not fit", function()
      local src, dst, cb = ramp(), gpu:image { width = 5, height = 5 }, gpu:command_buffer()
      support.fails(function() cb:copy { src = src, dst = dst } end, "6 x 4", "'dst'", "5 x 5")
      support.fails(function() cb:copy { src = src, dst = dst, from = { 4, 0 }, size = { 3, 1 } } end, "'src'")
      support.fails(function() cb:copy { src = src, dst = gpu:buffer { bytes = 95 } } end, "96 bytes", "95")
      assert.equal(0, cb:stats().passes)
    end)
  end)

  it("fills part of a buffer with a word", function()
    local buffer = gpu:buffer { bytes = 16 }
    gpu:schedule(function(cb) cb:fill { dst = buffer, value = 7, to = 4, size = 8 } end)
    assert.same({ 0, 7, 7, 0 }, support.unpack("u32", buffer:read()))
  end)
end)
