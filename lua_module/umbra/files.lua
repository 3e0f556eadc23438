-- Loading and saving images. The core checks the options that depend on the file type.
local check = require "umbra.check"
local native = require "umbra.native"

local files = {}

---@class umbra.LoadOptions
---@field orient? boolean false leaves the pixels as stored, whatever the EXIF tag says
---@field icc? boolean false ignores the colour profile, and keeps the stored values
---@field frame? integer|"all" the frame or page to read, from 0
---@field fit? integer|integer[] shrinks the image to fit in this size, while decoding
---@field format? umbra.Format a float format keeps the colours outside sRGB
---@field layer? string one of an OpenEXR's `metadata.layers`
---@field untrusted? boolean true uses only the readers that are hardened against hostile files

---@class umbra.OpenOptions: umbra.LoadOptions
---@field tile? integer always work in tiles, of at most this many pixels a side

---@class umbra.Metadata
---@field copyright? string
---@field author? string
---@field description? string
---@field date? string such as "2024-05-01T12:30:00"
---@field dpi? number|number[]
---@field location? { latitude: number, longitude: number }
---@field frames? integer the number of frames or pages
---@field plays? integer how many times an animation plays; 0 means without end
---@field layers? string[] the names of an OpenEXR's layers
---@field layer? string the layer that was read
---@field omitted? string what that layer holds that was not read, such as "mip levels"
---@field profile? string the source's colour space, such as "srgb", "p3", "pq" or "linear"
---@field peak? number the source's peak brightness, in nits
---@field pixel_aspect? number a pixel's width over its height
---@field texture? { levels: integer, compress: string, srgb: boolean, supercompress: boolean } for KTX2 and DDS

---@class umbra.SaveOptions
---@field quality? integer 1 to 100
---@field depth? integer bits per sample
---@field lossless? boolean
---@field effort? integer a higher value gives a smaller file, more slowly
---@field compression? string|integer
---@field dither? boolean
---@field compress? "none"|"bc1"|"bc3"|"bc4"|"bc5"|"bc7"
---@field mips? boolean|integer whether to write mip levels, or the largest number of levels
---@field srgb? boolean
---@field supercompress? boolean compresses a KTX2 with Zstandard
---@field alpha? boolean whether an OpenEXR gets an alpha channel
---@field background? string|number|number[] shows through if the file has no alpha; white by default
---@field metadata? "all"|"none"|umbra.Metadata by default, the copyright notice and DPI
---@field profile? "srgb"|"p3"|"adobe"|"pq"|"hlg"|"keep"|string or the path of an ICC file
---@field convert? boolean false neither tone-maps nor converts between linear and sRGB
---@field peak? number the picture's peak in nits, in place of its source's
---@field colors? integer writes a PNG or GIF with a palette of at most this many colours
---@field progressive? boolean writes a progressive JPEG
---@field channels? "gray"|"rgb"|"rgba" the channels to write, regardless of what the pixels hold
---@field replace? boolean false fails rather than replace a file
---@field progress? fun(done: number) is called between tiles, with the fraction done, from 0 to 1

---@class umbra.FileFormat
---@field name string
---@field extensions string[]
---@field options string[] the options that `save` takes for this format
---@field reads boolean
---@field writes boolean
---@field animates boolean
---@field needs string? what to install, if it neither reads nor writes

local side = check.whole(1, 2 ^ 31 - 1)

local load_rules = {
  orient = check.boolean,
  icc = check.boolean,
  frame = check.either(check.whole(0, 2 ^ 31 - 1), check.rule('"all"', function(value) return value == "all" end)),
  fit = check.either(check.size, side),
  format = check.text,
  layer = check.text,
  untrusted = check.boolean,
}

local open_rules = { tile = side }
for name, rule in pairs(load_rules) do
  open_rules[name] = rule
end

---Checks the options of a loading function, and converts them to the arguments of the native function.
---@param who string
---@param options? umbra.LoadOptions
---@return table fields
---@return string? format
---@return string? layer
local function load_options(who, options)
  local chosen = check.options(who, options, who == "open" and open_rules or load_rules)
  local fit = type(chosen.fit) == "table" and chosen.fit or { chosen.fit, chosen.fit }
  return {
    ignore_orientation = chosen.orient == false or nil,
    ignore_icc = chosen.icc == false or nil,
    frame = chosen.frame ~= "all" and chosen.frame or nil,
    all_frames = chosen.frame == "all" or nil,
    width = fit[1],
    height = fit[2],
    tile = chosen.tile,
    untrusted = chosen.untrusted or nil,
  }, chosen.format, chosen.layer
end

---Reads an image, or a .cube lookup table. The file type is detected from the contents.
---@param gpu umbra.Context
---@param path string
---@param options? umbra.LoadOptions
---@return umbra.Image
function files.load(gpu, path, options)
  check.receiver(gpu, "context")
  return native.image_load(gpu, check.value("load", "path", path, check.text), load_options("load", options))
end

