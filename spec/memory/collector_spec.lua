local support = require "spec.support"
local umbra = require "umbra"

local MIB = 2 ^ 20

describe("images that are dropped", function()
  for _, mode in ipairs { "incremental", "generational" } do
    it("are collected in batches beside a large Lua heap, in " .. mode .. " mode", function()
      local status, out, err = support.run_source(([[
        pcall(collectgarbage, %q) -- LuaJIT has one mode
        local gpu, heap = require("umbra").context(), {}
        while collectgarbage "count" < 10240 do
          heap[#heap + 1] = { #heap }
        end
        local collections, before = 0, 0
        for _ = 1, 5000 do
          gpu:image { width = 1920, height = 1080 }
          local bytes = gpu:stats().bytes
          collections, before = collections + (bytes <= before and 1 or 0), bytes
        end
        print(gpu:stats().peak_bytes, collections)
      ]]):format(mode))
      assert.same({ 0, "" }, { status, err })
      local peak, collections = out:match "(%d+)\t(%d+)"
      assert.is_true(tonumber(peak) < 300 * MIB, out)
      assert.is_true(tonumber(collections) < 250, out)
    end)
  end

  it("level off when they are rendered, read back or buffers", function()
    local gpu = umbra.context()
    local source = gpu:image { width = 2048, height = 2048 }
    for _, make in ipairs {
      function() source:invert():render() end,
      function() gpu:schedule(function(cb) cb:read(source) end) end,
      function() gpu:buffer { bytes = 16 * MIB } end,
    } do
      for _ = 1, 50 do
        make()
        gpu:finish()
      end
    end
    assert.is_true(gpu:stats().peak_bytes < 330 * MIB)
    gpu:close()
  end)
end)

describe("contexts that are dropped", function()
  it("are closed before the next one opens", function()
    local alive = setmetatable({}, { __mode = "v" })
    local function open(i) alive[i] = umbra.context() end
    for i = 1, 4 do
      open(i)
      assert.is_nil(alive[i - 1])
    end
  end)
end)

describe("a budget", function()
  local gpu
  before_each(function() gpu = umbra.context { budget = 8 * MIB } end)
  after_each(function()
    assert.is_true(gpu:stats().peak_bytes <= 8 * MIB)
    gpu:close()
  end)
  local function one_mib() return gpu:image { width = 512, height = 512 } end

  it("collects dropped images, and waits for those in flight", function()
    local last
    for i = 1, 100 do
      last = gpu:solid(i / 255):render { size = { 512, 512 } }
    end
    assert.near(100 / 255, (last:pixel(511, 511)), 1e-6)
  end)

  it("gives up the memory that transients kept", function()
    local cb = gpu:command_buffer { fuse = false }
    gpu:uv():invert():encode(cb, { dst = one_mib() })
    cb:commit():wait()
    assert.is_true(gpu:stats().pooled_bytes >= 4 * MIB)
    assert.equal(1536, gpu:image { width = 1536, height = 1024 }.width)
  end)

  it("raises when live images fill it, and the context still works", function()
    local held = {}
    support.fails(function()
      for i = 1, 9 do
        held[i] = one_mib()
      end
    end, "out of GPU memory", "budget of 8388608")
    assert.is_true(#held >= 7)
    table.remove(held):close()
    assert.near(1, (gpu:solid { 1, size = { 1, 1 } }:pixel(0, 0)), 0)
  end)

  it("refuses a commit whose transients pass it, which may be made again later", function()
    local out, held, cb = one_mib(), gpu:image { width = 1024, height = 1024 }, gpu:command_buffer { fuse = false }
    gpu:solid(0.2):invert():encode(cb, { dst = out })
    support.fails(function() cb:commit() end, "budget")
    held:close()
    cb:commit()
    assert.near(0.8, (out:pixel(0, 0)), 1e-6)
  end)
end)

describe("trim", function()
  it("gives the driver back all that is not in use", function()
    local gpu = umbra.context()
    local out, cb = gpu:image { width = 256, height = 256 }, gpu:command_buffer { fuse = false }
    gpu:uv():invert():encode(cb, { dst = out })
    cb:commit():wait()
    local pixels = out:read()
    assert.is_true(gpu:stats().pooled_bytes >= MIB)
    gpu:trim()
    assert.equal(0, gpu:stats().pooled_bytes)
    assert.equal(pixels, out:read())
    out:close()
    gpu:trim()
    local stats = gpu:stats()
    assert.same({ 0, 0, 0 }, { stats.bytes, stats.reserved_bytes, stats.allocations })
    gpu:close()
  end)
end)
