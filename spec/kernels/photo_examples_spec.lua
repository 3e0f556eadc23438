-- The examples in examples/photo, and the panel.
local support = require "spec.support"

describe("the example", function()
  local gpu = support.context()
  local folder = support.folder()

  local function run(name, argument)
    local status, out, err = support.run_file("examples/" .. name .. ".lua", { argument or folder })
    assert.same({ 0, "" }, { status, err })
    return out
  end

  local function mean(picture, corner, size) return picture:crop(corner, { size, size }):measure().mean end

  it("develop gives a white sun, a red roof and green grass, with no gap at its corners", function()
    run "photo/develop"
    local photo = gpu:load(folder .. "/develop.png")
    local sun, roof, grass = mean(photo, { 495, 135 }, 10), mean(photo, { 180, 240 }, 20), mean(photo, { 20, 350 }, 30)
    assert.is_true(sun[1] > 0.8 and math.abs(sun[1] - sun[2]) < 0.03 and math.abs(sun[3] - sun[2]) < 0.03)
    assert.is_true(roof[1] > 1.5 * roof[2] and grass[2] > 1.2 * grass[1])
    assert.equal(1, photo:measure().min[4])
  end)

  it("bracket keeps the sky and the shadows, and puts the shots in line", function()
    run "photo/bracket"
    local merged = gpu:load(folder .. "/bracket.png")
    assert.is_true(mean(merged, { 300, 100 }, 30)[1] < 0.9 and mean(merged, { 20, 350 }, 30)[2] > 0.2)
    -- The cross of the window is three pixels wide, and the shots lie up to ten apart.
    assert.is_true(merged:pixel(221, 292) < 0.5 * merged:pixel(216, 292))
  end)

  it("remove finds four drones, and leaves only sky", function()
    assert.matches("removed 4 drones", run "photo/remove")
    local function darkest(name) return gpu:load(folder .. name):crop({ 0, 0 }, { 640, 160 }):measure().min[1] end
    assert.is_true(darkest "/cluttered.png" < 0.2 and darkest "/remove.png" > 0.4)
  end)

  it("panel has its frame, its buttons and its dashes", function()
    if not pcall(gpu.font, gpu) then
      return pending "there is no text, or no font"
    end
    run("panel", folder .. "/panel.png")
    local panel = gpu:load(folder .. "/panel.png")
    local function hex(x, y) return ("#%02x%02x%02x"):format(panel:crop({ x, y }, { 1, 1 }):read():byte(1, 3)) end
    assert.same({ "#e0b050", "#7a2c34", "#24703f", "#8fa0e0", "#2c3454" },
      { hex(300, 28), hex(130, 284), hex(370, 284), hex(119, 104), hex(129, 104) })
  end)
end)
