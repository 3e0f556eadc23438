-- `umbra render`: writes the frames of a shader or a script as a still image, numbered files, an animation or a video.
local file_types = require "cli.common.file_types"
local output = require "cli.common.output"
local progress = require "cli.common.progress"
local session = require "cli.common.session"
local shader = require "cli.common.shader"
local system = require "cli.system"
local writers = require "cli.common.writers"

local DEFAULT_SECONDS, DEFAULT_FPS, DEFAULT_SIZE = 4, 30, { 1280, 720 }

---@param path string
---@param pictures string[]
---@param script_args string[]
---@param options table
---@return cli.Source
local function open_script(path, pictures, script_args, options)
  _G.arg, _G.args = { [0] = path, table.unpack(script_args) }, options.args
  session.add_module_path(path)
  local script, problem = loadfile(path)
  local result = (script or error(problem, 0))(table.unpack(script_args))
  if output.is_kernel(result) then
    return shader.open(path, pictures, options, result)
  end
  local image = type(result) == "function" and pictures[1] and session.gpu():load(pictures[1])
  if pictures[image and 2 or 1] then
    session.usage_error("a script that returns a function takes one picture, and one that returns an image none; "
      .. "its own arguments go after --")
  end
  return {
    is_animated = type(result) == "function",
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
---@return (fun(frame: integer): string)? name_of nil unless the pattern has a frame number, such as %04d
local function numbering(pattern)
  local before, digits, after = pattern:match "^(.*)%%(0?%d?)d([^/]*)$"
  return before and function(frame) return before .. ("%" .. digits .. "d"):format(frame) .. after end
end

---Raises an error if writing to `path` would overwrite one of the inputs.
---@param path string
---@param inputs string[]
---@return string path
local function check_not_input(path, inputs)
  local existing = system.stat(path)
  for _, input in ipairs(inputs) do
    if existing and existing.identity == (system.stat(input) or {}).identity then
      error(("the output %s is an input"):format(path), 0)
    end
  end
  return path
end

---@param source cli.Source
---@param inputs string[]
---@param options table
---@return cli.Writer, integer frames
local function open_writer(source, inputs, options)
  local path, type = options.output, file_types.of_path(options.output)
  local name_of = not file_types.is_video(type) and numbering(path) or nil
  local is_animated = name_of or file_types.is_video(type)
    or file_types.can_animate(type) and (options.seconds or source.is_animated)
  if options.seconds and not is_animated then
    session.usage_error("%s holds one frame: for --seconds, put %%04d in its name, or use gif, webp or mp4", path)
  end
  local count = is_animated and math.max(1, math.floor((options.seconds or DEFAULT_SECONDS) * options.fps + 0.5)) or 1
  assert(system.make_folder(path:match "^.*/" or "."))
  if is_animated and not name_of then
    return writers.animation(check_not_input(path, inputs), type, options, { replaces = true, fps = options.fps }),
      count
  end
  return writers.numbered_frames(function(frame) return check_not_input(name_of and name_of(frame) or path, inputs) end,
    writers.save_options(type, options, true), session.default_jobs()), count
end

---@param source cli.Source
---@param writer cli.Writer
---@param count integer
---@param options table
local function play(source, writer, count, options)
  local start, fps = options.time or 0, options.fps
  local skipped, report = math.floor(start * fps + 0.5), progress.start("frames", count)
  -- A shader with feedback must also run the frames before the start time.
  for frame = source.has_feedback and 0 or skipped, skipped + count - 1 do
    local index = frame - skipped
    local fraction = count > 1 and math.max(index, 0) / (count - 1) or nil
    local clock = { time = start + index / fps, frame = frame, seconds = 1 / fps, progress = fraction }
    local picture = source.frame_at(clock)
    if not output.is_picture(picture) then
      error("the script must return an image or a recipe, got " .. output.describe(picture), 0)
    end
    picture = output.with_default_size(picture, options.size)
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
---@param script_args string[]
---@return integer status
local function run(words, options, script_args)
  local inputs, path = { table.unpack(words) }, table.remove(words, 1)
  if not path or not system.stat(path) then
    session.usage_error(path and "there is no file '%s' to render" or "render needs a script or a shader", path)
  elseif not file_types.can_write(file_types.of_path(options.output or "")) then
    session.usage_error "render needs a file to write, such as -o out.png, -o frame%%04d.png, -o out.gif or -o out.mp4"
  end
  options.is_size_given, options.size = options.size ~= nil, options.size or DEFAULT_SIZE
  options.fps, options.args = options.fps or DEFAULT_FPS, options.args and options.args() or {}
  local source = path:find "%.lua$" and open_script(path, words, script_args, options)
    or shader.open(path, words, options)
  if source.warning then
    output.print_error(("umbra: %s; to use your own, name them after the shader's file"):format(source.warning))
  end
  local writer, count = open_writer(source, inputs, options)
  system.catch_interrupts()
  local succeeded, problem = xpcall(play, output.traceback, source, writer, count, options)
  writer:close()
  progress.erase()
  if session.was_interrupted() and not succeeded then
    output.print_error "umbra: interrupted"
    return 130
  end
  return succeeded and 0 or error(problem, 0)
end

return run
