local support = require "spec.support"

describe("the ripples example", function()
  local gpu = support.context()

  it("spreads a ring from the first drop, frame by frame, and leaves the rest of the pool still", function()
    local path = support.folder() .. "/ripples.png"
    assert.same({ 0, "wrote " .. path .. "\n", "" }, { support.run_file("examples/ripples.lua", { path, 32 }) })
    local pixel_at = support.reader(gpu:load(path))
    local light = 1 / math.sqrt(0.4 ^ 2 + 0.5 ^ 2 + 1)
    local function is_still(x, y)
      local tile = (math.floor(x / 30) + math.floor(y / 30)) % 2 == 0 and 0x9f or 0xbf
      return math.abs(pixel_at(x, y)[2] - tile / 255 * (0.35 + 0.75 * light) - 0.6 * light ^ 40) < 2 / 255
    end

    -- The drop is 0.3 across and 0.66 up. It is a few pixels wide, and waves go sqrt(0.4) pixels a frame.
    local reach = 0
    for y = 0, 269, 2 do
      for x = 0, 479, 2 do
        reach = is_still(x, y) and reach or math.max(reach, math.sqrt((x - 144) ^ 2 + (y - 91.8) ^ 2))
      end
    end
    assert.near(32 * math.sqrt(0.4) + 4, reach, 4)
  end)
end)
