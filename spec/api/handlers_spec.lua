local support = require "spec.support"
local umbra = require "umbra"

describe("a completion handler", function()
  local gpu = support.context()
  local log
  before_each(function() log = {} end)

  local function note(word) return function() log[#log + 1] = word end end
  local function schedule(handler, context) return (context or gpu):schedule(function() end, handler) end

  it("runs once, in commit order, with its buffer and no error", function()
    local first, second = gpu:command_buffer(), gpu:command_buffer()
    second:on_complete(note "c"):on_complete(function(...) log[#log + 1] = { ... } end)
    first:on_complete(note "a"):on_complete(note "b"):commit()
    second:commit()
    gpu:finish()
    gpu:finish()
    assert.same({ "a", "b", "c", { second } }, log)
  end)

  it("runs inside poll, done, wait and finish, and nowhere else", function()
    local image = gpu:image { width = 1, height = 1 }
    for count, call in ipairs {
      function() gpu:poll() end, function(cb) cb:done() end, function(cb) cb:wait() end, function() gpu:finish() end,
    } do
      local cb = schedule(note "ran")
      image:write("abcd"):invert():read()
      assert.matches("done", tostring(cb))
      cb:stats()
      gpu:trim()
      collectgarbage()
      assert.equal(count - 1, #log)
      call(cb)
      assert.equal(count, #log)
    end
  end)

  it("runs when the context closes, and may still use it", function()
    local other = umbra.context()
    local image = other:image { width = 1, height = 1, data = "abcd" }
    schedule(function() log[1] = image:read() end, other)
    other:close()
    assert.same({ "abcd" }, log)
  end)

  it("runs though its buffer was closed or collected, and never if that was not committed", function()
    schedule(note "closed"):close()
    schedule(note "collected")
    gpu:command_buffer():on_complete(note "dropped")
    collectgarbage()
    gpu:finish()
    assert.same({ "closed", "collected" }, log)
  end)

  it("raises out of the call that ran it, and the later ones stay queued", function()
    local problem = {}
    gpu:command_buffer():on_complete(function() error(problem) end):on_complete(note "same buffer"):commit()
    schedule(note "next buffer")
    assert.equal(problem, support.fails(function() gpu:finish() end))
    assert.same({}, log)
    gpu:poll()
    assert.same({ "same buffer", "next buffer" }, log)
  end)

  it("may raise out of close, which a second close completes", function()
    local other = umbra.context()
    schedule(function() error "spilt" end, other)
    schedule(note "later", other)
    support.fails(function() other:close() end, "spilt")
    other:close()
    assert.same({ "later", "context (closed)" }, { log[1], tostring(other) })
  end)

  it("may commit more, which finish also waits for", function()
    local function again()
      log[#log + 1] = #log < 299 and schedule(again)
    end
    schedule(again)
    gpu:finish()
    assert.equal(300, #log)
  end)

  it("may wait for its own buffer, and still ends before the next begins", function()
    local expected = {}
    for i = 1, 10 do
      expected[i] = i
      schedule(function(cb) log[#log + 1] = cb:wait() and cb:done() and i end)
    end
    gpu:finish()
    assert.same(expected, log)
  end)

  it("may close the context, which runs the others", function()
    local other = umbra.context()
    local cb = schedule(function() other:close() end, other)
    schedule(note "later", other)
    assert.is_true(cb:wait())
    assert.same({ "later", "context (closed)" }, { log[1], tostring(other) })
  end)

  it("runs on the coroutine that polls", function()
    local thread = coroutine.create(function()
      local cb = schedule(function() log[1] = coroutine.running() end)
      while not cb:done() do
        coroutine.yield()
      end
    end)
    while coroutine.status(thread) ~= "dead" do
      assert(coroutine.resume(thread))
    end
    assert.equal(thread, log[1])
  end)
end)