---The same as `load`, from a file's bytes.
---@param gpu umbra.Context
---@param bytes string
---@param options? umbra.LoadOptions
---@return umbra.Image
function files.decode(gpu, bytes, options)
  check.receiver(gpu, "context")
  check.value("decode", "bytes", bytes, check.string)
  return native.image_decode(gpu, bytes, load_options("decode", options))
end

---Opens a file of any size as a recipe. Only the header is read until the recipe runs.
---@param gpu umbra.Context
---@param path string
---@param options? umbra.OpenOptions
---@return umbra.Recipe
function files.open(gpu, path, options)
  check.receiver(gpu, "context")
  return native.file_open(gpu, check.value("open", "path", path, check.text), load_options("open", options))
end

---The resolution at which `like` reads an opened file, as the longer side in pixels.
---@param opened umbra.Recipe
---@param like umbra.Recipe
---@return number
local function needed_side(opened, like)
  if native.recipe_name(opened) ~= "open" or native.recipe_name(like) ~= "resize" then
    return native.file_needed_side(like)
  end
  local scale = math.min(math.max(like.width / opened.width, like.height / opened.height), 1)
  return math.ceil(scale * math.max(opened.width, opened.height))
end

---Starts decoding an opened file on another thread, at the resolution that `like` needs.
---@param opened umbra.Recipe
---@param like? umbra.Recipe another opened file that has been used in the same way, or this one resized
---@return umbra.Recipe opened
function files.preload(opened, like)
  check.receiver(opened, "recipe")
  local needed = like and needed_side(opened, check.value("preload", "like", like, check.picture)) or 2 ^ 32 - 1
  if needed > 0 then
    native.file_preload(opened, needed)
  end
  return opened
end

---Splits options into those that `rules` lists, which it checks, and the rest, which it leaves for the core to check.
---@param who string
---@param options any
---@param rules table<string, umbra.Rule>
---@return table file_options
---@return table own
local function split_options(who, options, rules)
  local file_options, own = {}, {}
  for key, value in next, options == nil and own or check.value(who, "options", options, check.table) do
    if rules[key] then
      own[key] = check.value(who, key, value, rules[key])
    else
      file_options[key] = value
    end
  end
  return file_options, own
end

local encode_rules = { progress = check.callback }
local save_rules = { progress = check.callback, replace = check.boolean }

---@param action function
---@param who string
---@param picture umbra.Image|umbra.Recipe
---@param name string a path or a type
---@param options? umbra.SaveOptions
---@return any
local function write(action, who, picture, name, options)
  if native.class_of(picture) ~= "recipe" then
    check.receiver(picture, "image")
  end
  check.value(who, who == "to_bytes" and "type" or "path", name, check.text)
  local file_options, own = split_options(who, options, who == "to_bytes" and encode_rules or save_rules)
  if not own.progress then
    return action(picture, name, file_options, own.replace == false)
  end
  local callback_succeeded, problem = true, nil
  local succeeded, result = pcall(action, picture, name, file_options, own.replace == false, function(done)
    callback_succeeded, problem = pcall(own.progress, done)
    return callback_succeeded
  end)
  if not succeeded then
    error(callback_succeeded and result or problem, 0)
  end
  return result
end

---Writes a file of the type that the extension names. If it fails, an existing file at that path is left intact.
---@generic T: umbra.Image|umbra.Recipe
---@param picture T
---@param path string
---@param options? umbra.SaveOptions
---@return T
function files.save(picture, path, options)
  write(native.file_save, "save", picture, path, options)
  return picture
end

---The saves that nobody has waited for. The keys are weak: if one is collected, the binding finishes it and records its
---error.
local unfinished = setmetatable({}, { __mode = "k" })

---Like `save`, but another thread writes the file. The returned function waits for that thread, and raises its error.
---@param picture umbra.Image|umbra.Recipe
---@param path string
---@param options? umbra.SaveOptions
---@return fun() finish
function files.start_save(picture, path, options)
  local job = write(native.file_start_saving, "start_save", picture, path, options)
  unfinished[job] = true
  return function()
    if unfinished[job] ~= false then
      unfinished[job] = nil
      native.file_finish_saving(job)
    end
  end
end

---Waits for every `start_save` whose function has not been called, and raises the errors of those that failed.
function files.finish_saves()
  for job in pairs(unfinished) do
    unfinished[job] = false -- makes the function that start_save returned do nothing
    native.file_close(job)
  end
  local problems = native.file_take_lost_saves()
  if problems then
    error(table.concat(problems, "\n"), 0)
  end
end

---Returns the bytes that `save` would write.
---@param picture umbra.Image|umbra.Recipe
---@param type string an extension, such as "png"
---@param options? umbra.SaveOptions
---@return string
function files.to_bytes(picture, type, options)
  return write(native.image_encode, "to_bytes", picture, type, options)
end

---Lists the file formats that this build knows, or only the one with this extension. It loads their libraries.
---@param extension? string
---@return umbra.FileFormat[]
function files.formats(extension)
  return native.file_formats(extension ~= nil and check.value("formats", "extension", extension, check.text) or nil)
end

files.load_options, files.split_options = load_options, split_options

return files
