local support = require "spec.support"

describe("sort", function()
  local gpu = support.context()

  local function check(format, keys, options, rank_of)
    local order = {}
    for i = 1, #keys do
      order[i] = i
    end
    local key_buffer = gpu:buffer { data = support.pack(format, keys) }
    local values = gpu:buffer { data = support.pack("u32", order) }
    keys = support.unpack(format, key_buffer:read())
    assert.equal(key_buffer, gpu:sort(key_buffer, values, options))
    table.sort(order, function(a, b)
      local first, second = rank_of(keys[a]), rank_of(keys[b])
      return first < second or first == second and a < b
    end)
    local sorted, moved = support.unpack(format, key_buffer:read()), support.unpack("u32", values:read())
    for i, from in ipairs(order) do
      if moved[i] ~= from or sorted[i] ~= keys[from] then
        error(("place %d has item %d, not %d"):format(i, moved[i], from))
      end
    end
  end

  local function draw(count, key_of)
    local random, keys = support.random(count), {}
    for i = 1, count do
      keys[i] = key_of(random())
    end
    return keys
  end

  for _, count in ipairs { 1, 2, 2431, 2432, 41000 } do
    it(("orders %d floats, and keeps equal ones as they were"):format(count), function()
      check("r32f", draw(count, function(r) return math.floor(900 * r - 450) / 7 end), nil, tonumber)
    end)
  end

  it("orders integers, up or down", function()
    local keys = draw(2500, function(r) return r < 0.1 and 2 ^ 32 - 1 or math.floor(r * 7e9) % 2 ^ 32 end)
    check("u32", keys, { type = "uint" }, tonumber)
    check("u32", keys, { type = "int", descending = true }, function(key) return -((key + 2 ^ 31) % 2 ^ 32) end)
  end)

  it("puts NaN last, takes -0 for 0, and needs no values", function()
    local NAN, NEGATIVE_NAN, NEGATIVE_ZERO, ONE, LEAST = 0x7fc00000, 0xffc00000, 0x80000000, 0x3f800000, 0xff800000
    local keys = gpu:buffer { data = support.pack("u32", { NEGATIVE_NAN, ONE, 0, NAN, NEGATIVE_ZERO, LEAST, 7 }) }
    gpu:sort(keys, { count = 6 })
    assert.same({ LEAST, 0, NEGATIVE_ZERO, ONE, NEGATIVE_NAN, NAN, 7 }, support.unpack("u32", keys:read()))
  end)

  it("takes one set of spare buffers for many sorts", function()
    local keys = gpu:buffer { bytes = 40000 }
    local function spare_bytes(sorts)
      local cb = gpu:command_buffer()
      for _ = 1, sorts do
        gpu:kernel "sort":encode(cb, { keys = keys })
      end
      cb:commit():wait()
      return cb:stats().transient_bytes
    end
    assert.is_true(spare_bytes(1) >= 40000)
    assert.equal(spare_bytes(1), spare_bytes(5))
  end)

  it("refuses buffers that do not fit", function()
    local keys = gpu:buffer { bytes = 8 }
    support.fails(function() gpu:sort(keys, gpu:buffer { bytes = 4 }) end, "'values' is too short for 2 words")
    support.fails(function() gpu:sort(keys, { count = 3 }) end, "'keys' is too short")
    support.fails(function() gpu:sort(keys, keys) end, "the same buffer")
    support.fails(function() gpu:sort(gpu:buffer { bytes = 7 }) end, "32-bit")
  end)
end)
