-- `umbra watch`: shows a script's or a shader's image, again whenever a file of it is saved.
local output = require "cli.common.output"
local session = require "cli.common.session"
local shader = require "cli.common.shader"
local system = require "cli.system"
local tracker = require "cli.watch.tracker"

---Editors save in several steps, so a change is also left this long to settle.
local TICK_SECONDS = 0.05

---Left for the caption, the status line and a little of what a script prints.
local TEXT_ROWS = 7

local FRAMES_A_SECOND = 60

---What a function calls its first parameter, if that is not an image.
local TIME_NAMES = { time = true, t = true, seconds = true }

local NO_PICTURE = "It ran. End it with `return image` to see a picture."

---A script stuck in a loop must not outlast the save that mends it.
local function stop_if_saved()
  if debug.getinfo(2, "S").source:find "^@" and tracker.has_changed() then
    error("stopped, as a file was saved", 0)
  end
end

---@param path string
---@param words string[]
---@param options table
---@return any
local function run_script(path, words, options)
  local globals = session.furnish({ arg = { [0] = path, table.unpack(words) } }, function(name) return _G[name] end)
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
---@return cli.Show? show unless it is a script that gives no kernel
---@return any result what that gives instead
local function open_show(path, words, options)
  local result = path:find "%.lua$" and run_script(path, words, options)
  if path:find "%.lua$" and not (type(result) ~= "string" and tostring(result):find "^%a+ kernel ") then
    return nil, result
  end
  options.args = options.read_args and options.read_args() or {}
  return shader.open(path, words, options, result)
end

---Draws the first frame.
---@param path string
---@param words string[]
---@param options table
---@return (fun())? draw_next if it moves
---@return cli.Show? show
local function start(path, words, options)
  local show, result = open_show(path, words, options)
  if not show and not output.is_picture(result) then
    print(result == nil and NO_PICTURE or output.describe(result))
    return nil
  elseif not show then
    -- It goes below what the script printed.
    local rows = system.count_rows() - TEXT_ROWS
    result:show { size = options.size, rows = rows > 0 and rows or nil }
    return nil
  end
  -- Many shaders open with black, but one that remembers must see its first frame.
  local began, last, count = system.now() - (show.remembers and 0 or 1), nil, 0
  local function draw()
    local time = options.time or system.now() - began
    local frame = show.remembers and count or math.floor(time * FRAMES_A_SECOND)
    show.frame_at { time = time, frame = frame, seconds = last and time - last or 1 / FRAMES_A_SECOND }
      :show { size = options.size, replace = options.owns_screen }
    last, count = time, count + 1
  end
  draw()
  return show.moves and not options.time and options.owns_screen and draw or nil, show
end

---Plays what moves, until a file is saved or Ctrl-C is pressed.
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
        output.complain(problem)
      end
      print(status)
    end
  end
  return false
end

---Calls `action` as if for the first time, and notes the files that it reads.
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
---@return cli.Show
local function open_for_window(path, words, options)
  local show, result = open_show(path, words, options)
  return show or output.is_picture(result) and {
    frame_at = function() return result end, moves = false, is_driven = {}, size = options.size,
  } or error(NO_PICTURE, 0)
end

---@param path string
---@param words string[]
---@param options table
---@return (fun())? draw_next, string status
local function run_once(path, words, options)
  io.write(options.owns_screen and "\27[H\27[2J" or "")
  local succeeded, result, show = tracking(start, path, words, options)
  if not succeeded then
    output.complain(result)
  end
  local name = output.one_line(path:match "[^/]*/*$") .. (show and " (" .. show.dialect .. ")" or "")
    .. (show and show.warning and ", where " .. show.warning or "")
  return succeeded and result or nil, ("%s  watching %s; Ctrl-C ends it"):format(os.date "%X", name)
end

---@param words string[]
---@param options table
---@param own_words string[]
---@return integer status
local function run(words, options, own_words)
  table.move(own_words, 1, #own_words, #words + 1, words)
  options.size, options.read_args = options.size or { 640, 360 }, options.args
  local path = table.remove(words, 1) or session.misuse "watch needs a script or a shader"
  local file = system.look_up(path)
  if not file then
    session.misuse("there is no file '%s' to watch", path)
  end
  options.owns_screen = output.is_styled(io.stdout) and os.getenv "UMBRA_PREVIEW" ~= "text"
  session.search_beside(path)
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
  output.recover()
  return 130
end

return run
