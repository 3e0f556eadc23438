-- `umbra watch --window`: shows the picture at the display's refresh rate, with a panel to edit its arguments.
local keyboard = require "cli.watch.window.keyboard"
local output = require "cli.common.output"
local panel = require "cli.watch.window.panel"
local screen = require "cli.watch.window.screen"
local session = require "cli.common.session"
local system = require "cli.system"
local tracker = require "cli.watch.tracker"
local umbra = require "umbra"
local view = require "cli.watch.window.view"

local window = {}

local SIZE, PANEL_WIDTH = { 1280, 720 }, 320
local LEFT, RIGHT, MIDDLE = 0, 1, 2

---How often the files are checked, and how long an editor is given to finish saving.
local TICK_SECONDS = 0.05

---Dear ImGui needs a frame or two to finish its layout after an event, so this many are drawn.
local FRAMES_AFTER_EVENT = 3

---@class cli.WindowState
---@field source cli.Source?
---@field made umbra.Image? the latest result
---@field picture umbra.Image the 2D image that is shown: the result, or a level, slice or panorama of it
---@field unspecialized umbra.Recipe? the result's recipe, while its specialized shaders are still compiling
---@field problem string?
---@field is_outdated boolean the file fails to load, so `source` is from an earlier save
---@field is_stale boolean the result must be rendered again
---@field is_paused boolean
---@field clock cli.Clock
---@field mouse number[] in the layout of Shadertoy's iMouse
---@field level integer
---@field slice integer
---@field gpu_ms number the GPU time of the result
---@field earlier_ms number the part of `gpu_ms` that was spent before the last command buffer
---@field loading_ms number the GPU time of the work that a script did as it loaded
---@field view cli.View
---@field input table

---@param made umbra.Image
---@param state cli.WindowState
---@return umbra.Image
local function displayed_part(made, state)
  local level = made:level(math.min(state.level, made.level_count - 1))
  return level.cube and level:from_cube():render()
    or level.depth and level:slice(math.min(state.slice, level.depth - 1)) or level
end

---Calls `action`. Returns the GPU time of all the work that it committed, and then its own results.
---@param action function
---@param ... any
---@return number milliseconds, any first, any second
local function time_on_gpu(action, ...)
  local gpu = session.gpu()
  local before = gpu:stats().gpu_ms
  local first, second = action(...)
  gpu:finish()
  return gpu:stats().gpu_ms - before, first, second
end

---@param state cli.WindowState
---@param recipe umbra.Recipe
---@param made umbra.Image
local function render(state, recipe, made)
  local cb <close> = made.context:schedule_and_wait(function(cb) recipe:encode(cb, { dst = made }) end)
  local stats = cb:stats()
  state.gpu_ms, state.unspecialized = state.earlier_ms + stats.gpu_ms, stats.is_general and recipe or nil
end

---Renders the current frame. Its GPU time includes the work done before the final render, because a script does its
---work as it loads, and a shader with several passes commits those itself.
---@param state cli.WindowState
local function make_picture(state)
  local ms, result = time_on_gpu(state.source.frame_at, state.clock)
  local made = result
  state.earlier_ms = state.source.kernel and ms or state.loading_ms
  state.gpu_ms, state.unspecialized = state.earlier_ms, nil
  if tostring(result):find "^recipe" then
    made = result:matching(not result.width and { width = state.source.size[1], height = state.source.size[2] } or nil)
    render(state, result, made)
  end
  state.made, state.picture = made, displayed_part(made, state)
  state.clock.frame = state.clock.frame + 1
end

---@param state cli.WindowState
---@param problem any
local function note_problem(state, problem)
  if state.problem ~= tostring(problem) then
    output.print_error(problem)
  end
  state.problem = tostring(problem)
end

