-- Writes a video. Its frames reach ffmpeg in IVF, the plainest container that has a time for each.
local clip = require "cli.clip"
local ffmpeg = require "cli.ffmpeg"
local host = require "cli.host"
local output = require "cli.output"
local planes = require "cli.planes"
local progress = require "cli.progress"

local video = {}

---@class cli.VideoOptions
---@field source cli.Clip? whose other streams and tags it keeps
---@field replaces boolean
---@field frame_seconds number?
---@field quality integer?
---@field depth integer?
---@field metadata string?
---@field encoder string? more of ffmpeg's options

---@class cli.Video: cli.Sink
---@field path string
---@field type string
---@field options cli.VideoOptions
---@field layout cli.Layout
---@field size integer[] of the pictures
---@field frame umbra.Image
---@field bytes integer
---@field turn integer
---@field time_base integer[]
---@field drafts string[]
---@field encoder any
local Video = {}
Video.__index = Video

local USUAL_QUALITY = 90

---Each gives its options for a quality from 1 to 100.
---@type table<string, fun(quality: integer): any[]>
local ENCODERS = {
  h264 = function(quality) return { "libx264", "-crf", math.min(14 + (100 - quality) * 2 // 5, 51) } end,
  hevc = function(quality)
    return { "libx265", "-crf", math.min(16 + (100 - quality) * 2 // 5, 51), "-x265-params", "log-level=error" }
  end,
  vp9 = function(quality) return { "libvpx-vp9", "-crf", 18 + (100 - quality) * 9 // 20, "-b:v", 0, "-row-mt", 1 } end,
  prores = function() return { "prores_ks" } end,
  ffv1 = function() return { "ffv1" } end,
}

local QUICKTIME = { mp4 = true, m4v = true, mov = true }
local HOLDS_H264 = { mp4 = true, m4v = true, mov = true, mkv = true, avi = true, ts = true, mts = true, m2ts = true,
  flv = true }
local QUICKTIME_SOUND = { aac = true, mp3 = true, ac3 = true, eac3 = true, alac = true }

---The tags of a stream that are kept by `--metadata none`, and those that are kept by default.
local NEEDED_TAGS = { "language", "stereo_mode", "filename", "mimetype" }
local USUAL_TAGS = { "title", "timecode", table.unpack(NEEDED_TAGS) }

---@param self cli.Video
---@return boolean
local function is_like_source(self)
  local source = self.options.source
  return source ~= nil and source.path:lower():match "[^.]*$" == self.type
end

---@param self cli.Video
---@return string? codec nil leaves it to ffmpeg
local function choose_codec(self)
  local own = is_like_source(self) and self.options.source.stream.codec_name
  return ENCODERS[own] and own or self.type == "webm" and "vp9" or HOLDS_H264[self.type] and "h264" or nil
end

---@param self cli.Video
---@param picture umbra.Image|umbra.Recipe
---@return cli.Layout
local function choose_layout(self, picture)
  local source, codec = self.options.source, choose_codec(self)
  local own = source and source.layout or { chroma = "420", bits = 8, matrix = 709, range = "limited" }
  local is_mpeg = codec == "h264" or codec == "hevc"
  local chroma = source and self.turn % 180 == 90 and source.stream.pix_fmt:match "422" or own.chroma
  -- Those two take only whole samples of chroma, so the last row or column may come twice.
  return {
    width = picture.width + (is_mpeg and chroma ~= "444" and picture.width % 2 or 0),
    height = picture.height + (is_mpeg and chroma == "420" and picture.height % 2 or 0),
    chroma = chroma,
    bits = self.options.depth or own.bits,
    has_alpha = own.has_alpha and not is_mpeg,
    matrix = own.matrix,
    range = own.range,
  }
end

---A clip with no tag gets none, unless players would now guess another matrix.
---@param self cli.Video
---@return any[]
local function picture_options(self)
  local layout, source = self.layout, self.options.source
  local stream = source and source.stream or { color_primaries = "bt709", color_transfer = "iec61966-2-1" }
  local matrix = source and not source.is_rgb and stream.color_space
    or (not source or source.is_rgb or layout.matrix ~= clip.usual_matrix(layout.width, layout.height))
      and (layout.matrix == 709 and "bt709" or "smpte170m")
  local range = (layout.range == "full" and "pc") or (matrix or stream.color_range) and "tv"
  local across, down = (stream.sample_aspect_ratio or ""):match "^([1-9]%d*):(%d+)$"
  if source and (source.turn - self.turn) % 180 == 90 then
    across, down = down, across
  end
  local field = ({ tt = "tff", tb = "tff", bb = "bff", bt = "bff" })[stream.field_order]
  local tags = {
    "setparams=range=" .. (range or "auto"), "colorspace=" .. (matrix or "auto"), "field_mode=" .. (field or "auto"),
    "color_primaries=" .. (stream.color_primaries or "auto"), "color_trc=" .. (stream.color_transfer or "auto"),
  }
  return {
    "-filter:V:0", table.concat(tags, ":") .. (across and (",setsar=%s/%s:max=65535"):format(across, down) or ""),
    field and { "-flags:V:0", "+ildct+ilme" } or false,
    range and { "-color_range:V:0", range } or false, -- or ffmpeg 7 and later convert to the encoder's usual one
    stream.chroma_location and { "-chroma_sample_location:V:0", stream.chroma_location } or false,
  }
end

---@param self cli.Video
---@param name string? its extension is the draft's; by default the output's
---@return string
local function new_draft(self, name)
  local draft, problem = host.make_draft(name or self.path)
  self.drafts[#self.drafts + 1] = draft or error(problem, 0)
  return draft
end

---A location may be in a tag of any name, so only known tags are passed on.
---@param self cli.Video
---@param stream table the source's
---@param number integer of the output's stream
---@return any[]
local function tag_options(self, stream, number)
  local choice, words = self.options.metadata, {}
  if choice == "all" then
    return { "-map_metadata:s:" .. number, "1:s:" .. stream.index }
  end
  for _, name in ipairs(choice == "none" and NEEDED_TAGS or USUAL_TAGS) do
    local value = stream.tags[name]
    words[#words + 1] = value and { "-metadata:s:" .. number, name .. "=" .. value }
  end
  return words
end

---Other pictures have not been through the code, so a second video stream or an attached image is never copied.
---@param self cli.Video
---@param stream table
---@return boolean
local function is_passed_on(self, stream)
  local kind = stream.codec_type
  if kind == "attachment" then
    local mime = (stream.tags.mimetype or ""):lower()
    return is_like_source(self) and (mime:find "font" or mime:find "opentype") ~= nil
  end
  -- DJI's drones log their position as subtitles.
  local is_flight_log = kind == "subtitle" and (stream.tags.handler_name or ""):find "DJI"
  return (kind == "audio" or kind == "subtitle") and (not is_flight_log or self.options.metadata == "all")
end

---If the source has a cover, the first frame of the result becomes the new one.
---@param self cli.Video
---@param picture umbra.Image|umbra.Recipe
---@return string? path
local function draw_cover(self, picture)
  local can_hold = is_like_source(self) and (self.type == "mkv" or self.type == "mp4" or self.type == "m4v")
  for _, stream in ipairs(can_hold and self.options.source.probe.streams or {}) do
    if stream.attached_pic == "1" then
      local path = new_draft(self, self.path .. ".jpg")
      picture:save(path, { metadata = "none" })
      return path
    end
  end
end

---@param self cli.Video
---@param cover string
---@param number integer of the output's stream
---@return any[]
local function cover_options(self, cover, number)
  local tag = "-metadata:s:" .. number
  return self.type == "mkv" and { "-attach", "file:" .. cover, tag, "mimetype=image/jpeg", tag, "filename=cover.jpg" }
    or { "-map", "2:v", "-disposition:" .. number, "attached_pic" }
end

---Sound and subtitles are copied where the container can hold them, and else converted.
---@param self cli.Video
---@param cover string?
---@return any[]
local function stream_options(self, cover)
  local source, is_alike, words = self.options.source, is_like_source(self), {}
  if not source then
    return { "-map", "0:v" }
  end
  for _, stream in ipairs(source.probe.streams) do
    local kind, name, number = stream.codec_type, stream.codec_name, #words
    if stream == source.stream then
      words[#words + 1] = { "-map", "0:v", tag_options(self, stream, number) }
    elseif is_passed_on(self, stream) then
      local is_copied = is_alike or self.type == "mkv" and name ~= "mov_text"
        or QUICKTIME[self.type] and QUICKTIME_SOUND[name]
      local codec = is_copied and "copy" or kind == "subtitle" and QUICKTIME[self.type] and "mov_text"
      words[#words + 1] = {
        "-map", "1:" .. stream.index, tag_options(self, stream, number), codec and { "-c:" .. number, codec } or false,
      }
    elseif kind == "video" and stream.attached_pic ~= "1" then
      progress.erase()
      output.complain(("umbra: %s leaves out stream %s of %s, as only the first video stream is processed")
        :format(self.path, stream.index, source.path))
    end
  end
  words[#words + 1] = cover and cover_options(self, cover, #words)
  for chapter, title in pairs(source.probe.chapter_titles) do
    words[#words + 1] = { "-metadata:c:" .. chapter, "title=" .. title }
  end
  -- A transport stream adds a delay of its own.
  local keeps_start = is_alike and not self.type:find "ts$"
  local notice = not self.options.metadata and source.probe.format.copyright
  return {
    not keeps_start and { "-output_ts_offset", ("%.6f"):format(-(tonumber(source.probe.format.start_time) or 0)) },
    words, "-map_chapters", 1,
    self.options.metadata == "all" and { "-map_metadata:g", "1:g" } or { "-map_metadata", -1 },
    notice and { "-metadata", "copyright=" .. notice } or false,
  }
end

---@param self cli.Video
---@param cover string?
local function start_encoder(self, cover)
  local options, codec, own = self.options, choose_codec(self), {}
  for word in (options.encoder or ""):gmatch "%S+" do
    own[#own + 1] = word
  end
  local is_own_codec = (options.encoder or ""):find "%-c:v" or (options.encoder or ""):find "%-vcodec"
  local is_cover_an_input = cover ~= nil and self.type ~= "mkv"
  self.encoder = ffmpeg.start("ffmpeg", {
    "-y", "-copyts", "-f", "ivf", "-c:v", "rawvideo", "-i", "pipe:0",
    options.source and ffmpeg.input(options.source.path) or false,
    is_cover_an_input and { "-f", "mjpeg", "-i", "file:" .. cover }, stream_options(self, cover),
    codec and not is_own_codec and { "-c:V:0", ENCODERS[codec](options.quality or USUAL_QUALITY) } or false,
    codec == "hevc" and not is_own_codec and QUICKTIME[self.type] and { "-tag:V:0", "hvc1" } or false,
    "-fps_mode", "passthrough", "-enc_time_base:V:0", table.concat(self.time_base, "/"),
    picture_options(self), own, is_cover_an_input and { "-c:v:1", "copy" }, "file:" .. new_draft(self),
  })
end

---@param picture umbra.Image|umbra.Recipe
---@param time number seconds
function Video:add(picture, time)
  local upright = picture
  picture = self.turn ~= 0 and picture:rotate(self.turn) or picture
  local ticks, header = math.floor(time * self.time_base[2] / self.time_base[1] + 0.5), ""
  ticks = ticks + (self.options.source and self.options.source.start or 0)
  if not self.encoder then
    self.layout, self.size = choose_layout(self, picture), { picture.width, picture.height }
    self.frame, self.bytes = planes.new_frame(self.layout)
    start_encoder(self, draw_cover(self, upright))
    header = ("<c4I2I2c4I2I2I4I4I8"):pack("DKIF", 0, 32, planes.tag(self.layout), self.layout.width,
      self.layout.height, self.time_base[2], self.time_base[1], 0)
  elseif picture.width ~= self.size[1] or picture.height ~= self.size[2] then
    error(("this frame is %d x %d, but the first is %d x %d"):format(picture.width, picture.height,
      table.unpack(self.size)), 0)
  end
  planes.pack(picture, self.frame, self.layout)
  if not self.encoder:write_frame(self.frame, self.bytes, header .. ("<I4i8"):pack(self.bytes, ticks)) then
    ffmpeg.finish(self.encoder, "write " .. self.path)
    error("ffmpeg stopped reading the frames of " .. self.path, 0)
  end
end

---ffmpeg tags a turn only as it copies a stream, and how it is told changed in version 6.
---@param self cli.Video
local function tag_turn(self)
  local is_new, untagged = self.options.source.probe.avformat >= 60, self.drafts[#self.drafts]
  local program <close> = ffmpeg.start("ffmpeg", {
    "-y", "-nostdin", "-copyts", is_new and { "-display_rotation:V:0", self.turn }, ffmpeg.input(untagged),
    "-map", 0, "-map", "-0:d?", "-c", "copy", not is_new and { "-metadata:s:v:0", "rotate=" .. self.turn },
    "file:" .. new_draft(self),
  })
  ffmpeg.finish(program, "write " .. self.path)
end

function Video:finish()
  ffmpeg.finish(self.encoder, "write " .. self.path)
  if self.turn ~= 0 then
    tag_turn(self)
  end
  host.publish(self.drafts[#self.drafts], self.path, self.options.replaces)
end

function Video:close()
  if self.encoder then
    self.encoder:close()
    self.frame:close()
  end
  for _, draft in ipairs(self.drafts) do
    os.remove(draft)
  end
end

---Whole rates, and NTSC's, are exact.
---@param seconds number? of each frame, if all are alike
---@return integer[]
local function time_base_for(seconds)
  for _, top in ipairs { 1, 1001 } do
    local bottom = seconds and math.floor(top / seconds + 0.5) or 0
    if bottom > 0 and math.abs(top / seconds / bottom - 1) < 1e-5 then
      return { top, bottom }
    end
  end
  return { 1, 1000 }
end

---@param path string
---@param type string
---@param options cli.VideoOptions
---@return cli.Video
function video.create(path, type, options)
  local source = options.source
  return setmetatable({
    path = path,
    type = type,
    options = options,
    turn = source and QUICKTIME[type] and source.turn or 0,
    time_base = source and source.time_base or time_base_for(options.frame_seconds),
    drafts = {},
  }, Video)
end

return video
