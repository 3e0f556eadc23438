local support = require "spec.support"

describe("a command buffer", function()
  local gpu = support.context()

  it("fuses a run of pixel passes into one dispatch", function()
    local out = gpu:image { width = 17, height = 13 }
    local cb = gpu:schedule_and_wait(function(cb) gpu:uv():brightness(0.5):invert():encode(cb, { dst = out }) end)
    assert.equal(1, cb:stats().dispatches)
    support.expect(out, function(x, y) return { 1 - (x + 0.5) / 34, 1 - (y + 0.5) / 26, 1 } end)
  end)
end)
