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
  { name = "local_contrast+tones", size = { 3072, 5120 }, format = "rgba16", halide = "local_laplacian",
    build = function(photo) return photo:local_contrast(1, 0.3, -0.3) end },
}
for _, side in ipairs { 256, 512, 1024, 2048, 4096, 8192, 1080, 3000, 6000, 1999 } do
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

---On a software device the pictures are an eighth as wide, and there is nothing to compare with. Each speed-up uses the
---method that its peer was timed by: Halide's apps submit each frame, and cuFFT and NPP queue many runs at once.
---@param gpu umbra.Context
return function(gpu)
  local shrink = gpu.device.type == "cpu" and 8 or 1
  local peers = shrink == 1 and time_peers(gpu.device.name:match "H[12]00") or {}
  print(("%-20s %11s %14s %7s %9s %9s"):format("kernel", "queued, ms", "committed, ms", "peer", "ms", "speed-up"))
  for _, workload in ipairs(workloads) do
    local size = { math.floor(workload.size[1] / shrink), math.floor(workload.size[2] / shrink) }
    local src = pipelines.inputs(gpu, { from = workload.format }, size)
    local recipe, peer = workload.build(src), peers[workload.name]
    local dst = recipe:matching()
    local committed = timing.of_frames(gpu, function()
      local cb = gpu:command_buffer()
      recipe:encode(cb, { dst = dst })
      return cb
    end)
    local queued = timing.of({ name = workload.name, build = workload.build, format = dst.format },
      { gpu = gpu, image = src })
    print(("%-20s %11.4f %14.4f %7s %9s %9s"):format(workload.name, queued, committed, peer and peer.name or "",
      peer and ("%.4f"):format(peer.ms) or "",
      peer and ("%.2f"):format(peer.ms / (workload.halide and committed or queued)) or ""))
    collectgarbage()
    gpu:trim()
  end
end
