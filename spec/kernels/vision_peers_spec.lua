-- The kernels for photographs and vision, beside NumPy, OpenCV and scikit-image.
local support = require "spec.support"

describe("beside NumPy, OpenCV and scikit-image", function()
  local gpu = support.context()

  it("umbra gives the same results", function()
    if support.shell "/usr/bin/python3 -c 'import cv2, skimage'" ~= 0 then
      return pending "python3-opencv or python3-skimage is not installed"
    end
    local folder, size = support.folder(), { 96, 64 }
    local function noise(seed) return gpu:perlin { cell = 12, octaves = 3, seed = seed } end
    local photo = gpu:combine(noise(1), noise(2), noise(3)):grain(0.05):render { size = size }
      :save(folder .. "/photo.png")
    local grey = noise(4):render { size = size, format = "r8" }:save(folder .. "/grey.png")
    assert.same({ 0, "", "" }, { support.shell("/usr/bin/python3 spec/peers/vision.py " .. support.quote(folder)) })
    local function raw(name) return support.read_file(("%s/%s.raw"):format(folder, name)) end

    -- Each has our result, the most that it may differ, and the margin within which their edges differ from ours.
    for name, case in pairs {
      fft = { grey:crop({ 0, 0 }, { 90, 61 }):fft(), 2e-3 }, -- of values up to 2,700
      convolve = { grey:convolve { weights = grey:crop({ 0, 0 }, { 41, 30 }),
        normalize = true, edge = "mirror" }, 1e-5 },
      match = { photo:match(photo:crop({ 30, 20 }, { 20, 17 })), 1e-4 },
      match_grey = { grey:match(grey:crop({ 30, 20 }, { 20, 17 })), 1e-4 },
      otsu = { grey:binarize(), 0 },
      sauvola = { grey:binarize("sauvola", 7), 0, 7 },
      corners = { grey:corners(), 2e-7, 5 }, -- of values up to 1e-4
      undistort = { photo:undistort({ -0.3, 0.1, 0.01, -0.02, 0.03 }, { 80, 75 }, { 50, 30 }), 2 / 255, 2 },
      denoise = { photo:denoise(0.08), 1.5 / 255, 8 }, -- OpenCV rounds its distances, and its result
      -- At the odd pixel where no exposure has any contrast, OpenCV's weights are its rounding errors.
      merge = { gpu:stack({ photo * 0.4, photo, (photo * 1.3):clamp() }):merge_exposures(), 1 / 255, share = 0.999 },
    } do
      local ours = case[1]:render { format = case[1].format:match "^%a+" .. "32f" }
      local margin = case[3] or 0
      local function inner(image)
        return image:crop({ margin, margin }, { ours.width - 2 * margin, ours.height - 2 * margin })
      end
      local theirs = inner(ours:matching { data = raw(name) })
      local gaps = { (inner(ours) - theirs):abs():percentile(case.share or 1):pixel(0, 0) }
      local gap = math.max(gaps[1], gaps[2], gaps[3])
      assert.is_true(gap <= case[2] and theirs:deviation():pixel(0, 0) > 4 * case[2], name .. " is off by " .. gap)
    end

    local places = {}
    for i, peak in ipairs(grey:corners():crop({ 8, 8 }, { 80, 48 }):peaks(10, 4)) do
      places[2 * i - 1], places[2 * i] = peak.at[1], peak.at[2]
    end
    assert.same(support.unpack("r32f", raw "peaks"), places)

    local moved, shift = grey:crop({ 9, 5 }, { 80, 48 }), support.unpack("r32f", raw "shift")
    assert.same({ 9, 5 }, shift)
    assert.is_true(moved:align(grey:crop({ 0, 0 }, { 80, 48 })):compare(moved:transform(shift)).max < 1 / 255)
  end)
end)
