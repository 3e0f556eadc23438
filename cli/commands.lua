-- The table of commands and their options. Parsing, --help, the manual page and shell completion all come from it.

---@class cli.Option
---@field name string
---@field letter string?
---@field value string? the placeholder for its value in the help; nil if it takes no value
---@field help string
---@field choices string[]? the values that it accepts
---@field is_open boolean? it also accepts other values, so `choices` is only for completion
---@field read? fun(text: string): any, string? parses the value; returns nil and what was expected if that fails

---@class cli.Command
---@field name string
---@field forms string[] the usage lines, without the command's name
---@field summary string
---@field about string?
---@field options cli.Option[]
---@field choices string[]? the values of its first argument

---@param min integer
---@param max integer
local function whole(min, max)
  return function(text)
    local number = math.tointeger(tonumber(text))
    return number and number >= min and number <= max and number or nil,
      ("a whole number from %d to %d"):format(min, max)
  end
end

---A parser for a number in a range, which may be written as a fraction such as 30000/1001.
---@param what string
---@param min number
---@param max number
local function amount(what, min, max)
  return function(text)
    local top, bottom = text:match "^(.+)/(.+)$"
    local number = tonumber(top) and tonumber(bottom) and top / bottom or tonumber(text)
    return number and number >= min and number <= max and number or nil, ("%s, from %g to %g"):format(what, min, max)
  end
end

---@param text string
local function size(text)
  local width, height = text:match "^([1-9]%d*)[xX]([1-9]%d*)$"
  return width and { tonumber(width), tonumber(height) }, "like 640x360"
end

---Returns a function that builds the table. `umbra watch` calls it on each run, because the fields may load files that
---have to be watched.
---@param text string
local function fields(text)
  local make, problem = load("return {" .. text .. "\n}", "=--args")
  return make, ("the fields of a Lua table (%s)"):format(problem)
end

---@param text string
local function constant_fields(text)
  local make, expected = fields(text)
  return make and make(), expected
end

local ARGS = { name = "args", letter = "a", value = "FIELDS", read = fields,
  help = "the shader's arguments, as Lua: 'amount = 2, color = \"#ff8000\"'" }
local DIALECT = { name = "dialect", value = "NAME", choices = { "kernel", "shadertoy", "transition", "isf" },
  help = "kernel, shadertoy, transition or isf; detected from the source by default" }
local QUALITY = { name = "quality", letter = "q", value = "N", read = whole(1, 100),
  help = "1 to 100, for file types that have a quality setting" }
local DEPTH = { name = "depth", value = "BITS", choices = { "1", "8", "10", "12", "16", "32" }, read = tonumber,
  help = "bits per sample, where the file type has a choice (default: the input's)" }
local SAVE = { name = "save", value = "FIELDS", read = constant_fields,
  help = "more options of `save`, as Lua: 'lossless = true'" }
local ENCODER = { name = "encoder", value = "OPTIONS", help = "options for FFmpeg's encoders: '-preset slow -crf 20'" }

