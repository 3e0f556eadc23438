-- A GPU uses its transfer queues only without validation. A software device plays all three queues with its one.
local support = require "spec.support"

describe("copies on the transfer queues", function()
  for _, setting in ipairs { "UMBRA_VALIDATE=0", "UMBRA_VALIDATE=1" } do
    it("give the results of one queue, with " .. setting, function()
      local status, output, errors = support.run_source('dofile "spec/api/transfer_order.lua"',
        "UMBRA_TUNE_FOR_GPU=1 " .. setting)
      assert.equal(0, status, errors)
      assert.matches("^%d%d frames, 0 wrong, 0 messages$", output)
    end)
  end
end)
