-- In a realtime context, no number of any kernel and no size makes a call wait for a compiler, once the call has run.
-- For one kernel: ./dev test spec/compiler/sliders_spec.lua --filter=NAME
local umbra = require "umbra"
local programs = require "spec.compiler.programs"

local TRIES, STOPS = 80, 6
local SIZES = { { 24, 16 }, { 2, 3 }, { 64, 64 }, { 131, 7 } }

-- With no thread to compile tuned shaders, every commit has to do with the general ones.
local library = programs.library(umbra.context { realtime = true, compile_threads = 0 })
local gpu = library.gpu

local function images_of(size, is_cube)
  local images = {}
  for i, format in ipairs { "r32f", "rgba8" } do
    images[i] = gpu:image { width = size[1], height = is_cube and size[1] or size[2], cube = is_cube, format = format }
  end
  return images
end

-- False if the kernel refuses the arguments, or they make a picture of a single pixel, which is a constant, or a large
-- one. Nothing is submitted unless the call has shaders to run, as `ready` and `prepare` would compile the tuned ones.
local function run(kernel, args)
  local cb = gpu:command_buffer()
  local is_accepted, value = pcall(kernel.returns == "buffer" and kernel.encode or gpu.apply,
    kernel.returns == "buffer" and kernel or gpu, kernel.returns == "buffer" and cb or kernel, args)
  if is_accepted and kernel.returns ~= "buffer" then
    value = type(value) == "table" and value.all or value
    local pixels = (value.width or 2) * (value.height or 2)
    is_accepted = pixels > 1 and pixels < 40000
    if is_accepted and tostring(value):find "^recipe" then
      value:encode(cb, { dst = programs.target(value) })
    end
  end
  if is_accepted then
    -- Only the commit knows the frame in which `scatter` wraps, and so whether a copy is past its limit.
    local is_run, problem = pcall(cb.commit, cb)
    assert(is_run and cb:wait() or problem:find "may span at most 8", problem)
    is_accepted = is_run
  end
  cb:close()
  return is_accepted
end

-- The ends of the slider, stops between them, and the values at which kernels take short cuts.
local function values_of(param)
  local low, high = param.slider[1], param.slider[2]
  local values = { 0, 1, -1, 90, 0.5, param.min and math.max(param.min, -100),
    type(param.default) == "number" and param.default }
  for stop = 0, STOPS do
    values[8 + stop] = low + (high - low) * (stop / STOPS) ^ 2
  end
  local kept, seen = {}, {}
  for i = 1, 8 + STOPS do
    local value = values[i] and (param.type:find "^[iu]" and math.floor(values[i]) or values[i])
    if value and not seen[value] and (value >= low and value <= high or math.abs(value) <= 1) then
      kept[#kept + 1], seen[value] = value, true
    end
  end
  return kept
end

local function sweep(kernel, make_args, is_cube, params)
  local images, stalls = images_of(SIZES[1], is_cube), gpu:stats().stalls
  local function check(what, args)
    run(kernel, args)
    assert.equal(stalls, gpu:stats().stalls, ("%s waited for a compiler with %s"):format(kernel.name, what))
  end
  for _, param in ipairs(params) do
    for i, value in ipairs(values_of(param)) do
      local args = make_args(images)
      local given = args[param.name]
      for component = 1, type(given) == "table" and #given or 0 do
        given[component] = (component == 1 or i % 2 == 0) and value or given[component]
      end
      args[param.name] = type(given) == "table" and given or value
      check(("%s = %g"):format(param.name, value), args)
    end
  end
  for i = 2, #SIZES do
    check(("a size of %d x %d"):format(SIZES[i][1], SIZES[i][2]), make_args(images_of(SIZES[i], is_cube)))
  end
end

-- Finds arguments that the kernel accepts, with as many of `params` among them as possible. Sweeps those parameters,
-- and returns the others.
local function sweep_some(name, params)
  local kernel = library.kernels[name]
  for seed = 1, TRIES do
    local wanted, chosen, rest = {}, {}, {}
    for i, param in ipairs(params) do
      wanted[param.name] = i == 1 or seed <= TRIES / 4
      table.insert(wanted[param.name] and chosen or rest, param)
    end
    local make_args, is_cube = programs.random_arguments(library, seed, name, wanted), seed % 5 == 0 or nil
    if run(kernel, make_args(images_of(SIZES[1], is_cube))) then
      sweep(kernel, make_args, is_cube, chosen)
      return rest
    end
  end
  error(("%s never took '%s'"):format(name, params[1] and params[1].name or "any arguments"))
end

describe("a realtime context never waits twice for", function()
  for _, name in ipairs(library.names) do
    if library.kernels[name] then
      it(name, function()
        local params = {}
        for i, param in ipairs(library.kernels[name].params) do
          params[#params + 1] = param.slider and not (i == 1 and param.takes_image) and param or nil
        end
        repeat
          params = sweep_some(name, params)
        until not params[1]
        collectgarbage()
        assert.equal(0, gpu:stats().validation_messages)
      end)
    end
  end
end)
