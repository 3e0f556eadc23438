-- The commands and their options. Parsing, --help, the manual page and shell completion all come from here.

---@class cli.Option
---@field name string
---@field letter string?
---@field value string? what help calls its value, if it takes one
---@field help string
---@field choices string[]? all that it takes, or with `is_open` the usual ones
---@field is_open boolean?
---@field read? fun(text: string): any, string? the value, or nil and what was expected

---@class cli.Command
---@field name string
---@field forms string[] what follows its name
---@field summary string
---@field about string?
---@field options cli.Option[]
---@field choices string[]? for its first word

---@param min integer
---@param max integer
local function whole(min, max)
  return function(text)
    local number = math.tointeger(tonumber(text))
    return number and number >= min and number <= max and number or nil,
      ("a whole number from %d to %d"):format(min, max)
  end
end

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

---A function, as the fields may load files that are to be watched.
---@param text string
local function fields(text)
  local make, problem = load("return {" .. text .. "\n}", "=--args")
  return make, ("the fields of a Lua table (%s)"):format(problem)
end

---@param text string
local function save_fields(text)
  local make, expected = fields(text)
  return make and make(), expected
end

local ARGS = { name = "args", letter = "a", value = "FIELDS", read = fields,
  help = "a shader's arguments, as Lua: 'amount = 2, color = \"#ff8000\"'" }
local DIALECT = { name = "dialect", value = "NAME", choices = { "kernel", "shadertoy", "transition", "isf" },
  help = "kernel, shadertoy, transition or isf; by default the source tells" }
local QUALITY = { name = "quality", letter = "q", value = "N", read = whole(1, 100),
  help = "1 to 100, where the type of file has one" }
local DEPTH = { name = "depth", value = "BITS", choices = { "1", "8", "10", "12", "16", "32" }, read = tonumber,
  help = "of a sample, where there is a choice; by default the input's" }
local SAVE = { name = "save", value = "FIELDS", read = save_fields,
  help = "more options of `save`, as Lua: 'lossless = true'" }
local ENCODER = { name = "encoder", value = "OPTIONS", help = "for FFmpeg's encoders: '-preset slow -crf 20'" }

---@type cli.Command[]
local commands = {
  {
    name = "watch",
    forms = { "[OPTIONS] SCRIPT.lua [ARGS...]", "[OPTIONS] SHADER [PICTURES...]" },
    summary = "show a script or shader, again whenever it is saved",
    about = [[
Shows the image that a script returns, or a shader's output, again whenever it or a file
that it loaded is saved. A shader is an umbra kernel, a Shadertoy shader or project, or a
gl-transitions or ISF file; it gets the pictures, or test pictures, and the time. Ctrl-C
ends it. A script's own options go after --.]],
    options = {
      ARGS,
      { name = "size", letter = "s", value = "WxH", read = size,
        help = "of test pictures, and of what has no size (640x360)" },
      { name = "time", letter = "t", value = "SECONDS", read = amount("a number of seconds", -1e9, 1e9),
        help = "hold a shader's clock still" },
      { name = "window", letter = "w", help = "show it in a window, with a slider for each argument" },
      DIALECT,
    },
  },
  {
    name = "render",
    forms = { "[OPTIONS] FILE [PICTURES...] -o OUT [-- ARGS...]" },
    summary = "make a still, frames, an animation or a video",
    about = [[
Renders a shader, as for watch, or a script that returns an image or a function of the
time and the frame's number. OUT's extension says what to make; with %04d in its name,
each frame is a file.

  umbra render waves.glsl -o waves.mp4 --size 1920x1080 --seconds 10]],
    options = {
      { name = "output", letter = "o", value = "FILE", help = "replaced if it is there" },
      { name = "size", letter = "s", value = "WxH", read = size, help = "by default the first picture's, or 1280x720" },
      { name = "seconds", value = "N", read = amount("a number of seconds", 0.001, 1e6), help = "its length (4)" },
      { name = "fps", value = "N", read = amount("a number of frames a second", 0.01, 1000),
        help = "frames a second (30)" },
      { name = "time", letter = "t", value = "SECONDS", read = amount("a number of seconds", 0, 1e9),
        help = "of a still, or of the first frame (0)" },
      ARGS, DIALECT, QUALITY, DEPTH, SAVE, ENCODER,
    },
  },
  {
    name = "apply",
    forms = { "[OPTIONS] CODE [FILES...] -o DIR [-- ARGS...]" },
    summary = "process a batch of pictures and videos",
    about = [[
Runs CODE on each file, and on those below each folder, and saves the results in DIR under
the same names. CODE is a Lua expression of `img`, `path`, `time` and `frame`, or a .lua
file that returns a function of those. It gives an image, or a table of them by suffix.
With no FILES, or with -, their names are read from standard input, one a line.

  umbra apply 'img:brightness(1.2):resize{fit={512,512}}' photos -o small

Exits with 0 if every file was written or skipped, 1 if any failed, and 2 for a mistake
in the command.]],
    options = {
      { name = "output", letter = "o", value = "DIR", help = "made if it is missing" },
      { name = "format", letter = "f", value = "TYPE", help = "an extension; by default the input's, or else png",
        choices = { "png", "jpg", "webp", "avif", "heic", "jxl", "tif", "gif", "exr", "hdr", "mp4", "mov", "mkv",
          "webm" },
        is_open = true },
      QUALITY, DEPTH,
      { name = "metadata", value = "WHICH", choices = { "all", "none" },
        help = "all or none; by default the copyright and DPI" },
      SAVE, ENCODER,
      { name = "load", value = "FIELDS", read = save_fields, help = "options of `load`, as Lua: 'icc = false'" },
      { name = "layer", value = "NAME", help = "take only this layer of each OpenEXR" },
      { name = "root", value = "DIR", help = "keep each file's path below this folder, not just its name" },
      { name = "skip-existing", help = "leave out the outputs that are there already" },
      { name = "overwrite", help = "replace older outputs; an input is never replaced" },
      { name = "null", letter = "0", help = "the names on standard input end in NUL, as from find -print0" },
      { name = "jobs", letter = "j", value = "N", read = whole(1, 256),
        help = "how many files to decode, and to encode, at once (one a processor)" },
    },
  },
  { name = "devices", forms = { "" }, summary = "list the GPUs", options = {} },
  { name = "kernels", forms = { "[NAME...]" }, summary = "list the kernels, or describe a kernel or a family",
    options = {} },
  { name = "completion", forms = { "SHELL" }, summary = "print the completion script for bash, zsh or fish",
    options = {}, choices = { "bash", "zsh", "fish" } },
  { name = "manual", forms = { "" }, summary = "print the manual page", options = {} },
}

---The command with no name, which runs a script or the prompt.
---@type cli.Command
local main = {
  name = "",
  forms = { "", "SCRIPT [ARGS...]" },
  summary = "GPU image compute, in Lua",
  about = [[
With no arguments it is a prompt that shows pictures. A SCRIPT of - is read from standard
input. UMBRA_PREVIEW says how to draw: kitty, iterm2, sixel, blocks, blocks256 or text.]],
  options = { { name = "version", letter = "v", help = "print the version" } },
}

for _, command in ipairs { main, table.unpack(commands) } do
  table.insert(command.options,
    { name = "device", letter = "d", value = "GPU", help = "its number, or a part of its name" })
  table.insert(command.options, { name = "help", letter = "h", help = "this text" })
end

return { main = main, named = commands }