---Loads the file again. If that fails, the last good picture and its sliders stay, but its animation stops.
---@param state cli.WindowState
---@param load_source fun(): boolean, any
local function reload(state, load_source)
  local ms, loaded, source = time_on_gpu(load_source)
  state.problem, state.is_outdated = nil, not loaded
  if loaded then
    state.source, state.is_stale, state.clock.frame, state.loading_ms = source, true, 0, ms
    panel.restore(source)
  else
    note_problem(state, source)
  end
end

---Pans and zooms. Any button pans, except that a shader which reads the mouse gets the left one.
---@param state cli.WindowState
---@param target umbra.Image
---@param input table
local function follow_mouse(state, target, input)
  local last, takes_mouse = state.input, state.source and state.source.is_driven.mouse
  local pans = input[RIGHT] and last[RIGHT] or input[MIDDLE] and last[MIDDLE]
    or input[LEFT] and last[LEFT] and not takes_mouse
  if pans or input.wheel ~= 0 then
    state.view:move(state.picture, target, pans and last or input, input)
  end
  if takes_mouse and (input[LEFT] or last[LEFT]) then
    local zoom, left, top = state.view:placement(state.picture, target)
    local mouse, x, y = state.mouse, left + input.x / zoom, state.picture.height - top - input.y / zoom
    state.mouse = not last[LEFT] and { x, y, x, y }
      or input[LEFT] and { x, y, mouse[3], -math.abs(mouse[4]) }
      or { mouse[1], mouse[2], -math.abs(mouse[3]), -math.abs(mouse[4]) }
    state.is_stale = true
  end
end

---@param state cli.WindowState
---@param name "level"|"slice"
---@param count integer?
local function draw_part_slider(state, name, count)
  local new = (count or 1) > 1 and screen.slider(name, { state[name] }, 0, count - 1, "%.0f")
  if new then
    state[name] = math.floor(new[1] + 0.5)
    state.picture = displayed_part(state.made, state)
  end
end

---@param state cli.WindowState
---@param target umbra.Image
---@return string
local function readout(state, target)
  local picture, zoom, left, top = state.picture, state.view:placement(state.picture, target)
  local x, y = math.floor(left + state.input.x / zoom), math.floor(top + state.input.y / zoom)
  local text = ("%s\n%.4g%%, %.3f ms on the GPU\n"):format(state.made or "", 100 * zoom, state.gpu_ms)
  if not state.view.tiles and (x % picture.width ~= x or y % picture.height ~= y) then
    return text .. " "
  end
  x, y = x % picture.width, y % picture.height
  return text .. ("(%d, %d): %.4g %.4g %.4g %.4g"):format(x, y, picture:pixel(x, y))
end

---@param state cli.WindowState
---@param target umbra.Image
local function draw_widgets(state, target)
  screen.begin_panel("arguments", 0, 0, state.view.margin, target.height)
  if state.source and panel.draw(state.source, { state.picture.width, state.picture.height }) then
    state.is_stale = true
  end
  draw_part_slider(state, "level", state.made and state.made.level_count)
  draw_part_slider(state, "slice", state.made and state.made.depth)
  if screen.button "Fit" then
    state.view.zoom, state.view.centre = nil, nil
  end
  screen.same_line()
  state.view.zoom = screen.button "100%" and 1 or state.view.zoom
  screen.same_line()
  state.view.tiles = state.view.tiles ~= (screen.checkbox("tiled", state.view.tiles) ~= nil)
  if state.source and state.source.is_animated then
    screen.same_line()
    state.is_paused = state.is_paused ~= (screen.checkbox("paused", state.is_paused) ~= nil)
  end
  screen.text(readout(state, target))
  screen.end_panel()
  if state.problem then
    screen.begin_panel("problem", state.view.margin, target.height, target.width - state.view.margin, target.height / 2,
      true)
    screen.text(output.escape(state.problem), true)
    screen.end_panel()
  end
end

