local formula = require "spec.support.formula"
local near = require "spec.kernels.neighbourhood"
local support = require "spec.support"

local NAN, INFINITY = 0 / 0, math.huge

-- Each channel's values, as four lists.
local function channels_of(image)
  local at, channels = support.reader(image), { {}, {}, {}, {} }
  for y = 0, image.height - 1 do
    for x = 0, image.width - 1 do
      for channel, value in ipairs(at(x, y)) do
        table.insert(channels[channel], value)
      end
    end
  end
  return channels
end

local function summary_of(values)
  local least, most, sum = INFINITY, -INFINITY, 0
  for _, value in ipairs(values) do
    least, most, sum = math.min(least, value), math.max(most, value), sum + value
  end
  return least, most, sum / #values
end

-- Sizes that leave a group idle, and that span several with a part left over.
local pictures = { { 1, 1, "rgba8" }, { 17, 13, "rgba32f" }, { 1, 600, "r32f" }, { 1030, 3, "rgba16" } }

-- Red counts along each row and green down each column. Blue is on in the last pixel alone.
local LARGE = [[
vec4 large() {
    ivec2 at = ivec2(umbra_xy);
    return vec4(at.x & 255, at.y >> 5, at == ivec2(4095) ? 255 : 0, 255) / 255.0;
}]]

describe("measuring", function()
  local gpu = support.context()

  for _, picture in ipairs(pictures) do
    local function load() return near.picture(gpu, picture[1], picture[2], picture[3]) end

    it(("finds the least, most and mean of %d x %d in %s"):format(picture[1], picture[2], picture[3]), function()
      local image = load()
      local found = image:measure()
      for channel, values in ipairs(channels_of(image)) do
        local least, most, mean = summary_of(values)
        assert.near(least, found.min[channel], 1e-7)
        assert.near(most, found.max[channel], 1e-7)
        assert.near(mean, found.mean[channel], 1e-6)
      end
    end)

    it(("counts the levels of %d x %d in %s"):format(picture[1], picture[2], picture[3]), function()
      local image = load()
      local found = image:histogram()
      for channel, values in ipairs(channels_of(image)) do
        local counts = {}
        for level = 1, 256 do
          counts[level] = 0
        end
        for _, value in ipairs(values) do
          local level = math.floor(255 * formula.clamp(value) + 0.5) + 1
          counts[level] = counts[level] + 1
        end
        assert.same(counts, found[("rgba"):sub(channel, channel)])
      end
    end)
  end

  it("misses no pixel of 4096 x 4096", function()
    local image = gpu:apply(gpu:kernel { source = LARGE }):render { size = { 4096, 4096 } }
    local found, counts, all = image:measure(), image:histogram(), 4096 * 4096
    for channel, mean in ipairs { 0.5, 63.5 / 255, 1 / all, 1 } do
      assert.near(1, found.mean[channel] / mean, 1e-5)
    end
    assert.same({ 0, 0, 0, 1 }, found.min)
    assert.equal(1, found.max[3])
    for level = 1, 256 do
      assert.equal(all / 256, counts.r[level])
      assert.equal(level <= 128 and all / 128 or 0, counts.g[level])
    end
    assert.same({ all - 1, 1, all }, { counts.b[1], counts.b[256], counts.a[256] })
  end)

  it("leaves NaN and infinities out of a summary, and does not overflow", function()
    local found = formula.row(gpu, { { NAN, NAN, 3e38 }, { 1, INFINITY, 3e38 }, { -3, -INFINITY, 3e38 } }):measure()
    assert.same({ -3, 1, -1 }, { found.min[1], found.max[1], found.mean[1] })
    assert.same({ 0, 0, 0 }, { found.min[2], found.max[2], found.mean[2] })
    assert.near(1, found.mean[3] / 3e38, 1e-6)
  end)

  it("counts over a range, with what is beyond it at the ends and NaN nowhere", function()
    local image = formula.row(gpu, { NAN, -INFINITY, -20, -10, 2, 500, INFINITY })
    local counts = image:histogram { range = { -10, 500 } }.r
    assert.same({ 3, 1, 2 }, { counts[1], counts[7], counts[256] })
    assert.equal(6 / 256, select(3, summary_of(counts)))
    support.fails(function() image:histogram { range = { 1, 1 } } end, "histogram", "'range'")
  end)

  it("gives buffers from encode, each its own", function()
    local image, summaries, counts = formula.row(gpu, { 0, 1 }), {}, {}
    gpu:schedule_and_wait(function(cb)
      for i, src in ipairs { image, gpu:kernel("brightness"):encode(cb, { src = image, factor = 0.5 }) } do
        summaries[i] = gpu:kernel("measure"):encode(cb, { src = src })
        counts[i] = gpu:kernel("histogram"):encode(cb, { src = src })
      end
    end)
    assert.same({ 0, 0, 0, 1, 1, 1, 1, 1, 0.5, 0.5, 0.5, 1 }, support.unpack("r32f", summaries[1]:read()))
    assert.equal(0.25, support.unpack("r32f", summaries[2]:read())[9])
    assert.equal(1, support.unpack("u32", counts[1]:read())[256])
    assert.equal(0, support.unpack("u32", counts[2]:read())[256])
  end)
end)

describe("normalize", function()
  local gpu = support.context()

  for _, format in ipairs { "rgba8", "rgba32f", "r32f" } do
    it("stretches each channel to 0..1 on " .. format, function()
      local random = support.random(5)
      local image = support.image(gpu, 270, 3, format, function()
        return { 0.2 + 0.1 * random(), 0.5 * random(), 0.9 - 0.3 * random(), 0.5 + 0.5 * random() }
      end)
      local at, ends = support.reader(image), {}
      for channel, values in ipairs(channels_of(image)) do
        ends[channel] = { summary_of(values) }
      end
      assert.equal(format, image:normalize().format)
      support.expect(image:normalize(), function(x, y)
        return formula.each(at(x, y), function(value, c) return (value - ends[c][1]) / (ends[c][2] - ends[c][1]) end)
      end)
    end)
  end

  it("keeps the colour balance when linked", function()
    local image = formula.row(gpu, { { 1, 2, 3 }, { 2, 5, 4 } })
    formula.expect_row(image:normalize(true), { { 0, 0.25, 0.5 }, { 0.25, 1, 0.75 } })
  end)

  it("ignores hidden colour, NaN and infinities, and makes a flat channel 0", function()
    local image = formula.row(gpu, {
      { 2, 7, -3e38 }, { 4, 7, 3e38 }, { 3, 7, 0 }, { 99, 0, 0, 0 }, { NAN, 7, INFINITY },
    })
    formula.expect_row(image:normalize(), { { 0, 0, 0 }, { 1, 0, 1 }, { 0.5, 0, 0.5 }, { 1, 0, 0.5, 0 }, { 0, 0, 1 } })
  end)

  it("tells apart levels that half floats could not, on the way from bytes to bytes", function()
    local image = support.image(gpu, 256, 1, "rgba8", function(x) return x / 255 end)
    support.expect(image:contrast(0.01):normalize(), support.reader(image))
  end)
end)
