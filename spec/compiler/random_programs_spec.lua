-- Every way of running a random program gives the same pixels, and no call that was accepted fails later.
-- UMBRA_PROGRAM_SEEDS=FIRST,LAST runs other seeds.
local umbra = require "umbra"
local programs = require "spec.compiler.programs"
local support = require "spec.support"

local TOLERANCE = 2e-3

-- A program may magnify rounding without limit, as a threshold does. So it also runs with all of its numbers nudged
-- each way, and only the pixels which that leaves in place are compared.
local NUDGES, STEADY = { 1 + 4e-6, 1 - 4e-6 }, 2e-4

-- The nudges miss a tie that a kernel's own arithmetic makes.
local SHARE_OF_TIES = 0.01

-- Colour counts as far as it shows.
local function numbers_of(bytes, format)
  local numbers = support.unpack(format, bytes)
  for i = 4, format == "rgba32f" and #numbers or 0, 4 do
    local alpha = math.min(math.abs(numbers[i]), 1)
    for channel = i - 3, i - 1 do
      numbers[channel] = alpha == 0 and 0 or numbers[channel] * alpha
    end
  end
  return numbers
end

local function is_near(a, b, tolerance)
  return a == b or b and math.abs(a - b) <= tolerance * math.max(1, math.abs(a))
end

-- Prints the fused pixels of each seed, in another process.
local CHILD = [[
  package.path = "./?.lua;" .. package.path
  local programs = require "spec.compiler.programs"
  local library = programs.library(require("umbra").context())
  for seed = %d, %d do
    local file = assert(io.open(%q .. "/" .. seed, "wb"))
    local is_run, bytes = pcall(function()
      return programs.pixels(programs.build(library, programs.generate(library, seed), {}), true)
    end)
    file:write(bytes)
    file:close()
  end
]]

describe("a random program", function()
  local library = programs.library(umbra.context())
  -- With no thread to compile tuned shaders, a realtime context keeps to its general ones.
  local general = programs.library(umbra.context { realtime = true, compile_threads = 0 })
  local first, last = (os.getenv "UMBRA_PROGRAM_SEEDS" or ""):match "(%d+),(%d+)"
  first, last = tonumber(first) or 0, tonumber(last) or programs.round(library) - 1
  local folder, used, counts = support.folder(), {}, { all = 0, steady = 0, tiled = 0, layered = 0 }

  local function open_in_tiles(image)
    counts.files = (counts.files or 0) + 1
    local path = ("%s/%d.ktx2"):format(folder, counts.files)
    image:save(path)
    return library.gpu:open(path, { tile = 16 })
  end

  setup(function()
    local status, _, errors = support.run_source(CHILD:format(first, last, folder), "UMBRA_TUNE_FOR_GPU=1")
    assert.equal(0, status, errors)
  end)

  for seed = first, last do
    it("runs alike in every way, with seed " .. seed, function()
      local program = programs.generate(library, seed)
      local function build(way) return programs.build(library, program, way or {}) end
      local value = build()
      local bytes, image = programs.pixels(value, false)
      local expected, is_steady = numbers_of(bytes, image.format), {}
      local channels = #image.format:match "^%a+"
      for _, name in ipairs(program.names) do
        used[name] = true
      end

      for i, nudge in ipairs(NUDGES) do
        local is_run, nudged = pcall(function() return programs.pixels(build { nudge = nudge }, false) end)
        nudged = is_run and #nudged == #bytes and numbers_of(nudged, image.format) or {}
        for at, number in ipairs(expected) do
          is_steady[at] = (i == 1 or is_steady[at]) and is_near(number, nudged[at], STEADY)
          counts.steady = counts.steady + (i == #NUDGES and is_steady[at] and 1 or 0)
        end
      end
      counts.all = counts.all + #expected

      -- `place_of` leads from an index of `actual` to one of the whole.
      local function agree(way, actual, place_of)
        local wrong, example = 0, nil
        assert.is_true(place_of ~= nil or #actual == #bytes, way .. " gives another size")
        actual = numbers_of(actual, image.format)
        for i, number in ipairs(actual) do
          local at = place_of and place_of(i - 1) + 1 or i
          if is_steady[at] and not is_near(expected[at], number, TOLERANCE) then
            wrong, example = wrong + 1, example or ("number %d is %g, not %g"):format(at - 1, number, expected[at])
          end
        end
        assert.is_true(wrong <= SHARE_OF_TIES * #actual, ("%s: %d of %d numbers differ in %s of a %s (%s)"):format(
          way, wrong, #actual, table.concat(program.names, ", "), program.layout, tostring(example)))
      end

      agree("fused", (programs.pixels(value, true)))
      agree("each step stored", (programs.pixels(build { stores = true }, true)))
      agree("with general shaders", (programs.pixels(programs.build(general, program, {}), true)))
      agree("tuned for a GPU, in a fresh context", support.read_file(folder .. "/" .. seed))

      local width, height = image.width, image.height
      if value.width and not (value.depth or value.cube) then
        local across, down = math.ceil(width / 3), math.ceil(height / 3)
        local left, top = seed % (width - across + 1), seed * 7 % (height - down + 1)
        local crop = value:crop({ left, top }, { across, down })
        -- A built-in kernel gives four channels for two.
        local part = channels == 2 and crop:render({ format = image.format }):read() or programs.pixels(crop, true)
        agree("a crop", part, function(i)
          local pixel = math.floor(i / channels)
          local x, y, layer = pixel % across, math.floor(pixel / across) % down, math.floor(pixel / (across * down))
          return ((layer * height + top + y) * width + left + x) * channels + i % channels
        end)
      end

      if program.layout == "flat" and value.width then
        local is_run, tiled = pcall(function()
          return build { open = open_in_tiles }:render { format = image.format }
        end)
        assert.is_true(is_run or tiled:find "needs the whole image" ~= nil, tiled)
        if is_run then
          counts.tiled = counts.tiled + 1
          agree("in tiles", tiled:read())
        end
      end

      if value.layer_count and not program.mixes_layers then
        counts.layered = counts.layered + 1
        agree("one layer alone", programs.pixels(build { layer = 2 }, true), function(i)
          return 2 * width * height * channels + i
        end)
      end
      support.collect()
    end)
  end

  it("has tried every kernel, and compared most pixels", function()
    for _, name in ipairs(last - first + 1 >= programs.round(library) and library.names or {}) do
      assert.is_true(used[name], name .. " was never accepted")
    end
    assert.is_true(counts.steady >= 0.7 * counts.all, "too few pixels were steady")
    assert.is_true(last - first < 16 or counts.tiled > 2 and counts.layered > 2, "too few were tiled, or stacks")
    assert.equal(0, library.gpu:stats().validation_messages + general.gpu:stats().validation_messages)
  end)
end)
