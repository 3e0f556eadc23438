-- Videos through `umbra apply`, with ffprobe and ffmpeg as the judges.
local command = require "spec.support.command"
local support = require "spec.support"

if not command.is_built or require "spec.video.clips".lacks() then
  return pending "it needs the umbra command and ffmpeg"
end

describe("a video", function()
  local folder
  before_each(function() folder = support.folder() end)
  after_each(command.close_terminals)

  local function shell(line)
    local status, out, err = command.shell(folder, line)
    assert.equal(0, status, err)
    return out
  end

  local function ffmpeg(arguments)
    return shell("ffmpeg -v error -nostdin " .. arguments)
  end

  local function probe(entries, path)
    return shell(("ffprobe -v error -of csv -show_entries %s %s"):format(entries, support.quote("file:" .. path)))
  end

  local function apply(status, ...)
    local actual, _, err = command.run(folder, { "apply", "-o", "out", ... })
    assert.equal(status, actual, err)
    return err
  end

  local PATTERN = "-f lavfi -i testsrc2=s=64x36:r=30000/1001:d=0.3 "
  local STREAMS = "stream=codec_name,pix_fmt,width,height,color_range,color_space,color_transfer,color_primaries,"
    .. "sample_aspect_ratio,start_time,duration,avg_frame_rate:stream_side_data=rotation:stream_tags=language"

  it("keeps its sound, subtitles, rotation and tags, under any name, and drops its location", function()
    local name = "-i $(touch hit) http:%d.mp4"
    support.write_file(folder .. "/s.srt", "1\n00:00:00,000 --> 00:00:00,200\nhello\n")
    ffmpeg(PATTERN .. "-f lavfi -i sine=d=0.3 -i s.srt -c:s mov_text -vf setsar=4/3 -colorspace bt709 -color_trc bt709 "
      .. "-color_primaries bt709 -metadata:s:a language=deu a.mp4")
    local is_new = ffmpeg "-h full":find "display_rotation"
    ffmpeg((is_new and "-display_rotation 90 -i a.mp4" or "-i a.mp4 -metadata:s:v rotate=90")
      .. " -map 0 -c copy -metadata copyright=Ours -metadata location=+1+2/ "
      .. support.quote("file:" .. name))
    apply(0, "assert(img.width == 36) and img", "./" .. name)
    assert.equal(probe(STREAMS, name), probe(STREAMS, "out/" .. name))
    assert.equal("format,Ours\n", probe("format_tags=copyright,location", "out/" .. name))
    local SOUND = "-i %s -map 0:a -c copy -f md5 -"
    assert.equal(ffmpeg(SOUND:format "a.mp4"), ffmpeg(SOUND:format(support.quote("file:out/" .. name))))
    assert.equal(name .. "\n", shell "ls -A out")
  end)

  for _, pixels in ipairs { "yuv420p", "yuv422p10le -color_range pc", "yuva444p" } do
    it("comes back from lossless " .. pixels .. " with every sample and uneven time as it was", function()
      ffmpeg(PATTERN .. "-vf 'scale=63:35,noise=alls=60,setpts=(0.1+N/30+N*N/99)/TB' -fps_mode passthrough "
        .. "-enc_time_base 1/1000 -c:v ffv1 -colorspace bt2020nc -pix_fmt " .. pixels .. " a.mkv")
      apply(0, "img", "a.mkv")
      assert.equal(probe("frame=pts_time,pix_fmt,color_range", "a.mkv"),
        probe("frame=pts_time,pix_fmt,color_range", "out/a.mkv"))
      local RAW = "-i %s -fps_mode passthrough -f rawvideo -"
      assert.is_true(ffmpeg(RAW:format "a.mkv") == ffmpeg(RAW:format "out/a.mkv"))
    end)
  end

  it("gives the code its true colours, the time and the frame's number", function()
    ffmpeg("-f lavfi -i color=0x28bd50:s=16x16:r=4:d=0.75,format=rgb24 -vf scale=out_color_matrix=bt709 "
      .. "-colorspace bt709 -pix_fmt yuv420p -crf 0 a.mp4")
    local _, out = command.run(folder, { "apply", "print(time, frame, img:pixel(8, 8)) or img", "a.mp4", "-o", "out" })
    local count = 0
    for time, frame, red, green, blue in out:gmatch "(%S+)\t(%S+)\t(%S+)\t(%S+)\t(%S+)\t%S+" do
      assert.same({ count / 4, count }, { tonumber(time), tonumber(frame) })
      for value, level in pairs { [red] = 0x28, [green] = 0xbd, [blue] = 0x50 } do
        assert.near(level, 255 * value, 2.01)
      end
      count = count + 1
    end
    assert.equal(3, count)
  end)

  it("may change its size, and give several outputs", function()
    ffmpeg(PATTERN .. "a.mp4")
    apply(0, '{["-odd"] = img:resize { 31, 17 }, [".mkv"] = img}', "a.mp4")
    assert.equal("stream,32,18,9\n", probe("stream=width,height,nb_frames", "out/a-odd.mp4"))
    assert.equal("stream,h264,64\n", probe("stream=codec_name,width", "out/a.mkv"))
  end)

  it("shows its frames and the time left, and leaves nothing at Ctrl-C", function()
    if not command.has_terminal then
      return pending "there is no terminal"
    end
    ffmpeg(PATTERN .. "a.mp4")
    local code = "if frame == 3 then print 'stuck' while true do end end return img"
    local terminal = command.terminal(folder, command.line { "apply", code, "a.mp4", "-o", "out" })
    assert.matches("1/9 frames, [%d.]+ a second, %d+:%d%d left", terminal:expect "stuck")
    assert.equal(130, terminal:finish "\3")
    assert.equal("", shell "ls -A out")
  end)

  -- From the seventh frame on, no file may grow past so many bytes, which fails a write as a full disk does. The limit
  -- cannot be there from the start, because newer versions of lavapipe keep their memory in a file.
  local function run_limited(bytes, ...)
    local code = ("if frame == 6 then os.execute 'prlimit --pid $PPID --fsize=%d' end return img"):format(bytes)
    return shell(("trap '' XFSZ; { %s; echo \"status $?\"; } 2>&1 | cat"):format(command.line { "apply", code, ... }))
  end

  it("is an error when the disk fills, at the last byte too, and the old output stays", function()
    ffmpeg "-f lavfi -i testsrc2=s=64x36:r=25:d=0.3 a.mp4"
    for _, type in ipairs { "mp4", "mkv", "ts" } do
      local path = folder .. "/out/a." .. type
      apply(0, "img", "a.mp4", "-f", type)
      local bytes = #support.read_file(path)
      support.write_file(path, "the old one")
      for _, room in ipairs(type == "mp4" and { 1, math.floor(bytes / 2), bytes - 1 } or { bytes - 1 }) do
        assert.matches("File too large.*status 1\n$",
          run_limited(room, "a.mp4", "-f", type, "-o", "out", "--overwrite"))
        assert.equal("the old one", support.read_file(path))
      end
    end
    assert.equal("a.mkv\na.mp4\na.ts\n", shell "ls -A out")
  end)

  it("never opens another file, as a playlist or by a QuickTime data reference", function()
    ffmpeg(PATTERN .. "-c:v libx264 private.ts")
    support.write_file(folder .. "/dash.mp4", '<?xml version="1.0"?><MPD xmlns="urn:mpeg:dash:schema:mpd:2011" '
      .. 'profiles="urn:mpeg:dash:profile:isoff-on-demand:2011" type="static" mediaPresentationDuration="PT0.3S">'
      .. '<Period><AdaptationSet contentType="video"><Representation id="0" mimeType="video/mp4" bandwidth="1">'
      .. "<BaseURL>private.ts</BaseURL></Representation></AdaptationSet></Period></MPD>")
    support.write_file(folder .. "/concat.mp4", "ffconcat version 1.0\nfile private.ts\n")
    support.write_file(folder .. "/hls.mp4",
      "#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXT-X-MEDIA-SEQUENCE:0\n#EXTINF:0.3,\nprivate.ts\n#EXT-X-ENDLIST\n")

    -- The movie's samples are blanked, and its data reference becomes an alias of the original.
    ffmpeg "-i private.ts -c copy private.mov"
    local function be32(n) return support.pack("u32", { n }):reverse() end
    local movie = support.read_file(folder .. "/private.mov")
    local alias = "alis" .. ("\0"):rep(14) .. "\0" .. ("\0"):rep(27 + 12) .. "\11private.mov" .. ("\0"):rep(52 + 16)
      .. "\0\1\0\1" .. ("\0"):rep(16) .. "\0\2\0\12/private.mov\255\255\0\0"
    local index = movie:find("moov", 1, true) - 4
    local tail = movie:sub(index):gsub("%z%z%z\12url %z%z%z\1", function() return be32(4 + #alias) .. alias end)
    for _, box in ipairs { "moov", "trak", "mdia", "minf", "dinf", "dref" } do
      tail = tail:gsub("(....)" .. box, function(size)
        return be32(support.unpack("u32", size:reverse())[1] + #alias - 8) .. box
      end, 1)
    end
    local samples = movie:find("mdat", 1, true) + 3
    support.write_file(folder .. "/alias.mov", movie:sub(1, samples) .. ("\0"):rep(index - 1 - samples) .. tail)

    -- Each does lead to the private frames, in a reader that allows it.
    for name, options in pairs { ["dash.mp4"] = "-f dash", ["concat.mp4"] = "-f concat", ["hls.mp4"] = "-f hls",
      ["alias.mov"] = "-enable_drefs 1" } do
      assert.equal(ffmpeg "-i private.ts -frames 1 -f rawvideo -",
        ffmpeg(options .. " -i ./" .. name .. " -frames 1 -f rawvideo -"))
      assert.matches(name, apply(1, "img", name), 1, true)
    end
    assert.equal("", shell "ls -A out 2>/dev/null || true")
  end)

  it("publishes no picture that has not been through the code", function()
    ffmpeg "-f lavfi -i color=white:s=64x36 -frames 1 cover.png"
    support.write_file(folder .. "/font.ttf", "a font for the subtitles")
    local inputs = PATTERN .. "-f lavfi -i color=white:s=32x32:d=0.3 "
    ffmpeg(inputs .. "-i cover.png -map 0 -map 1 -map 2 -c:v:2 copy -disposition:v:2 attached_pic a.mp4")
    ffmpeg(inputs .. "-map 0 -map 1 -attach cover.png -metadata:s:t:0 mimetype=image/png -attach cover.png "
      .. "-metadata:s:t:1 mimetype=application/octet-stream -attach font.ttf -metadata:s:t:2 mimetype=font/ttf a.mkv")
    for _, choice in ipairs { "none", "all" } do
      local said = apply(0, "img:brightness(0)", "a.mp4", "a.mkv", "--metadata", choice, "--overwrite")
      for _, path in ipairs { "out/a.mp4", "out/a.mkv" } do
        assert.matches(path .. " leaves out stream 1", said, 1, true)
        assert.is_nil(support.read_file(folder .. "/" .. path):find(support.read_file(folder .. "/cover.png"), 1, true))
        assert.equal("stream,0\nstream,1\n", probe("stream_disposition=attached_pic -select_streams v", path))
        for stream = 0, 1 do
          assert.matches("^[%z\1\2]+$", ffmpeg(("-i %s -map 0:v:%d -pix_fmt gray -f rawvideo -"):format(path, stream)))
        end
      end
      assert.matches("a font for the subtitles", support.read_file(folder .. "/out/a.mkv"), 1, true)
    end
  end)

  it("keeps no location in a stream, a chapter or a data track, unless it is asked to keep all", function()
    local PLACE = "+48.85+002.29"
    support.write_file(folder .. "/chapters", ";FFMETADATA1\nlocation=" .. PLACE
      .. '/\n[CHAPTER]\nTIMEBASE=1/10\nSTART=0\nEND=2\ntitle=The "first" $part\ngps=' .. PLACE .. "\n")
    support.write_file(folder .. "/log.srt", "1\n00:00:00,000 --> 00:00:00,200\nGPS " .. PLACE .. "\n")
    local inputs = PATTERN .. "-f lavfi -i sine=d=0.3 "
    ffmpeg(inputs .. "-i chapters -map_metadata 2 -metadata:s:v location=" .. PLACE .. " -metadata:s:a where=" .. PLACE
      .. " -metadata:s:a language=deu a.mkv")
    ffmpeg(inputs .. "-i log.srt -c:s mov_text -metadata:s:s handler_name=DJI.Subtitle "
      .. "-metadata:s:v handler_name=" .. PLACE .. " b.mp4")
    ffmpeg(PATTERN .. "-f data -i log.srt -map 0 -map 1 -c:d copy c.ts")
    local function holds_place(path) return support.read_file(folder .. "/" .. path):find(PLACE, 1, true) ~= nil end
    for _, options in ipairs { {}, { "--metadata", "none" } } do
      apply(0, "img", "a.mkv", "b.mp4", "c.ts", "--overwrite", options[1], options[2])
      for _, name in ipairs { "a.mkv", "b.mp4", "c.ts" } do
        assert.same({ true, false }, { holds_place(name), holds_place("out/" .. name) }, name)
      end
      local KEPT = "chapter=start_time:chapter_tags=title:stream_tags=language"
      assert.matches('first"" %$part', probe(KEPT, "out/a.mkv"))
      assert.equal(probe(KEPT, "a.mkv"), probe(KEPT, "out/a.mkv"))
    end
    apply(0, "img", "a.mkv", "--overwrite", "--metadata", "all")
    local ALL = "format_tags=location:stream_tags=location,where:chapter_tags"
    assert.equal(probe(ALL, "a.mkv"), probe(ALL, "out/a.mkv"))
  end)

  it("says why it failed, and leaves no half file", function()
    ffmpeg(PATTERN .. "-movflags faststart a.mp4")
    support.write_file(folder .. "/cut.mp4", support.read_file(folder .. "/a.mp4"):sub(1, -300))
    support.write_file(folder .. "/text.mp4", "no video")
    local err = apply(1, "frame < 5 and img or path == 'cut.mp4' and img or error 'too late'", "a.mp4", "cut.mp4",
      "text.mp4")
    for _, part in ipairs { "a.mp4: [^\n]*too late", "cut.mp4: the file is truncated",
      "text.mp4: not a known kind of video" } do
      assert.matches(part, err)
    end
    assert.matches("out/a.mp4: .*no video encoder named 'nothing'",
      apply(1, "img", "a.mp4", "--encoder", "-c:v nothing"))
    assert.equal("", shell "ls -A out")
  end)
end)
