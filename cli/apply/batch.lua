-- Runs a batch as a pipeline. While the user's code runs on one file, other threads decode the next files and encode
-- the previous ones.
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

---@class cli.Item the state of one task as it passes through the pipeline
---@field task cli.Task
---@field problem any the first error that it met
---@field image umbra.Recipe? the opened input; nil for a video, and for a task that is skipped
---@field is_video boolean?
---@field is_animated boolean? the input has several frames, and --load did not choose one
---@field saves fun()[] each of these waits until one output has been written
---@field written integer how many outputs have been written

---The decoding queue and the encoding queue each hold up to --jobs files, but fewer if their pixels would take more
---bytes than this.
local QUEUE_BYTES = 1 << 30

---Reads the input's header, and starts decoding it on another thread.
---@param item cli.Item
---@param plan cli.Plan
---@param like umbra.Recipe? the previous input; this one is decoded at the resolution that that one needed
local function open(item, plan, like)
  local task = item.task
  if task.problem then
    error(task.problem, 0)
  elseif not plan.options.may_return_table and not plan:claim(task, "") then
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

---Turns what the user's code returned into a table of results by suffix. A single result has the suffix "".
---@param first any
---@param ... any
---@return table<string, any> by suffix
local function by_suffix(first, ...)
  for i = 1, select("#", ...) do
    if select(i, ...) ~= nil then
      error(('the code returned %d results: name each, as in {["-small"] = a, ["-large"] = b}'):format(select("#", ...)
        + 1), 0)
    end
  end
  return type(first) == "table" and next(first) and not output.is_picture(first) and first or { [""] = first or false }
end

---Runs the user's code on one picture, and reserves an output path for each result. The results are sorted largest
---first, so that the input is decoded only once, at a resolution that is enough for all of them.
---@param item cli.Item
---@param plan cli.Plan
---@param image umbra.Image|umbra.Recipe
---@param time number
---@param frame integer
---@return { picture: umbra.Image|umbra.Recipe, output: cli.Output }[] results without those that are skipped
local function run_code(item, plan, image, time, frame)
  local results = {}
  for suffix, picture in pairs(by_suffix(plan.options.filter(image, item.task.input, time, frame))) do
    if type(suffix) ~= "string" then
      error('the keys of a table of results must be suffixes, as in {["-small"] = a, ["-large"] = b}', 0)
    elseif not output.is_picture(picture) then
      local got = type(picture) == "table" and "a table" or output.describe(picture or nil)
      error("the code must return an image or a recipe, got " .. got, 0)
    end
    local claimed = plan:claim(item.task, suffix)
    results[#results + 1] = claimed
      and { picture = output.with_default_size(picture, { image.width, image.height }), output = claimed } or nil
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
      error(("it is a still image, so %s would have one frame"):format(to.path), 0)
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

---Runs one stage of the pipeline, and records its error in the item.
---@param item cli.Item
---@param stage function
---@param ... any
local function try(item, stage, ...)
  local succeeded, problem = pcall(stage, ...)
  item.problem = item.problem or not succeeded and (problem or "unknown error") or nil
  return succeeded
end

---@param plan cli.Plan
---@param on_done fun(task: cli.Task, written: integer, problem: string?)
---@return boolean was_interrupted
function batch.run(plan, on_done)
  local decoding, encoding, started, queue_limit, previous = {}, {}, 0, 1, nil
  local function drain(left)
    while #encoding > left do
      local item = table.remove(encoding, 1)
      for _, finish in ipairs(item.saves) do
        item.written = item.written + (try(item, finish) and 1 or 0)
      end
      on_done(item.task, item.written, item.problem and tostring(item.problem))
    end
  end

  system.catch_interrupts()
  while (started < #plan.tasks or decoding[1]) and not session.was_interrupted() do
    while started < #plan.tasks and #decoding <= (previous and queue_limit or 0) do
      started = started + 1
      local item = { task = plan.tasks[started], saves = {}, written = 0 }
      try(item, open, item, plan, previous)
      decoding[#decoding + 1] = item
    end
    local item = table.remove(decoding, 1)
    -- The failure may be that the device cannot be opened. That is not this file's fault, so opening it again here
    -- raises, and ends the whole batch.
    if item.problem and not item.task.problem and item.task.outputs[""] then
      session.gpu()
    end
    if not item.problem and not try(item, run, item, plan) and session.was_interrupted() then
      break
    end
    if item.image then
      local bytes = 4 * item.image.width * item.image.height
      queue_limit = math.max(1, math.min(plan.options.jobs, QUEUE_BYTES // bytes))
      previous, item.image = item.image, nil
      -- The recipes that the code made keep the decoded pixels alive, and Lua's collector does not see that memory.
      collectgarbage()
    end
    encoding[#encoding + 1] = item
    drain(queue_limit)
  end
  drain(0)
  return session.was_interrupted()
end

return batch
