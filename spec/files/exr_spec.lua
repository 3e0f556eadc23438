-- OpenImageIO makes the files that umbra reads here, and judges those that it writes.
local support = require "spec.support"
local tools = require "spec.files.tools"

describe("an OpenEXR", function()
  if tools.lacks(".exr", "oiiotool") then
    return pending(tools.lacks(".exr", "oiiotool"))
  end
  local gpu = support.context()

  local function made_by(words)
    local path = support.folder() .. "/a.exr"
    tools.run("oiiotool " .. words .. " -o", path)
    return path
  end

  -- Each channel holds one value.
  local function pattern(names, values)
    local count = select(2, names:gsub(",", "")) + 1
    return ("--pattern constant:color=%s 16x16 %d --chnames %s "):format(values, count, names)
  end

  local function expect(image, color, tolerance)
    support.expect(image, function() return color end, tolerance or 0)
  end

  local function as_written(picture, options)
    local path = support.folder() .. "/b.exr"
    picture:save(path, options)
    local text, means = tools.run("oiiotool -v --stats", path), {}
    for number in text:match "Stats Avg:([^(]*)":gmatch "%S+" do
      means[#means + 1] = tonumber(number)
    end
    return { text:match "channel list: ([^\n]*)", text:match "(%a+) openexr" }, means
  end

  it("has colour in channels of any usual name", function()
    for _, names in ipairs { "N.X,N.Y,N.Z", "rgba.red,rgba.green,rgba.blue", "r,g,b", "uv.U,uv.V,uv.W" } do
      expect(gpu:load(made_by(pattern(names, "0.25,0.5,-2") .. "-d float")), { 0.25, 0.5, -2, 1 })
    end
    expect(gpu:load(made_by(pattern("forward.u,forward.v", "3,4"))), { 3, 4, 0, 1 })
    expect(gpu:load(made_by(pattern("Y,A", "0.25,0.5"))), { 0.5, 0.5, 0.5, 0.5 })
  end)

  it("lists its layers, and gives each by name", function()
    local path = made_by(pattern("R,G,B,A,Z,diffuse.R,diffuse.G,diffuse.B,mist.Z", "1,2,3,1,5,6,7,8,9") .. "-d half")
    local main = gpu:load(path)
    assert.same({ "rgba", { "rgba", "diffuse", "Z", "mist" } }, { main.metadata.layer, main.metadata.layers })
    expect(main, { 1, 2, 3, 1 })
    expect(gpu:load(path, { layer = "diffuse" }), { 6, 7, 8, 1 })
    expect(gpu:decode(support.read_file(path), { layer = "Z" }), { 5, 5, 5, 1 })
    expect(gpu:open(path, { layer = "mist" }):render(), { 9, 9, 9, 1 })
    expect(gpu:load(path, { layer = "diffuse", fit = 4 }), { 6, 7, 8, 1 }, 0.01)
    support.fails(function() gpu:load(path, { layer = "gloss" }) end, "gloss", "rgba, diffuse, Z, mist")
    support.fails(function() gpu:decode(main:to_bytes "png", { layer = "Z" }) end, "only OpenEXR takes a 'layer'")
    assert.is_string(main:to_bytes("png", { metadata = main.metadata }))
  end)

  it("takes Blender's combined pass for its main layer", function()
    local path = made_by(pattern("V.AO.R,V.AO.G,V.AO.B,V.Combined.R,V.Combined.G,V.Combined.B", "1,2,3,4,5,6"))
    expect(gpu:load(path), { 4, 5, 6, 1 })
  end)

  it("has the layers of all its parts", function()
    local function part(name, names, values)
      return pattern(names, values) .. "--attrib oiio:subimagename " .. name .. " "
    end
    local path = made_by(part("left", "R,G,B,Z", "1,2,3,4") .. part("right", "R,G,B,Z", "5,6,7,8") .. "--siappend")
    assert.same({ "left", "Z", "right", "right.Z" }, gpu:open(path).metadata.layers)
    expect(gpu:load(path, { layer = "right" }), { 5, 6, 7, 1 })
    expect(gpu:load(path, { layer = "right.Z" }), { 8, 8, 8, 1 })
  end)

  it("is read in each compression, in rows or in tiles, as OpenImageIO reads it", function()
    local fill = "--pattern fill:topleft=4,0,0:topright=0,1,0:bottomleft=0,0,1:bottomright=1,1,1 40x300 3 -d half "
    for _, how in ipairs { "dwaa", "dwab --tile 16 16", "b44", "pxr24 --tile 32 32", "rle" } do
      local path = made_by(fill .. "--compression " .. how)
      local plain = made_by(support.quote(path) .. " --scanline --compression none")
      assert.is_true(gpu:load(path):read() == gpu:load(plain):read(), how)
      assert.near(4, gpu:load(path):pixel(0, 0), 0.1)
    end
  end)

  it("of luminance and subsampled chroma has its colour", function()
    local little = require("spec.files.make").little
    local function attribute(name, type, value) return name .. "\0" .. type .. "\0" .. little(4, #value) .. value end
    local function channel(name, step) return name .. "\0" .. little(4, 1, 0, step, step) end
    local window, one = little(4, 0, 0, 3, 1), little(4, 0x3f800000)
    local header = little(4, 20000630, 2)
      .. attribute("channels", "chlist", channel("BY", 2) .. channel("RY", 2) .. channel("Y", 1) .. "\0")
      .. attribute("compression", "compression", "\0") .. attribute("lineOrder", "lineOrder", "\0")
      .. attribute("dataWindow", "box2i", window) .. attribute("displayWindow", "box2i", window)
      .. attribute("pixelAspectRatio", "float", one) .. attribute("screenWindowWidth", "float", one)
      .. attribute("screenWindowCenter", "v2f", little(4, 0, 0)) .. "\0"
    -- As halves: BY is -0.5, RY is 1, and Y is 0.5.
    local luminance = little(2, 0x3800):rep(4)
    local first = little(4, 0, 16) .. little(2, 0xb800, 0xb800, 0x3c00, 0x3c00) .. luminance
    local offsets = little(4, #header + 16, 0, #header + 16 + #first, 0)
    local red, blue = (1 + 1) * 0.5, (1 - 0.5) * 0.5
    expect(gpu:decode(header .. offsets .. first .. little(4, 1, 8) .. luminance),
      { red, (0.5 - 0.2126 * red - 0.0722 * blue) / 0.7152, blue, 1 }, 2e-3)
  end)

  it("gives its display window, which is empty outside its data", function()
    for names, outside in pairs { ["R,G,B"] = { 0, 0, 0, 1 }, ["R,G,B,A"] = { 0, 0, 0, 0 } } do
      local image = gpu:load(made_by(pattern(names, "1,1,1,1") .. "--origin -4+6 --fullsize 20x10+2+1"))
      assert.same({ 20, 10, "pixels outside its display window" },
        { image.width, image.height, image.metadata.omitted })
      support.expect(image, function(x, y) return x < 10 and y >= 5 and { 1, 1, 1, 1 } or outside end, 0)
    end
  end)

  it("keeps bright colour under little alpha, and stays in half floats", function()
    local image = gpu:load(made_by(pattern("R,G,B,A", "20,10,5,0.0001220703125") .. "-d half"))
    expect(image, { 20 * 2 ^ 13, 10 * 2 ^ 13, 5 * 2 ^ 13, 2 ^ -13 })
    local kind, means = as_written(image:flip "horizontal")
    assert.same({ { "R, G, B, A", "half" }, 20, 10, 5 }, { kind, means[1], means[2], means[3] })
    assert.equal("float", as_written(image + gpu:image { width = 16, height = 16, format = "rgba32f" })[2])
  end)

  it("never turns a large value into infinity", function()
    local image = gpu:load(made_by(pattern("R,G,B", "1,2,4") .. "-d half"))
    assert.same({ { "R, G, B", "float" }, { 2 ^ 17, 2 ^ 18, 2 ^ 19 } }, { as_written(image * 2 ^ 17) })
    assert.same({ { "Y", "float" }, { 2 ^ 17 } }, { as_written(image:channel "r" * 2 ^ 17) })
    assert.same({ { "R, G, B", "half" }, { 32768, 65504, 65504 } }, { as_written(image * 2 ^ 15, { depth = 16 }) })
  end)

  it("has the channels of its source, whatever the pixels are", function()
    local rgb, rgba = gpu:load(made_by(pattern("R,G,B", "1,2,3"))), gpu:load(made_by(pattern("R,G,B,A", "1,1,1,1")))
    assert.equal("R, G, B", as_written(rgb * 0)[1])
    assert.equal("R, G, B, A", as_written(rgba)[1])
    assert.equal("R, G, B, A", as_written(gpu:solid { color = "#000000", size = { 2, 2 } })[1])
    assert.equal("R, G, B, A", as_written(rgb:opacity(1))[1])
    assert.equal("R, G, B, A", as_written(rgb:rotate(30))[1])
    assert.equal("R, G, B, A", as_written(rgb, { alpha = true })[1])
    assert.same({ { "R, G, B", "float" }, { 0.5, 1, 1.5 } }, { as_written(rgb:opacity(0.5), { alpha = false }) })
  end)

  it("keeps the shape of its pixels unasked, and all the fields of metadata when asked", function()
    local path = support.folder() .. "/b.exr"
    local image = gpu:load(made_by(pattern("R,G,B", "1,2,3") .. "--attrib:type=float PixelAspectRatio 2"))
    image:invert():save(path)
    assert.matches("PixelAspectRatio: 2\n", tools.run("oiiotool -v --info", path))
    local fields = { copyright = "Mine", author = "Al", location = { latitude = 55.5, longitude = -13.25 }, dpi = 300 }
    local again = gpu:decode(image:to_bytes("exr", { metadata = fields }))
    for name, value in pairs(fields) do
      assert.same(value, again.metadata[name])
    end
    assert.is_nil(again:to_bytes "exr":find "GPS")
  end)

  it("gets no alpha from a filter, and nor does a PNG", function()
    for _, depth in ipairs { "half", "float" } do
      local noise = gpu:load(made_by("--pattern noise:type=uniform:min=0:max=4 96x96 3 -d " .. depth))
      for name, picture in pairs { small = noise:blur(1), middle = noise:blur(8), large = noise:blur(20),
        stored = noise:blur(5):render():blur(20):render(), resized = noise:resize { size = { 37, 41 } } } do
        assert.equal("R, G, B", as_written(picture)[1], name)
        assert.equal(2, picture:to_bytes("png", { depth = 16 }):byte(26), name)
      end
    end
  end)

  -- Each chunk has 16 rows, and a different share of noise. So some chunks compress to exactly their own size.
  it("keeps floats that barely compress", function()
    local random = support.random(1)
    local noise = support.image(gpu, 1, 16 * 200, "r32f", function(_, y)
      return y % 16 < y / 16 % 8 and 0 or random()
    end)
    for _, compression in ipairs { "zip", "piz" } do
      local bytes = noise:to_bytes("exr", { depth = 32, compression = compression })
      support.expect(gpu:decode(bytes), support.reader(noise), 0)
    end
  end)
end)
