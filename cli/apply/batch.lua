-- Runs a batch. While the code runs on one file, threads decode those after it and write those before it.
local file_types = require "cli.common.file_types"
local frames = require "cli.apply.frames"
local output = require "cli.common.output"
local preserve = require "cli.apply.preserve"
local progress = require "cli.common.progress"
local session = require "cli.common.session"
local system = require "cli.system"
local writers = require "cli.common.writers"

local batch = {}

---@alias cli.Filter fun(image: umbra.Image|umbra.Recipe, path: string, time: number, frame: integer): any

---@class cli.Item a task on its way
---@field task cli.Task
---@field problem any
---@field image umbra.Recipe? unless it is a video, or has nothing to do
---@field is_video boolean?
---@field is_animated boolean? it has several frames, and --load has not chosen one
---@field saves fun()[] each waits for an output
---@field written integer outputs

---Each of the two queues holds fewer files than --jobs if their pixels would pass this.
local QUEUE_BYTES = 1 << 30

---@param item cli.Item
---@param plan cli.Plan
---@param like umbra.Recipe? the last picture, which tells how finely to decode this one
local function open(item, plan, like)
  local task = item.task
  if task.problem then
    error(task.problem, 0)
  elseif not plan.options.may_give_several and not plan:claim(task, "") then
    return
  end
  local type = file_types.of_path(task.input)
  local chosen = {}
  for name, value in pairs(plan.options.load or {}) do
    chosen[name] = value
  end
  -- A batch may mix types, and only an OpenEXR has layers.
  chosen.layer = type == "exr" and (plan.options.layer or chosen.layer) or nil
  item.is_video = file_types.is_video(type)
  item.image = not item.is_video and session.gpu():open(task.input, chosen) or nil
  if item.image and not chosen.layer then
    preserve.check_layers(item.image.metadata)
  end
  item.is_animated = item.image and item.image.metadata.frames > 1 and not chosen.frame
  if item.image and like and not item.is_animated and not chosen.fit then
    item.image:preload(like)
  end
end

---@param first any
---@param ... any
---@return table<string, any> by suffix
local function by_suffix(first, ...)
  for i = 1, select("#", ...) do
    if select(i, ...) ~= nil then
      error(('the code gave %d results: name each, as in {["-small"] = a, ["-large"] = b}'):format(select("#", ...)
        + 1), 0)
    end
  end
  return type(first) == "table" and next(first) and not output.is_picture(first) and first or { [""] = first or false }
end

---The largest come first, so that the file is decoded once, finely enough for all.
---@param item cli.Item
---@param plan cli.Plan
---@param image umbra.Image|umbra.Recipe
---@param time number
---@param frame integer
---@return { picture: umbra.Image|umbra.Recipe, output: cli.Output }[] those that are to be written
local function run_code(item, plan, image, time, frame)
  local results = {}
  for suffix, picture in pairs(by_suffix(plan.options.filter(image, item.task.input, time, frame))) do
    if type(suffix) ~= "string" then
      error('the keys of a table of results must be suffixes, as in {["-small"] = a, ["-large"] = b}', 0)
    elseif not output.is_picture(picture) then
      local got = type(picture) == "table" and "a table" or output.describe(picture or nil)
      error("the code must give an image or a recipe, got " .. got, 0)
    end
    local claimed = plan:claim(item.task, suffix)
    results[#results + 1] = claimed
      and { picture = output.sized(picture, { image.width, image.height }), output = claimed } or nil
  end
  table.sort(results, function(a, b)
    local first, second = a.picture.width * a.picture.height, b.picture.width * b.picture.height
    return first > second or first == second and a.output.path < b.output.path
  end)
  for _, result in ipairs(results) do
    local made, problem = system.make_folder(result.output.path:match "^.*/")
    assert(made, problem)
  end
  return results
end

---@param item cli.Item
---@param plan cli.Plan
local function run_still(item, plan)
  for _, result in ipairs(run_code(item, plan, item.image, 0, 0)) do
    local to = result.output
    if file_types.is_video(to.type) then
      error(("it is a still, so %s would have one frame"):format(to.path), 0)
    end
    local chosen, show = writers.save_options(to.type, plan.options, to.replaces), progress.start(nil, 1)
    preserve.texture_options(item.image, to.type, chosen)
    chosen.progress = function(done)
      session.stop_if_interrupted()
      show(done)
    end
    item.saves[#item.saves + 1] = result.picture:start_save(to.path, chosen)
  end
end

---@param item cli.Item
---@param plan cli.Plan
local function run(item, plan)
  if item.is_video or item.is_animated then
    frames.run(item, plan, run_code)
  elseif item.image then
    run_still(item, plan)
  end
end

---@param item cli.Item
---@param stage function
---@param ... any
local function try(item, stage, ...)
  local succeeded, problem = pcall(stage, ...)
  item.problem = item.problem or not succeeded and (problem or "it failed") or nil
  return succeeded
end

---@param plan cli.Plan
---@param on_done fun(task: cli.Task, written: integer, problem: string?)
---@return boolean was_interrupted
function batch.run(plan, on_done)
  local ahead, behind, started, room, last = {}, {}, 0, 1, nil
  local function drain(left)
    while #behind > left do
      local item = table.remove(behind, 1)
      for _, finish in ipairs(item.saves) do
        item.written = item.written + (try(item, finish) and 1 or 0)
      end
      on_done(item.task, item.written, item.problem and tostring(item.problem))
    end
  end

  system.catch_interrupts()
  while (started < #plan.tasks or ahead[1]) and not session.was_interrupted() do
    while started < #plan.tasks and #ahead <= (last and room or 0) do
      started = started + 1
      local item = { task = plan.tasks[started], saves = {}, written = 0 }
      try(item, open, item, plan, last)
      ahead[#ahead + 1] = item
    end
    local item = table.remove(ahead, 1)
    -- If the device cannot be opened, that is no file's fault.
    if item.problem and not item.task.problem and item.task.outputs[""] then
      session.gpu()
    end
    if not item.problem and not try(item, run, item, plan) and session.was_interrupted() then
      break
    end
    if item.image then
      room = math.max(1, math.min(plan.options.jobs, QUEUE_BYTES // (4 * item.image.width * item.image.height)))
      last, item.image = item.image, nil
      -- The code's recipes hold their file's pixels, which the collector cannot see.
      collectgarbage()
    end
    behind[#behind + 1] = item
    drain(room)
  end
  drain(0)
  return session.was_interrupted()
end

return batch
