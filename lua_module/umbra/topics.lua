-- The help for everything that is not a kernel: the objects' methods, the options of `save`, and a few general
-- subjects.
local check = require "umbra.check"

---@class umbra.help.Topic
---@field name string
---@field title string the first line of its description
---@field label? string what a list shows for it, if that is not its name
---@field doc string
---@field keywords? string other words that find it
---@field arguments? string a method's signature
---@field options? umbra.help.Topic[] the options of a method

-- Each entry is the method's signature, its description, and optionally keywords for the search.
local METHODS = {
  animation = { "(path, { fps, loop, sound, alpha })",
    "Writes a video or an animated picture. Call :add(picture, seconds) for each frame, and then :finish().",
    "video movie mp4 gif videowriter" },
  apply = { "(kernel, arguments...)", "Chains any kernel. Called on an image, it passes that as the first argument." },
  atlas = { "(images, { padding, bleed, format })",
    "Packs images into one sheet, and gives the box of each.",
    "spritesheet" },
  buffer = { "{ bytes, data }", "A new buffer: zeros, or `data` as bytes or as numbers to store as floats." },
  close = { "()", "Frees the object now, without waiting for the collector." },
  command_buffer = { "{ fuse, profile }", "A new, empty list of passes, to commit once." },
  commit = { "()", "Submits a command buffer, and does not wait." },
  copy = { "{ src, dst, from, to, size }", "Adds a copy between images or buffers to a command buffer." },
  decode = { "(bytes, options)", "Like load, but from the bytes of a file.", "imdecode" },
  done = { "()", "Tells whether a command buffer's work has finished. Never waits." },
  encode = { "(cb, arguments)", "Adds a kernel or a recipe to a command buffer, and returns what it writes." },
  explain = { "()", "A command buffer's passes, the dispatches that they became, and their GLSL." },
  face = { "(number)", "A view of one face of a cube map, from 0: +x, -x, +y, -y, +z, -z." },
  finish = { "()", "Waits for all committed work, and runs its handlers." },
  font = { "(name | { data })",
    "A font for `text`, which can also :measure a text and make an :atlas of glyphs.",
    "typeface ttf" },
  frames = { "(path, { from, to, fps })",
    "Steps through a video, an animation or a numbered sequence. Each step gives a picture, its duration and "
      .. "its time.",
    "video movie gif videocapture" },
  image = { "{ width, height, depth, cube, format, data }", "A new image: zeros, or `data` in tight rows, top first." },
  kernel = { "(name | { file } | { source })", "A built-in kernel, or your own from GLSL." },
  kernels = { "()", "The built-in kernels' names." },
  layer = { "(number)", "A view of one layer of a stack, from 0. It shares the stack's pixels." },
  level = { "(number)", "A view of one mip level, from 0. It shares the image's pixels." },
  load = { "(path, { fit, format, frame, layer, orient, icc, untrusted })",
    "Reads a picture file into a new image, upright and in sRGB.",
    "imread png jpeg tiff svg exr" },
  matching = { "{ width, height, format }", "A new image of zeros, like this one except for the given fields." },
  on_complete = { "(handler)", "Calls handler(cb, err) in a later poll or wait, once the work has ended." },
  open = { "(path, options)",
    "Like load, but returns a recipe. It keeps wide colour, and runs a large file in tiles.",
    "huge gigapixel" },
  pixel = { "(x, y)", "Gives r, g, b and a as floats. It counts from 0, at the top left." },
  poll = { "()", "Runs the handlers of finished work. Never waits." },
  prepare = { "{ wait }", "Compiles a command buffer, and runs nothing. With wait = false, other threads do that." },
  read = { "()", "The bytes of an image or a buffer. cb:read(image) gives a buffer to read once cb is done." },
  ready = { "()", "Tells whether a command buffer's shaders are compiled. Never waits." },
  reload = { "(source)", "Reads a kernel's files again, or takes new source. A failure keeps the old code." },
  render = { "{ size, cube, format }", "Runs a recipe, or copies an image, into a new image." },
  save = { "(path, options)",
    "Writes a file, whose extension chooses its type. umbra.formats() lists the options that each type takes.",
    "imwrite export" },
  schedule = { "(fn, handler)", "Commits what fn(cb) encodes, and returns the command buffer." },
  schedule_and_wait = { "(fn)", "Like schedule, but it also waits for the work." },
  show = { "{ protocol, columns, rows, size, replace, file }", "Draws an image or a recipe in the terminal." },
  slice = { "(z)", "A view of one slice of a volume, from 0. It shares the volume's pixels." },
  start_save = { "(path, options)", "Like save, but the file is encoded and written on another thread." },
  start_to_bytes = { "(type, options)",
    "Like to_bytes, but on another thread. Returns two functions: finish() waits for the bytes, and done() polls." },
  stats = { "()", "A context's memory and compiles, or a command buffer's passes and GPU time." },
  to_bytes = { "(type, options)", "The bytes that save would write, for a type such as `png`.", "imencode" },
  trim = { "()", "Frees the memory that is kept for reuse." },
  video = { "(path)",
    "Opens a video, with .width, .height, .seconds, .fps and .metadata. Its :frame(time) seeks exactly. To "
      .. "step through a video use `frames`, and to write one use `animation`. The command `umbra apply` filters "
      .. "whole videos.",
    "movie mp4 clip ffmpeg" },
  wait = { "(seconds)", "Waits for a command buffer. Gives false after a time-out." },
  write = { "(bytes)", "Replaces the contents of an image or a buffer. It runs after committed work." },
}

