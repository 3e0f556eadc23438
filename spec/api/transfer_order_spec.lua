local support = require "spec.support"

describe("copies on the transfer queues", function()
  it("give the results of one queue", function()
    local status, output, errors = support.run_source('dofile "spec/api/transfer_order.lua"', "UMBRA_TUNE_FOR_GPU=1")
    assert.equal(0, status, errors)
    assert.matches("^%d%d frames, 0 wrong, 0 messages$", output)
  end)
end)
