-- Times every kernel on several formats and sizes, and along its main argument, so that none is slow unseen.
local calls = require "bench.calls"
local make_inputs = require "bench.inputs"
local timing = require "bench.timing"

local FORMATS, SHARES, ROWS_SHOWN = { "r8", "rgba8", "rgba32f" }, { 0.05, 1 }, 40
local RUN_MS, MOST_RUNS = 3, 30

---@class bench.Case
---@field name string
---@field call bench.Call
---@field args? table
---@field runs? integer
---@field ms? number

---A kernel's example is the call that it is for. Where that makes only a few pixels, a direct call takes its place.
---@param kernel umbra.Kernel
---@param image umbra.Image
---@return bench.Case[]
local function cases_of(kernel, image)
  local direct, example = calls.direct(kernel), calls.example(kernel)
  local is_made, made = false, nil
  if kernel.returns ~= "buffer" then
    is_made, made = pcall(example, image)
  end
  local is_real = is_made and made and tostring(made):find "^recipe"
    and 4 * (made.width or image.width) >= image.width
  local cases, main = { { name = kernel.name, call = is_real and example or direct } }, calls.main_argument(kernel)
  if not main or kernel.kind == "pixel" then
    return cases
  end
  for _, share in ipairs(SHARES) do
    local value = calls.on_slider(main, share)
    local name = ("%s(%s = %g)"):format(kernel.name, main.name, value)
    cases[#cases + 1] = { name = name, call = direct, args = { [main.name] = value } }
  end
  return cases
end

---@param buffers umbra.CommandBuffer[]
local function commit_all(buffers)
  for _, cb in ipairs(buffers) do
    cb:commit()
  end
  buffers[#buffers]:wait()
end

---By the device's clock. An idle GPU lowers that, so everything is compiled and encoded before anything is timed.
---@param image umbra.Image
---@param rows table[]
local function time_all(image, rows)
  local gpu, buffers = image.context, {}
  local copy = { name = "a copy", call = calls.direct(gpu:kernel "brightness") }
  local cases = { copy }
  buffers[1] = calls.encode(copy.call, image)
  for _, name in ipairs(gpu:kernels()) do
    for _, case in ipairs(cases_of(gpu:kernel(name), image)) do
      local cb = calls.encode(case.call, image, case.args)
      if cb and pcall(cb.ready, cb) then
        cases[#cases + 1], buffers[#buffers + 1] = case, cb
      end
    end
  end
  commit_all(buffers)
  for i, case in ipairs(cases) do
    case.runs = math.min(math.ceil(RUN_MS / buffers[i]:stats().gpu_ms), MOST_RUNS)
    buffers[i] = assert(calls.encode(case.call, image, case.args, case.runs)):prepare()
  end
  timing.warm_up(gpu)
  commit_all(buffers)
  for i, case in ipairs(cases) do
    case.ms = buffers[i]:stats().gpu_ms / case.runs
    rows[#rows + 1] = { name = case.name, format = image.format, ms = case.ms, copies = case.ms / copy.ms }
  end
end

---Prints the worst first, in copies of the same picture. With UMBRA_BENCH_ALL set, it prints every row.
---@param gpu umbra.Context
return function(gpu)
  for _, size in ipairs(gpu.device.type == "cpu" and { { 240, 135 } } or { { 1920, 1080 }, { 6007, 4001 } }) do
    local rows = {}
    for _, format in ipairs(FORMATS) do
      time_all(make_inputs(gpu, size).image:render { format = format }, rows)
      collectgarbage()
    end
    table.sort(rows, function(a, b) return a.copies > b.copies end)
    print(("%d calls at %d x %d; the median takes %.1f copies"):format(#rows, size[1], size[2],
      rows[#rows // 2].copies))
    print(("%-34s %-8s %9s %8s"):format("call", "format", "ms", "x copy"))
    for i = 1, os.getenv "UMBRA_BENCH_ALL" and #rows or ROWS_SHOWN do
      print(("%-34s %-8s %9.3f %8.1f"):format(rows[i].name, rows[i].format, rows[i].ms, rows[i].copies))
    end
  end
end
