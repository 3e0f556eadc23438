-- Each shape against the brute-force distance to its finely sampled outline.
local support = require "spec.support"

local WIDTH, HEIGHT = 23, 17
local SAMPLES = 2000 -- at these sizes, the chords stay within 2e-5 of the curves

local function distance_to(path, x, y)
  local nearest = math.huge
  for i = 1, math.max(#path - 1, 1) do
    local a, b = path[i], path[i + 1] or path[i]
    local ex, ey, px, py = b[1] - a[1], b[2] - a[2], x - a[1], y - a[2]
    local along, span = px * ex + py * ey, ex * ex + ey * ey
    local t = along <= 0 and 0 or along >= span and 1 or along / span
    local squared = (px - t * ex) * (px - t * ex) + (py - t * ey) * (py - t * ey)
    nearest = squared < nearest and squared or nearest
  end
  return math.sqrt(nearest)
end

-- Counts the edges above the point.
local function encloses(path, x, y)
  local inside = false
  for i = 2, #path do
    local a, b = path[i - 1], path[i]
    if (a[1] < x) ~= (b[1] < x) and a[2] + (x - a[1]) / (b[1] - a[1]) * (b[2] - a[2]) < y then
      inside = not inside
    end
  end
  return inside
end

local function area(corners)
  local path = { corners[#corners] }
  for i, corner in ipairs(corners) do
    path[i + 1] = corner
  end
  return function(x, y) return distance_to(path, x, y) * (encloses(path, x, y) and -1 or 1) end
end

local function stroke(path, radius)
  return function(x, y) return distance_to(path, x, y) - radius end
end

local function sampled(count, point_at)
  local path = {}
  for i = 0, count do
    path[i + 1] = point_at(i / count, i)
  end
  return path
end

-- With y down, this turns clockwise.
local function placed(shape, x, y)
  local cos, sin = math.cos(math.rad(shape.angle or 0)), math.sin(math.rad(shape.angle or 0))
  return { shape.center[1] + x * cos - y * sin, shape.center[2] + x * sin + y * cos }
end

local function on_dial(shape, radius, degrees)
  return placed(shape, radius * math.sin(math.rad(degrees)), -radius * math.cos(math.rad(degrees)))
end

local references = {}

function references.circle(s)
  return area(sampled(SAMPLES, function(t) return on_dial(s, s.radius, 360 * t) end))
end

function references.ellipse(s)
  return area(sampled(SAMPLES, function(t)
    return placed(s, s.extent[1] / 2 * math.cos(2 * math.pi * t), s.extent[2] / 2 * math.sin(2 * math.pi * t))
  end))
end

function references.box(s)
  local corner, path = math.min(s.corner or 0, s.extent[1] / 2, s.extent[2] / 2), {}
  for quarter, side in ipairs { { 1, 1 }, { -1, 1 }, { -1, -1 }, { 1, -1 } } do
    for i = 0, SAMPLES / 4 do
      local turn = (quarter - 1 + i / (SAMPLES / 4)) * math.pi / 2
      path[#path + 1] = placed(s, side[1] * (s.extent[1] / 2 - corner) + corner * math.cos(turn),
        side[2] * (s.extent[2] / 2 - corner) + corner * math.sin(turn))
    end
  end
  return area(path)
end

function references.star(s)
  return area(sampled(2 * (s.points or 5), function(t, i)
    return on_dial(s, s.radius * (i % 2 == 0 and 1 or s.inner or 0.5), 360 * t)
  end))
end

function references.polygon(s) return area(s.points) end

function references.segment(s) return stroke({ s.a, s.b }, s.radius or 0) end

function references.arc(s)
  return stroke(sampled(SAMPLES, function(t) return on_dial(s, s.radius, s.sweep * t) end), (s.width or 0) / 2)
end

function references.bezier(s)
  return stroke(sampled(SAMPLES, function(t)
    local function at(axis)
      return (1 - t) ^ 3 * s.a[axis] + 3 * (1 - t) ^ 2 * t * s.control_a[axis] + 3 * (1 - t) * t ^ 2 * s.control_b[axis]
        + t ^ 3 * s.b[axis]
    end
    return { at(1), at(2) }
  end), s.radius or 0)
end

local function curve(a, control_a, control_b, b, radius)
  return { a = a, control_a = control_a, control_b = control_b, b = b, radius = radius or 0 }
end

local function gear(count)
  local random = support.random(count)
  return sampled(count - 1, function(_, i)
    return on_dial({ center = { 11, 8 } }, 3 + 5 * random(), 360 * i / count)
  end)
end

local function scaled(shape, scale)
  local copy = {}
  for key, value in pairs(shape) do
    copy[key] = type(value) == "table" and scaled(value, scale) or key == "sweep" and value or value * scale
  end
  return copy
end

-- A pixel's centre, where folds and divisions meet their special cases, and a point between pixels.
local ON, OFF = { 11.5, 8.5 }, { 10.8, 8.3 }

local cases = {
  circle = {
    plain = { center = OFF, radius = 6.3 },
    ["of zero radius"] = { center = ON, radius = 0 },
  },
  box = {
    plain = { center = OFF, extent = { 13, 7 } },
    ["rounded and turned"] = { center = OFF, extent = { 15, 8 }, corner = 2.5, angle = 25 },
    ["turned backwards by several turns"] = { center = OFF, extent = { 15, 8 }, corner = 0, angle = -955 },
    ["with corners too big for it"] = { center = ON, extent = { 15, 6 }, corner = 50, angle = 200 },
    ["of no size"] = { center = ON, extent = { 0, 0 }, corner = 1, angle = 0 },
  },
  ellipse = {
    plain = { center = ON, extent = { 18, 9 } },
    ["tall and turned"] = { center = OFF, extent = { 5, 16 }, angle = 110 },
    ["that is a circle"] = { center = ON, extent = { 12, 12 }, angle = 0 },
    ["that is nearly a circle"] = { center = OFF, extent = { 12, 12.001 }, angle = 0 },
    ["as thin as a hair"] = { center = ON, extent = { 20, 0.02 }, angle = 0 },
    ["of no height"] = { center = ON, extent = { 14, 0 }, angle = 45 },
    ["of no size"] = { center = ON, extent = { 0, 0 }, angle = 0 },
  },
  segment = {
    plain = { a = { 3, 12.2 }, b = { 19.4, 4 } },
    thick = { a = { 3, 12.2 }, b = { 19.4, 4 }, radius = 2.5 },
    ["of zero length"] = { a = ON, b = ON, radius = 0 },
  },
  arc = {
    plain = { center = OFF, radius = 6, sweep = 100 },
    ["long and turned"] = { center = ON, radius = 6, sweep = 290, width = 3, angle = 70 },
    anticlockwise = { center = OFF, radius = 7, sweep = -180, width = 1, angle = 0 },
    whole = { center = ON, radius = 6, sweep = 360, width = 2, angle = 0 },
    ["of no sweep"] = { center = ON, radius = 6, sweep = 0, width = 2, angle = 0 },
    ["of zero radius"] = { center = ON, radius = 0, sweep = 90, width = 0, angle = 0 },
  },
  star = {
    plain = { center = ON, radius = 8 },
    ["sharp and turned"] = { center = OFF, radius = 9, points = 7, inner = 0.2, angle = 33 },
    ["of two points"] = { center = OFF, radius = 8, points = 2, inner = 0.4, angle = 0 },
    ["that is convex"] = { center = ON, radius = 8, points = 3, inner = 1, angle = 0 },
    ["of 500 points"] = { center = OFF, radius = 8, points = 500, inner = 0.7, angle = 0 },
    ["of bare spokes"] = { center = ON, radius = 8, points = 4, inner = 0, angle = 0 },
    ["of zero radius"] = { center = ON, radius = 0, points = 5, inner = 0.5, angle = 0 },
  },
  bezier = {
    plain = { a = { 2, 14 }, control_a = { 9, -12 }, control_b = { 13, 29 }, b = { 21, 3 } },
    ["with a loop"] = curve({ 4, 14 }, { 34, -3 }, { -11, -3 }, { 19, 14 }, 1.5),
    ["with a cusp"] = curve({ 3.5, 14.5 }, { 19.5, -1.5 }, { 3.5, -1.5 }, { 19.5, 14.5 }),
    ["that is a quadratic"] = curve({ 2, 15 }, { 8, -3 }, { 14, -3 }, { 20, 15 }),
    ["that is straight"] = curve({ 2, 2 }, { 8, 6 }, { 14, 10 }, { 20, 14 }),
    ["that doubles back"] = curve({ 8, 8.5 }, { 40, 8.5 }, { -15, 8.5 }, { 14, 8.5 }),
    ["with controls on its ends"] = curve({ 3, 4 }, { 3, 4 }, { 18, 12 }, { 18, 12 }),
    closed = curve(ON, { 30, -9 }, { -8, -9 }, ON),
    ["that is a point"] = curve(ON, ON, ON, ON),
  },
  polygon = {
    plain = { points = { { 2, 2 }, { 21, 3 }, { 9, 7 }, { 19, 15 }, { 4, 13 } } },
    ["running anticlockwise"] = { points = { { 4, 13 }, { 19, 15 }, { 9, 7 }, { 21, 3 }, { 2, 2 } } },
    ["with corners level with pixels"] = {
      points = { { 11.5, 1.5 }, { 19.5, 8.5 }, { 15.5, 14.5 }, { 6.5, 14.5 }, ON, { 3.5, 8.5 } },
    },
    ["that crosses itself"] = { points = { { 11, 0 }, { 17, 16 }, { 2, 6 }, { 21, 6 }, { 5, 16 } } },
    ["with repeated corners"] = { points = { { 2, 2 }, { 2, 2 }, { 20, 4 }, { 9, 15 }, { 2, 2 } } },
    ["concave, of 1,000 points"] = { points = gear(1000) },
    ["of two points"] = { points = { { 3, 3 }, { 18, 12 } } },
    ["of one point"] = { points = { ON } },
  },
}

describe("the shape", function()
  local gpu = support.context()

  local function field(name, shape, more)
    return gpu:apply(name, shape, more or {}):render { size = { WIDTH, HEIGHT } }
  end

  for name, shapes in pairs(cases) do
    describe(name, function()
      for title, shape in pairs(shapes) do
        it(title .. " is the distance to its outline", function()
          local expected = references[name](shape)
          support.expect(field(name, shape), function(x, y) return expected(x + 0.5, y + 0.5) end)
        end)
      end

      -- The warp spreads the pixels over the scaled shape.
      for _, scale in ipairs { 0.002, 50 } do
        it(("is right at %g times the size"):format(scale), function()
          local expected, shape = references[name](shapes.plain), scaled(shapes.plain, scale)
          local warp = support.image(gpu, WIDTH, HEIGHT, "rgba32f", function(x, y)
            return { (x + 0.5) * (scale - 1), (y + 0.5) * (scale - 1), 0 }
          end)
          local at = support.reader(warp)
          support.expect(field(name, shape, { warp = warp }):divide(scale), function(x, y)
            return expected((x + 0.5 + at(x, y)[1]) / scale, (y + 0.5 + at(x, y)[2]) / scale)
          end)
        end)
      end

      it("adds an image to the position as a warp", function()
        local random, expected = support.random(5), references[name](shapes.plain)
        local warp = support.image(gpu, WIDTH, HEIGHT, "rgba32f", function()
          return { 30 * random() - 15, 30 * random() - 15, 0 }
        end)
        local at = support.reader(warp)
        support.expect(field(name, shapes.plain, { warp = warp }), function(x, y)
          return expected(x + 0.5 + at(x, y)[1], y + 0.5 + at(x, y)[2])
        end)
      end)
    end)
  end

  it("bezier is the distance to random curves", function()
    local random = support.random(8)
    local function point() return { 33 * random() - 5, 27 * random() - 5 } end
    for _ = 1, 6 do
      local shape = curve(point(), point(), point(), point())
      local expected = references.bezier(shape)
      support.expect(field("bezier", shape), function(x, y) return expected(x + 0.5, y + 0.5) end)
    end
  end)

  it("takes images for its size and angle", function()
    local function shape_at(x, y)
      return { center = OFF, radius = 4 + x / 4, inner = y / 20, angle = 9 * x - 14 * y }
    end
    local shape = { center = OFF }
    for _, key in ipairs { "radius", "inner", "angle" } do
      shape[key] = support.image(gpu, WIDTH, HEIGHT, "r32f", function(x, y) return shape_at(x, y)[key] end)
    end
    support.expect(field("star", shape), function(x, y) return references.star(shape_at(x, y))(x + 0.5, y + 0.5) end)
  end)

  it("turns by right angles exactly", function()
    local upright = field("box", { center = OFF, extent = { 7, 4000 }, corner = 0, angle = 0 }):read()
    for _, angle in ipairs { 90, 270, -90, 3690 } do
      assert.equal(upright, field("box", { center = OFF, extent = { 4000, 7 }, corner = 0, angle = angle }):read())
    end
  end)

  it("fuses many looping shapes without cutting a loop short", function()
    local gears, expected = gpu:polygon(gear(20000)), area(gear(20000))
    for _ = 1, 3 do
      gears = gpu:polygon(gear(20000)):intersect(gears)
    end
    support.expect(gears:render { size = { 2, 4 } }, function(x, y) return expected(x + 0.5, y + 0.5) end)
  end)

  it("polygon is right up to the end of the device's loops, and past it is right or refused", function()
    for _, count in ipairs { 65534, 65535, 70000 } do
      -- Only the last corners, which a loop cut short would miss, come near the pixels.
      local points = sampled(count - 1, function(t) return { 100 + t, 100 } end)
      points[count - 2], points[count - 1], points[count] = { 9, -3 }, { 1, 1.2 }, { -4, 9 }
      local accepted, result = pcall(gpu.polygon, gpu, points)
      if accepted then
        local expected = area(points)
        support.expect(result:render { size = { 2, 2 } }, function(x, y) return expected(x + 0.5, y + 0.5) end)
      else
        assert.is_true(count >= 65535)
        assert.matches("'points' has " .. count .. " items, and this device ends loops", result, 1, true)
      end
    end
  end)

  it("polygon is far away and finite with no points", function()
    local distance = field("polygon", { points = {} }):pixel(3, 3)
    assert.is_true(distance > 1e9 and distance < math.huge)
  end)

  it("refuses a negative or NaN size by name", function()
    for _, value in ipairs { -1, 0 / 0 } do
      support.fails(function() gpu:circle(ON, value) end, "circle", "radius")
      support.fails(function() gpu:box(ON, { 4, value }) end, "box", "extent")
      support.fails(function() gpu:ellipse(ON, { value, 4 }) end, "ellipse", "extent")
      support.fails(function() gpu:segment(ON, OFF, value) end, "segment", "radius")
      support.fails(function() gpu:arc(ON, 4, 90, value) end, "arc", "width")
      support.fails(function() gpu:star(ON, 4, value) end, "star", "points")
      support.fails(function() gpu:bezier(ON, ON, OFF, OFF, value) end, "bezier", "radius")
    end
    support.fails(function() gpu:polygon { ON, { 1, 0 / 0 } } end, "polygon", "item 2", "points")
  end)
end)
