-- The kernels for photographs, against their formulas.
local support = require "spec.support"
local formula = require "spec.support.formula"

local row, expect_row = formula.row, formula.expect_row

describe("curves", function()
  local gpu = support.context()

  it("is the monotone cubic through its points, in any order, and level beyond them", function()
    -- The slopes are 2.25 at the start, 1 / (7/12 / 2 + 5/12 / (2/3)) in the middle and 0 at the end.
    local xs, ys, slopes = { 0, 0.25, 1 }, { 0, 0.5, 1 }, { 2 + (2 - 2 / 3) / 4, 12 / 11, 0 }
    local ramp = support.image(gpu, 41, 1, "r32f", function(x) return x / 32 - 0.125 end)
    support.expect(ramp:curves { { 1, 1 }, { 0, 0 }, { 0.25, 0.5 } }, function(x)
      local v = formula.clamp(x / 32 - 0.125)
      local i = v < 0.25 and 1 or 2
      local h = xs[i + 1] - xs[i]
      local t = (v - xs[i]) / h
      return (2 * t ^ 3 - 3 * t ^ 2 + 1) * ys[i] + (t ^ 3 - 2 * t ^ 2 + t) * h * slopes[i]
        + (3 * t ^ 2 - 2 * t ^ 3) * ys[i + 1] + (t ^ 3 - t ^ 2) * h * slopes[i + 1]
    end)
  end)

  it("steps at points that share an input, and takes one point, none, and values that are not finite", function()
    local step = { { 0, 0 }, { 0.5, 0.25 }, { 0.5, 0.75 }, { 1, 1 } }
    expect_row(row(gpu, { 0.25, 0.5, 0.75, math.huge, -math.huge }):curves(step), { 0.125, 0.75, 0.875, 1, 0 })
    expect_row(row(gpu, { 0.1, 0.9 }):curves { { 0.5, 0.3 } }, { 0.3, 0.3 })
    expect_row(row(gpu, { 0.1, 0.9 }):curves { points = {} }, { 0.1, 0.9 })
  end)

  it("keeps a level stretch level, and bends the channel that is named", function()
    expect_row(row(gpu, { 0.45, 0.55 }):curves { { 0, 0 }, { 0.4, 0.9 }, { 0.6, 0.9 }, { 1, 1 } }, { 0.9, 0.9 })
    local color, halve = { 0.2, 0.4, 0.8, 0.5 }, { { 0, 0 }, { 1, 0.5 } }
    expect_row(row(gpu, { color }):curves(halve, "g"), { { 0.2, 0.2, 0.8, 0.5 } })
    expect_row(row(gpu, { color }):curves(halve, "a"), { { 0.2, 0.4, 0.8, 0.25 } })
    local darker = formula.each(color, function(c) return c - formula.luma(color) / 2 end)
    expect_row(row(gpu, { color }):curves(halve, "luma"), { darker })
  end)
end)

describe("white_balance", function()
  local gpu = support.context()

  describe("by default", function()
    formula.holds(gpu, "white_balance", { src = formula.picture }, function(a) return a.src end)
  end)

  it("makes grey of a lamp, of daylight, and of a neutral", function()
    -- CIE illuminants A and D50 at a luminance of 0.2, in linear sRGB.
    for temperature, light in pairs { [2856] = { 1.8452, 0.8261, 0.2333 }, [5003] = { 1.1764, 0.9757, 0.7218 } } do
      expect_row((row(gpu, { light }) * 0.2):to_srgb():white_balance(temperature):to_linear(), { 0.2 }, 1.5e-3)
    end
    local cast = { 0.3, 0.2, 0.1 }
    local image = row(gpu, { cast, cast }):to_srgb()
    expect_row(image:white_balance { neutral = image:mean() }:to_linear(), { formula.luma(cast) })
  end)

  it("adapts other colours as Bradford's matrix from D50 to D65 does", function()
    local function times(rows, v)
      return formula.each(v, function(_, i) return rows[i][1] * v[1] + rows[i][2] * v[2] + rows[i][3] * v[3] end)
    end
    local adapt = { { 0.95558, -0.02304, 0.06316 }, { -0.02829, 1.00994, 0.02101 }, { 0.01230, -0.02048, 1.32991 } }
    local from_xyz = { { 3.24045, -1.53714, -0.49853 }, { -0.96927, 1.87601, 0.04156 }, { 0.05564, -0.20403, 1.05723 } }
    local red = row(gpu, { { 1, 0, 0 } }):white_balance(5003):to_linear()
    expect_row(red, { times(from_xyz, times(adapt, { 0.41246, 0.21267, 0.01933 })) }, 5e-4)
  end)

  it("turns magenta with a higher tint", function()
    local r, g, b = row(gpu, { 0.5 }):white_balance { tint = 30 }:pixel(0, 0)
    assert.is_true(r > 0.51 and b > 0.51 and g < 0.5)
  end)
end)

