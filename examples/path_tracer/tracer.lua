-- A wavefront path tracer. Each stage is a kernel over a queue of rays, and takes its size from a
-- buffer that the stage before wrote, so the CPU never learns how many rays are left.
local folder = debug.getinfo(1, "S").source:match "^@(.-)tracer%.lua$"

local tracer = {}

local RAY_BYTES, QUEUE_BYTES = 48, 16

---@class PathTracerOptions
---@field size integer[]
---@field samples integer paths a pixel
---@field bounces integer the most rays in a path

---The uniforms of scene.glsl.
---@param scene table
---@param film umbra.Image
---@return table
local function scene_args(scene, film)
  local spheres = {}
  for i, it in ipairs(scene.spheres) do
    spheres[i] = { center = it.center, radius = it.radius, color = it.color or 1, glow = it.glow or 0,
      gloss = it.gloss or 0, glass = it.glass or 0 }
  end
  return { spheres = spheres, sphere_count = #spheres, zenith = scene.zenith, nadir = scene.nadir,
    eye = scene.eye, target = scene.target, focal_length = scene.focal_length, film = film }
end

---Commits one command buffer for each sample, and gives the mean of them in linear light.
---@param gpu umbra.Context
---@param scene table
---@param options PathTracerOptions
---@param encode_sample fun(cb: umbra.CommandBuffer, args: table)
---@return umbra.Recipe
local function expose(gpu, scene, options, encode_sample)
  local film = gpu:solid { color = "#000000" }:render { size = options.size, format = "rgba32f" }
  local args = scene_args(scene, film)
  for sample = 1, options.samples do
    args.seed = sample
    gpu:schedule(function(cb) encode_sample(cb, args) end)
  end
  return film:brightness(1 / options.samples)
end

---@param gpu umbra.Context
---@param scene table
---@param options PathTracerOptions
---@return umbra.Recipe
function tracer.wavefront(gpu, scene, options)
  local stages, pixels = {}, options.size[1] * options.size[2]
  for _, name in ipairs { "generate", "intersect", "shade", "compact" } do
    stages[name] = gpu:kernel { file = folder .. name .. ".comp" }
  end
  local rays, next_rays = gpu:buffer { bytes = pixels * RAY_BYTES }, gpu:buffer { bytes = pixels * RAY_BYTES }
  local queue, next_queue = gpu:buffer { bytes = QUEUE_BYTES }, gpu:buffer { bytes = QUEUE_BYTES }

  return expose(gpu, scene, options, function(cb, args)
    ---Runs a stage that fills the next queue, which then becomes the present one.
    ---@param stage umbra.Kernel
    local function refill(stage)
      cb:fill { dst = next_queue }
      cb:fill { dst = next_queue, value = 1, to = 4, size = 8 } -- 0 x 1 x 1 groups
      args.next_rays, args.next_queue = next_rays, next_queue
      stage:encode(cb, args)
      rays, next_rays, queue, next_queue = next_rays, rays, next_queue, queue
      args.rays, args.queue, args.next_rays, args.next_queue = rays, queue, nil, nil
      args.grid, args.indirect = nil, queue
    end

    args.grid, args.indirect = pixels, nil
    refill(stages.generate)
    for _ = 1, options.bounces do
      stages.intersect:encode(cb, args)
      stages.shade:encode(cb, args)
      refill(stages.compact)
    end
  end)
end

---The same picture from one kernel, to check the other against.
---@param gpu umbra.Context
---@param scene table
---@param options PathTracerOptions
---@return umbra.Recipe
function tracer.one_kernel(gpu, scene, options)
  local whole_path = gpu:kernel { file = folder .. "whole_path.comp" }
  return expose(gpu, scene, options, function(cb, args)
    args.grid, args.bounces = options.size[1] * options.size[2], options.bounces
    whole_path:encode(cb, args)
  end)
end

return tracer
