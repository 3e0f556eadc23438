-- ./dev bench [--alone] [WORKLOAD...]: times each workload beside the peers that are present.
-- `table` stands for all that bench/workloads.lua lists.
local make_inputs = require "bench.inputs"
local overheads = require "bench.overheads"
local peers = require "bench.peers"
local timing = require "bench.timing"
local tools = require "bench.tools"
local umbra = require "umbra"
local workloads = require "bench.workloads"

---A peer further than this from umbra, on average, did other work. Some truncate at each step.
local MOST_DIFFERENCE = 1.5
local OVERHEADS = { "formats", "kernels", "stalls", "small", "video", "interfaces",
  "encode", "chain", "latency", "startup", "frame", "transfers", "files", "scenes", "pipelines", "composites" }

local AT_EACH_SIZE = { copy = true, grade = true, ["blur-1"] = true, ["blur-4"] = true, ["blur-32"] = true,
  distance = true }

local gpu <close> = umbra.context()
local kind = gpu.device.type == "cpu" and "cpu" or "gpu"
local folder = tools.output_of("mktemp -d"):gsub("\n", "")
local _ <close> = setmetatable({}, { __close = function() os.execute(tools.command("rm", "-r", folder)) end })

local known, asked, alone = { sizes = true, table = true }, {}, false
for _, workload in ipairs(workloads) do
  known[workload.name] = true
end
for _, word in ipairs(arg) do
  assert(word == "--alone" or known[word] or overheads[word], "no such workload: " .. word)
  alone, asked[word] = alone or word == "--alone", word ~= "--alone" or nil
end

---@param name string
---@return boolean
local function is_wanted(name)
  return next(asked) == nil or asked[name]
end

---@param theirs bench.PeerResult[]
---@param result umbra.Image|number[]|nil
---@return number? best_ms, string listing
local function judge_peers(theirs, result)
  local best, listing = nil, {}
  for i, peer in ipairs(theirs) do
    local difference = peer.file and peers.difference(assert(result), peer.file)
    local agrees = not difference or difference <= MOST_DIFFERENCE
    best = agrees and math.min(best or math.huge, peer.ms) or best
    listing[i] = ("%s %.4g (%s)"):format(peer.name, peer.ms,
      not difference and "not compared" or ("%s %.2f"):format(agrees and "off by" or "DISAGREES by", difference))
  end
  return best, table.concat(listing, ", ")
end

---@param target table?
---@param ratios table<string, number?>
---@return string
local function verdict(target, ratios)
  local parts = {}
  for _, key in ipairs { "of_copy", "of_plain", "of_peer" } do
    local limit, ratio = target and target[key], ratios[key]
    if limit and ratio then
      local holds = key == "of_peer" and ratio >= limit or key ~= "of_peer" and ratio <= limit
      parts[#parts + 1] = ("%s %g x %s"):format(holds and "meets" or "MISSES", limit, key:sub(4))
    end
  end
  return table.concat(parts, ", ")
end

---@class bench.Timing
---@field workload bench.Workload
---@field ms number
---@field alpha_ms number?
---@field result umbra.Image?

---@param inputs bench.Inputs
---@return bench.Timing[]
local function time_ours(inputs)
  local timings, with_alpha = {}, make_inputs(gpu, { inputs.image.width, inputs.image.height }, true)
  timing.of(workloads[1], inputs) -- a process's first second is slower still
  for _, workload in ipairs(workloads) do
    if is_wanted(workload.name) or asked.table or workload.name == "copy" then
      local alpha_ms = workload.weighs and timing.of(workload, with_alpha) or nil
      local ms, result = timing.of(workload, inputs)
      timings[#timings + 1] = { workload = workload, ms = ms, alpha_ms = alpha_ms, result = result }
    end
  end
  return timings
end

---@param inputs bench.Inputs
---@param timings bench.Timing[]
local function compare_with_peers(inputs, timings)
  local names, floors = {}, {}
  for i, row in ipairs(timings) do
    names[i] = row.workload.name
  end
  local all_theirs = alone and {} or peers.run(inputs, folder, names)
  print(("%d x %d rgba8"):format(inputs.image.width, inputs.image.height))
  print(("%-15s %9s %7s %7s %7s  %-38s %s"):format("workload", "ms", "x alpha", "x copy", "x peer", "target",
    "peers, ms"))
  for _, row in ipairs(timings) do
    local workload, ms = row.workload, row.ms
    local best, listing = judge_peers(all_theirs[workload.name] or {},
      workload.compared and workload.compared(inputs, row.result) or row.result)
    floors[workload.name] = workload.name == "copy" and math.min(ms, best or ms) or ms
    local plain = floors[workload.plain]
    local ratios = { of_copy = ms / floors.copy, of_peer = best and best / ms, of_plain = plain and ms / plain }
    print(("%-15s %9.4f %7s %7.2f %7s  %-38s %s"):format(workload.name, ms,
      row.alpha_ms and ("%.2f"):format(row.alpha_ms / ms) or "", ratios.of_copy,
      best and ("%.2f"):format(ratios.of_peer) or "", verdict(workload[kind], ratios), listing))
  end
end

---Where the cost of a launch shows.
---@param size integer[]
local function time_at(size)
  local inputs, cells = make_inputs(gpu, size), {}
  for _, workload in ipairs(workloads) do
    if AT_EACH_SIZE[workload.name] then
      cells[#cells + 1] = ("%s %.4f"):format(workload.name, (timing.of(workload, inputs)))
    end
  end
  print(("%d x %d, ms: %s"):format(size[1], size[2], table.concat(cells, ", ")))
end

io.stdout:setvbuf "line"
print(gpu.device.name)
local has_rows = is_wanted "table"
for _, workload in ipairs(workloads) do
  has_rows = has_rows or is_wanted(workload.name)
end
local side = kind == "gpu" and 8192 or 2048
local inputs = make_inputs(gpu, { side, side })
local timings = has_rows and time_ours(inputs)
if is_wanted "sizes" then
  time_at { 1920, 1080 }
  time_at { 3840, 2160 }
end
for _, name in ipairs(OVERHEADS) do
  if is_wanted(name) then
    overheads[name](gpu, folder, alone)
  end
end
-- The peers come last: they write gigabytes, which would disturb whatever was timed next.
if timings then
  compare_with_peers(inputs, timings)
end
