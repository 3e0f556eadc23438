-- The text of --help.
local usage = {}

usage.main = [[
GPU image compute, in Lua.

  umbra                              a prompt that shows pictures
  umbra SCRIPT [ARGS...]             run a script; - reads it from standard input
  umbra watch FILE [ARGS...]         show a script or shader, again whenever it is saved
  umbra apply CODE FILES... -o DIR   process a batch of images
  umbra devices                      list the GPUs
  umbra kernels [NAME...]            list the kernels, or describe a kernel or a family

  -d, --device GPU   its number, or a part of its name
  -h, --help         this text, or after watch or apply, theirs
  -v, --version

UMBRA_PREVIEW says how to draw: kitty, iterm2, sixel, blocks, blocks256 or text.
]]

usage.watch = [[
umbra watch [OPTIONS] SCRIPT.lua [ARGS...]
umbra watch [OPTIONS] SHADER [PICTURES...]

Shows the image that a script returns, or a shader's output, again whenever it or a file
that it loaded is saved. A shader is an umbra kernel, or a Shadertoy, gl-transitions or
ISF file; it gets the pictures, or test pictures, and the time. Ctrl-C ends it.

  -a, --args FIELDS    a shader's arguments, as Lua: 'amount = 2, color = "#ff8000"'
  -s, --size WxH       of test pictures, and of what has no size (640x360)
  -t, --time SECONDS   hold a shader's clock still
      --dialect NAME   kernel, shadertoy, transition or isf; by default the source tells
  -d, --device GPU     its number, or a part of its name

A script's own options go after --.
]]

usage.apply = [[
umbra apply [OPTIONS] CODE [FILES...] -o DIR

Runs CODE on each file, and saves the results in DIR under the same names. CODE is a Lua
expression of `img` and `path`, or a .lua file that returns a function of those two.
With no FILES, or with -, their names are read from standard input, one a line.

  umbra apply 'img:brightness(1.2):resize{fit={512,512}}' photos/*.jpg -o small

  -o, --output DIR      made if it is missing
  -f, --format TYPE     png, jpg, bmp, tga or hdr; by default the input's, or else png
  -q, --quality N       of a JPEG, 1 to 100 (90)
      --depth BITS      of a PNG, 8 or 16; by default the image's
      --root DIR        keep each file's path below this folder, not just its name
      --skip-existing   leave out the files whose output is there already
      --overwrite       replace older outputs; an input is never replaced
  -0, --null            the names on standard input end in NUL, as from find -print0
  -j, --jobs N          how many files to decode, and to encode, at once (one a processor)
  -d, --device GPU      its number, or a part of its name

Exits with 0 if every file was written or skipped, 1 if any failed, and 2 for a mistake
in the command.
]]

return usage
