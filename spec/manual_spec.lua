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

local function blocks_of(page, language)
  local blocks = {}
  for block in support.read_file(page):gmatch("```" .. language .. "\n(.-)```") do
    blocks[#blocks + 1] = block
  end
  return blocks
end

local function run_in(folder, script)
  local status, _, err = support.run_source(script, "cd " .. support.quote(folder) .. " &&")
  assert.same({ 0, "" }, { status, err })
end

describe("the tutorial", function()
  local gpu = support.context()

  it("runs as written, and only its sun gets bands", function()
    local folder = support.folder()
    run_in(folder, table.concat(blocks_of("docs/tutorial.md", "lua")))
    local sun, hills, blinds = gpu:load(folder .. "/sun.png"), gpu:load(folder .. "/hills.png"),
      gpu:load(folder .. "/blinds.png")
    assert.near(215 / 255, select(2, sun:pixel(200, 150)), 1e-6)
    assert.near(0x1a / 255, (hills:pixel(5, 239)), 1e-6)
    assert.same({ 1, 0 }, { (blinds:pixel(200, 120)), (blinds:pixel(200, 124)) })
    assert.same({ hills:pixel(20, 124) }, { blinds:pixel(20, 124) })
  end)
end)

describe("the page on realtime contexts", function()
  it("has a script that runs as written, with no stall", function()
    run_in(support.folder(), blocks_of("docs/realtime.md", "lua")[1])
  end)
end)

describe("the one-liners of the README and the reference", function()
  local gpu = support.context()

  it("run as written", function()
    if not require("umbra").formats("heic")[1].writes then
      return pending "HEIC cannot be written here"
    end
    local folder, lines = support.folder(), {}
    for line in support.read_file("README.md"):gmatch "| `([gp][^`]*:[^`]*)` |" do
      lines[#lines + 1] = line
    end
    assert.equal(3, #lines)
    run_in(folder, [[
      local gpu = require "umbra".context()
      local photo = gpu:solid { color = { 0.2, 0.2, 0.8 }, size = { 64, 64 } }:render():save "a.heic"
      local cb = gpu:command_buffer()
    ]] .. table.concat(lines, "\n") .. "\n" .. blocks_of("docs/kernels.md", "lua")[1])
    assert.near(0.1, (gpu:load(folder .. "/a.webp"):pixel(9, 9)), 0.03)
    assert.equal(7, gpu:load(folder .. "/a.ktx2").level_count)
  end)
end)

describe("the Lua in the pages on dialects and embedding", function()
  local gpu = support.context()

  it("runs as written", function()
    local folder = support.folder()
    support.write_file(folder .. "/clouds.glsl", "void mainImage(out vec4 c, vec2 p) { c = vec4(iTime / 10.0); }")
    support.write_file(folder .. "/wipe.glsl", blocks_of("docs/dialects.md", "glsl")[2] ..
      "vec4 transition(vec2 uv) { return mix(getFromColor(uv), getToColor(uv), progress); }")
    support.write_file(folder .. "/glitch.fs", [[/*{ "INPUTS": [{ "NAME": "inputImage", "TYPE": "image" }] }*/
      void main() { gl_FragColor = IMG_THIS_PIXEL(inputImage); }]])
    run_in(folder, [[
      local gpu = require "umbra".context()
      local before, after = gpu:solid { color = "black", size = { 9, 9 } },
        gpu:solid { color = "white", size = { 9, 9 } }
      local photo, out, frame = after:render(), after:matching(), 0
      local buffer_a = gpu:kernel { file = "clouds.glsl", dialect = "shadertoy" }
      local image = buffer_a
    ]] .. table.concat(blocks_of("docs/dialects.md", "lua")) .. blocks_of("docs/embedding.md", "lua")[1] ..
      "filter(photo, out):commit():wait()")
    assert.near(0.25, (gpu:load(folder .. "/clouds.png"):pixel(0, 0)), 1 / 255)
    assert.near(0.4, (gpu:load(folder .. "/between.png"):pixel(0, 0)), 1 / 255)
  end)
end)
