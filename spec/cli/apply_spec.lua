local command = require "spec.support.command"
local support = require "spec.support"
local tools = require "spec.files.tools"

if not command.is_built then
  return pending "the umbra command is not in this build"
end

describe("umbra apply", function()
  local gpu = support.context()
  local folder
  before_each(function()
    folder = support.folder()
    command.shell(folder, "mkdir in in/a in/b")
  end)
  after_each(command.close_terminals)

  local function make(name, red, width, height)
    width, height = width or 4, height or 3
    local data = string.char(red, 60, 200, 255):rep(width * height)
    local image = gpu:image { width = width, height = height, data = data }
    image:save(folder .. "/" .. name)
    image:close()
    return name
  end

  local function red_of(name)
    return math.floor(gpu:load(folder .. "/" .. name):pixel(0, 0) * 255 + 0.5)
  end

  local function files_in(name)
    return (select(2, command.shell(folder .. "/" .. name, "find . -type f | LC_ALL=C sort")):gsub("%./", ""))
  end

  local function apply(status, words, input)
    table.insert(words, 1, "apply")
    local actual, out, err = command.run(folder, words, input)
    assert.equal(status, actual, err)
    return err, out
  end

  it("keeps a wide gamut from file to file, and gives --load to each file", function()
    local green = { -2.906, 1.0183, -1.016 } -- Display P3's
    gpu:solid { color = green, size = { 4, 4 } }:save(folder .. "/in/a.png", { profile = "p3" })
    gpu:solid { color = green, size = { 8, 8 } }:save(folder .. "/in/b.png", { profile = "p3" })
    apply(0, { "img:flip()", "in", "-o", "kept", "--save", 'profile = "keep"' })
    assert.equal("\0\255\0\255", gpu:load(folder .. "/kept/b.png", { icc = false }):read():sub(1, 4))
    apply(0, { "img + 0.2", "in", "-o", "stored", "--load", "icc = false, fit = 4" })
    assert.equal(("\51\255\51\255"):rep(16), gpu:load(folder .. "/stored/b.png"):read())
  end)

  it("says in one line which files of a folder it passed over", function()
    make("in/x.png", 10)
    command.shell(folder, "touch in/a.txt in/a/b.TXT in/b/c.pdf in/README in/.hidden")
    assert.equal("umbra: passed over 4 files that are not pictures or videos: 2 .txt, 1 with no extension, 1 .pdf\n",
      (apply(0, { "img", "in", "-o", "out" })))
    assert.equal("", (apply(0, { "img", "in/x.png", "-o", "alone" })))
  end)

  it("refuses a second result", function()
    assert.matches("2 results", (apply(1, { "img, img:invert()", make("in/x.png", 10), "-o", "out" })))
    assert.equal("", files_in "out")
  end)

  it("takes an animation frame by frame, but not into a still", function()
    if tools.lacks ".gif" then
      return pending(tools.lacks ".gif")
    end
    local frame = gpu:image { width = 4, height = 3 }
    gpu:animation(folder .. "/in/x.gif", { loop = 2 }):add(frame, 0.2):add(frame:invert(), 0.4):add(frame, 0.5):finish()
    local code = "gpu:solid { time, frame / 5, 0 }"
    apply(0, { code, "in/x.gif", "-o", "out", "-f", "webp", "--save", "lossless = true" })
    local found = {}
    for image, seconds in gpu:frames(folder .. "/out/x.webp") do
      found[#found + 1] = { seconds, image.metadata.plays, image:read():byte(1, 2) }
    end
    assert.same({ { 0.2, 2, 0, 0 }, { 0.4, 2, 51, 51 }, { 0.5, 2, 153, 102 } }, found)
    assert.matches("x.gif: it is animated, and out/x.png would", (apply(1, { "img", "in/x.gif", "-oout", "-fpng" })))
  end)

  it("keeps a folder's tree, and leaves out its outputs and what is no picture", function()
    make("in/a/x.png", 10)
    make("in/y.BMP", 20)
    command.shell(folder, "touch in/notes.txt in/.hidden.png && ln -s .. in/b/up")
    for _ = 1, 2 do
      apply(0, { "img", "in/", "-o", "in/out", "--overwrite" })
      assert.equal("a/x.png\ny.BMP\n", files_in "in/out")
    end
  end)

  it("writes a table of results, gives the script its words, and finishes what is missing", function()
    make("in/x.png", 100, 32, 16)
    support.write_file(folder .. "/sizes.lua", [[
      local side = tonumber(...)
      return function(img) return { [""] = img:invert(), ["-small.jpg"] = img:resize { fit = { side, side } } } end]])
    local words = { "sizes.lua", "in", "-o", "out", "--skip-existing", "--", "8" }
    apply(0, words)
    assert.same({ 155, 8 }, { red_of "out/x.png", gpu:load(folder .. "/out/x-small.jpg").width })
    command.shell(folder, "rm out/x-small.jpg && echo kept > out/x.png")
    assert.equal(0, (command.run(folder, words)))
    assert.same({ "x-small.jpg\nx.png\n", "kept\n" }, { files_in "out", support.read_file(folder .. "/out/x.png") })
  end)

  it("does not skip a file for an output that code with named suffixes never writes", function()
    local input = make("in/x.png", 10)
    apply(0, { "img", input, "-o", "out" })
    for name, code in pairs {
      a = "{ _a = img:invert() }", b = "local t = { _b = img:invert() } return t",
      c = "local t = {} t._c = img:invert() return t",
    } do
      apply(0, { code, input, "-o", "out", "--skip-existing" })
      assert.equal(245, red_of("out/x_" .. name .. ".png"))
    end
  end)

  it("takes a picture that is wider than the device allows", function()
    local width = gpu.device.max_image_size + 100
    support.write_file(folder .. "/in/x.pgm", ("P5 %d 2 255\n"):format(width) .. ("\5"):rep(2 * width))
    apply(0, { "img:invert()", "in", "-o", "out" })
    assert.is_true(("P5\n%d 2\n255\n"):format(width)
      .. ("\250"):rep(2 * width) == support.read_file(folder .. "/out/x.pgm"))
  end)

  it("guards each of several outputs", function()
    local first, second = make("in/x.png", 10), make("in/x-2.png", 20)
    local err = apply(1, { '{["-2"] = img:invert()}', first, second, "-o", "in", "--overwrite" })
    assert.matches("in/x%-2.png is an input", err)
    assert.same({ 20, 235 }, { red_of(second), red_of "in/x-2-2.png" })
    assert.matches("must be a suffix", (apply(1, { '{["/../y"] = img}', first, "-o", "out" })))
    assert.matches("also the output of", (apply(1, { '{[""] = img, [".png"] = img}', first, "-o", "out" })))
    assert.equal("", files_in "out")
  end)

  it("does not take an empty file for finished work", function()
    command.shell(folder, "mkdir out && touch out/x.png")
    apply(0, { "img", make("in/x.png", 10), "-o", "out", "--skip-existing" })
    assert.equal(10, red_of "out/x.png")
  end)

  it("keeps light above 1 in an HDR file", function()
    apply(0, { "img:multiply(4)", make("in/x.png", 204), "-o", "out", "-f", "hdr" })
    assert.near(3.2, gpu:load(folder .. "/out/x.hdr"):to_srgb():pixel(0, 0), 0.03)
  end)

  it("gives 497 right outputs of 500 mixed files, at level memory", function()
    local types, names, bad = { "png", "jpg", "bmp", "tga" }, {}, { [1] = true, [250] = true, [499] = true }
    for i = 1, 500 do
      names[i] = make(("in/%d.%s"):format(i, types[i % 4 + 1]), i % 256, 90 + i % 7, 80 + i % 5)
    end
    support.write_file(folder .. "/" .. names[1], "")
    support.write_file(folder .. "/" .. names[250], "not a picture")
    support.write_file(folder .. "/" .. names[499], support.read_file(folder .. "/" .. names[499]):sub(1, 40))
    support.write_file(folder .. "/look.lua", [[
      local count = 0
      return function(img)
        count = count + 1
        if count == 100 or count == 490 then
          collectgarbage()
          local status = io.open "/proc/self/status"
          print(gpu:stats().peak_bytes, status and status:read("a"):match "RssAnon:%s*(%d+)" or 0)
        end
        return img:invert()
      end]])
    local err, out = apply(1, { "look.lua", "-o", "out", "-f", "png", "-j", "3" }, table.concat(names, "\n"))

    assert.matches("497 written, 0 skipped, 3 failed", err)
    assert.equal(497, select(2, files_in("out"):gsub("\n", "")))
    for i, name in ipairs(names) do
      assert.equal(bad[i] or false, err:find(name, 1, true) ~= nil, name)
      if not bad[i] then
        local image = gpu:load(("%s/out/%d.png"):format(folder, i))
        local data, tolerance = image:read(), name:find "jpg$" and 3 or 0
        assert.same({ 90 + i % 7, 80 + i % 5 }, { image.width, image.height })
        assert.is_true(data == data:sub(1, 4):rep(#data / 4), name)
        for channel, value in ipairs { 255 - i % 256, 195, 55, 255 } do
          assert.near(value, data:byte(channel), tolerance, name)
        end
        image:close()
      end
    end

    -- One picture kept for each file in between would be 390 of 30 KiB.
    local gpu_early, host_early, gpu_late, host_late = out:match "(%d+)\t(%d+)\n(%d+)\t(%d+)"
    assert.is_true(gpu_late - gpu_early < 20 * 30 * 1024, out)
    -- AddressSanitizer holds freed memory back, and finds leaks by itself.
    assert.is_true(os.getenv "UMBRA_PRELOAD" ~= nil or host_late - host_early < 130 * 30, out)
  end)

  it("takes an expression, and keeps each file's name and type", function()
    local code = "img:brightness(2):resize{fit={8,8}}"
    assert.equal("", (apply(0, { code, make("in/x.bmp", 50, 32, 16), make("in/y.PNG", 70), "-o", "out/deep" })))
    assert.equal("x.bmp\ny.PNG\n", files_in "out/deep")
    assert.equal("BM", support.read_file(folder .. "/out/deep/x.bmp"):sub(1, 2))
    local image = gpu:load(folder .. "/out/deep/x.bmp")
    assert.same({ 8, 4, 100, 140 }, { image.width, image.height, red_of "out/deep/x.bmp", red_of "out/deep/y.PNG" })
  end)

  it("keeps every pixel in its place, at 8 and 16 bits", function()
    local inputs = {}
    for i, format in ipairs { "rgba8", "rgba16" } do
      inputs[format] = support.random_image(gpu, 37, 23, format, support.random(i))
      inputs[format]:save(("%s/in/%s.png"):format(folder, format))
    end
    apply(0, { "img:flip()", "in/rgba8.png", "in/rgba16.png", "-o", "once" })
    apply(0, { "img", "once/rgba8.png", "once/rgba16.png", "-o", "out" })
    for format, input in pairs(inputs) do
      local pixel_bytes = #input:read() / (37 * 23)
      local mirrored = input:read():gsub(("."):rep(37 * pixel_bytes), function(row)
        return (row:reverse():gsub(("."):rep(pixel_bytes), string.reverse))
      end)
      assert.is_true(mirrored == gpu:load(("%s/out/%s.png"):format(folder, format)):read(), format)
    end
  end)

  it("chooses the format, quality and depth", function()
    support.random_image(gpu, 32, 32, "rgba8", support.random(2)):save(folder .. "/in/x.png")
    apply(0, { "img", "in/x.png", "-o", "low", "--format", "jpg", "-q", "10" })
    apply(0, { "img", "in/x.png", "-o", "high", "--format=jpg", "--quality=98" })
    apply(0, { "img", "in/x.png", "-o", "deep", "--depth", "16" })
    local low, high = support.read_file(folder .. "/low/x.jpg"), support.read_file(folder .. "/high/x.jpg")
    assert.equal("\255\216", low:sub(1, 2))
    assert.is_true(#high > 1.5 * #low)
    assert.equal("rgba16", gpu:load(folder .. "/deep/x.png").format)
  end)

  it("writes a result that is larger or deeper than its input, a field, or unsized", function()
    local file = make("in/x.png", 51)
    apply(0, { "img:resize { 40, 30 }", file, "-o", "large" })
    assert.near(0.2, (gpu:load(folder .. "/large/x.png"):pixel(39, 29)), 1e-6)
    apply(0, { "img:brightness(0.01)", file, "-o", "deep", "--depth", "16" })
    assert.near(0.002, (gpu:load(folder .. "/deep/x.png"):pixel(3, 2)), 1 / 65535)
    apply(0, { "img:brightness(20)", file, "-o", "bright", "-f", "hdr" })
    assert.near(4, (gpu:load(folder .. "/bright/x.hdr"):to_srgb():pixel(3, 2)), 16 / 128)
    apply(0, { "gpu:circle({ 0.5, 0.5 }, 0):multiply(0.2)", file, "-o", "field" })
    local field = gpu:load(folder .. "/field/x.png")
    assert.same({ 4, 3, 153 }, { field.width, field.height, field:read():byte(13) })
  end)

  it("takes a list whose lines end in CRLF", function()
    apply(0, { "img", "-o", "out" }, make("in/x.png", 1) .. "\r\n\r\n" .. make("in/y.png", 2) .. "\r\n")
    assert.equal("x.png\ny.png\n", files_in "out")
  end)

  it("never replaces an input, under any of its names", function()
    make("in/x.png", 10)
    make("in/x.bmp", 20)
    command.shell(folder, "ln -s in alias")
    assert.matches("is an input", (apply(1, { "img:invert()", "in/x.png", "-o", "alias", "--overwrite" })))
    apply(1, { "img:invert()", "in/x.bmp", "in/x.png", "-o", "in/a/..", "-f", "png", "--overwrite" })
    assert.equal(10, red_of "in/x.png")
  end)

  it("refuses two inputs with one output, and keeps them apart with --root", function()
    local first, second = make("in/a/x.png", 10), make("in/b/x.png", 20)
    local err = apply(1, { "img", first, second, "-oout", "--overwrite" })
    assert.matches("in/b/x.png: .* also the output of in/a/x.png", err)
    assert.equal(10, red_of "out/x.png")
    apply(0, { "img", first, "./" .. second, "-o", "tree", "--root", "in/" })
    assert.same({ 10, 20 }, { red_of "tree/a/x.png", red_of "tree/b/x.png" })
    assert.matches("not inside the", (apply(1, { "img", "in/a/../b/x.png", "-o", "tree", "--root", "in/a" })))
  end)

  it("leaves an older output unless asked, and resumes with --skip-existing", function()
    local first, second = make("in/x.png", 10), make("in/y.png", 20)
    apply(0, { "img", first, "-o", "out" })
    assert.matches("out/x.png exists", (apply(1, { "img:invert()", first, "-o", "out" })))
    apply(0, { "img:invert()", first, second, "-o", "out", "--skip-existing" })
    assert.same({ 10, 235 }, { red_of "out/x.png", red_of "out/y.png" })
    apply(0, { "img:invert()", first, "-o", "out", "--overwrite" })
    assert.equal(245, red_of "out/x.png")
  end)

  it("leaves an output that another process writes meanwhile", function()
    local code = "io.open('out/x.png', 'w'):write('theirs'):close() return img"
    assert.matches("out/x.png", (apply(1, { code, make("in/x.png", 10), "-o", "out" })))
    assert.same({ "theirs", "x.png\n" }, { support.read_file(folder .. "/out/x.png"), files_in "out" })
  end)

  it("treats file names as data", function()
    local names = {
      "a b.png", "$(touch hit).png", "']]..os.exit(9)--\".png", "new\nline.png", "-o.png", "%s%1.png", "é.png",
    }
    for i, name in ipairs(names) do
      make(name, i)
    end
    support.write_file(folder .. "/\27[2J.png", "bad")
    local err = apply(1, { "img", "-0", "-o", "out" }, table.concat(names, "\0") .. "\0\27[2J.png\0")
    for i, name in ipairs(names) do
      assert.equal(i, red_of("out/" .. name))
    end
    assert.matches("\\x1b%[2J.png", err)
    assert.not_matches("\27", err)
    assert.is_nil(io.open(folder .. "/hit"))
  end)

  it("reports a file on which the code fails, a missing one and a folder, and goes on", function()
    local code = "path:find 'x' and img:brightness(-1) or path:find 'y' and 5 or img"
    local x, y, z = make("in/x.png", 1), make("in/y.png", 2), make("in/z.png", 3)
    local err = apply(1, { code, x, y, "gone.png", "in/a", z, "-oout" })
    for _, part in ipairs {
      "in/x.png: code:1: brightness", "in/y.png: [^\n]* got 5", "gone.png: No such", "in/a: it is a folder",
    } do
      assert.matches(part, err)
    end
    assert.equal("z.png\n", files_in "out")
  end)

  it("refuses a mistaken command before it writes anything", function()
    local file = make("in/x.png", 1)
    support.write_file(folder .. "/none.lua", "return 1")
    for expected, words in pairs {
      ["-o DIR"] = { "img", file },
      ["got 'psd'"] = { "img", file, "-oout", "-f", "psd" },
      ["got '101'"] = { "img", file, "-oout", "-q", "101" },
      ["got 'many'"] = { "img", file, "-oout", "-j", "many" },
      ["not both"] = { "img", file, "-oout", "--overwrite", "--skip-existing" },
      ["code:1:"] = { "img:blur(", file, "-oout" },
      ["is called img"] = { "image:blur(2)", file, "-oout" },
      ["code comes before"] = { file, "-oout" },
      ["must return a function"] = { "none.lua", file, "-oout" },
    } do
      local err = apply(2, words)
      assert.is_truthy(err:find(expected, 1, true), err)
    end
    assert.is_nil(io.open(folder .. "/out"))
    assert.matches("in/x.png: Not a directory", (apply(1, { "img", file, "-o", file })))
  end)

  local with_parallel = support.shell "parallel --version | grep GNU" == 0 and it or pending

  with_parallel("is spread and resumed by GNU parallel", function()
    for i, name in ipairs { "a/x.png", "a/it's $HOME.png", "b/x.png", "b/y z.png", "z.png" } do
      make("in/" .. name, i)
    end
    support.write_file(folder .. "/look.lua", "return function(img, path) print(path) return img:invert() end")
    local line = "find in -type f | PARALLEL_HOME=. parallel --pipe -N 2 -j 2 -q "
      .. command.line { "apply", "look.lua", "-o", "out", "--root", "in", "--skip-existing" }
    assert.equal(0, (command.shell(folder, line)))
    assert.equal(files_in "in", files_in "out")
    os.remove(folder .. "/out/b/x.png")
    assert.same({ 0, "in/b/x.png\n", "" }, { command.shell(folder, line) })
    assert.same({ 254, 253, 252 }, { red_of "out/a/x.png", red_of "out/a/it's $HOME.png", red_of "out/b/x.png" })
  end)

  local on_terminal = command.has_terminal and it or pending

  on_terminal("shows progress on a terminal, and stops cleanly at Ctrl-C", function()
    local code = "if path:find '9' then print 'stuck' while true do end end return img"
    local words = { "apply", code, "-o", "out", "-j", "1" }
    for i = 1, 9 do
      words[#words + 1] = make(("in/%d.png"):format(i), i)
    end
    local terminal = command.terminal(folder, command.line(words))
    assert.matches("%[#+%-+%] 1/9", terminal:expect "stuck")
    terminal:type "\3"
    assert.matches("8 written, 0 skipped, 0 failed", terminal:expect "--skip-existing")
    assert.equal(130, terminal:finish())
    assert.equal("1.png\n2.png\n3.png\n4.png\n5.png\n6.png\n7.png\n8.png\n", files_in "out")
  end)
end)
