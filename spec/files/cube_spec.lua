local support = require "spec.support"
local cube = require "spec.files.cube"

describe("lut", function()
  local gpu = support.context()

  local function random_entries(count)
    local random, lines = support.random(count), {}
    for i = 1, count do
      lines[i] = ("%.6f %.6f %.6f\n"):format(random() * 1.4 - 0.2, random(), random())
    end
    return table.concat(lines)
  end

  -- The colours reach past every domain here. Those on the diagonal are grey, where tetrahedra meet.
  local function follows_reference(text, method)
    local random = support.random(3)
    local image = support.image(gpu, 17, 13, "rgba32f", function(x, y)
      return x == y and x / 12 or { random() * 3 - 0.7, random() * 1.2, random() * 1.2, random() }
    end)
    local stored, reference = support.reader(image), cube.read(text, method)
    support.expect(image:lut(gpu:decode(text), method):render(), function(x, y) return reference(stored(x, y)) end)
  end

  it("takes its keywords in any letter case", function()
    local text = 'TITLE "A"\nLUT_1D_SIZE 2\nDOMAIN_MAX 2 2 2\n1 1 1\n0 0 0\n'
    assert.equal(gpu:decode(text):read(), gpu:decode(text:lower()):read())
  end)

  it("takes red as the fastest axis", function()
    local swap = gpu:decode "LUT_3D_SIZE 2\n0 0 0\n0 1 0\n0 0 1\n0 1 1\n1 0 0\n1 1 0\n1 0 1\n1 1 1"
    local image, stored = support.random_image(gpu, 9, 7, "rgba8", support.random(1))
    support.expect(image:lut(swap):render(), function(x, y)
      local pixel = stored(x, y)
      return { pixel[3], pixel[1], pixel[2], pixel[4] }
    end, 0)
  end)

  it("reads a 3D table by tetrahedra, or trilinearly", function()
    follows_reference("LUT_3D_SIZE 17\n" .. random_entries(17 ^ 3))
    follows_reference("LUT_3D_SIZE 2\n" .. random_entries(8))
    follows_reference("LUT_3D_SIZE 7\n" .. random_entries(7 ^ 3), "trilinear")
  end)

  it("reads a 1D table", function()
    follows_reference("LUT_1D_SIZE 300\n" .. random_entries(300))
  end)

  it("honours domains, and a shaper before a 3D table", function()
    follows_reference("DOMAIN_MIN -0.5 0.1 0\nDOMAIN_MAX 2 1 0.5\nLUT_3D_SIZE 5\n" .. random_entries(125))
    follows_reference("LUT_1D_SIZE 9\nLUT_1D_INPUT_RANGE -0.5 2\nLUT_3D_SIZE 4\nLUT_3D_INPUT_RANGE 0.1 0.9\n"
      .. random_entries(9 + 64))
  end)

  it("takes NaN for the lowest input, and infinity for the highest", function()
    local image = support.image(gpu, 1, 1, "rgba32f", function() return { 0 / 0, math.huge, -math.huge } end)
    local curve = gpu:decode "LUT_1D_SIZE 2\n0.25 0.25 0.25\n0.75 0.75 0.75"
    support.expect(image:lut(curve):render(), function() return { 0.25, 0.75, 0.25 } end)
  end)

  it("keeps an 8-bit image 8-bit, and fuses", function()
    local image, curve = gpu:image { width = 5, height = 3 }, gpu:decode "LUT_1D_SIZE 2\n0 0 0\n1 1 1"
    local graded = image:exposure(1):lut(curve):saturation(2)
    assert.equal("rgba8", graded:render().format)
    assert.equal(1, gpu:schedule_and_wait(function(cb) graded:encode(cb, { dst = image }) end):stats().dispatches)
  end)

  it("refuses a table that has been written to", function()
    local image, curve = gpu:image { width = 5, height = 3 }, gpu:decode "LUT_1D_SIZE 2\n0 0 0\n1 1 1"
    gpu:schedule(function(cb) curve:invert():encode(cb, { dst = curve }) end)
    support.fails(function() image:lut(curve) end, "colour table", "not changed since")
  end)
end)

describe("a .cube file", function()
  local gpu = support.context()
  local plain = "LUT_1D_SIZE 2\n0 0.5 0.25\n1 1 -0.125\n"

  for name, text in pairs {
    ["CRLF"] = plain:gsub("\n", "\r\n"),
    ["CR"] = plain:gsub("\n", "\r"),
    ["a BOM"] = "\239\187\191" .. plain,
    ["tabs and blank lines"] = "\n \t" .. plain:gsub(" ", " \t"):gsub("\n", "\t\n\n  "),
    ["no last line break"] = plain:sub(1, -2),
    ["comments"] = ("# by \233\n"):rep(40) .. plain:gsub("\n", " # 1 2 3\n#\n"),
    ["a title"] = 'TITLE "Look #3, 1 2 3"\n' .. plain,
    ["exponents and signs"] = "LUT_1D_SIZE 2\n+0.0 5.0E-01 .25\n1. 1e0 -1.25e-001\n",
  } do
    it("may have " .. name, function()
      assert.equal(gpu:decode(plain):read(), gpu:decode(text):read())
    end)
  end

  it("is refused with the line of its fault", function()
    for text, message in pairs {
      ["LUT_1D_SIZE 2\r\n\r\n# a\r\n0 0\r\n1 1 1"] = "line 4: expected 3 numbers, got 2",
      ["LUT_1D_SIZE 2\n0 0 0 0\n1 1 1"] = "line 2: expected 3 numbers, but '0' follows",
      ["LUT_1D_SIZE 2\n0 0 0\n0,5 1 1"] = "line 3: expected a number such as 0.5, got '0,5'",
      ["LUT_1D_SIZE 2\n0 0 0\n1 nan 1"] = "line 3: expected a number such as 0.5, got 'nan'",
      ["LUT_1D_SIZE 2\n0 0 0\n1 1e39 1"] = "line 3: expected a number such as 0.5, got '1e39'",
      ["LUT_3D_SIZE 2\n0 0 0\n1 1 1\n"] = "line 3: the file ends after 2 of its 8 entries",
      [plain .. "1 1 1\n"] = "line 4: expected the end, after all 2 entries",
      ["# a\nLUT_3D_SIZE 257\n"] = "line 2: the size must be a whole number from 2 to 256, got 257",
      ["LUT_1D_SIZE 1\n0 0 0"] = "line 1: the size must be a whole number from 2 to 65536, got 1",
      ["LUT_1D_SIZE 2\n" .. plain] = "line 2: LUT_1D_SIZE is given twice",
      ['TITLE "a"\n0 0 0\n1 1 1'] = "line 2: expected LUT_1D_SIZE or LUT_3D_SIZE before the entries",
      ["LUT_2D_SIZE 2\n"] = "line 1: unknown keyword 'LUT_2D_SIZE'",
      ["DOMAIN_MAX 1 0 1\n" .. plain] = "line 1: the lowest input, 0, must be below the highest, 0",
    } do
      local path = support.write_file(support.folder() .. "/look.cube", text)
      support.fails(function() gpu:load(path) end, path .. ": " .. message)
    end
  end)
end)
