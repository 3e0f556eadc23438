local support = require "spec.support"

describe("the page on writing kernels", function()
  local gpu = support.context()

  it("has examples that run", function()
    local page, folder = support.read_file "docs/writing-kernels.md", support.folder()
    support.write_file(folder .. "/ripple.glsl", page:match "```glsl\n(.-)```")
    local script = { [[
      local gpu = require "umbra".context()
      local photo = gpu:solid { color = { 0.8, 0.8, 0.8 }, size = { 13, 9 } }:render()]] }
    for block in page:gmatch "```lua\n(.-)```" do
      script[#script + 1] = block
    end
    local status, out, err = support.run_source(table.concat(script, "\n"), "cd " .. support.quote(folder) .. " &&")
    assert.same({ 0, "" }, { status, err })
    assert.matches("^true\t.*ripple.*\n117\t0\t0\t0\n$", out)
    for _, name in ipairs { "ripple", "soft" } do
      support.expect(gpu:load(("%s/%s.png"):format(folder, name)), function() return 0.8 end)
    end
    assert.near(0.2 * 0.8 + 0.8 * 0.72 * 1.3, (gpu:load(folder .. "/sepia.png"):pixel(6, 4)), 1 / 255)
    assert.near(0xb0 / 255, select(2, gpu:load(folder .. "/dots.png"):pixel(192, 128)), 1 / 255)
  end)
end)