describe("equalize", function()
  local gpu = support.context()

  it("gives each level its rank, and leaves out what is transparent", function()
    local values = { 0.2, 0.4, 0.4, { 0, 0, 0, 0 }, 0.6, 0.8 }
    expect_row(row(gpu, values):equalize(), { 0, 0.5, 0.5, { 0, 0, 0, 0 }, 0.75, 1 })
    expect_row(row(gpu, { 0.3, 0.3 }):equalize(), { 0.3, 0.3 })
  end)

  -- Asserts that each pixel of an image of 40 x 25 becomes its rank among them all.
  local function expect_ranks(format, value_at)
    local image = support.image(gpu, 40, 25, format, value_at)
    local at, sorted, ranks = support.reader(image), {}, {}
    for i = 0, 999 do
      sorted[i + 1] = at(i % 40, math.floor(i / 40))[1]
    end
    table.sort(sorted)
    for i, value in ipairs(sorted) do
      ranks[value] = i
    end
    local darkest = ranks[sorted[1]]
    support.expect(image:equalize():render { format = "r32f" }, function(x, y)
      return (ranks[at(x, y)[1]] - darkest) / (1000 - darkest)
    end, 1.5e-3)
  end

  it("spreads any range: 10 bits in 16, a narrow band, and floats beside outliers", function()
    local random = support.random(5)
    expect_ranks("r16", function() return math.floor(1024 * random() ^ 2) / 65535 end)
    expect_ranks("rgba16", function(x, y) return x + y == 0 and 1 or (40000 + math.floor(30 * random())) / 65535 end)
    expect_ranks("r32f", function(x, y) return ({ 1e30, -1e9 })[x + y] or 1e-6 * (random() - 0.5) end)
    expect_ranks("r32f", function() return 1000 + random() end)
    expect_ranks("r8", function() return math.floor(20 + 200 * random() ^ 2) / 255 end)
  end)

  it("gives each tile of a dim picture the curve that it has when bright", function()
    local random = support.random(6)
    local dim = support.image(gpu, 40, 24, "r16", function(x) return (x + math.floor(60 * random())) / 65535 end)
    local bright = support.reader((dim * 514):render { format = "r16" }:equalize { tiles = { 4, 2 } })
    support.expect(dim:equalize { tiles = { 4, 2 } }, bright)
    -- A corner follows its own tile's curve alone.
    local at, rank = support.reader(dim), 0
    for i = 0, 119 do
      rank = rank + (at(i % 10, math.floor(i / 10))[1] <= at(0, 0)[1] and 1 or 0)
    end
    assert.near(rank / 120, bright(0, 0)[1], 1e-4)
  end)

  it("gives 10 bits in 16 the contrast, under a clip, that they have as a whole range", function()
    local function picture(format, top)
      local random = support.random(5)
      return support.image(gpu, 24, 16, format, function(x, y)
        return top * (x + y == 0 and 1 or math.floor(200 + 12 * x + 300 * random()) / 1023)
      end)
    end
    local expected = support.reader(picture("r32f", 1):equalize(2, 3))
    support.expect(picture("r16", 1023 / 65535):equalize(2, 3), expected, 1e-3)
    support.expect(picture("r16", 1):equalize(2, 3), expected, 1e-3)
  end)

  it("keeps chroma, with more tiles than pixels too", function()
    local image = support.random_image(gpu, 37, 5, "rgba32f", support.random(1))
    local function chroma(of) return of:to_ycbcr() * { 0, 1, 1 } end
    support.expect(chroma(image:equalize(8, 2)), support.reader(chroma(image)))
  end)
end)

