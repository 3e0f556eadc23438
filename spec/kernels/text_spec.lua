-- Text in a font of the spec's own, whose outlines are known, and then in DejaVu.
local contours = require "spec.kernels.contours"
local support = require "spec.support"
local truetype = require "spec.kernels.truetype"

local SIZE = { 44, 26 }
local ALEPH, BET, ACUTE = "\215\144", "\215\145", "\204\129"

local function rectangle(left, bottom, right, top)
  return { { left, bottom }, { left, top }, { right, top }, { right, bottom } }
end

local FONT = truetype({
  { code = 32, advance = 300 },
  { code = 43, advance = 800, rectangle(100, 300, 700, 500), rectangle(300, 100, 500, 700) },
  { code = 45, advance = 300, rectangle(50, 300, 250, 400) },
  { code = 65, advance = 600, rectangle(100, 0, 500, 700) },
  { code = 79, advance = 700, { { 101, 0, "off" }, { 101, 700, "off" }, { 600, 700, "off" }, { 600, 0, "off" } } },
  { code = 88, advance = 600, is_damaged = true, rectangle(0, 0, 9, 9) },
  { code = 95, advance = 500, rectangle(0, -200, 500, 100) },
  { code = 0x301, advance = 0, rectangle(-400, 750, -200, 800) },
  { code = 0x5d0, advance = 400, rectangle(100, 0, 300, 300) },
  { code = 0x5d1, advance = 400, rectangle(100, 0, 300, 600) },
}, { 4, 5, -100 })

local has_text, absence = pcall(function() require("umbra").context():font():measure "" end)
local it = (has_text or not tostring(absence):find "install") and it or function(name) pending(name) end