---@type cli.Command[]
local commands = {
  {
    name = "watch",
    forms = { "[OPTIONS] SCRIPT.lua [ARGS...]", "[OPTIONS] SHADER [PICTURES...]" },
    summary = "show a script or shader, and run it again when it is saved",
    about = [[
Shows the image that a script returns, or a shader's output. It runs again whenever the
file, or a file that it loaded, is saved. A shader is an umbra kernel, a Shadertoy shader
or project, or a gl-transitions or ISF file. Its inputs are the time and PICTURES, or test
pictures if none are named. A script's own options go after --. Ctrl-C quits.]],
    options = {
      ARGS,
      { name = "size", letter = "s", value = "WxH", read = size,
        help = "the size of test pictures, and of a result with no size (default: 640x360)" },
      { name = "time", letter = "t", value = "SECONDS", read = amount("a number of seconds", -1e9, 1e9),
        help = "freeze the time at this value" },
      { name = "window", letter = "w", help = "show it in a window, with a slider for each argument" },
      DIALECT,
    },
  },
  {
    name = "render",
    forms = { "[OPTIONS] FILE [PICTURES...] -o OUT [-- ARGS...]" },
    summary = "render a still image, numbered frames, an animation or a video",
    about = [[
Renders a shader (see watch for the kinds) or a script. The script returns an image, a
kernel, or a function of the time and the frame number. OUT's extension chooses the file
type. If OUT contains %04d, each frame is written to a numbered file.

  umbra render waves.glsl -o waves.mp4 --size 1920x1080 --seconds 10]],
    options = {
      { name = "output", letter = "o", value = "FILE", help = "the file to write; an existing one is replaced" },
      { name = "size", letter = "s", value = "WxH", read = size,
        help = "the output's size (default: the first picture's, or 1280x720)" },
      { name = "seconds", value = "N", read = amount("a number of seconds", 0.001, 1e6),
        help = "the duration (default: 4)" },
      { name = "fps", value = "N", read = amount("a number of frames a second", 0.01, 1000),
        help = "frames per second (default: 30)" },
      { name = "time", letter = "t", value = "SECONDS", read = amount("a number of seconds", 0, 1e9),
        help = "the time of a still image, or of the first frame (default: 0)" },
      ARGS, DIALECT, QUALITY, DEPTH, SAVE, ENCODER,
    },
  },
  {
    name = "apply",
    forms = { "[OPTIONS] CODE [FILES...] -o DIR [-- ARGS...]" },
    summary = "process a batch of pictures and videos",
    about = [[
Runs CODE on each file, searching folders recursively, and saves the results in DIR under
the same names. CODE is a Lua expression of `img`, `path`, `time` and `frame`, or a .lua
file that returns a function of those. Its result is an image, or a table of images whose
keys are suffixes for the file name. With no FILES, or with -, the names of the files are
read from standard input, one per line.

  umbra apply 'img:brightness(1.2):resize{fit={512,512}}' photos -o small

Exits with 0 if every file was written or skipped, 1 if any failed, and 2 for a mistake
in the command.]],
    options = {
      { name = "output", letter = "o", value = "DIR", help = "the folder for the results; created if it is missing" },
      { name = "format", letter = "f", value = "TYPE",
        help = "the outputs' extension (default: the input's, or else png)",
        choices = { "png", "jpg", "webp", "avif", "heic", "jxl", "tif", "gif", "exr", "hdr", "mp4", "mov", "mkv",
          "webm" },
        is_open = true },
      QUALITY, DEPTH,
      { name = "metadata", value = "WHICH", choices = { "all", "none" },
        help = "the metadata to keep: all or none (default: the copyright and DPI)" },
      SAVE, ENCODER,
      { name = "load", value = "FIELDS", read = constant_fields, help = "options of `load`, as Lua: 'icc = false'" },
      { name = "layer", value = "NAME", help = "take only this layer of each OpenEXR" },
      { name = "root", value = "DIR", help = "keep each file's path relative to this folder, not just its name" },
      { name = "skip-existing", help = "skip the outputs that already exist" },
      { name = "overwrite", help = "replace existing outputs; an input is never replaced" },
      { name = "null", letter = "0", help = "the names on standard input end in NUL, as from find -print0" },
      { name = "jobs", letter = "j", value = "N", read = whole(1, 256),
        help = "how many files to decode, and to encode, at once (default: one per processor)" },
    },
  },
  { name = "devices", forms = { "" }, summary = "list the GPUs", options = {} },
  { name = "kernels", forms = { "[NAME...]" }, summary = "list the kernels, or describe a kernel or a family",
    options = {} },
  { name = "completion", forms = { "SHELL" }, summary = "print the completion script for bash, zsh or fish",
    options = {}, choices = { "bash", "zsh", "fish" } },
  { name = "manual", forms = { "" }, summary = "print the manual page", options = {} },
}

---`umbra` with no subcommand, which runs a script or the interactive prompt.
---@type cli.Command
local main = {
  name = "",
  forms = { "", "SCRIPT [ARGS...]" },
  summary = "GPU image compute, in Lua",
  about = [[
With no arguments, umbra opens a Lua prompt that shows pictures in the terminal. If SCRIPT
is -, the script is read from standard input. The variable UMBRA_PREVIEW chooses how
pictures are drawn: kitty, iterm2, sixel, blocks, blocks256 or text.]],
  options = { { name = "version", letter = "v", help = "print the version" } },
}

for _, command in ipairs { main, table.unpack(commands) } do
  table.insert(command.options,
    { name = "device", letter = "d", value = "GPU", help = "the GPU's number, or a part of its name" })
  table.insert(command.options, { name = "help", letter = "h", help = "print this help" })
end

return { main = main, named = commands }
