-- `umbra watch`: shows the image of a script or a shader, and runs it again whenever one of its files is saved.
local output = require "cli.common.output"
local session = require "cli.common.session"
local shader = require "cli.common.shader"
local system = require "cli.system"
local tracker = require "cli.watch.tracker"

---How often the files are checked. Editors save in several steps, so it also waits this long after it sees a change.
local TICK_SECONDS = 0.05

---The terminal rows that are left free for the caption, the status line and a little of what a script prints.
local TEXT_ROWS = 7

local FRAMES_A_SECOND = 60

---If a script returns a function whose first parameter has one of these names, it is passed the time and not an image.
local TIME_NAMES = { time = true, t = true, seconds = true }

local NO_PICTURE = "The script ran. End it with `return image` to see a picture."

---A debug hook. It stops a script that is stuck in a loop as soon as a file is saved.
local function stop_if_saved()
  if debug.getinfo(2, "S").source:find "^@" and tracker.has_changed() then
    error("stopped, because a file was saved", 0)
  end
end

---@param path string
---@param words string[]
---@param options table
---@return any
local function run_script(path, words, options)
  local globals = { arg = { [0] = path, table.unpack(words) } }
  session.add_gpu_global(globals, function(name) return _G[name] end)
  local script, problem = loadfile(path, "t", globals)
  debug.sethook(stop_if_saved, "", 1000000)
  local result = (script or error(problem, 0))(table.unpack(words))
  -- A script for `umbra apply` or `umbra render` can be tried out as it is.
  if type(result) == "function" and TIME_NAMES[debug.getlocal(result, 1)] then
    result = result(options.time or 1, math.floor((options.time or 1) * FRAMES_A_SECOND))
  elseif type(result) == "function" then
    result = result(shader.pictures(words, options.size)(), words[1] or "", options.time or 0, 0)
  end
  return result
end

---@param path string
---@param words string[]
---@param options table
---@return cli.Source? source nil for a script that does not return a kernel
---@return any result what such a script returned
local function open_source(path, words, options)
  local result = path:find "%.lua$" and run_script(path, words, options)
  if path:find "%.lua$" and not output.is_kernel(result) then
    return nil, result
  end
  options.args = options.read_args and options.read_args() or {}
  return shader.open(path, words, options, result)
end

---Draws the first frame.
---@param path string
---@param words string[]
---@param options table
---@return (fun())? draw_next nil unless the source is animated
---@return cli.Source? source
local function start(path, words, options)
  local source, result = open_source(path, words, options)
  if not source and not output.is_picture(result) then
    print(result == nil and NO_PICTURE or output.describe(result))
    return nil
  elseif not source then
    -- The picture is drawn below what the script printed.
    local rows = system.count_rows() - TEXT_ROWS
    result:show { size = options.size, rows = rows > 0 and rows or nil }
    return nil
  end
  -- Many shaders are black at time 0, so the clock starts at 1 second. A shader with feedback has to start at 0.
  local began, last, count = system.now() - (source.has_feedback and 0 or 1), nil, 0
  local function draw()
    local time = options.time or system.now() - began
    local frame = source.has_feedback and count or math.floor(time * FRAMES_A_SECOND)
    source.frame_at { time = time, frame = frame, seconds = last and time - last or 1 / FRAMES_A_SECOND }
      :show { size = options.size, replace = options.owns_screen }
    last, count = time, count + 1
  end
  draw()
  return source.is_animated and not options.time and options.owns_screen and draw or nil, source
end

---Waits until a file is saved or Ctrl-C is pressed, and plays the animation meanwhile if there is one.
---@param draw_next fun()?
---@param status string
---@return boolean was_saved
local function wait_for_save(draw_next, status)
  print(status)
  while not system.take_interrupt() do
    io.stdout:flush()
    local has_changed = tracker.has_changed()
    system.pause_for(TICK_SECONDS)
    if has_changed then
      return true
    elseif draw_next then
      local drawn, problem = pcall(draw_next)
      io.write "\27[J"
      if not drawn then
        draw_next = nil
        output.print_error(problem)
      end
      print(status)
    end
  end
  return false
end

---Calls `action` with no state left from the previous run, and records the files that it reads.
---@param action function
---@param path string
---@param ... any
---@return boolean succeeded, any result, any more
local function tracking(action, path, ...)
  local earlier = tracker.begin()
  collectgarbage()
  tracker.add(path)
  local succeeded, result, more = xpcall(action, output.traceback, path, ...)
  debug.sethook()
  tracker.conclude(earlier, not succeeded and tostring(result) or nil)
  return succeeded, result, more
end

---@param path string
---@param words string[]
---@param options table
---@return cli.Source
local function open_for_window(path, words, options)
  local source, result = open_source(path, words, options)
  return source or output.is_picture(result) and {
    frame_at = function() return result end, is_animated = false, is_driven = {}, size = options.size,
  } or error(NO_PICTURE, 0)
end

---@param path string
---@param words string[]
---@param options table
---@return (fun())? draw_next, string status
local function run_once(path, words, options)
  io.write(options.owns_screen and "\27[H\27[2J" or "")
  local succeeded, result, source = tracking(start, path, words, options)
  if not succeeded then
    output.print_error(result)
  end
  local name = output.one_line(path:match "[^/]*/*$") .. (source and " (" .. source.dialect .. ")" or "")
    .. (source and source.warning and ", where " .. source.warning or "")
  return succeeded and result or nil, ("%s  watching %s; Ctrl-C ends it"):format(os.date "%X", name)
end

---@param words string[]
---@param options table
---@param script_args string[]
---@return integer status
local function run(words, options, script_args)
  table.move(script_args, 1, #script_args, #words + 1, words)
  options.size, options.read_args = options.size or { 640, 360 }, options.args
  local path = table.remove(words, 1) or session.usage_error "watch needs a script or a shader"
  local file = system.stat(path)
  if not file then
    session.usage_error("there is no file '%s' to watch", path)
  end
  options.owns_screen = output.is_styled(io.stdout) and os.getenv "UMBRA_PREVIEW" ~= "text"
  session.add_module_path(path)
  session.is_realtime = true
  local window = options.window and require "cli.watch.window"
  local _ <close> = window and window.open(path:match "[^/]*$" .. " - umbra") or nil
  tracker.install()
  rawset(os, "exit", function() error("the script called os.exit", 0) end)
  system.catch_interrupts()
  if window then
    options.guess = window.guess
    window.run(function() return tracking(open_for_window, path, words, options) end, options.time)
    return session.was_interrupted() and 130 or 0
  end
  repeat
    local was_saved = wait_for_save(run_once(path, words, options))
  until not was_saved
  output.reset_terminal()
  return 130
end

return run
