local command = require "spec.support.command"
local support = require "spec.support"
local tools = require "spec.files.tools"

if not command.is_built then
  return pending "the umbra command is not in this build"
end

describe("the command loses nothing in silence:", function()
  local gpu = support.context()
  local folder
  before_each(function() folder = support.folder() end)

  local function run(status, words)
    local actual, _, err = command.run(folder, words)
    assert.equal(status, actual, err)
    return err
  end

  it("apply keeps a texture's levels, compression and sRGB mark", function()
    local grey = gpu:solid { color = "#333333", size = { 16, 16 } }
    grey:save(folder .. "/a.ktx2", { mips = true, srgb = true, compress = "bc7", supercompress = true })
    grey:save(folder .. "/b.dds", { mips = 3, compress = "bc1" })
    run(0, { "apply", "img:invert()", "a.ktx2", "b.dds", "-o", "o" })
    local first, second = gpu:load(folder .. "/o/a.ktx2"), gpu:load(folder .. "/o/b.dds")
    assert.same({ levels = 5, compress = "bc7", srgb = true, supercompress = true }, first.metadata.texture)
    assert.same({ levels = 3, compress = "bc1", srgb = false, supercompress = false }, second.metadata.texture)
    assert.near(0.8, first:level(4):pixel(0, 0), 2 / 255)
    run(0, { "apply", "img", "b.dds", "-o", "plain", "--save", 'compress = "none", mips = false' })
    assert.same({ levels = 1, compress = "none", srgb = false, supercompress = false },
      gpu:load(folder .. "/plain/b.dds").metadata.texture)
  end)

  it("apply refuses a cube map and a volume", function()
    gpu:image { width = 4, height = 4, cube = true }:save(folder .. "/a.ktx2")
    gpu:image { width = 4, height = 4, depth = 2 }:save(folder .. "/b.dds")
    local said = run(1, { "apply", "img", "a.ktx2", "b.dds", "-o", "o" })
    assert.matches("a.ktx2: [^\n]*it is a cube map", said)
    assert.matches("b.dds: [^\n]*it is a volume", said)
  end)

  it("apply refuses an OpenEXR's other layers, parts and levels, until one layer is chosen", function()
    if tools.lacks(".exr", "oiiotool") then
      return pending(tools.lacks(".exr", "oiiotool"))
    end
    tools.run("oiiotool --pattern constant:color=1,2,3,4 8x8 4 --chnames R,G,B,Z -o", folder .. "/a.exr")
    tools.run("oiiotool --create 8x8 3 --create 8x8 3 --siappend -o", folder .. "/b.exr")
    tools.run("oiiotool --create 8x8 3 -otex", folder .. "/c.exr")
    local said = run(1, { "apply", "img", "a.exr", "b.exr", "c.exr", "-o", "o" })
    assert.matches("a.exr: it has 2 layers (rgba, Z), and all but one would be lost", said, 1, true)
    assert.matches("b.exr: it has 2 layers", said, 1, true)
    assert.matches("c.exr: it has mip levels", said, 1, true)
    run(0, { "apply", "img", "a.exr", "-o", "o", "--layer", "Z" })
    assert.equal(4, (gpu:load(folder .. "/o/a.exr"):pixel(0, 0)))
  end)

  it("a script's failed start_save is reported, however the script ends", function()
    for _, ending in ipairs { "", "collectgarbage()", "os.exit(0)", "gpu:close()" } do
      support.write_file(folder .. "/s.lua", [[
        local image = gpu:image { width = 2, height = 2 }
        image:start_save "good.png"
        image:start_save "no/folder.png"
        ]] .. ending)
      assert.matches("^umbra: start_save: no/folder.png: [^\n]+\n$", run(1, { "s.lua" }))
      assert(os.remove(folder .. "/good.png"))
    end
  end)
end)
