-- KTX2 and DDS. Pillow checks the blocks both ways; `./dev love` and `./dev ktx` check the containers.
local support = require "spec.support"
local tools = require "spec.files.tools"

describe("a texture file", function()
  local gpu = support.context()
  local photo = require("docs.tools.pictures").photo(gpu):crop { from = 0, size = { 124, 92 } }:render()

  local function bytes_of(image)
    local levels = {}
    for number = 0, image.level_count - 1 do
      levels[#levels + 1] = image:level(number):read()
    end
    return { tostring(image), levels }
  end

  local function noise(size, format, cube)
    local field = function(seed) return gpu:white_noise { seed = seed } end
    local values = format:find "^r%d" and field(1) or gpu:combine(field(1), field(2), field(3), field(4))
    return values:render { size = size, format = format, cube = cube }
  end

  for _, type in ipairs { "ktx2", "dds" } do
    it("of " .. type .. " keeps each format, and levels, slices and faces", function()
      local images = { noise({ 5, 6, 3 }, "r8"):mips(), noise({ 6, 6 }, "rgba16f", true):mips() }
      for format in ("rgba8 rgba16 rgba16f rgba32f r8 r16 r16f r32f rg8 rg16f rg32f"):gmatch "%S+" do
        images[#images + 1] = noise({ 5, 3 }, format)
      end
      for _, image in ipairs(images) do
        assert.same(bytes_of(image), bytes_of(gpu:decode(image:to_bytes(type))))
      end
    end)

    it("of " .. type .. " gets mips, in linear light for sRGB, or loses them", function()
      local mips = photo:mips { srgb = true }
      assert.same(bytes_of(mips), bytes_of(gpu:decode(photo:add(0):to_bytes(type, { mips = true, srgb = true }))))
      assert.same(bytes_of(photo), bytes_of(gpu:decode(mips:to_bytes(type, { mips = false }))))
    end)

    it("of " .. type .. " stays sRGB once it is loaded, while it holds such colours", function()
      local marked = gpu:decode(photo:to_bytes(type, { srgb = true }))
      local function is_srgb(picture, options)
        return gpu:decode(picture:to_bytes(type, options)).metadata.texture.srgb
      end
      assert.is_true(is_srgb(marked) and is_srgb(marked:invert():render(), { compress = "bc1" }))
      assert.is_true(is_srgb(marked:to_linear():exposure(1):to_srgb()))
      assert.is_false(is_srgb(marked, { srgb = false }) or is_srgb(marked, { compress = "bc5" }) or is_srgb(photo))
      assert.is_false(is_srgb(marked:to_linear()) or is_srgb(marked:channel "g":normal_map(4)))
    end)

    it("of " .. type .. " holds a compressed cube map", function()
      local cube = (gpu:direction() / 2 + 0.5):render { size = { 16, 16 }, cube = true, format = "rgba8" }
      local again = gpu:decode(cube:to_bytes(type, { mips = true, compress = "bc7" }))
      for face = 0, 5 do
        assert.is_true(again:face(face):compare(cube:face(face)).psnr > 30)
        assert.near(cube:face(face):mean():pixel(0, 0), again:level(4):face(face):pixel(0, 0), 0.01)
      end
    end)

    it("of " .. type .. " that is cut short is refused", function()
      local bytes = photo:to_bytes(type, { mips = true, compress = "bc1" })
      for _, length in ipairs { 12, 60, 130, #bytes - 1 } do
        assert.has_error(function() gpu:decode(bytes:sub(1, length)) end)
      end
    end)
  end

  it("of blocks may have any size as KTX2, but as DDS its sides divide by 4", function()
    local odd = photo:crop { from = 0, size = { 122, 89 } }
    assert.is_true(gpu:decode(odd:to_bytes("ktx2", { compress = "bc7" })):compare(odd).psnr > 33)
    support.fails(function() odd:to_bytes("dds", { compress = "bc7" }) end, "multiples of 4", "resize it to 124 x 92")
  end)

  it("is the only kind that takes a volume", function()
    assert.error_matches(function() noise({ 2, 2, 2 }, "r8"):to_bytes "png" end, "got a volume")
  end)

  local function with_pillow(name, test)
    local has_it = support.shell "env -u LD_PRELOAD /usr/bin/python3 -c 'import PIL'" == 0
    ;(has_it and it or pending)(name, test)
  end

  local function as_pillow_reads(bytes)
    local folder = support.folder()
    tools.run("/usr/bin/python3", "-c", "import sys, PIL.Image; PIL.Image.open(sys.argv[1]).save(sys.argv[2])",
      support.write_file(folder .. "/a.dds", bytes), folder .. "/a.png")
    return gpu:load(folder .. "/a.png")
  end

  with_pillow("is read by Pillow as by us, with BC7 at least 5 dB above BC1", function()
    local quality = {}
    for compress, kept in pairs { bc1 = photo, bc3 = photo, bc7 = photo, bc4 = photo:channel "r",
      bc5 = photo * { 1, 1, 0 } } do
      local bytes = photo:to_bytes("dds", { compress = compress })
      local theirs = as_pillow_reads(bytes)
      assert.is_true(theirs:compare(gpu:decode(bytes)).psnr > 48, compress)
      quality[compress] = theirs:compare(kept).psnr
      assert.is_true(quality[compress] > 28, compress)
    end
    assert.is_true(quality.bc7 > quality.bc1 + 5)
  end)

  with_pillow("of random BC7 blocks, in every mode, is read as Pillow reads it", function()
    local random, blocks = support.random(1), {}
    for i = 0, 2 ^ 16 - 1 do
      local byte, mode = math.floor(random() * 256), 2 ^ (math.floor(i / 16) % 8)
      blocks[i + 1] = string.char(i % 16 == 0 and math.floor(byte - byte % (2 * mode) + mode) or byte)
    end
    local header = gpu:image { width = 256, height = 256 }:to_bytes("dds", { compress = "bc7" }):sub(1, 148)
    local bytes = header .. table.concat(blocks)
    assert.is_true(as_pillow_reads(bytes):read() == gpu:decode(bytes):read())
  end)
end)