---@param state cli.WindowState
---@param target umbra.Image
---@param input table
local function draw_frame(state, target, input)
  if not screen.begin_frame(target.width, target.height, state.clock.seconds, input.x, input.y, input.wheel,
    input[LEFT]) then
    follow_mouse(state, target, input)
  end
  state.input, state.view.margin = input, math.floor(PANEL_WIDTH * input.scale)
  draw_widgets(state, target)
  if state.source and state.is_stale then
    state.clock.mouse, state.is_stale = state.mouse, false
    local made, problem = xpcall(make_picture, output.traceback, state)
    state.problem = (state.is_outdated or not made) and state.problem or nil
    if not made then
      note_problem(state, problem)
    end
  elseif state.unspecialized and not pcall(render, state, state.unspecialized, state.made) then
    state.unspecialized = nil
  end
  local cb <close> = target.context:command_buffer()
  state.view:encode(cb, state.picture, target, screen.end_frame())
  screen.present(cb)
  cb:wait()
end

---@param a table
---@param b table
---@return boolean
local function has_activity(a, b)
  return a.x ~= b.x or a.y ~= b.y or a.wheel ~= 0 or a[LEFT] or b[LEFT] or a[RIGHT] or a[MIDDLE] or a.was_exposed
end

---@param state cli.WindowState
---@param load_source fun(): boolean, any
---@param is_frozen boolean --time has stopped the clock
local function play(state, load_source, is_frozen)
  local keys, update_keys = keyboard.create(session.gpu())
  local last, checked_at, frames_left = system.now(), 0, FRAMES_AFTER_EVENT
  local saved_at = -math.huge ---@type number?
  _G.keyboard = keys
  while not session.was_interrupted() do
    local plays = state.source and state.source.is_animated and not (state.is_paused or is_frozen or state.problem)
    local input, now = screen.poll((plays or frames_left > 0) and 0 or 2 * TICK_SECONDS), system.now()
    if not input then
      return
    elseif saved_at and now > saved_at + TICK_SECONDS then
      reload(state, load_source)
      saved_at, now, last, input.was_exposed = nil, system.now(), system.now(), true
    elseif not saved_at and now > checked_at + TICK_SECONDS then
      checked_at, saved_at = now, tracker.has_changed() and now or nil
    end
    state.clock.seconds, state.clock.time, last = now - last, state.clock.time + (plays and now - last or 0), now
    state.is_stale = update_keys(input) or plays or state.is_stale
    frames_left = (state.is_stale or has_activity(input, state.input)) and FRAMES_AFTER_EVENT or frames_left - 1
    if frames_left > 0 or state.unspecialized then
      local target <close> = screen.acquire()
      if target then
        local was_unspecialized = state.unspecialized
        draw_frame(state, target, input)
        frames_left = was_unspecialized and not state.unspecialized and FRAMES_AFTER_EVENT or frames_left
      else
        system.pause_for(TICK_SECONDS)
      end
    end
  end
end

---Opens the window, and makes its context the session's. Closing the returned value closes the window.
---@param title string
---@return table closer
function window.open(title)
  local closer, best <close> = setmetatable({}, { __close = screen.close }), umbra.context()
  session.use(screen.open(title, SIZE[1], SIZE[2], best.device.name))
  return closer
end

window.guess = panel.guess

---Runs until the window is closed or Ctrl-C is pressed.
---@param load_source fun(): boolean, any returns true and a cli.Source, or false and an error
---@param time number? freezes the clock at this time
function window.run(load_source, time)
  local gpu, input = session.gpu(), screen.poll(0)
  local coverage, width, height = screen.start_widgets(input.scale)
  play({
    view = view.create(gpu, gpu:image { width = width, height = height, format = "r8", data = coverage }),
    picture = gpu:image { width = 1, height = 1 },
    clock = { time = time or 0, frame = 0, seconds = 0 },
    input = input, mouse = { 0, 0, 0, 0 }, level = 0, slice = 0, gpu_ms = 0, earlier_ms = 0, loading_ms = 0,
    is_stale = false, is_paused = false, is_outdated = false,
  }, load_source, time ~= nil)
end

return window
