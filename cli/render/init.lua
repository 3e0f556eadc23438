-- `umbra render`: a shader's or a script's pictures, as a still, numbered frames, an animation or a video.
local file_types = require "cli.common.file_types"
local output = require "cli.common.output"
local progress = require "cli.common.progress"
local session = require "cli.common.session"
local shader = require "cli.common.shader"
local system = require "cli.system"
local writers = require "cli.common.writers"

local USUAL_SECONDS, USUAL_FPS, USUAL_SIZE = 4, 30, { 1280, 720 }

---@param path string
---@param pictures string[]
---@param own_words string[]
---@param options table
---@return cli.Show
local function open_script(path, pictures, own_words, options)
  _G.arg, _G.args = { [0] = path, table.unpack(own_words) }, options.args
  session.search_beside(path)
  local script, problem = loadfile(path)
  local result = (script or error(problem, 0))(table.unpack(own_words))
  local image = type(result) == "function" and pictures[1] and session.gpu():load(pictures[1])
  if pictures[image and 2 or 1] then
    session.misuse("a script takes one picture, if it returns a function; its own arguments go after --")
  end
  return {
    moves = type(result) == "function",
    frame_at = function(clock)
      if type(result) ~= "function" then
        return result
      elseif image then
        return result(image, pictures[1], clock.time, clock.frame)
      end
      return result(clock.time, clock.frame)
    end,
  }
end

---@param pattern string
---@return (fun(frame: integer): string)? if it has a place for a number, such as %04d
local function numbering(pattern)
  local before, digits, after = pattern:match "^(.*)%%(0?%d?)d([^/]*)$"
  return before and function(frame) return before .. ("%" .. digits .. "d"):format(frame) .. after end
end

---@param path string
---@param inputs string[]
---@return string path
local function spare_inputs(path, inputs)
  local older = system.look_up(path)
  for _, input in ipairs(inputs) do
    if older and older.identity == (system.look_up(input) or {}).identity then
      error(("the output %s is an input"):format(path), 0)
    end
  end
  return path
end

---@param show cli.Show
---@param inputs string[]
---@param options table
---@return cli.Writer, integer frames
local function open_writer(show, inputs, options)
  local path, type = options.output, file_types.of_path(options.output)
  local name_of = not file_types.is_video(type) and numbering(path) or nil
  local moves = name_of or file_types.is_video(type) or file_types.can_animate(type) and (options.seconds or show.moves)
  if options.seconds and not moves then
    session.misuse("%s holds one frame: for --seconds, put %%04d in its name, or use gif, webp or mp4", path)
  end
  local count = moves and math.max(1, math.floor((options.seconds or USUAL_SECONDS) * options.fps + 0.5)) or 1
  assert(system.make_folder(path:match "^.*/" or "."))
  if moves and not name_of then
    return writers.animation(spare_inputs(path, inputs), type, options, { replaces = true, fps = options.fps }), count
  end
  return writers.numbered_frames(function(frame) return spare_inputs(name_of and name_of(frame) or path, inputs) end,
    writers.save_options(type, options, true), session.usual_jobs()), count
end

---@param show cli.Show
---@param writer cli.Writer
---@param count integer
---@param options table
local function play(show, writer, count, options)
  local start, fps = options.time or 0, options.fps
  local skipped, report = math.floor(start * fps + 0.5), progress.start("frames", count)
  -- What remembers its frames must go through those before the start.
  for frame = show.remembers and 0 or skipped, skipped + count - 1 do
    local index = frame - skipped
    local share = count > 1 and math.max(index, 0) / (count - 1) or nil
    local picture = show.frame_at { time = start + index / fps, frame = frame, seconds = 1 / fps, progress = share }
    if not output.is_picture(picture) then
      error("it must give an image or a recipe, got " .. output.describe(picture), 0)
    end
    picture = output.sized(picture, options.size)
    if index >= 0 then
      writer:add(picture, 1 / fps)
      report(index + 1)
    else
      picture:render():close()
    end
    session.stop_if_interrupted()
  end
  writer:finish()
end

---@param words string[]
---@param options table
---@param own_words string[]
---@return integer status
local function run(words, options, own_words)
  local inputs, path = { table.unpack(words) }, table.remove(words, 1)
  if not path or not system.look_up(path) then
    session.misuse(path and "there is no file '%s' to render" or "render needs a script or a shader", path)
  elseif not file_types.can_write(file_types.of_path(options.output or "")) then
    session.misuse "render needs a file to write, such as -o out.png, -o frame%%04d.png, -o out.gif or -o out.mp4"
  end
  options.is_size_given, options.size = options.size ~= nil, options.size or USUAL_SIZE
  options.fps, options.args = options.fps or USUAL_FPS, options.args and options.args() or {}
  local show = path:find "%.lua$" and open_script(path, words, own_words, options) or shader.open(path, words, options)
  if show.warning then
    output.complain(("umbra: %s; name your own after the shader"):format(show.warning))
  end
  local writer, count = open_writer(show, inputs, options)
  system.catch_interrupts()
  local succeeded, problem = xpcall(play, output.traceback, show, writer, count, options)
  writer:close()
  progress.erase()
  if session.was_interrupted() and not succeeded then
    output.complain "umbra: interrupted"
    return 130
  end
  return succeeded and 0 or error(problem, 0)
end

return run
