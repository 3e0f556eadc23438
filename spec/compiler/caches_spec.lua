local support = require "spec.support"

describe("a frame loop", function()
  local gpu = support.context()

  it("compiles and plans nothing when numbers, images and their order change", function()
    local a, b = gpu:image { width = 8, height = 8 }, gpu:image { width = 8, height = 8 }
    local function frame(t)
      gpu:schedule(function(cb)
        gpu:circle({ t, 4 }, t):fill({ t, 0, 1 }, a:brightness(t)):vignette(t / 100):encode(cb, { dst = b })
      end)
      a, b = b, a
      return gpu:stats()
    end
    local first = frame(0)
    for t = 1, 60 do
      local stats = frame(t)
      assert.same({ first.compiles, first.plans }, { stats.compiles, stats.plans })
    end
  end)

  it("compiles nothing for a new size", function()
    gpu:uv():gamma(2):render { size = { 3, 3 } }
    local compiles = gpu:stats().compiles
    assert.near(math.sqrt(0.5 / 200), (gpu:uv():gamma(2):render { size = { 200, 1 } }:pixel(0, 0)), 1 / 255)
    assert.equal(compiles, gpu:stats().compiles)
  end)

  it("keeps recent plans, and forgets old ones", function()
    local function plan(width)
      local before, cb = gpu:stats().plans, gpu:command_buffer()
      gpu:uv { size = { width, 7 } }:encode(cb)
      cb:prepare():close()
      return gpu:stats().plans - before
    end
    assert.same({ 1, 1, 0 }, { plan(1), plan(2), plan(1) })
    for width = 3, 300 do
      assert.same({ 1, 0 }, { plan(width), plan(2) })
    end
    assert.equal(1, plan(1))
  end)
end)

describe("the disk cache", function()
  local script = support.write_file(support.folder() .. "/script.lua", [[
    local gpu = require("umbra").context()
    local mine = gpu:kernel { source = "vec4 mine(vec4 src) { return src.bgra; }" }
    local pixel = gpu:solid { "#434241", size = { 1, 1 } }:apply(mine):read()
    io.write(pixel:sub(1, 3), " ", gpu:stats().compiles > 0 and "compiled" or "cached", "\n")
  ]])
  local function run(folder)
    local status, out, err = support.run_file(script, {}, "UMBRA_CACHE_DIR=" .. support.quote(folder))
    assert.same({ 0, "" }, { status, err })
    return out
  end
  local function entries(folder)
    local paths = {}
    for path in select(2, support.shell("find " .. support.quote(folder) .. " -type f")):gmatch "[^\n]+" do
      paths[#paths + 1] = path
    end
    return paths
  end

  it("is asked for the same shader in every process, though Lua orders a table's keys anew", function()
    local source = [[
      local gpu = require("umbra").context()
      local cb, uv = gpu:command_buffer(), gpu:uv { size = { 2, 2 } }
      gpu:combine(uv:abs(), uv:invert(), uv:gamma(), uv:contrast()):encode(cb, { dst = uv:matching() })
      gpu:kernel("mix"):encode(cb, { a = uv:abs(), b = uv:invert(), amount = uv:gamma(), dst = uv:matching() })
      io.write(cb:explain())
    ]]
    local first = { support.run_source(source) }
    assert.matches("combine", first[2])
    for _ = 1, 5 do
      assert.same(first, { support.run_source(source) })
    end
  end)

  it("spares a second process all compiling, and mends entries that are damaged", function()
    local folder = support.folder() .. "/not yet made"
    assert.equal("ABC compiled\n", run(folder))
    assert.equal("ABC cached\n", run(folder))
    for _, damage in ipairs {
      function(bytes) return bytes:sub(1, math.floor(#bytes / 2)) end,
      function(bytes) return bytes:sub(1, 99) .. string.char(255 - bytes:byte(100)) .. bytes:sub(101) end,
      function() return "" end,
    } do
      for _, path in ipairs(entries(folder)) do
        support.write_file(path, damage(support.read_file(path)))
      end
      assert.equal("ABC compiled\n", run(folder))
    end
    assert.equal("ABC cached\n", run(folder))
  end)

  it("is done without where it cannot be written, or is turned off", function()
    assert.equal("ABC compiled\n", run(script .. "/under a file"))
    assert.equal("ABC compiled\n", run "")
    assert.equal("ABC compiled\n", run "")
  end)

  it("may be filled by several processes at once", function()
    local folder = support.folder()
    local one = ('UMBRA_CACHE_DIR=%s "$UMBRA_LUA" %s & '):format(support.quote(folder), support.quote(script))
    local _, out, err = support.shell(one:rep(3) .. "wait")
    assert.same({ ("ABC\n"):rep(3), "" }, { (out:gsub(" %a+", "")), err })
    assert.equal("ABC cached\n", run(folder))
  end)

  it("makes room in a full subfolder", function()
    local folder = support.folder()
    run(folder)
    local path = entries(folder)[1]
    local shelf = path:match "^.*/"
    os.remove(path)
    for i = 1, 80 do
      support.write_file(("%s%032x"):format(shelf, i), "old")
    end
    assert.equal("ABC compiled\n", run(folder))
    assert.equal(64, #entries(shelf))
  end)
end)
