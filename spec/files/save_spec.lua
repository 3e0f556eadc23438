local support = require "spec.support"
local make = require "spec.files.make"

describe("saving", function()
  local gpu = support.context()
  local clear, opaque = make.picture(9, 5), make.picture(9, 5, 255, true)

  local function image_of(picture)
    return gpu:image { width = picture.width, height = picture.height, data = make.raw(picture) }
  end

  local function flat(format, pixel)
    return support.image(gpu, 9, 9, format, function() return pixel end)
  end

  local function through(image, type, options)
    return gpu:decode(image:to_bytes(type, options))
  end

  local function listing(folder)
    return (select(2, support.shell("ls -A " .. support.quote(folder))))
  end

  it("keeps every byte in PNG, BMP and TGA, at awkward sizes", function()
    for _, picture in ipairs {
      clear, opaque, make.picture(1, 1), make.picture(1, 257), make.picture(131, 2, 255, true),
    } do
      for _, type in ipairs { "png", "bmp", "tga" } do
        assert.equal(make.raw(picture), through(image_of(picture), type):read(), type)
      end
    end
  end)

  it("keeps an image that is wholly transparent", function()
    for _, type in ipairs { "png", "bmp", "tga" } do
      support.expect(through(flat("rgba8", { 1, 0, 0, 0 }), type), function() return { 1, 0, 0, 0 } end, 0)
    end
  end)

  it("gives a PNG the depth and the channels that it needs", function()
    local GREY, RGB, GREY_AND_ALPHA, RGBA = 0, 2, 4, 6
    local function header(image, options) return { image:to_bytes("png", options):byte(25, 26) } end
    assert.same({ 8, RGBA }, header(image_of(clear)))
    assert.same({ 8, RGB }, header(image_of(opaque)))
    assert.same({ 16, RGB }, header(image_of(opaque), { depth = 16 }))
    assert.same({ 16, RGBA }, header(flat("rgba16", { 1, 0, 0, 0.999 })))
    assert.same({ 8, RGB }, header(flat("rgba16", { 1, 0, 0, 0.999 }), { depth = 8 }))
    assert.same({ 8, GREY }, header(flat("rgba8", { 0.2, 0.2, 0.2 })))
    assert.same({ 8, GREY_AND_ALPHA }, header(flat("rgba8", { 0.2, 0.2, 0.2, 0.6 })))
    assert.same({ 8, GREY }, header(flat("r32f", 0.5)))
  end)

  it("rounds every format to the nearest level of 8 and of 16 bits", function()
    for _, format in ipairs(support.formats) do
      local image, stored = support.random_image(gpu, 17, 13, format, support.random(1))
      support.expect(through(image, "png", { depth = 8 }), stored, 0.5 / 255)
      support.expect(through(image, "png", { depth = 16 }), stored, 0.5 / 65535)
    end
  end)

  it("clamps, and writes NaN as 0", function()
    local wild = flat("rgba32f", { -3, math.huge, 0 / 0, 7 })
    support.expect(through(wild, "png"), function() return { 0, 1, 0, 1 } end, 0)
  end)

  it("keeps values above 1 in HDR", function()
    local bright = flat("rgba32f", { 1000, 500, -2 })
    support.expect(through(bright, "hdr"), function() return { 1000, 500, 0 } end, 0)
    support.expect(through(flat("r32f", 6), "hdr"), function() return 6 end, 0)
  end)

  it("lays colour over the background where a file has no alpha", function()
    local half_red = flat("rgba16", { 1, 0, 0, 0.5 })
    for _, type in ipairs { "jpg", "hdr" } do
      support.expect(through(half_red, type), function() return { 1, 0.5, 0.5 } end, 2 / 255)
      for _, blue in ipairs { "#0000ff", { 0, 0, 1 } } do
        support.expect(through(half_red, type, { background = blue }), function() return { 0.5, 0, 0.5 } end, 2 / 255)
      end
    end
    support.expect(through(flat("rgba8", { 1, 0, 0, 0 }), "jpg", { background = 0 }), function() return 0 end)
  end)

  it("trades a JPEG's size for its quality, which is 90 unless given", function()
    local image = image_of(make.picture(40, 40, 255, true))
    assert.is_true(#image:to_bytes("jpg", { quality = 30 }) < #image:to_bytes "jpg" / 2)
    assert.equal(image:to_bytes("jpeg", { quality = 90 }), image:to_bytes "jpg")
    support.expect(through(image, "jpg", { quality = 100 }), support.reader(image), 4 / 255)
  end)

  it("goes by the extension, in any letter case, and writes what to_bytes gives", function()
    local folder, image = support.folder(), image_of(clear)
    for name, opening in pairs {
      ["a.b.PNG"] = "\137PNG", ["a.JpEg"] = "\255\216", ["a.jpg"] = "\255\216", ["a.Bmp"] = "BM",
      ["a.HDR"] = "#?RADIANCE",
    } do
      assert.equal(image, image:save(folder .. "/" .. name))
      local bytes = support.read_file(folder .. "/" .. name)
      assert.equal(opening, bytes:sub(1, #opening))
      assert.equal(image:to_bytes(name:match "%a+$"), bytes)
    end
  end)

  it("writes on a thread, and reports at the finish", function()
    local folder, image = support.folder(), image_of(clear)
    local finish, finish_lost = image:invert():start_save(folder .. "/a.png"), image:start_save(folder .. "/no/a.png")
    finish()
    assert.equal(image:invert():read(), gpu:load(folder .. "/a.png"):read())
    support.fails(finish_lost, "/no/a.png: No such file")
    support.fails(image:start_save(folder .. "/a.png", { replace = false }), "/a.png: File exists")
  end)

  it("keeps the errors of saves that nobody waits for, until finish_saves", function()
    local folder, image, umbra = support.folder(), image_of(clear), require "umbra"
    pcall(umbra.finish_saves) -- those of other tests
    image:start_save(folder .. "/no/collected.png")
    support.collect()
    local held, finish = image:start_save(folder .. "/no/held.png"), image:start_save(folder .. "/a.png")
    support.fails(umbra.finish_saves, "/no/collected.png: No such file", "/no/held.png: No such file")
    assert.equal("a.png\n", listing(folder))
    held()
    finish()
    umbra.finish_saves()
  end)

  it("waits for committed work, and renders a recipe", function()
    local image = flat("rgba8", 0.2)
    gpu:schedule(function(cb) image:brightness(2):encode(cb, { dst = image }) end)
    support.expect(through(image, "png"), function() return 0.4 end)
    support.expect(through(image:invert(), "png"), function() return 0.6 end)
  end)

  it("names a wrong type or option, and writes nothing", function()
    local folder, image = support.folder(), image_of(clear)
    local function refuses(name, options, ...)
      support.fails(function() image:save(folder .. "/" .. name, options) end, ...)
    end
    refuses("a.psd", nil, "a.psd: cannot write the type 'psd' (use png, jpg")
    refuses("a", nil, "needs an extension")
    refuses("a.jpg", { depth = 16 }, "in JPEG, 'depth' must be 8, got 16")
    refuses("a.png", { depth = 12 }, "'depth' must be 1, 8 or 16, got 12")
    refuses("a.jpg", { quality = 0.9 }, "'quality' must be a whole number in [1, 100], got 0.9")
    refuses("a.jpg", { background = "whitish" }, "'background' must be an opaque colour")
    refuses("a.jpg", { background = { 255, 0, 0 } }, "must be in [0, 1], got 255")
    refuses("a.jpg", { qualty = 5 },
      "JPEG has no option 'qualty' (takes background, channels, convert, depth, metadata, peak, profile, progressive, ")
    refuses("a.png", { quality = 5 }, "PNG has no option 'quality'")
    refuses("a.pgm", nil, "a PGM has no colour")
    assert.equal("", listing(folder))
  end)

  describe("over another file", function()
    it("follows a link, and keeps the mode", function()
      local folder = support.folder()
      local cd = "cd " .. support.quote(folder) .. " && "
      support.shell(cd .. "echo old > real.png && chmod 640 real.png && ln -s real.png link.png")
      image_of(clear):save(folder .. "/link.png")
      assert.equal(make.raw(clear), gpu:load(folder .. "/real.png"):read())
      assert.equal("-rw-r-----", select(2, support.shell(cd .. "test -L link.png && ls -l real.png")):sub(1, 10))
      assert.equal("link.png\nreal.png\n", listing(folder))
    end)

    it("leaves it whole when the disk takes only a part", function()
      local folder = support.folder()
      local path = support.write_file(folder .. "/a.bmp", "old")
      -- The limit comes late, as a driver may keep its memory in a file.
      local script = support.write_file(support.folder() .. "/a.lua", [[
        local image = require "umbra".context():image { width = 512, height = 512 }
        image:to_bytes "bmp"
        assert(os.execute "prlimit --pid $PPID --fsize=500000")
        image:save(...)]])
      local status, _, err = support.run_file(script, { path }, "trap '' XFSZ; UMBRA_VALIDATE=0")
      assert.equal(1, status)
      assert.is_truthy(err:find(path .. ": File too large", 1, true), err)
      assert.equal("old", support.read_file(path))
      assert.equal("a.bmp\n", listing(folder))
    end)

    it("leaves it whole if it is read-only", function()
      local path = support.write_file(support.folder() .. "/a.png", "old")
      local script = support.write_file(support.folder() .. "/a.lua",
        'require "umbra".context():image { width = 2, height = 2 }:save(...)')
      -- Root may write to any file, until it gives up that right.
      local is_root = support.shell(("chmod 444 %s && test -w %s"):format(support.quote(path),
        support.quote(path))) == 0
      local status, _, err = support.run_file(script, { path }, is_root and "setpriv --bounding-set -dac_override"
        or "")
      assert.equal(1, status)
      assert.is_truthy(err:find(path .. ": Permission denied", 1, true), err)
      assert.equal("old", support.read_file(path))
    end)
  end)

  it("reports a missing folder, and a folder in the file's place", function()
    local folder, image = support.folder(), image_of(clear)
    support.fails(function() image:save(folder .. "/none/a.png") end, folder .. "/none/a.png: No such file")
    support.shell("mkdir " .. support.quote(folder .. "/a.png"))
    support.fails(function() image:save(folder .. "/a.png") end, folder .. "/a.png: it is a folder")
    assert.equal("a.png\n", listing(folder))
  end)

  it("reports a full disk", function()
    local path = support.folder() .. "/a.png"
    if support.shell("test -c /dev/full && ln -s /dev/full " .. support.quote(path)) ~= 0 then
      return pending "there is no /dev/full"
    end
    support.fails(function() image_of(clear):save(path) end, path .. ": No space left")
  end)
end)
