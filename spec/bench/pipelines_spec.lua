-- The pipelines that the benchmark times compute what plain loops do.
local umbra = require "umbra"
local references = require "spec.bench.references"
local support = require "spec.support"
local pipelines = require "bench.pipelines.init"

local SIZE = { 71, 37 }

-- These round to whole numbers or choose the least of some floats, so a few pixels may fall the other way.
local SHARE_OF_TIES = { hist = 0.01, camera_pipe = 0.002, lens_blur = 0.01 }

-- Half a level of the format that holds the result, and a little for the arithmetic.
local TOLERANCES = { rgba8 = 0.6 / 255, rgba16 = 1e-4, r16 = 0.6 / 65535 }

local function as_picture(image)
  local numbers, channels = support.unpack(image.format, image:read()), #image.format:match "^%a+"
  return references.picture(image.width, image.height, function(x, y)
    local pixel = {}
    for i = 1, channels do
      pixel[i] = numbers[(y * image.width + x) * channels + i]
    end
    return pixel
  end)
end

describe("the benchmark's pipeline", function()
  local gpu = umbra.context()

  for _, name in ipairs(pipelines.names) do
    it(name .. " agrees with its reference", function()
      local pipeline = pipelines.get(name)
      local first, second = pipelines.inputs(gpu, pipeline, SIZE)
      local actual = as_picture(pipeline.build(first, second):render { format = pipeline.to })
      local expected = references[name](as_picture(first), as_picture(second))
      assert.same({ expected.width, expected.height }, { actual.width, actual.height })

      local largest, wrong, example = 0, 0, ""
      references.picture(expected.width, expected.height, function(x, y)
        largest = math.max(largest, math.abs(expected(x, y)[1]))
      end)
      local tolerance = TOLERANCES[pipeline.to] or 1e-4 * largest
      references.picture(expected.width, expected.height, function(x, y)
        for i, value in ipairs(expected(x, y)) do
          local is_near = math.abs(actual(x, y)[i] - value) <= tolerance
          if not is_near then
            wrong, example = wrong + 1, ("%g for %g at %d, %d"):format(actual(x, y)[i], value, x, y)
          end
        end
      end)
      local count = expected.width * expected.height * #expected(0, 0)
      assert.is_true(wrong <= (SHARE_OF_TIES[name] or 0) * count, ("%d differ, such as %s"):format(wrong, example))
      assert.equal(0, gpu:stats().validation_messages)
    end)
  end
end)