describe("motion_blur", function()
  local gpu = support.context()

  it("gives the same for a constant offset as for an image of it", function()
    local image = require("spec.kernels.neighbourhood").picture(gpu, 19, 17)
    for _, offset in ipairs { { 14, 6 }, { -3.5, 40 }, { 9, -9 }, { 0.4, 0 }, { 0, 0 } } do
      local offsets = gpu:solid { color = { offset[1], offset[2], 0 }, size = { 19, 17 } }
      local at = support.reader(image:motion_blur { offsets, edge = "mirror" })
      support.expect(image:motion_blur { offset, edge = "mirror" }, at, 1e-4)
      support.expect(image:motion_blur { offset, edge = "mirror" }:crop({ 8, 9 }, { 3, 3 }),
        function(x, y) return at(x + 8, y + 9) end, 1e-4)
    end
  end)

  it("is a box along an axis, and follows an image of offsets", function()
    local image, at = support.random_image(gpu, 23, 11, "rgba32f", support.random(2))
    support.expect(image:motion_blur { 0, -5 }, support.reader(image:box_blur { 0, 2 }))
    local boxed = support.reader(image:box_blur { 10, 0 })
    local offsets = support.image(gpu, 23, 11, "rgba32f", function(_, y) return { y % 2 * 21, 0, 0 } end)
    support.expect(image:motion_blur(offsets), function(x, y) return (y % 2 == 1 and boxed or at)(x, y) end)
  end)

  it("is the mean along a slanted line", function()
    local bowl = support.image(gpu, 16, 16, "r32f", function(x, y) return x * y end)
    support.expect(bowl:motion_blur { 3, 4 }:crop({ 3, 3 }, { 10, 10 }), function(x, y)
      return (x + 3) * (y + 3) + 12 * (0.16 + 0.04 + 0 + 0.04 + 0.16) / 5
    end)
  end)
end)

