-- The sound and the subtitles of a video that is written.
local clips = require "spec.video.clips"
local support = require "spec.support"

if clips.lacks() then
  return pending(clips.lacks())
end

local ffmpeg, path, probe = clips.ffmpeg, clips.path, clips.probe

describe("a video's other streams", function()
  local gpu = support.context()
  clips.use_folder()

  -- An input that is silent but for a tone between two times.
  local function beep(from, to, seconds)
    return ("-f lavfi -i 'aevalsrc=between(t\\,%g\\,%g)*sin(4000*t)/2:d=%g'"):format(from, to, seconds)
  end

  -- When the tone starts, after the first frame; and how many seconds of sound there are.
  local function find_beep(name)
    local samples = ffmpeg("-copyts -i", name, "-map 0:a:0 -ac 1 -ar 8000 -f u8 -")
    local function start_of(kind)
      return tonumber(probe(name, "frame=best_effort_timestamp_time", "-select_streams " .. kind):match "%S+")
    end
    return assert(samples:find "[\160-\255]") / 8000 + start_of "a" - start_of "v", #samples / 8000
  end

  it("take the sound of any file, from any time, up to the last frame", function()
    ffmpeg(beep(0.7, 0.8, 2), "a.wav a.flac a.m4a a.mp3")
    for sound, name in pairs { ["a.wav"] = "b.mp4", ["a.flac"] = "b.webm", ["a.m4a"] = "c.mp4", ["a.mp3"] = "b.mkv" } do
      local video = gpu:animation(path(name), { fps = 10, sound = path(sound), sound_from = 0.5 })
      for _ = 1, 6 do
        video:add(gpu:solid { color = 0.5, size = { 32, 32 } })
      end
      video:finish()
      local start, seconds = find_beep(name)
      assert.near(0.2, start, 0.01, sound)
      assert.near(0.6, seconds, 0.08, sound)
    end
    support.write_file(path "a.txt", "no sound")
    support.fails(function()
      gpu:animation(path "d.mp4", { sound = path "a.txt" }):add(gpu:solid { color = 0, size = { 2, 2 } })
    end, "sound: not a known kind of video or sound")
  end)

  it("stay in step with a picture that starts late, in every kind of container", function()
    ffmpeg("-itsoffset 0.2", clips.pattern "s=64x36:r=25:d=0.4", beep(0.4, 0.5, 0.6),
      "-fps_mode passthrough -c:a pcm_s16le a.mkv")
    -- Where frames cannot start late, the first one fills the time before it.
    local starts = { mkv = 0.2, mp4 = 0.2, webm = 0.2, ts = 0.2, flv = 0.2, mpg = 0.4, avi = 0.4, mxf = 0.4 }
    for type, start in pairs(starts) do
      clips.copy(gpu, "a.mkv", "b." .. type)
      assert.near(start, find_beep("b." .. type), 0.03, type)
    end
  end)

  it("lose the sound that an edit list has cut", function()
    ffmpeg(clips.pattern "s=64x36:r=10:d=1.5", beep(1.2, 1.3, 1.5), "a.mp4")
    ffmpeg "-ss 1 -i a.mp4 -c copy b.mp4"
    for _, name in ipairs { "c.mkv", "c.webm", "c.mp4" } do
      clips.copy(gpu, "b.mp4", name)
      local start, seconds = find_beep(name)
      assert.near(0.2, start, 0.01, name)
      assert.near(0.5, seconds, 0.08, name)
    end
  end)

  it("are trimmed with the frames", function()
    support.write_file(path "a.srt", "1\n00:00:00,100 --> 00:00:00,300\nearly\n\n"
      .. "2\n00:00:01,100 --> 00:00:01,300\nkept\n\n3\n00:00:01,800 --> 00:00:01,900\nlate\n")
    local chapter = "[CHAPTER]\nTIMEBASE=1/10\nSTART=%d\nEND=%d\n"
    support.write_file(path "a.txt",
      ";FFMETADATA1\n" .. chapter:format(0, 5) .. chapter:format(5, 18) .. chapter:format(18, 20))
    ffmpeg(clips.pattern "s=64x36:r=10:d=2", beep(1.2, 1.3, 2), "-i a.srt -i a.txt -c:a aac a.mkv")
    local clip = gpu:video(path "a.mkv")
    local function write(name, range)
      local video = gpu:animation(path(name), { source = clip })
      for frame, seconds in clip:frames(range) do
        video:add(frame, seconds)
      end
      video:finish()
    end
    write "whole.mkv"
    for _, name in ipairs { "b.mkv", "b.mp4", "b.webm" } do
      -- The frame that shows at 1.07 seconds starts at 1.
      write(name, { from = 1.07, to = 1.6 })
      local start, seconds = find_beep(name)
      assert.near(0.2, start, 0.01, name)
      assert.near(0.6, seconds, 0.08, name)
      assert.equal("kept", (ffmpeg("-i", name, "-map 0:s -f srt -"):gsub("%A", "")))
    end
    local from, to = probe("b.mkv", "chapter=start_time,end_time"):match "^(%S+) (%S+)$"
    assert.near(0, tonumber(from), 0.03)
    assert.near(0.6, tonumber(to), 0.03)

    write "c.mkv"
    local start, seconds = find_beep "c.mkv"
    assert.near(1.2, start, 0.01)
    assert.near(2, seconds, 0.08)
  end)

  it("keep each channel of 5.1 sound in a WebM", function()
    ffmpeg(clips.pattern(), "-f lavfi -i 'aevalsrc=0|0|0|0|sin(4000*t)/2|0:c=5.1(side):d=0.4' -c:a ac3 a.mkv")
    clips.copy(gpu, "a.mkv", "b.webm")
    assert.equal("opus 6", probe("b.webm", "stream=codec_name,channels", "-select_streams a"))
    local loud = {}
    for at in ffmpeg "-i b.webm -map 0:a -f u8 -":gmatch "()[\160-\255]" do
      loud[(at - 1) % 6 + 1] = true
    end
    assert.same({ [5] = true }, loud)
  end)

  it("are converted or dropped as the options say", function()
    ffmpeg(clips.pattern(), beep(0, 1, 0.4), "a.mp4")
    clips.copy(gpu, "a.mp4", "b.mkv", { encoder = "-c:a flac -ar 32000 -ac 2" })
    assert.equal("flac 32000 2", probe("b.mkv", "stream=codec_name,sample_rate,channels", "-select_streams a"))
    for _, options in ipairs { { sound = false }, { encoder = "-an" } } do
      assert.same({}, clips.copy(gpu, "a.mp4", "b.mkv", options))
      assert.equal("video", probe("b.mkv", "stream=codec_type"))
    end
  end)

  it("have their subtitles converted, or left out with a message", function()
    support.write_file(path "a.srt", "1\n00:00:00,100 --> 00:00:00,300\nhello\n")
    ffmpeg(clips.pattern(), "-i a.srt -c:s srt a.mkv -c:s mov_text a.mp4")
    for to, from in pairs { ["b.mp4"] = "a.mkv", ["b.webm"] = "a.mkv", ["b.mkv"] = "a.mp4" } do
      assert.same({}, clips.copy(gpu, from, to))
      assert.matches("00:00:00,100 %-%-> 00:00:00,300.*hello", ffmpeg("-i", to, "-map 0:s -f srt -"))
    end
    assert.same({ "leaves out stream 1 (subrip subtitles), as this type of file cannot hold them" },
      clips.copy(gpu, "a.mkv", "b.avi"))

    -- The track is renamed to one of pictures, with a name of as many bytes.
    ffmpeg(clips.pattern(), "-i a.srt -c:s srt -write_crc32 0 c.mkv")
    support.write_file(path "c.mkv", (support.read_file(path "c.mkv"):gsub("S_TEXT/UTF8", "S_HDMV/PGS\0")))
    assert.matches("hdmv_pgs_subtitle subtitles", clips.copy(gpu, "c.mkv", "c.mp4")[1])
    assert.equal("video", probe("c.mp4", "stream=codec_type"))
  end)
end)
