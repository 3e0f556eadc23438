local support = require "spec.support"

describe("the Lua manual", function()
  local gpu = support.context()

  it("runs as written, and the four passes of its first script are one dispatch", function()
    local folder, blocks = support.folder(), {}
    for block in support.read_file("docs/lua.md"):gmatch "```lua\n(.-)```" do
      blocks[#blocks + 1] = _VERSION == "Lua 5.4" and block or block:gsub(" <close>", "")
    end
    support.write_file(folder .. "/manual.lua", table.concat(blocks))
    gpu:uv():render { size = { 640, 480 } }:save(folder .. "/room.jpg")
    local status, out, err = support.run_source([[
      local Context = getmetatable(require("umbra").context()).members[1]
      local schedule_and_wait = Context.schedule_and_wait
      function Context.schedule_and_wait(...)
        local stats = schedule_and_wait(...):stats()
        print(stats.passes, stats.dispatches, stats.transient_bytes)
      end
      dofile "manual.lua"
    ]], "cd " .. support.quote(folder) .. " &&")
    assert.same({ 0, "" }, { status, err })
    assert.matches("^4\t1\t0\n640\t[^\n]*\n1\t1228800\t[^\n]*\n2\t1228800\t[^\n]*\n3\t1228800\t", out)

    local photo, lit = gpu:load(folder .. "/room.jpg"), gpu:load(folder .. "/room-lit.png")
    local soft, cells = gpu:load(folder .. "/soft.png"), gpu:worley(48):render { size = { 640, 480 } }
    for x = 20, 620, 40 do
      local red = photo:pixel(x, 300)
      local factor = math.abs(x - 400) < 200 and cells:pixel(x, 300) or 1
      assert.near(math.min(red * factor, 1), (lit:pixel(x, 300)), 1 / 255)
      -- A blur leaves a gradient as it is, and takes out JPEG's noise.
      assert.near(math.min(1.2 * (x + 0.5) / 640, 1), (soft:pixel(x, 300)), 2 / 255)
    end
  end)
end)

describe("the README", function()
  local gpu = support.context()

  it("has a script that runs as written", function()
    local folder, script = support.folder(), support.read_file("README.md"):match "```lua\n(.-)```"
    local photo = gpu:load "docs/images/showcase.jpg"
    local status, _, err = support.run_source(_VERSION == "Lua 5.4" and script or script:gsub(" <close>", ""),
      ('ln -s "$PWD/docs" %s && cd %s &&'):format(support.quote(folder), support.quote(folder)))
    assert.same({ 0, "" }, { status, err })

    local cells, swapped = gpu:load(folder .. "/cells.png"), gpu:load(folder .. "/swapped.jpg")
    local factor = gpu:worley(48):render({ size = { 1600, 900 } }):pixel(800, 450)
    assert.near(math.min(photo:pixel(800, 450) * factor, 1), (cells:pixel(800, 450)), 1 / 255)
    assert.same({ photo:pixel(100, 100) }, { cells:pixel(100, 100) })
    assert.same({ 512, 288 }, { swapped.width, swapped.height })
    assert.near(photo:measure().mean[3], swapped:measure().mean[1], 2 / 255)
  end)
end)