describe("guided", function()
  local gpu = support.context()

  -- He's filter in doubles, on a picture of 9 x 7 that wraps, for one channel and a guide of `count` channels.
  local function reference(p, g, count, radius, epsilon)
    local function mean(x, y, value_at)
      local sum, reach = 0, math.ceil(radius)
      for j = -reach, reach do
        for i = -reach, reach do
          local weight = math.min(radius + 1 - math.abs(i), 1) * math.min(radius + 1 - math.abs(j), 1)
          sum = sum + weight * value_at((x + i) % 9, (y + j) % 7)
        end
      end
      return sum / (2 * radius + 1) ^ 2
    end
    local function fit(u, v)
      local function term(c, i, j) return c > count and p(i, j)[1] or g(i, j)[c] end
      local means, rows = {}, {}
      for c = 1, count + 1 do
        means[c] = mean(u, v, function(i, j) return term(c, i, j) end)
      end
      for r = 1, count do
        rows[r] = {}
        for c = 1, count + 1 do
          rows[r][c] = (r == c and epsilon or 0)
            + mean(u, v, function(i, j) return (term(r, i, j) - means[r]) * (term(c, i, j) - means[c]) end)
        end
      end
      for pivot = 1, count do
        for r = 1, count do
          local factor = r == pivot and 0 or rows[r][pivot] / rows[pivot][pivot]
          for c = 1, count + 1 do
            rows[r][c] = rows[r][c] - factor * rows[pivot][c]
          end
        end
      end
      return function(color)
        local value = means[count + 1]
        for r = 1, count do
          value = value + rows[r][count + 1] / rows[r][r] * (color[r] - means[r])
        end
        return value
      end
    end
    local fits = {}
    for i = 0, 62 do
      fits[i] = fit(i % 9, math.floor(i / 9))
    end
    return function(x, y) return mean(x, y, function(u, v) return fits[9 * v + u](g(x, y)) end) end
  end

  it("is He's filter, with a field as its guide", function()
    local src, p = support.random_image(gpu, 9, 7, "r32f", support.random(3))
    local guide, g = support.random_image(gpu, 9, 7, "r32f", support.random(4))
    for _, epsilon in ipairs { 0.02, 1e-9 } do
      support.expect(src:guided(guide, 1, epsilon, { edge = "wrap" }), reference(p, g, 1, 1, epsilon))
    end
  end)

  it("is He's filter on colours, by their own guide or another", function()
    local src, p = support.random_image(gpu, 9, 7, "rgba32f", support.random(3))
    local guide, g = support.random_image(gpu, 9, 7, "rgba32f", support.random(4))
    local own = src:guided { radius = 3.5, edge = "wrap", alpha = "data" }:render()
    local other = src:guided { guide = guide, radius = 2, edge = "wrap", alpha = "data" }:render()
    for i, name in ipairs { "r", "g", "b", "a" } do
      local function channel(x, y) return { p(x, y)[i] } end
      support.expect(own:channel(name), reference(channel, p, 3, 3.5, 0.01))
      support.expect(other:channel(name), reference(channel, g, 3, 2, 0.01))
    end
  end)

  it("weighs by alpha and treats each edge alike at every epsilon, and a crop is a part of the whole", function()
    local image = require("spec.kernels.neighbourhood").picture(gpu, 130, 40, "rgba8")
    for _, edge in ipairs { "mirror", "clear" } do
      -- An epsilon just below this one takes the passes with central moments.
      local function smoothed(epsilon) return image:guided { radius = 4, epsilon = epsilon, edge = edge } end
      local at = support.reader(smoothed(0.999e-5))
      support.expect(smoothed(1.001e-5), at, 1e-4)
      support.expect(smoothed(1.001e-5):crop({ 105, 21 }, { 25, 9 }),
        function(x, y) return at(x + 105, y + 21) end, 1e-4)
    end
  end)

  it("is right to half a 16-bit level with an epsilon that suits 16-bit noise, near black and white too", function()
    local random = support.random(7)
    for _, case in ipairs {
      { "r16", 3, 1 }, { "r16", 30, 1.5 }, { "r16", 66, 1 }, { "rgba16", 30, 1 }, { "rgba16", 66, 2 },
      { "r16", 66, 17 },
    } do
      local format, noise, radius = case[1], case[2] / 65535, case[3]
      local image = support.image(gpu, 9, 7, format, function(x)
        local level = x < 5 and 0.97 or 0.02
        return { level + 3 * noise * random(), level + 3 * noise * random(), level + 3 * noise * random() }
      end)
      local at = support.reader(image)
      local out = image:guided { radius = radius, epsilon = noise ^ 2, edge = "wrap" }:channel "r"
      support.expect(out, reference(at, at, format == "r16" and 1 or 3, radius, noise ^ 2), 0.5 / 65535)
    end
  end)

  it("takes a picture whose fits would be too large for one image", function()
    local status, _, errors = support.run_source([[
      local gpu = require "umbra".context()
      local cb = gpu:command_buffer()
      gpu:uv({ size = { 10000, 5000 } }):guided():mean():encode(cb, { dst = gpu:image { width = 1, height = 1 } })
      cb:prepare()]], "UMBRA_TUNE_FOR_GPU=1")
    assert.equal(0, status, errors)
  end)

  it("lets no hidden colour show", function()
    local orange = { 1, 0.5, 0, 0.5 }
    for _, epsilon in ipairs { 0.01, 1e-12 } do
      local out = row(gpu, { orange, { 0, 9, 9, 0 }, orange }):guided { radius = 1, epsilon = epsilon }
      expect_row(out, { orange, nil, orange })
    end
    support.fails(function() row(gpu, { 0, 0 }):guided(row(gpu, { 0, 0, 0 })) end, "'guide' is 3 x 1")
  end)
end)

describe("fxaa", function()
  local gpu = support.context()

  it("brings a stair near to its true coverage, along either axis, and spares a straight edge", function()
    for _, corners in ipairs {
      { { -9, 8 }, { 73, 19 }, { 73, 99 }, { -9, 99 } }, { { 30, -9 }, { 9, 73 }, { 99, 73 }, { 99, -9 } },
    } do
      local smooth = gpu:polygon(corners):fill(1, 0):render { size = { 64, 64 } }
      local jagged = smooth:threshold(0.5):render()
      assert.is_true(jagged:fxaa():compare(smooth).psnr > jagged:compare(smooth).psnr + 6)
    end
    local box = gpu:box({ 0, 0 }, { 20, 99 }):fill(1, 0):render { size = { 32, 32 } }
    assert.equal(box:read(), box:fxaa { subpixel = 0 }:read())
  end)
end)
