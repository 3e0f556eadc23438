-- Other people's shaders, from the npm packages that `./dev dialects` fetches. `./dev test` leaves this file out.
local json = require "dkjson"
local support = require "spec.support"

local root = assert(os.getenv "UMBRA_PACKAGES", "run this with ./dev dialects")
local WIDTH, HEIGHT = 96, 64

-- These do not give `from` at 0, or `to` at 1, in WebGL either. docs/dialects.md has the reasons.
local misses = {
  AdvancedMosaic = "01", BlockDissolve = "0", InvertedPageCurl = "0", Radial = "0", luma = "1",
  tangentMotionBlur = "01", undulatingBurnOut = "0",
}

-- The package's catalogue overlooks burn's default, and takes luminance_melt's `= 1` as false.
local corrections = { burn = { color = { 0.9, 0.4, 0.2 } }, luminance_melt = { direction = true } }

-- Smooth, so that where a sample falls matters little, and unlike itself under any flip or turn.
local function landscape(gpu, is_night)
  return support.image(gpu, WIDTH, HEIGHT, "rgba8", function(x, y)
    local u, v = x / WIDTH, y / HEIGHT
    local sun = math.exp(-((x - (is_night and 70 or 22)) ^ 2 + (y - 16) ^ 2) / 70)
    local hill = 1 / (1 + math.exp((0.75 - 0.25 * u - v) * 40))
    local sky = is_night and { 0.15 + 0.7 * v, 0.05, 0.35 } or { 0.2, 0.5 + 0.4 * v, 0.95 }
    local ground = is_night and { 0.1, 0.1 + 0.2 * u, 0.2 } or { 0.1 + 0.4 * u, 0.65, 0.15 }
    local pixel = {}
    for i = 1, 3 do
      pixel[i] = (sky[i] + (({ 1, 0.9, 0.3 })[i] - sky[i]) * sun) * (1 - hill) + ground[i] * hill
    end
    return pixel
  end)
end

local function differ(a, b)
  local these, those = a:read(), b:read()
  for i = 1, #these do
    if math.abs(these:byte(i) - those:byte(i)) > 1 then
      return true
    end
  end
  return false
end

-- Returns a function that keeps a picture for the sheet, which is saved when the block ends.
local function contact_sheet(gpu, name, columns)
  local tiles = {}
  teardown(function()
    local rows = math.floor(#tiles / columns) + 1
    local sheet = gpu:image { width = columns * (WIDTH + 2), height = rows * (HEIGHT + 2) }
    gpu:schedule_and_wait(function(cb)
      for i, data in ipairs(tiles) do
        local to = { (i - 1) % columns * (WIDTH + 2) + 1, math.floor((i - 1) / columns) * (HEIGHT + 2) + 1 }
        cb:copy { src = gpu:image { width = WIDTH, height = HEIGHT, data = data }, dst = sheet, to = to }
      end
    end)
    gpu:checker(4, 0.3, 0.4):blend(sheet):save(("%s/%s.png"):format(root, name))
  end)
  return function(image) tiles[#tiles + 1] = image:read() end
end

describe("gl-transitions", function()
  local gpu = support.context()
  local keep = contact_sheet(gpu, "transitions", 12)
  local catalogue = json.decode(support.read_file(root .. "/gl-transitions/gl-transitions.json"))

  it("has 125", function() assert.equal(125, #catalogue) end)

  for _, entry in ipairs(catalogue) do
    it(entry.name, function()
      local file = ("%s/gl-transitions/transitions/%s.glsl"):format(root, entry.name)
      local kernel = gpu:kernel { file = file, dialect = "transition" }
      local from, to = landscape(gpu, false), landscape(gpu, true)
      local args, defaults = { to = to }, {}
      for _, param in ipairs(kernel.params) do
        defaults[param.name:gsub("^size_$", "size")] = param.default
        args[param.name] = param.type == "image" and not param.required and from or args[param.name]
      end
      for name, value in pairs(corrections[entry.name] or {}) do
        entry.defaultParams[name] = value
      end
      assert.same(entry.defaultParams, defaults)

      local function at(progress)
        args.progress = progress
        return from:apply(kernel, args):render()
      end
      local missed = (differ(at(0), from) and "0" or "") .. (differ(at(1), to) and "1" or "")
      local midway = at(0.4)
      keep(midway)
      assert.equal(misses[entry.name] or "", missed)
      assert.is_true(differ(midway, from) and differ(midway, to) or differ(at(0.8), from) and differ(at(0.8), to))
    end)
  end
end)

describe("interactive-shader-format", function()
  local gpu = support.context()
  local keep = contact_sheet(gpu, "isf", 5)
  local folder = root .. "/interactive-shader-format/"

  local function open(name) return gpu:kernel { file = folder .. name .. ".fs", dialect = "isf" } end

  -- With arguments for those whose defaults show little.
  for _, sample in ipairs {
    { "examples/badtv" },
    { "examples/edges", threshold = 0.1 },
    { "examples/feedback" },
    { "examples/rgbglitchmod" },
    { "examples/rgbtimeglitch" },
    { "examples/tapestryfract" },
    { "tests/assets/generator" },
    { "tests/assets/image-filter" },
    { "tests/assets/persistent-buffers" },
    { "tests/assets/time-glitch" },
    { "tests/assets/transition", progress = 0.5 },
    { "tests/assets/version1" },
    { "tests/assets/version1.upgraded" },
    { "tests/assets/version1_basic" },
  } do
    it(sample[1], function()
      local kernel, args = open(sample[1]), { threshold = sample.threshold, progress = sample.progress }
      local pictures = { landscape(gpu, false), landscape(gpu, true) }
      args.dst = pictures[1]:matching()
      for frame = 0, 9 do
        for i, param in ipairs(kernel.params) do
          args[param.name] = param.type == "image" and pictures[(i + frame) % 2 + 1] or args[param.name]
        end
        args.time, args.frame = frame / 10, frame
        gpu:schedule(function(cb) kernel:encode(cb, args) end)
      end
      keep(args.dst)
      local flat = gpu:solid({ args.dst:pixel(0, 0) }):render { size = { WIDTH, HEIGHT } }
      assert.is_true(differ(args.dst, flat))
    end)
  end

  -- The package saved what WebGL drew with its columns as rows, starting from the bottom left.
  local function expect_as_in_webgl(image, name)
    local saved_at = support.reader(gpu:load(("%stests/expected/%s.png"):format(folder, name)))
    support.expect(image, function(x, y) return saved_at(127 - y, x) end)
  end

  it("draws the generator as the package's own renderer did", function()
    expect_as_in_webgl(gpu:apply(open "tests/assets/generator"):render { size = { 128, 128 } }, "generator")
  end)

  it("keeps a persistent buffer as the package's own renderer did", function()
    local kernel, out = open "tests/assets/persistent-buffers", gpu:image { width = 128, height = 128 }
    -- It drew the last position twice, as it shows a buffer one frame late.
    for _, position in ipairs { 0, 0.5, 1 } do
      gpu:schedule(function(cb) kernel:encode(cb, { xPos = position, dst = out }) end)
    end
    expect_as_in_webgl(out, "persistent-buffers")
  end)

  it("refuses the broken sample, at the line that reads a buffer that it lacks", function()
    support.fails(function() open "tests/assets/bad-metadata" end, "bad-metadata.fs:24:", "buffer1")
  end)
end)
