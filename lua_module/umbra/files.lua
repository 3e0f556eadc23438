-- Loading and saving images. The core checks the options of each type of file.
local check = require "umbra.check"
local native = require "umbra.native"

local files = {}

---@class umbra.LoadOptions
---@field orient? boolean false leaves the pixels as stored, whatever the EXIF tag says
---@field icc? boolean false gives the stored signal, whatever the profile says
---@field frame? integer|"all" or page, from 0
---@field fit? integer|integer[] shrinks it, while decoding, to fit in this size
---@field format? umbra.Format a float one keeps the colours outside sRGB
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
---@field frames? integer or pages
---@field plays? integer how often an animation runs; 0 for ever
---@field layers? string[] of an OpenEXR
---@field layer? string the one of them that was read
---@field omitted? string what that layer holds beyond the picture, such as "mip levels"
---@field profile? string the source's colour space, such as "srgb", "p3", "pq" or "linear"
---@field peak? number the brightest that the source can be, in nits
---@field pixel_aspect? number a pixel's width over its height
---@field texture? { levels: integer, compress: string, srgb: boolean, supercompress: boolean } of a KTX2 or a DDS

---@class umbra.SaveOptions
---@field quality? integer 1 to 100
---@field depth? integer bits a sample
---@field lossless? boolean
---@field effort? integer more is smaller and slower
---@field compression? string|integer
---@field dither? boolean
---@field compress? "none"|"bc1"|"bc3"|"bc4"|"bc5"|"bc7"
---@field mips? boolean|integer or at most so many levels
---@field srgb? boolean
---@field supercompress? boolean packs a KTX2 with Zstandard
---@field alpha? boolean whether an OpenEXR has that channel
---@field background? string|number|number[] what shows through where the file has no alpha; white unless given
---@field metadata? "all"|"none"|umbra.Metadata the copyright notice and DPI, unless given
---@field profile? "srgb"|"p3"|"adobe"|"pq"|"hlg"|"keep"|string or the path of an ICC file
---@field convert? boolean false neither tone-maps nor converts between linear and sRGB
---@field peak? number the picture's peak in nits, in place of its source's
---@field colors? integer a palette of at most so many, in PNG and GIF
---@field progressive? boolean JPEG
---@field channels? "gray"|"rgb"|"rgba" whatever the pixels hold
---@field replace? boolean false fails rather than replace a file
---@field progress? fun(done: number) is called between tiles, with a share from 0 to 1

---@class umbra.FileFormat
---@field name string
---@field extensions string[]
---@field options string[] those that `save` takes for it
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

---Reads an image or a .cube table. Its content says which kind of file it is.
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

---A file of any size, as a recipe. Only its header is read until that runs.
---@param gpu umbra.Context
---@param path string
---@param options? umbra.OpenOptions
---@return umbra.Recipe
function files.open(gpu, path, options)
  check.receiver(gpu, "context")
  return native.file_open(gpu, check.value("open", "path", path, check.text), load_options("open", options))
end

---The longer side, in pixels, at which an opened file will be read.
---@param opened umbra.Recipe
---@param like umbra.Recipe
---@return number
local function needed_side(opened, like)
  if native.recipe_name(opened) ~= "open" or native.recipe_name(like) ~= "resize" then
    return native.file_needed_side(like)
  end
  local share = math.min(math.max(like.width / opened.width, like.height / opened.height), 1)
  return math.ceil(share * math.max(opened.width, opened.height))
end

---Starts decoding an opened file on a thread, as finely as `like` needs it.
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

---Takes the options that are not a type of file's out of a copy of the table.
---@param who string
---@param options any
---@param rules table<string, umbra.Rule>
---@return table for_the_file
---@return table own
local function split_options(who, options, rules)
  local for_the_file, own = {}, {}
  for key, value in next, options == nil and own or check.value(who, "options", options, check.table) do
    if rules[key] then
      own[key] = check.value(who, key, value, rules[key])
    else
      for_the_file[key] = value
    end
  end
  return for_the_file, own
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
  local for_the_file, own = split_options(who, options, who == "to_bytes" and encode_rules or save_rules)
  if not own.progress then
    return action(picture, name, for_the_file, own.replace == false)
  end
  local goes_on, problem = true, nil
  local succeeded, result = pcall(action, picture, name, for_the_file, own.replace == false, function(done)
    goes_on, problem = pcall(own.progress, done)
    return goes_on
  end)
  if not succeeded then
    error(goes_on and result or problem, 0)
  end
  return result
end

---Writes the kind of file that the extension names. On failure an older file is left whole.
---@generic T: umbra.Image|umbra.Recipe
---@param picture T
---@param path string
---@param options? umbra.SaveOptions
---@return T
function files.save(picture, path, options)
  write(native.file_save, "save", picture, path, options)
  return picture
end

---The saves that nobody has waited for. The collector may end one, and then notes its error.
local unfinished = setmetatable({}, { __mode = "k" })

---As `save`, but a thread writes the file. The function that it gives waits for that, and raises its error.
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
    unfinished[job] = false -- its function has nothing left to do
    native.file_close(job)
  end
  local problems = native.file_take_lost_saves()
  if problems then
    error(table.concat(problems, "\n"), 0)
  end
end

---The bytes that `save` would write.
---@param picture umbra.Image|umbra.Recipe
---@param type string an extension, such as "png"
---@param options? umbra.SaveOptions
---@return string
function files.to_bytes(picture, type, options)
  return write(native.image_encode, "to_bytes", picture, type, options)
end

---The types of file that this build knows, or only that with this extension. It loads their libraries.
---@param extension? string
---@return umbra.FileFormat[]
function files.formats(extension)
  return native.file_formats(extension ~= nil and check.value("formats", "extension", extension, check.text) or nil)
end

files.load_options, files.split_options = load_options, split_options

return files
