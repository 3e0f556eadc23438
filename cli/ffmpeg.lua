-- Runs ffmpeg and ffprobe.
local host = require "cli.host"

local ffmpeg = {}

---The extensions of video files.
ffmpeg.types = {
  mp4 = true, m4v = true, mov = true, mkv = true, webm = true, avi = true, ts = true, mts = true, m2ts = true,
  mpg = true, mpeg = true, wmv = true, flv = true, ["3gp"] = true, mxf = true, y4m = true, ogv = true,
}

---The demuxers that may read an input, whatever its name. Each reads that one file alone, unlike those of DASH, HLS
---and concat playlists. `mov` follows references to other files only if it is given `-enable_drefs`.
local DEMUXERS = "mov,matroska,avi,mpegts,mpeg,mpegvideo,m4v,h264,hevc,asf,flv,live_flv,"
  .. "mxf,yuv4mpegpipe,ogg,nut,ivf,dv,gif"

local NO_VALUE = { unknown = true, unspecified = true, reserved = true, ["N/A"] = true }

---@param list any[] strings, numbers and lists of those; false stands for nothing
---@param words string[]
---@return string[] words
local function flatten(list, words)
  for _, item in ipairs(list) do
    if type(item) == "table" then
      flatten(item, words)
    elseif item then
      words[#words + 1] = tostring(item)
    end
  end
  return words
end

---With its protocol spelt out, no name is an option or an address. Nor can a file lead to one, or to another file.
---@param path string
---@return string[]
function ffmpeg.input(path)
  return { "-protocol_whitelist", "file", "-format_whitelist", DEMUXERS, "-i", "file:" .. path }
end

---@param name "ffmpeg"|"ffprobe"
---@param arguments any[]
---@return any program
function ffmpeg.start(name, arguments)
  local program, problem = host.start_program(flatten(arguments, { name, "-v", "error" }))
  return program or error(("video needs %s, which cannot be run (%s): install ffmpeg"):format(name, problem), 0)
end

---Waits for it, and raises its first complaints if it failed.
---@param program any
---@param action string
---@return string output, string complaints
function ffmpeg.finish(program, action)
  local succeeded, text, complaints = program:finish()
  local demuxer = complaints:match "%[([^%s%]]+) @ [^%]]*%] Format not on whitelist"
  if demuxer then
    error(("it is in the format '%s', which is not read as a video: it must hold its own frames, in a usual container")
      :format(demuxer), 0)
  end
  -- Version 5 exits with 0 when only its last writes fail.
  if not succeeded or complaints:find "Error writing trailer" or complaints:find "Error closing file" then
    local lines = {}
    for line in complaints:gsub("%[([^%]\n]*) @ 0x%x+%]", "%1:"):gmatch "%S[^\n]*" do
      lines[#lines + 1] = #lines < 3 and not line:find "^%w+ %[info%]" and line or nil
    end
    error(("ffmpeg cannot %s: %s"):format(action, lines[1] and table.concat(lines, "; ") or "it gave no reason"), 0)
  end
  return text, complaints
end

---@param letter string after a backslash
---@return string
local function unescape(letter)
  return letter == "n" and "\n" or letter == "r" and "\r" or letter
end

---@param path string
---@return { streams: table[], chapter_titles: table<integer, string>, format: table, avformat: integer } by ffprobe's
---names, with strings for values. Each stream has its `tags`, by their names in lower case.
function ffmpeg.probe(path)
  local entries = "stream:stream_side_data:chapter_tags=title:format=duration,start_time:format_tags=copyright"
    .. ":library_version=name,major"
  local program <close> = ffmpeg.start("ffprobe", { "-of", "flat", "-show_entries", entries, ffmpeg.input(path) })
  local found, library = { streams = {}, chapter_titles = {}, format = {} }, nil
  for key, value in ffmpeg.finish(program, "read it"):gmatch '([^\n=]+)="?([^\n]-)"?\n' do
    local index, name = key:match "^streams%.stream%.(%d+)%..-([^.]+)$"
    local chapter = key:match "^chapters%.chapter%.(%d+)%.tags%."
    if index and key:find "%.tags%." then
      found.streams[index + 1].tags[name:lower()] = value:gsub("\\(.)", unescape)
    elseif index then
      found.streams[index + 1] = found.streams[index + 1] or { tags = {} }
      found.streams[index + 1][name] = not NO_VALUE[value] and value or nil
    elseif chapter then
      found.chapter_titles[math.tointeger(chapter)] = value:gsub("\\(.)", unescape)
    elseif key:find "^format%." then
      found.format[key:match("[^.]+$"):lower()] = value:gsub("\\(.)", unescape)
    elseif key:find "^library_versions.*name$" then
      library = value
    elseif library == "libavformat" then
      found.avformat = tonumber(value)
    end
  end
  return found
end

return ffmpeg
