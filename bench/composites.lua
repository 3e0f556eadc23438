-- Times the built-in kernels that take many passes, beside Halide's recorded times, cuFFT and NPP.
local pipelines = require "bench.pipelines.init"
local timing = require "bench.timing"
local tools = require "bench.tools"

---@class bench.Composite
---@field name string
---@field size integer[]
---@field format umbra.Format of its input
---@field build fun(src: umbra.Image): umbra.Recipe
---@field halide? string the pipeline whose app does the same work

---@type bench.Composite[]
local workloads = {
  -- Halide's app has a sigma of 0.12 for the sum over three channels, and searches 7 x 7 pixels.
  { name = "denoise", size = { 3072, 5120 }, format = "rgba32f", halide = "nl_means",
    build = function(photo) return photo:denoise(0.12 / math.sqrt(3), 3, 3) end },
  { name = "local_contrast", size = { 3072, 5120 }, format = "rgba16", halide = "local_laplacian",
    build = function(photo) return photo:local_contrast(1) end },
}
for _, side in ipairs { 512, 1024, 2048, 4096, 8192, 3000 } do
  table.insert(workloads, { name = "fft-" .. side, size = { side, side }, format = "rg32f",
    build = function(numbers) return numbers:fft() end })
end
for _, side in ipairs { 8, 32, 128 } do
  table.insert(workloads, { name = "match-4096-" .. side, size = { 4096, 4096 }, format = "r8",
    build = function(grey) return grey:match(grey:crop({ 0, 0 }, { side, side }):render { format = "r8" }) end })
end

---@param card string?
---@return table<string, { name: string, ms: number }> by workload
local function time_peers(card)
  local peers, names = {}, {}
  for i, workload in ipairs(workloads) do
    local ms = workload.halide and pipelines.get(workload.halide).halide_ms[card]
    names[i], peers[workload.name] = workload.name, ms and { name = "Halide", ms = ms }
  end
  local path = tools.peer "fourier"
  local output = path and tools.output_of(tools.command(path, table.unpack(names))) or ""
  for workload, name, ms in output:gmatch "(%S+)\t(%S+)\t(%S+)\t%S+\n" do
    peers[workload] = { name = name, ms = tonumber(ms) }
  end
  return peers
end

---On a software device the pictures are an eighth as wide, and there is nothing to compare with.
---@param gpu umbra.Context
return function(gpu)
  local shrink = gpu.device.type == "cpu" and 8 or 1
  local peers = shrink == 1 and time_peers(gpu.device.name:match "H[12]00") or {}
  print(("%-16s %9s %7s %9s %9s"):format("kernel", "ms", "peer", "ms", "speed-up"))
  for _, workload in ipairs(workloads) do
    local size = { math.floor(workload.size[1] / shrink), math.floor(workload.size[2] / shrink) }
    local recipe = workload.build((pipelines.inputs(gpu, { from = workload.format }, size)))
    local dst, peer = recipe:matching(), peers[workload.name]
    local ms = timing.of_frames(gpu, function()
      local cb = gpu:command_buffer()
      recipe:encode(cb, { dst = dst })
      return cb
    end)
    print(("%-16s %9.3f %7s %9s %9s"):format(workload.name, ms, peer and peer.name or "",
      peer and ("%.3f"):format(peer.ms) or "", peer and ("%.2f"):format(peer.ms / ms) or ""))
    collectgarbage()
    gpu:trim()
  end
end
