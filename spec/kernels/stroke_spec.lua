local contours = require "spec.kernels.contours"
local support = require "spec.support"

local SIZE = { 40, 30 }

describe("stroke", function()
  local gpu = support.context()

  local function field(d, args)
    args.d, args.size = d, SIZE
    return gpu:stroke(args)
  end

  local function expect_polygons(actual, ...) support.expect(actual, contours.field_of { ... }) end
  local function bar(left, right) return { { left, 13 }, { right, 13 }, { right, 17 }, { left, 17 } } end

  -- With round joins and caps it is all that lies within half its width of the path, however tightly that bends.
  it("is the distance to the path, less half its width, on the outside", function()
    local path =
      contours.field_of({ contours.join({ { 3, 25 } }, contours.bezier { 8, 6, 50, 30, -5, 30, 34, 5 }) }, true)
    for _, width in ipairs { 1, 9 } do
      local at = support.reader(field("M3 25L8 6C50 30-5 30 34 5", { width = width }))
      for i = 0, SIZE[1] * SIZE[2] - 1, 3 do
        local x, y = i % SIZE[1], math.floor(i / SIZE[1])
        local expected = path(x, y) - width / 2
        -- Inside, parts that overlap are deeper than either alone.
        assert.near(expected, expected > 0 and at(x, y)[1] or math.max(at(x, y)[1], expected), 3e-3)
      end
    end
  end)

  it("has miter and bevel joins, and butt and square caps, with exact distances inside too", function()
    local d, inner = "M6 8H30V24", { { 28, 24 }, { 28, 10 }, { 6, 10 }, { 6, 6 } }
    expect_polygons(field(d, { width = 4, join = "miter", cap = "butt" }),
      contours.join(inner, { { 32, 6 }, { 32, 24 } }))
    local bevel = contours.join(inner, { { 30, 6 }, { 32, 8 }, { 32, 24 } })
    expect_polygons(field(d, { width = 4, join = "bevel", cap = "butt" }), bevel)
    expect_polygons(field(d, { width = 4, join = "miter", cap = "butt", miter_limit = 1.4 }), bevel)
    expect_polygons(field("M8 15H30", { width = 4, cap = "square" }), bar(6, 32))
  end)

  it("joins a closed contour, and caps one that only ends where it began", function()
    local hole = { { 10, 10 }, { 10, 20 }, { 28, 20 }, { 28, 10 } }
    local rest = { { 32, 6 }, { 32, 24 }, { 6, 24 } }
    expect_polygons(field("M8 8H30V22H8Z", { width = 4, join = "miter", cap = "butt" }),
      contours.join({ { 6, 6 } }, rest), hole)
    expect_polygons(field("M8 8H30V22H8V8", { width = 4, join = "miter", cap = "butt" }),
      contours.join({ { 6, 8 }, { 8, 8 }, { 8, 6 } }, rest), hole)
  end)

  it("cuts dashes, from an offset, and repeats an odd pattern twice", function()
    local function dashed(dash, offset)
      return field("M4 15H34", { width = 4, cap = "butt", dash = dash, dash_offset = offset })
    end
    expect_polygons(dashed { 8, 4 }, bar(4, 12), bar(16, 24), bar(28, 34))
    expect_polygons(dashed({ 8, 4 }, -3), bar(7, 15), bar(19, 27), bar(31, 34))
    expect_polygons(dashed(10, 15), bar(9, 19), bar(29, 34))
    expect_polygons(dashed { 0, 0 }, bar(4, 34))
  end)

  it("draws dots for dashes and contours of no length, by their arc length round a circle", function()
    local dots = field("M30 15a10 10 0 01-20 0 10 10 0 0120 0zM20 15z",
      { width = 3, dash = { 0, 20 * math.pi / 6 + 1e-5 } })
    support.expect(dots, function(x, y)
      local nearest = math.huge
      for i = 0, 6 do
        local radius = i < 6 and 10 or 0
        nearest = math.min(nearest, math.sqrt((x - 19.5 - radius * math.cos(i * math.pi / 3)) ^ 2
          + (y - 14.5 - radius * math.sin(i * math.pi / 3)) ^ 2))
      end
      return nearest - 1.5
    end, 1e-3)
  end)

  it("draws nothing with no width, and names what is wrong", function()
    assert.equal(0, field("M4 15H34", { width = 0 }):fill():measure().max[4])
    support.fails(function() gpu:stroke "M1 2L3" end, "stroke", "at character 7")
    support.fails(function() gpu:stroke("M0 0H9", { dash = { 3, -1 } }) end, "'dash'")
    support.fails(function() gpu:stroke("M0 0H1e6", { dash = 1e-3 }) end, "dashes")
  end)

  it("covers what rsvg-convert does", function()
    if support.shell "command -v rsvg-convert" ~= 0 then
      return pending "librsvg2-bin is not installed"
    end
    local paths = { "M8 40L20 10 30 40 52 34 34 26", "M10 12H50V38H10Z", "M8 30C20-10 70 60 24 38S40 4 56 14",
      "M30 8a16 16 0 11-14 9M28 24h6", "M10 25H50H30" }
    local canvas, svg, styles = gpu:solid(0), {}, { { "miter", "butt" }, { "bevel", "square" }, { "round", "round" } }
    for i = 0, 6 * #paths - 1 do
      local d, style, dash = paths[math.floor(i / 6) + 1], styles[i % 3 + 1], i % 6 > 2 and { 17, 9 } or { 0 }
      local x, y = 64 * (i % 6), 50 * math.floor(i / 6)
      canvas = gpu:stroke(d, 6, style[1], style[2], dash, 4):place { at = { x, y } }:fill(1, canvas)
      svg[i + 1] = ('<path transform="translate(%d %d)" d="%s" stroke-linejoin="%s" stroke-linecap="%s" '
        .. 'stroke-dasharray="%s"/>'):format(x, y, d, style[1], style[2], table.concat(dash, " "))
    end
    local file = support.write_file(support.folder() .. "/sheet", '<svg xmlns="http://www.w3.org/2000/svg" width="384" '
      .. 'height="250" fill="none" stroke="black" stroke-width="6" stroke-dashoffset="4">'
      .. table.concat(svg) .. "</svg>")
    assert.equal(0, (support.shell(("rsvg-convert -o %s.png %s"):format(support.quote(file), support.quote(file)))))
    local theirs = gpu:load(file .. ".png"):channel "a"
    -- Coverage by distance and by area differ at corners.
    local gaps = (canvas:channel "r" - theirs):abs():measure()
    assert.is_true(gaps.max[1] < 0.5 and gaps.mean[1] < 0.003, gaps.max[1] .. " " .. gaps.mean[1])
    assert.is_true(theirs:measure().mean[1] > 0.1)
  end)
end)
