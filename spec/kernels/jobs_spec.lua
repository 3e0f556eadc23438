-- The examples of photo and vision jobs, and the page for users of other libraries.
local support = require "spec.support"

describe("the example", function()
  local gpu = support.context()
  local folder = support.folder()
  local path = folder .. "/out.png"

  local function run(name, ...)
    local status, out, err = support.run_file("examples/" .. name .. ".lua", { ... })
    assert.same({ 0, "" }, { status, err })
    return gpu:load(path), out
  end

  it("page finds a tilted sheet, and leaves white paper and dark ink", function()
    local sheet = gpu:box({ 100, 80 }, { 120, 90 }, 0, 10):cut(gpu:box({ 100, 80 }, { 60, 3 }, 0, 10))
    sheet:fill(gpu:gradient({ 0, 0 }, { 200, 0 }, 0.9, 0.6), 0.1):render { size = { 200, 160 } }:save(path)
    local page = run("page", path, path)
    assert.near(116, page.width, 3)
    assert.near(86, page.height, 3)
    for x = 35, 80, 15 do
      assert.is_true(page:pixel(x, math.floor(page.height / 2)) < 0.2 and page:pixel(x, 20) > 0.98)
    end
  end)

  it("count finds its fifteen discs, and their sizes", function()
    local _, out = run("count", path)
    local found, drawn = {}, {}
    for diameter in out:gmatch "diameter +([%d.]+)" do
      found[#found + 1], drawn[#found + 1] = tonumber(diameter), 2 * (16 + #found * 5 % 21)
    end
    table.sort(found)
    table.sort(drawn)
    assert.equal(15, #found)
    for i = 1, 15 do
      assert.near(drawn[i], found[i], 1.5)
    end
  end)

  it("portrait smooths skin, and nothing else", function()
    local speckle = (gpu:white_noise() - 0.5) * 0.06
    local colors = gpu:box({ 0, 0 }, { 256, 999 }):fill("#d8a888", "#88a8d8")
    gpu:add(colors, speckle):render { size = { 256, 32 } }:save(path)
    local graded = run("portrait", path, path)
    local function roughness(x) return (graded - graded:blur(1)):crop({ x, 8 }, { 16, 16 }):deviation():pixel(0, 0) end
    assert.is_true(roughness(90) < roughness(150) / 2)
  end)

  it("contact_sheet lays out square thumbnails", function()
    gpu:solid { color = "red", size = { 300, 100 } }:save(folder .. "/wide.png")
    gpu:solid { color = "blue", size = { 20, 90 } }:save(folder .. "/tall.png")
    local sheet = run("contact_sheet", path, folder .. "/wide.png", folder .. "/tall.png")
    assert.same({ 344, 176 }, { sheet.width, sheet.height })
    assert.same({ { 1, 0, 0, 1 }, { 0, 0, 1, 1 } }, { { sheet:pixel(88, 9) }, { sheet:pixel(177, 88) } })
    assert.same({ sheet:pixel(0, 0) }, { sheet:pixel(8, 8) })
  end)
end)

describe("the page for users of lua-vips and ImageMagick", function()
  local gpu = support.context()
  local folder, page = support.folder(), support.read_file "docs/switching.md"

  local function pictures()
    local function noise(seed) return gpu:perlin { cell = 40, octaves = 3, seed = seed } end
    return gpu:combine(noise(1), noise(2), noise(3)):render { size = { 240, 160 } }:save(folder .. "/a.png"),
      gpu:uv():render { size = { 240, 160 } }:save(folder .. "/b.png")
  end

  for job, ours in page:match("## OpenCV.*"):gmatch "\n| ([^|\n]-) | `[^|\n]+| `([^|]-)` |" do
    it("has a line for OpenCV's users that is accepted: " .. job, function()
      local a, b = pictures()
      local result = assert(load("local gpu, a, b, grey, part = ... return " .. ours))(gpu, a, b, a:channel "luma",
        a:crop({ 50, 30 }, { 20, 20 }))
      assert.is_true(type(result) == "table" and #result > 0 or result.width > 200)
    end)
  end

  for job, magick, ours in page:match("^(.*)## OpenCV"):gmatch "\n| ([^|]-) |[^|]+|([^|]+)| `([^|]-)` |" do
    it(job .. " runs, and looks as ImageMagick's does", function()
      local a, b = pictures()
      local result = assert(load("local gpu, a, b = ... return " .. ours))(gpu, a, b)
      local words = magick:match "^ `(.*)` $"
      if not words then
        return assert.is_true(type(result) == "table" or #result:read() > 0)
      elseif support.shell "test -x /usr/bin/convert" ~= 0 then
        return pending "ImageMagick is not installed"
      end
      local command = ("cd %s && /usr/bin/convert a.png %s -depth 8 out.png"):format(support.quote(folder), words)
      local status, _, err = support.shell(command) -- ImageMagick 7.1 prints a stray word for -fx
      assert.same({ 0, "" }, { status, err })
      local psnr = result:render { format = "rgba8" }:compare(gpu:load(folder .. "/out.png")).psnr
      assert.is_true(psnr > 30, psnr)
    end)
  end
end)

describe("help", function()
  local umbra = require "umbra"

  it("searches names, texts and the words of other libraries", function()
    assert.matches("^grayscale%(src%)", umbra.help "greyscale")
    assert.matches("^select%(", umbra.help "ifthenelse")
    assert.matches("^canny .*\nsobel .*\noutline ", umbra.help "edge")
    assert.matches("^montage%(", umbra.help "Contact sheets")
    support.fails(function() umbra.help "qqq" end, "qqq")
  end)

  it("knows other words only for kernels that exist", function()
    for name in pairs(dofile "lua_module/umbra/synonyms.lua") do
      assert.equal(name, umbra.help(name):match "^[%w_]+")
    end
  end)
end)

describe("a histogram", function()
  local gpu = support.context()

  it("is drawn when it is printed", function()
    local text = tostring(gpu:solid { color = { 0, 1, 0 }, size = { 5, 2 } }:histogram())
    assert.is_truthy(text:find("\nr █" .. (" "):rep(63) .. "\n  " .. (" "):rep(63) .. "█ 10\n", 1, true))
  end)
end)