-- Each entry is the option's description, and optionally keywords for the search.
local SAVE_OPTIONS = {
  alpha = { "Whether an OpenEXR file gets an alpha channel." },
  background = { "The colour that shows through where the file has no alpha. It is white by default.", "matte" },
  channels = { 'Writes "gray", "rgb" or "rgba", whatever the pixels hold.', "bands" },
  colors = { "Writes a PNG or a GIF with a palette of at most this many colours.",
    "colours indexed quantize quantise" },
  compress = { 'Block compression in KTX2 and DDS: "bc1", "bc3", "bc4", "bc5" or "bc7".', "dxt" },
  compression = { 'A level from 0 to 9 in PNG, or a method such as "lzw" or "piz" in TIFF and OpenEXR.', "zip" },
  convert = { "With false, the values are written as they are, with no encoding or tone mapping." },
  depth = { "Bits per sample, such as 8 or 16. In PNG and TIFF, 1 is black and white.", "bitdepth bilevel" },
  dither = { "Whether a picture is dithered to its palette. It is by default." },
  effort = { "How hard WebP, AVIF, HEIC and JPEG XL try for a small file. More is slower.", "speed" },
  lossless = { "With true, WebP and JPEG XL keep every pixel exactly." },
  metadata = { 'Writes "all", "none", or a table of fields. The default is the copyright and DPI.', "exif xmp strip" },
  mips = { "Whether a KTX2 or DDS file gets mip levels, or the largest number of levels." },
  peak = { "The brightest value of an HDR picture, in nits, in place of what its source said." },
  profile = { 'The colour space: "srgb", "p3", "adobe", "pq", "hlg", "keep" or an ICC file.', "icc gamut hdr" },
  progress = { "A function that is called with the fraction done, after each tile of a large file." },
  progressive = { "With true, a JPEG is written so that it sharpens as it loads.", "interlace" },
  quality = { "From 1 to 100, in JPEG, WebP, AVIF, HEIC and JPEG XL.", "lossy" },
  replace = { "With false, the save fails if the path exists.", "overwrite" },
  srgb = { "Whether a KTX2 or DDS file is marked as sRGB colour." },
  supercompress = { "With true, a KTX2 file is packed with Zstandard.", "zstd" },
}

---@type umbra.help.Topic[]
local SUBJECTS = {
  { name = "hdr", title = "HDR and wide colour", keywords = "pq hlg p3 nits gamut exr",
    doc = "Pictures keep values above 1 and below 0, where 1 is reference white, or 203 nits. PQ and HLG files and "
      .. "videos are converted to that when they are read. OpenEXR and Radiance files are read as linear light. "
      .. 'Saving to an ordinary file tone-maps, and `profile = "pq"`, `"hlg"` or `"keep"` writes HDR. '
      .. "The manual's page on colour, docs/color.md, has the rules." },
}

local topics = {
  ---@type umbra.help.Topic[]
  all = {},
  ---@type table<string, umbra.help.Topic>
  methods = {},
  ---@type table<string, umbra.help.Topic>
  by_name = {},
}

---@param topic umbra.help.Topic
---@return umbra.help.Topic
local function add(topic)
  topics.all[#topics.all + 1], topics.by_name[topic.name] = topic, topic
  return topic
end

for _, subject in ipairs(SUBJECTS) do
  add(subject)
end
for _, name in ipairs(check.sorted_keys(METHODS)) do
  local arguments, doc, keywords = METHODS[name][1], METHODS[name][2], METHODS[name][3]
  topics.methods[name] =
    add { name = name, title = name .. arguments, doc = doc, keywords = keywords, arguments = arguments }
end
topics.methods.save.options = {}
for i, name in ipairs(check.sorted_keys(SAVE_OPTIONS)) do
  topics.methods.save.options[i] = add {
    name = name, title = ("save(path, { %s = ... })"):format(name), label = ("save{%s}"):format(name),
    doc = SAVE_OPTIONS[name][1], keywords = SAVE_OPTIONS[name][2],
  }
end

return topics
