-- The kernels that take many passes, or state their own footprints, give the same pixels for a layer of a stack as for
-- a file in tiles. Their own specs hold plain images to the formulas.
local near = require "spec.kernels.neighbourhood"
local support = require "spec.support"

describe("on a stack and in tiles,", function()
  local gpu = support.context()

  local function patch() return near.picture(gpu, 7, 6, "r32f") end

  -- One that needs the whole image gets that in place of the tiles.
  local jobs = {
    { "inpaint", function(image) return image:inpaint(gpu:circle({ 40, 9 }, 6)) end, is_whole = true },
    { "convolve", function(image) return image:convolve { weights = patch(), normalize = true, edge = "mirror" } end },
    { "match", function(image) return image:match(patch()) end },
    { "denoise", function(image) return image:denoise(0.3, 3, 2) end },
    { "local_contrast", function(image) return image:local_contrast(1, 0.5, -0.5) end },
    { "lens_blur", function(image) return image:lens_blur(image * 8 + gpu:uv():channel "r" * 24) end },
    { "undistort", function(image) return image:undistort { 0.1, 0, 0.01 } end },
    { "binarize", function(image) return image:binarize() end },
    { "sauvola", function(image) return image:binarize("sauvola", 4) end },
    { "nine_slice", function(image) return image:nine_slice({ 30, 2, 9, 4 }, { 111, 30 }) end },
  }

  local function floats(recipe) return recipe:render { format = recipe.format:match "^%a+" .. "32f" } end

  for _, job in ipairs(jobs) do
    it(job[1] .. " gives the same pixels", function()
      local image, run, path = near.picture(gpu, 150, 20, "r32f"), job[2], support.folder() .. "/image.ktx2"
      image:save(path)
      local stacked = floats(run(gpu:stack({ image:flip(), image }):render()))
      support.expect(floats(run(job.is_whole and image or gpu:open(path, { tile = 24 }))),
        support.reader(stacked:layer(1)))
    end)
  end
end)