describe("text", function()
  local gpu = support.context()
  local folder, font

  setup(function() folder = support.folder() end)
  before_each(function() font = support.write_file(folder .. "/own.ttf", FONT) end)

  local function text(string, more)
    local args = { text = string, font = font, height = 20, size = SIZE }
    for key, value in pairs(more or {}) do
      args[key] = value
    end
    return gpu:text(args)
  end

  -- A contour of the font, with the pen at (x, y) in pixels.
  local function at(x, y, contour)
    local line = {}
    for i, point in ipairs(contour) do
      line[i] = { x + point[1] / 50, y - point[2] / 50 }
    end
    return line
  end

  local function expect_outlines(actual, lines) support.expect(actual, contours.field_of(lines)) end
  local function expect_same(actual, other) support.expect(actual, support.reader(other)) end
  local A = rectangle(100, 0, 500, 700)

  it("is the exact distance to its glyphs, kerned", function()
    local o = contours.join(contours.bezier { 101, 350, 101, 700, 350.5, 700 },
      contours.bezier { 350.5, 700, 600, 700, 600, 350 },
      contours.bezier { 600, 350, 600, 0, 350.5, 0 }, contours.bezier { 350.5, 0, 101, 0, 101, 350 })
    expect_outlines(text("AOA", { at = { 1.25, 3 } }), { at(1.25, 19, A), at(11.25, 19, o), at(25.25, 19, A) })
  end)

  it("has no edge where contours overlap, or where glyphs join", function()
    local plus = { { 100, 300 }, { 100, 500 }, { 300, 500 }, { 300, 700 }, { 500, 700 }, { 500, 500 }, { 700, 500 },
      { 700, 300 }, { 500, 300 }, { 500, 100 }, { 300, 100 }, { 300, 300 } }
    local joined, lines = text "+__", { at(0, 16, plus), at(16, 16, rectangle(0, -200, 1000, 100)) }
    local field = contours.field_of(lines)
    expect_outlines(joined, lines)
    support.expect(joined:outline(1):fill(1, 0), function(x, y) return 1 - math.abs(field(x, y)) end)
  end)

  it("puts an accent on its letter, and right-to-left words in their order", function()
    local aleph, bet = rectangle(100, 0, 300, 300), rectangle(100, 0, 300, 600)
    expect_outlines(text("A" .. ALEPH .. BET .. "A"),
      { at(0, 16, A), at(12, 16, bet), at(20, 16, aleph), at(28, 16, A) })
    expect_outlines(text(ALEPH .. "A" .. BET, { width = 44 }), { at(16, 16, bet), at(24, 16, A), at(36, 16, aleph) })
    local accented = gpu:font(font):measure("A" .. ACUTE, { height = 20 })
    assert.near(12, accented.width, 1e-6)
    assert.is_true(accented.ink[2] < 2 and accented.ink[1] == 2 and accented.ink[3] == 10)
  end)

  it("wraps at spaces and hyphens, and within a word only if it must", function()
    local small = { height = 10, width = 19 }
    for wrapped, lines in pairs { ["AA  AA A"] = "AA\nAA\nA", ["A-AA"] = "A-\nAA", ["AAAAA"] = "AAA\nAA" } do
      expect_same(text(wrapped, { height = 10, width = wrapped == "AA  AA A" and 19 or 20 }),
        text(lines, { height = 10 }))
    end
    assert.equal(2, gpu:font(font):measure("A A A", small).lines)
    assert.equal(1, gpu:font(font):measure("A A A", { height = 10, width = 24 }).lines)
  end)

  it("breaks at a soft hyphen that has room to show, and shows no other", function()
    local function soft(typed) return (typed:gsub("~", "\194\173")) end
    for _, case in ipairs {
      { "A~A~AA", 20, "AA-\nAA" }, { "AA~A~A", 21.5, "AAA-\nA" }, { "AA~A~A", 20, "AA-\nAA" }, { "A~A~", 20, "AA" },
      { "A AA~A", 23, "A\nAAA" }, { "AA~ AA", 20, "AA\nAA" }, { "~AA~A", 15.5, "AA-\nA" },
    } do
      expect_same(text(soft(case[1]), { height = 10, width = case[2] }), text(case[3], { height = 10 }))
    end
    expect_same(text(soft "A~O"), text "AO")
  end)

  it("draws nothing for a control character", function()
    expect_same(text "\1A\27\127O\194\150\8", text "AO")
  end)

  it("aligns lines in its box, and puts the anchor where it is told", function()
    local two = "A\nAA"
    expect_outlines(text(two, { align = "center", line_height = 0.75 }), { at(6, 16, A), at(0, 31, A), at(12, 31, A) })
    expect_outlines(text(two, { align = "right", at = { 40, 30 }, anchor = "bottom_right" }),
      { at(28, 4, A), at(16, 26, A), at(28, 26, A) })
    expect_outlines(text("A", { at = { 22, 13 }, anchor = "center", width = 30 }), { at(7, 19, A) })
    expect_outlines(text("A", { at = { 22, 20 }, anchor = "baseline" }), { at(16, 20, A) })
  end)

  it("reads every kind of line end, a tab and a byte order mark", function()
    local small = { height = 8 }
    for _, typed in ipairs { "A\r\n    A", "A\r    A", "\239\187\191A\n\tA", "A\226\128\168    A" } do
      expect_same(text(typed, small), text("A\n    A", small))
    end
  end)

  it("is measured without being drawn", function()
    local metrics = gpu:font(font):measure("AO\nA", { height = 20, at = { 5, 7 } })
    for key, value in pairs { width = 24, height = 42, ascent = 16, descent = 4, line_height = 22, lines = 2 } do
      assert.near(value, metrics[key], 1e-6, key)
    end
    for i, value in ipairs { 7, 9, 27, 45 } do
      assert.near(value, metrics.ink[i], 1e-6)
    end
    assert.same({ 0, 0, 0, 0 }, gpu:font(font):measure(" ").ink)
  end)

  it("compiles nothing for other words", function()
    text("AO"):fill():read()
    local before = gpu:stats().compiles
    text("O+ O_-\nOA", { height = 9 }):fill():read()
    text("A"):fill():read()
    text(""):fill():read()
    assert.equal(before, gpu:stats().compiles)
  end)

  it("makes an atlas whose every box holds its glyph's distances", function()
    local image, atlas = gpu:font(font):atlas { characters = "AO+ A_", height = 20, spread = 3 }
    assert.same({ "r8", 20, 3, 16 }, { image.format, atlas.height, atlas.spread, atlas.ascent })
    for character, advance in pairs { A = 12, O = 14, ["+"] = 16, [" "] = 6, _ = 10 } do
      local glyph = atlas.glyphs[character]
      local size = { glyph.box[3], glyph.box[4] }
      local own = support.reader(text(character,
        { at = { -glyph.offset[1], -glyph.offset[2] }, anchor = "baseline_left", size = size }))
      support.expect(image:crop({ glyph.box[1], glyph.box[2] }, size),
        function(x, y) return math.min(math.max(0.5 - own(x, y)[1] / 6, 0), 1) end, 1 / 255)
      assert.near(advance, glyph.advance, 1e-6)
    end
    assert.same({ 14, 20 }, { atlas.glyphs.A.box[3], atlas.glyphs.A.box[4] })
  end)

  it("names the font, byte or character that is at fault", function()
    support.fails(function() text("A", { font = folder .. "/none.ttf" }) end, "none.ttf: ", "text_spec.lua")
    support.fails(function() gpu:font "No Such Family" end, "no font called 'No Such Family' is installed")
    support.fails(function() gpu:font "serif:bold:itallic" end, "'itallic' is not a font style")
    for name, bytes in pairs { empty = "", cut = FONT:sub(1, 300), words = "not a font at all" } do
      local path = support.write_file(("%s/%s.ttf"):format(folder, name), bytes)
      support.fails(function() gpu:font(path) end, name .. ".ttf: ", "damaged")
    end
    support.fails(function() text "AX" end, "own.ttf: glyph 6 is damaged")
    for _, bytes in ipairs { "A\233t", "A\192\128", "A\237\160\128", "A\226\130", "A\248\136\128\128" } do
      support.fails(function() text(bytes) end, "'text' is not UTF-8: byte 2")
    end
    support.fails(function() text "A\244\143\191\189" end, "no font has an outline for U+10FFFD")
    support.fails(function() text(12) end, "'text' must be a string")
    support.fails(function() text("A", { font = 3 }) end, "'font' must be a file, a family")
  end)

  describe("in DejaVu", function()
    local function has_dejavu() return pcall(gpu.font, gpu, "DejaVu Sans Bold") or pending "DejaVu is not installed" end
    local function sans(string) return text(string, { font = "DejaVu Sans" }) end

    it("makes ligatures, composes accents and joins Arabic letters", function()
      if has_dejavu() then
        expect_same(sans "fi", sans "\239\172\129")
        expect_same(sans("e" .. ACUTE), sans "\195\169")
        expect_same(sans "\216\168\216\168\216\168", sans "\239\186\145\239\186\146\239\186\144")
      end
    end)

    it("finds a style by either name, and another font for a character that one lacks", function()
      if has_dejavu() then
        expect_same(text("g", { font = "dejavu sans:bold" }), text("g", { font = gpu:font "DejaVu Sans Bold" }))
        expect_same(text("g", { font = gpu:font() }), text("g", { font = "sans-serif" }))
        assert.not_equal(sans("g"):read(), text("g", { font = "DejaVu Sans:bold" }):read())
        local baseline = { font = "DejaVu Sans", anchor = "baseline_left", at = { 12, 16 } }
        expect_same(text("Ag", { font = { font, "DejaVu Sans" } }), text("A"):union(text("g", baseline)))
        assert.is_true(gpu:font(font):measure("g").ink[4] > 12.8)
      end
    end)
  end)
end)
