-- The kernels that take many passes give the same pixels for a layer of a stack, and for a file in tiles.
local near = require "spec.kernels.neighbourhood"
local support = require "spec.support"

describe("on a stack and in tiles,", function()
  local gpu = support.context()

  local function patch() return near.picture(gpu, 7, 6, "r32f") end

  -- Those that need the whole image say so.
  local jobs = {
    { "fft", function(image) return image:fft() end, is_whole = true },
    { "inpaint", function(image) return image:inpaint(gpu:circle({ 40, 9 }, 6)) end, is_whole = true },
    { "convolve", function(image) return image:convolve { weights = patch(), normalize = true, edge = "mirror" } end },
    { "match", function(image) return image:match(patch()) end },
    { "denoise", function(image) return image:denoise(0.3, 3, 2) end },
    { "local_contrast", function(image) return image:local_contrast(1, 0.5, -0.5) end },
    { "lens_blur", function(image) return image:lens_blur(image * 8 + gpu:uv():channel "r" * 24) end },
    { "demosaic", function(image) return image:demosaic "gbrg" end },
    { "undistort", function(image) return image:undistort { 0.1, 0, 0.01 } end },
    { "binarize", function(image) return image:binarize() end },
    { "sauvola", function(image) return image:binarize("sauvola", 4) end },
    { "corners", function(image) return image:corners() end },
    { "nine_slice", function(image) return image:nine_slice({ 30, 2, 9, 4 }, { 111, 30 }) end },
  }

  local function floats(recipe) return recipe:render { format = recipe.format:match "^%a+" .. "32f" } end

  for _, job in ipairs(jobs) do
    it(job[1] .. " gives what it does for a plain image", function()
      local image, run = near.picture(gpu, 150, 20, "r32f"), job[2]
      local expected = support.reader(floats(run(image)))
      support.expect(floats(run(gpu:stack({ image:flip(), image }):render())):layer(1), expected)
      if not job.is_whole then
        local path = support.folder() .. "/image.ktx2"
        image:save(path)
        support.expect(floats(run(gpu:open(path, { tile = 24 }))), expected)
      end
    end)
  end
end)
