local support = require "spec.support"

describe("work runs as if one pass at a time:", function()
  local gpu = support.context()
  local add, solid = gpu:kernel "add", gpu:kernel "solid"
  local shift = gpu:kernel {
    source = "float shift(Image src) { return umbra_fetch(src, ivec2(umbra_xy) - ivec2(1, 0)).x; }",
  }
  local function columns() return support.image(gpu, 67, 40, "r32f", function(x) return x end) end

  for _, passes_a_buffer in ipairs { 100, 10, 1 } do
    it(("100 passes between two images, %d to a buffer"):format(passes_a_buffer), function()
      local a, b = columns(), columns()
      for _ = 1, 100 / passes_a_buffer do
        gpu:schedule(function(cb)
          for _ = 1, passes_a_buffer do
            add:encode(cb, { a = shift:encode(cb, { src = a, edge = "wrap" }), b = 1, dst = b })
            a, b = b, a
          end
        end)
      end
      support.expect(a, function(x) return (x - 100) % 67 + 100 end, 0)
    end)
  end

  it("a transient keeps what its input held when it was encoded", function()
    local image, out = columns(), columns()
    gpu:schedule(function(cb)
      local old = add:encode(cb, { a = image, b = 1 })
      solid:encode(cb, { color = 1000, dst = image })
      add:encode(cb, { a = old, b = image, dst = out })
    end)
    support.expect(out, function(x) return x + 1001 end, 0)
  end)

  it("dst may be an input, read at its own pixel, at another, or through a transient", function()
    local image = columns()
    gpu:schedule(function(cb)
      add:encode(cb, { a = image, b = image, dst = image })
      shift:encode(cb, { src = image, edge = "wrap", dst = image })
      add:encode(cb, { a = shift:encode(cb, { src = image, edge = "wrap" }), b = image, dst = image })
    end)
    support.expect(image, function(x) return 2 * ((x - 1) % 67 + (x - 2) % 67) end, 0)
  end)

  it("buffers run in commit order, not encode order", function()
    local image = gpu:image { width = 5, height = 5, format = "r32f" }
    local first, second = gpu:command_buffer(), gpu:command_buffer()
    image:multiply(10):encode(first, { dst = image })
    image:add(3):encode(second, { dst = image })
    second:commit()
    first:commit()
    support.expect(image, function() return 30 end, 0)
  end)

  it("a buffer that is dropped leaves a fresh image as zeros", function()
    local image = gpu:image { width = 5, height = 5, format = "r32f" }
    local dropped, kept = gpu:command_buffer(), gpu:command_buffer()
    solid:encode(dropped, { color = 50, dst = image })
    image:add(3):encode(kept, { dst = image })
    dropped:prepare():close()
    kept:commit()
    support.expect(image, function() return 3 end, 0)
  end)

  it("a write is ordered like a commit", function()
    local image = gpu:image { width = 1, height = 1, format = "r32f" }
    local cb, results = gpu:command_buffer(), {}
    image:add(1):encode(cb, { dst = image })
    image:write(support.pack("r32f", { 10 }))
    cb:commit()
    for i = 1, 70 do
      results[i] = image:add(0.5):render()
      image:write(support.pack("r32f", { i }))
    end
    for i, result in ipairs(results) do
      assert.equal(i == 1 and 11.5 or i - 0.5, (result:pixel(0, 0)))
    end
  end)

  it("each of 10,000 passes of one kernel has its own values", function()
    local out = gpu:image { width = 100, height = 100, format = "r32f" }
    local mark = gpu:kernel { source = [[
      float mark(float src, vec2 at, float value) { return floor(umbra_xy) == at ? value : src; }
    ]] }
    gpu:schedule(function(cb)
      local args = { src = out, at = {} }
      for i = 0, 9999 do
        args.at[1], args.at[2], args.value = i % 100, math.floor(i / 100), i
        args.dst = i % 10 == 9 and out or nil
        args.src = mark:encode(cb, args)
      end
    end)
    support.expect(out, function(x, y) return y * 100 + x end, 0)
  end)

  it("nothing runs if the function given to schedule raises", function()
    local image, problem, ran = gpu:image { width = 1, height = 1 }, {}, false
    assert.equal(problem, support.fails(function()
      gpu:schedule(function(cb)
        solid:encode(cb, { color = 1, dst = image })
        error(problem)
      end, function() ran = true end)
    end))
    gpu:finish()
    assert.is_false(ran)
    assert.equal("\0\0\0\0", image:read())
  end)
end)
