-- Opened files. `tile` makes small ones run as large ones do, and the loaded image is the oracle.
local support = require "spec.support"
local make = require "spec.files.make"
local tools = require "spec.files.tools"

describe("an opened file", function()
  local gpu = support.context()
  local folder = support.folder()
  local path = folder .. "/in.png"

  setup(function()
    support.image(gpu, 150, 300, "rgba8", function(x, y)
      return { 0.1 + x * y % 7 / 9, 0.5 + 0.3 * math.sin(x / 5 + y / 9), y / 400, 1 }
    end):save(path)
  end)

  local function expect_same(ours, theirs)
    assert.same({ theirs.width, theirs.height }, { ours.width, ours.height })
    local a, b, most = ours:read(), theirs:read(), 0
    for at = 1, #b do
      most = math.max(most, math.abs(a:byte(at) - b:byte(at)))
    end
    assert.is_true(#a == #b and most <= 1, "off by " .. most)
  end

  for name, chain in pairs {
    itself = function(image) return image end,
    ["a grade, blur, sharpen and resize"] = function(image)
      return image:contrast(1.2):blur(3):sharpen():resize { scale = 0.4 }
    end,
    ["a vignette over a crop"] = function(image) return image:crop { from = { 9, 130 },
      size = { 99, 150 } }:vignette() end,
    ["a quarter turn"] = function(image) return image:rotate(90) end,
    ["a flip"] = function(image) return image:flip "both" end,
    ["two normalizes"] = function(image) return image:brightness(0.5):normalize():blur(2):normalize(true) end,
    ["a composite in Lua"] = function(image)
      return image:apply(gpu:kernel { params = { "src" }, encode = function(cb, args)
        return gpu:kernel "invert":encode(cb, { src = gpu:kernel "median":encode(cb, { src = args.src }) })
      end })
    end,
  } do
    it("saves " .. name .. " in tiles, with no seam", function()
      expect_same(gpu:decode(chain(gpu:open(path, { tile = 64 })):to_bytes "png"), chain(gpu:load(path)))
    end)
  end

  it("renders and measures in tiles", function()
    local opened, loaded = gpu:open(path, { tile = 100 }), gpu:load(path)
    expect_same(opened:invert():render(), loaded:invert())
    assert.same(loaded:histogram(), opened:histogram())
    local ours, theirs = opened:measure(), loaded:measure()
    for _, name in ipairs { "min", "max", "mean" } do
      for channel = 1, 4 do
        assert.near(theirs[name][channel], ours[name][channel], 1e-5)
      end
    end
  end)

  for _, type in ipairs { "png", "jpg", "ppm", "tif", "webp", "exr", "bmp" } do
    it("streams from and to " .. type .. ", though colour and alpha start only far down", function()
      if tools.lacks("." .. type) then
        return pending(tools.lacks("." .. type))
      end
      local source = folder .. "/late." .. type
      support.image(gpu, 40, 300, "rgba8", function(x, y)
        return { x / 40, x / 40, y > 150 and 1 or x / 40, y > 280 and 0.6 or 1 }
      end):save(source)
      assert.is_true(gpu:load(source):to_bytes(type) == gpu:open(source, { tile = 128 }):to_bytes(type))
    end)
  end

  it("refuses a kernel that needs all of it by name, before any work", function()
    local called = false
    support.fails(function()
      gpu:open(path, { tile = 64 }):normalize():channel "r":distance():invert()
        :save(folder .. "/no.png", { progress = function() called = true end })
    end, "distance: it needs the whole image")
    assert.same({ false }, { called, (io.open(folder .. "/no.png")) })
  end)

  it("has every statistic, and equalize, in tiles", function()
    local chains = {
      function(x) return x / x:mean() * 0.5 end,
      function(x) return (x - x:minimum()) / x:blur(2):maximum() end,
      function(x) return (x - x:mean()) / x:deviation() * 0.1 + 0.5 end,
      function(x) return x * x:percentile(0.3) + x:gamma(2):percentile(0.8) * 0.1 end,
      function(x) return x:equalize() end,
      function(x) return x:flip "both":equalize { tiles = 3, clip = 2 }:normalize() end,
      function(x) return x:mean() end,
    }
    for _, chain in ipairs(chains) do
      support.expect(chain(gpu:open(path, { tile = 64 })):render { format = "rgba32f" },
        support.reader(chain(gpu:load(path)):render { format = "rgba32f" }))
    end
    local opened, whole = gpu:open(path, { tile = 64 }), gpu:load(path)
    for name, expected in pairs(whole:compare(whole:blur(1))) do
      assert.is_near(expected, opened:compare(opened:blur(1))[name], 1e-4)
    end
  end)

  it("is refused if it has been replaced by another of the same size", function()
    local other = folder .. "/other.png"
    gpu:load(path):save(other)
    local opened = gpu:open(other)
    gpu:load(path):invert():save(other)
    support.fails(function() opened:render() end, "other.png", "has changed")
  end)

  it("shrinks a JPEG with no shift, and whatever was read of it before", function()
    local jpeg = folder .. "/odd.jpg"
    gpu:uv { size = { 401, 395 } }:save(jpeg, { quality = 100 })
    local opened = gpu:open(jpeg)
    local first = opened:resize { 20, 20 }:read()
    support.expect(opened:resize { 20, 20 }, function(x, y)
      return math.min(x, y) > 2 and math.max(x, y) < 17 and { (x + 0.5) / 20, (y + 0.5) / 20, 0 } or nil
    end, 1.5 / 255)
    opened:render()
    assert.equal(first, opened:resize { 20, 20 }:read())
  end)

  it("reports its progress, and stops with no file when that raises", function()
    local shares, out = {}, support.folder()
    gpu:open(path, { tile = 128 }):save(out .. "/a.png", { progress = function(done) shares[#shares + 1] = done end })
    assert.same({ 6, 1 }, { #shares, shares[#shares] })
    support.fails(function()
      gpu:open(path, { tile = 128 }):save(out .. "/b.png",
        { progress = function(done) assert(done < 0.9, "enough") end })
    end, "enough")
    assert.equal("a.png\n", tools.run("ls -A", out))
  end)

  it("may be wider than the device allows, where `load` says to open it", function()
    local width = gpu.device.max_image_size + 3000
    local wide = support.write_file(folder .. "/wide.pgm",
      ("P5 %d 3 255\n"):format(width) .. (("\0"):rep(width - 1000) .. ("\204"):rep(1000)):rep(3))
    support.fails(function() gpu:load(wide) end, "`open` reads a file of any size")
    gpu:open(wide):invert():blur(2):save(folder .. "/wide.png")
    local ending = gpu:open(folder .. "/wide.png"):crop { from = { width - 1010, 0 }, size = { 20, 3 } }
    assert.near(1, (ending:pixel(0, 1)), 1 / 255)
    assert.near(0.2, (ending:pixel(19, 1)), 1 / 255)
    assert.near(0.8 * 1000 / width, gpu:open(wide):measure().mean[1], 1e-6)
    assert.near(0.8, (gpu:load(wide, { fit = 100 }):pixel(99, 0)), 2 / 255)
    support.fails(function() gpu:open(wide):channel "r":distance():save(folder .. "/no.png") end, "distance: it needs")
  end)

  it("may outlive its context, as may a save that is under way", function()
    local other = require("umbra").context()
    local opened, frames = other:open(path):preload(), other:frames(path)
    local finish = other:open(path):start_save(folder .. "/late.png")
    other:close()
    finish()
    assert.equal(gpu:load(path):read(), gpu:load(folder .. "/late.png"):read())
    support.fails(function() opened:save(folder .. "/no.png") end, "closed")
    support.fails(frames, "closed")
  end)

  it("reads only the header until it runs, and notices a change", function()
    local cut = support.write_file(folder .. "/cut.png", support.read_file(path):sub(1, 200))
    local opened = gpu:open(cut)
    assert.same({ 150, 300, "rgba8" }, { opened.width, opened.height, opened.format })
    support.fails(function() opened:render() end, "cut.png: the PNG is truncated")
    support.write_file(cut, make.png(make.picture(3, 3)))
    support.fails(function() opened:render() end, "cut.png: it has changed since it was opened")
  end)

  it("shrinks a JPEG while decoding, preloaded or not, and never enlarges to fit", function()
    local jpeg = folder .. "/large.jpg"
    gpu:gradient { { 0, 0 }, { 1024, 512 }, size = { 1024, 512 } }:save(jpeg)
    local before, first = gpu:stats().bytes, gpu:open(jpeg)
    local small = first:resize { fit = { 64, 64 } }:render()
    gpu:finish()
    assert.is_true(gpu:stats().bytes - before < 1024 * 512 * 4 / 8)
    expect_same(small, gpu:load(jpeg):resize { fit = { 64, 64 } })
    assert.equal(small:read(), gpu:load(jpeg, { fit = { 64, 64 } }):read())
    assert.equal(small:read(), gpu:open(jpeg):preload(first):resize { fit = { 64, 64 } }:read())
    assert.equal(gpu:load(jpeg):read(), gpu:open(jpeg):preload(first):read())
    assert.equal(1024, gpu:open(jpeg, { fit = 2000 }).width)
  end)
end)
