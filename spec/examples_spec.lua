local support = require "spec.support"

local function clamp(value) return math.min(math.max(value, 0), 1) end

describe("the example", function()
  local gpu = support.context()
  local folder = support.folder()

  local function run(name, ...)
    local status, out, err = support.run_file("examples/" .. name .. ".lua", { ... })
    assert.same({ 0, "" }, { status, err })
    return out
  end

  it("green_screen leaves no green, and adds fire that has no alpha", function()
    if require "spec.files.tools".lacks ".exr" then
      return pending "OpenEXR is not in this build"
    end
    run("green_screen", folder)
    local picture = gpu:load(folder .. "/green_screen.jpg")
    local greenness = picture:channel "g" - picture:channel "r":max(picture:channel "b")
    assert.is_true(greenness:measure().max[1] < 0.05)
    assert.is_true(picture:pixel(320, 350) > 0.9 and picture:pixel(200, 380) < 0.1)
  end)

  -- Checks a sparse grid of a picture's pixels, which keeps the large ones quick.
  local function expect(name, width, height, expected_at)
    local picture = gpu:load(folder .. "/" .. name)
    assert.same({ width, height }, { picture.width, picture.height })
    local bytes = picture:read()
    for y = 0, height - 1, 7 do
      for x = 0, width - 1, 7 do
        for channel, value in ipairs(expected_at(x + 0.5, y + 0.5)) do
          local level = bytes:byte(4 * (y * width + x) + channel)
          if math.abs(level - 255 * clamp(value)) > 1 then
            error(("%s at (%d, %d): expected %.1f, got %d"):format(name, x, y, 255 * value, level))
          end
        end
      end
    end
  end

  it("brightness halves a photo, and adds half", function()
    local photo, pixel_at = support.random_image(gpu, 30, 20, "rgba8", support.random(1))
    photo:save(folder .. "/a photo.png")
    assert.matches("darker.png and .*brighter.png", run("brightness", folder .. "/a photo.png", folder))
    for name, factor in pairs { darker = 0.5, brighter = 1.5 } do
      support.expect(gpu:load(folder .. "/" .. name .. ".png"), function(x, y)
        local pixel = pixel_at(x, y)
        return { pixel[1] * factor, pixel[2] * factor, pixel[3] * factor, pixel[4] }
      end)
    end
  end)

  it("brightness asks for a photo, and names one that is missing", function()
    assert.same({ 2, "", "usage: brightness.lua PHOTO [FOLDER]\n" }, { support.run_file "examples/brightness.lua" })
    local status, _, err = support.run_file("examples/brightness.lua", { "missing.jpg" })
    assert.equal(1, status)
    assert.matches("missing.jpg", err)
  end)

  it("eclipse draws its five pictures", function()
    local function distance(x, y, center_x, center_y)
      return math.sqrt((x / 256 - 1 - center_x) ^ 2 + (y / 256 - 1 - center_y) ^ 2) - 0.5
    end
    local function gradient(x, y) return { x / 512, y / 512, 0, 1 } end
    local function glow(x, y) return { 1 - distance(x, y, 0, 0), 0.7 * (1 - distance(x, y, 0, 0)), 0, 1 } end
    local function disc_on(background, center_x, center_y)
      return function(x, y)
        local shown, color = clamp(0.5 + 256 * distance(x, y, center_x, center_y)), background(x, y)
        return { color[1] * shown, color[2] * shown, 0, 1 }
      end
    end
    run("eclipse", folder)
    expect("eclipse-1.png", 512, 512, function() return { 0, 0.5, 0.5, 1 } end)
    expect("eclipse-2.png", 512, 512, gradient)
    expect("eclipse-3.png", 512, 512, disc_on(gradient, 0, 0))
    expect("eclipse-4.png", 512, 512, disc_on(glow, 0, 0))
    expect("eclipse-5.png", 512, 512, disc_on(glow, -0.1, 0.1))
  end)

  it("voronoi saves each frame's own cells, 16 across and tiling, under a vignette", function()
    run("voronoi", folder, 3)
    for frame = 1, 3 do
      -- The next tile along, which is the same only if it tiles.
      local cells = { cell = { 50, 51.2 }, period = { 16, 10 }, origin = { 16, 10 }, output = "edge" }
      local edges = gpu:worley(cells, { z = (frame - 1) / 3 }):render { size = { 800, 512 } }:read()
      local pixels, borders = gpu:load(("%s/voronoi-%02d.png"):format(folder, frame)):read(), 0
      assert.equal(800 * 512 * 4, #pixels)
      for at = 0, 800 * 512 - 1, 37 do
        local edge = support.unpack("r32f", edges:sub(4 * at + 1, 4 * at + 4))[1]
        local t = clamp((math.sqrt((at % 800 / 800 - 0.5) ^ 2 + (at / 800 / 512 - 0.5) ^ 2) - 0.2) / 0.55)
        local light = (0.1 + 0.9 * clamp((edge - 0.02) / 0.08)) * (1 - 0.8 * t * t * (3 - 2 * t))
        local brightest = math.max(pixels:byte(4 * at + 1, 4 * at + 3))
        -- The palette's brightest channel runs from 0x5d to 0xff.
        assert(brightest >= 0x5d * light - 2 and brightest <= 0xff * light + 2, ("frame %d at %d"):format(frame, at))
        borders = borders + (edge < 0.02 and 1 or 0)
      end
      assert.is_true(borders > 100)
    end
  end)

  it("showcase draws the README's picture, and says where", function()
    local path = folder .. "/showcase.png"
    assert.equal("wrote " .. path .. "\n", run("showcase", path))
    local picture, published = gpu:load(path), gpu:load "docs/images/showcase.jpg"
    assert.same({ published.width, published.height }, { picture.width, picture.height })
    assert.is_true(picture:pixel(1040, 220) < 0.05, "the moon is dark")
    assert.is_true(picture:pixel(1030 + 78, 208) > 0.8, "its rim is bright")
    local ours, theirs, sum, count = picture:read(), published:read(), 0, 0
    for at = 1, #ours, 4 * 53 do
      for channel = at, at + 2 do
        sum, count = sum + math.abs(ours:byte(channel) - theirs:byte(channel)), count + 1
      end
    end
    assert.is_true(sum / count < 1.5, "stale: ./dev run examples/showcase.lua docs/images/showcase.jpg")
  end)

  it("spotlight, in C, lights a soft disc in one dispatch", function()
    local path, program = folder .. "/spotlight.png", os.getenv "UMBRA_BUILD" .. "/bin/example_spotlight"
    local status, out, err = support.shell(support.quote(program) .. " " .. support.quote(path))
    assert.same({ 0, path .. ": 4 passes in 1 dispatch, done\n", "" }, { status, out, err })
    expect("spotlight.png", 640, 400, function(x, y)
      local light = 0.25 + 0.75 * clamp(0.5 - (math.sqrt((x - 400) ^ 2 + (y - 220) ^ 2) - 130) / 40)
      return { x / 640 * light, y / 400 * light, 0, 1 }
    end)
  end)
end)
