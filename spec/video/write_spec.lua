-- Writing videos: their times, their codecs, and what they keep of a source's frames.
local clips = require "spec.video.clips"
local support = require "spec.support"
local tools = require "spec.files.tools"
local umbra = require "umbra"

if clips.lacks() then
  return pending(clips.lacks())
end

local ffmpeg, path, probe = clips.ffmpeg, clips.path, clips.probe

describe("writing a video", function()
  local gpu = support.context()
  clips.use_folder()

  local function flat(color)
    return gpu:solid { color = color, size = { 64, 32 } }
  end

  local function write(name, options, picture, count)
    local video = gpu:animation(path(name), options)
    for _ = 1, count or 1 do
      video:add(picture)
    end
    video:finish()
    return #support.read_file(path(name))
  end

  local function expect_pixel(expected, name, tolerance, decoder)
    local pixel = { clips.raw(name, "rgba", decoder):byte(1, 4) }
    for channel, level in ipairs(expected) do
      assert.near(level, pixel[channel], tolerance, ("%s has %s"):format(name, table.concat(pixel, " ")))
    end
  end

  it("makes every type of file, at the rate and in the colour that it was given", function()
    local has_theora = ffmpeg "-encoders":find "libtheora"
    for _, type in ipairs(umbra.video_types()) do
      local name = "a." .. type
      if type ~= "ogv" or has_theora then
        -- FFmpeg loses the frames that Theora finds unchanged.
        write(name, { fps = 29.97, encoder = type == "ogv" and "-g 1" or nil }, flat "#c86432", 6)
        local video, count = gpu:video(path(name)), 0
        for _ in video:frames() do
          count = count + 1
        end
        assert.equal(6, count, name)
        assert.near(6 * 1001 / 30000, video.seconds, 0.002, name)
        for channel, value in ipairs { video:frame(0.1):pixel(9, 9) } do
          assert.near(({ 200, 100, 50, 255 })[channel], 255 * value, 3, name)
        end
      end
    end
    for _, type in ipairs { "avi", "y4m", "mpg", "mxf", "mp4" } do
      assert.equal("30000/1001 6", probe("a." .. type, "stream=r_frame_rate,nb_read_frames", "-count_frames"), type)
    end
  end)

  it("gives each frame its own time, and a long last one too", function()
    for type, frames in pairs { mp4 = 8, mkv = 8, webm = 8, ts = 9, avi = 32 } do
      local name = "a." .. type
      local video = gpu:animation(path(name), { fps = 10 })
      for i, seconds in ipairs { 0.1, 0.5, 0.1, 0.1, 0.2, 0.1, 0.1, 2 } do
        video:add(flat(i / 10), seconds)
      end
      video:finish()
      local count, length = probe(name, "stream=nb_read_frames:format=duration", "-count_frames"):match "(%d+).* (%S+)"
      assert.equal(frames, tonumber(count), name)
      assert.near(3.2, tonumber(length), 0.11, name)
      local written = gpu:video(path(name))
      assert.near(3.2, written.seconds, 0.002, name)
      for time, grey in pairs { [0.59] = 0.2, [0.6] = 0.3, [0.99] = 0.5, [3.1] = 0.8 } do
        assert.near(grey, written:frame(time):pixel(9, 9), 0.02, name)
      end
    end
  end)

  it("makes HEVC of one frame, whatever x265's memory held before", function()
    local source = 'local gpu = require "umbra".context(); gpu:animation(%q, { encoder = "-c:v libx265" })'
      .. ":add(gpu:solid { color = 0.5, size = { 64, 32 } }):finish()"
    assert.same({ 0, "", "" }, { support.run_source(source:format(path "a.mp4"), "MALLOC_PERTURB_=255") })
    assert.equal("0.040000", probe("a.mp4", "format=duration"))
  end)

  it("repeats frames where the container takes only some rates", function()
    write("a.mxf", { fps = 12.5 }, flat(0.5), 3)
    assert.equal("25/1 6", probe("a.mxf", "stream=r_frame_rate,nb_read_frames", "-count_frames"))
  end)

  it("keeps the alpha of VP8 and VP9", function()
    local input = clips.pattern "s=64x36:r=10:d=0.2,format=rgba,geq=r=200:g=100:b=50:a=4*X"
    ffmpeg(input, "-pix_fmt yuva420p -c:v libvpx -auto-alt-ref 0 vp8.webm -pix_fmt yuva420p vp9.webm")
    for codec, decoder in pairs { vp8 = "libvpx", vp9 = "libvpx-vp9" } do
      assert.near(128 / 255, select(4, gpu:video(path(codec .. ".webm")):frame(0):pixel(32, 9)), 0.02)
      clips.copy(gpu, codec .. ".webm", "out.webm")
      assert.equal(codec, probe("out.webm", "stream=codec_name"))
      clips.assert_below(1, clips.difference(clips.raw("out.webm", "rgba", decoder),
        clips.raw(codec .. ".webm", "rgba", decoder)), codec)
    end
  end)

  it("keeps the alpha that the code makes where the codec can, and else lies over black", function()
    local glass = flat { 200 / 255, 100 / 255, 50 / 255, 0.5 }
    write("a.webm", nil, glass)
    expect_pixel({ 200, 100, 50, 128 }, "a.webm", 3, "libvpx-vp9")
    write("a.mov", { alpha = true }, glass)
    assert.equal("prores 4444", probe("a.mov", "stream=codec_name,profile"))
    expect_pixel({ 200, 100, 50, 128 }, "a.mov", 3)
    for name, options in pairs { ["b.webm"] = { alpha = false }, ["b.mov"] = {} } do
      write(name, options, glass)
      expect_pixel({ 100, 50, 25, 255 }, name, 3)
    end
    support.fails(function() write("a.mp4", { alpha = true }, glass) end, "mp4 cannot hold alpha: use webm, mov or mkv")

    -- A fade is opaque at first.
    ffmpeg(clips.pattern "s=64x36:r=10:d=0.2", "-c:v prores_ks -profile:v 1 c.mov")
    clips.copy(gpu, "c.mov", "d.mov", nil, function(frame, time) return frame:opacity(1 - 5 * time) end)
    assert.near(128, clips.raw("d.mov", "rgba"):byte(-1), 1)
    clips.copy(gpu, "c.mov", "e.mov")
    assert.equal("LT yuv422p10le", probe("e.mov", "stream=profile,pix_fmt"))
  end)

  it("keeps lossless RGB lossless", function()
    local sources = { ["ffv1.mkv"] = "-c:v ffv1 -pix_fmt bgr0", ["deep.mkv"] = "-c:v ffv1 -pix_fmt gbrp16le",
      ["h264.mp4"] = "-c:v libx264rgb -qp 0", ["rle.mov"] = "-c:v qtrle -pix_fmt argb",
      ["png.mov"] = "-c:v png -pix_fmt rgb48be", ["ut.avi"] = "-c:v utvideo -pix_fmt gbrp" }
    local words = {}
    for name, options in pairs(sources) do
      words[#words + 1] = "-vf format=gbrap,noise=alls=60,scale=47:33 " .. options .. " " .. name
    end
    ffmpeg(clips.pattern "s=64x36:r=10:d=0.2", table.concat(words, " "))
    for name in pairs(sources) do
      local format = (name == "deep.mkv" and "gbrp16le") or (name == "png.mov" and "rgb48be") or "rgba"
      clips.copy(gpu, name, "out-" .. name)
      assert.is_true(clips.raw(name, format) == clips.raw("out-" .. name, format), name)
    end
    local noise = support.random_image(gpu, 33, 17, "rgba8", support.random(1))
    write("new.mkv", { lossless = true }, noise)
    assert.is_true(noise:read() == clips.raw("new.mkv", "rgba"))
  end)

  it("leaves every sample as it was, wherever chroma is sited", function()
    for _, siting in ipairs { "left", "center", "topleft" } do
      ffmpeg(clips.pattern "s=64x36:r=10:d=0.1", "-vf scale=62:35,noise=alls=60 -c:v ffv1 -chroma_sample_location",
        siting, "a.mkv")
      clips.copy(gpu, "a.mkv", "b.mkv")
      assert.is_true(clips.raw "a.mkv" == clips.raw "b.mkv", siting)
      assert.equal(probe("a.mkv", "stream=chroma_location"), probe("b.mkv", "stream=chroma_location"))
    end
  end)

  it("puts chroma where it is sited, so that it stays on its luma under a resize", function()
    for siting, offset in pairs { left = 0.5, center = 1 } do
      -- Cb rises by 4 with each sample.
      ffmpeg("-f lavfi -i color=s=32x8:d=0.04,format=yuv420p,geq=lum=128:cb=100+4*X:cr=128 -c:v ffv1",
        "-chroma_sample_location", siting, "a.mkv")
      clips.copy(gpu, "a.mkv", "b.mkv", nil, function(frame) return frame:resize({ 128, 32 }, "linear") end)
      local cb = clips.raw "b.mkv":sub(128 * 32 + 1)
      for sample = 16, 48 do
        local x = (2 * sample + offset) / 4
        assert.near(100 + 4 * (x - offset) / 2, cb:byte(sample + 1), 0.51, siting)
      end
    end
  end)

  it("gives pixels the shape that they have after a turn or a resize", function()
    ffmpeg(clips.pattern "s=48x36:r=10:d=0.1", "-vf setsar=4/3 a.mp4")
    local function shape_after(filter, options)
      clips.copy(gpu, "a.mp4", "b.mp4", options, filter)
      return probe("b.mp4", "stream=sample_aspect_ratio")
    end
    assert.equal("3:4", shape_after(function(frame) return frame:rotate(-90):vignette() end))
    assert.equal("4:3", shape_after(function(frame) return frame:rotate(180):resize { scale = 0.5 } end))
    assert.equal("1:1", shape_after(function(frame) return frame:resize { 64, 36 } end))
    assert.equal("2:1", shape_after(nil, { pixel_aspect = 2 }))
  end)

  it("makes pixels square for a GIF", function()
    if tools.lacks ".gif" then
      return pending(tools.lacks ".gif")
    end
    ffmpeg(clips.pattern "s=48x36:r=10:d=0.1", "-vf setsar=4/3 a.mp4")
    write("a.gif", nil, gpu:video(path "a.mp4"):frame(0))
    assert.equal("image 64 x 36 rgba8", tostring(gpu:load(path "a.gif")))
  end)

  it("uses a quality or refuses it, in every codec", function()
    local grain = gpu:uv():grain(0.3):render { size = { 64, 32 } }
    for codec, type in pairs { libx264 = "mp4", libx265 = "mp4", ["libvpx-vp9"] = "webm", libvpx = "webm",
      mpeg4 = "avi", prores_ks = "mov", mpeg2video = "ts", wmv2 = "avi", mjpeg = "avi" } do
      local name, encoder = "a." .. type, "-c:v " .. codec
      clips.assert_below(0.9 * write(name, { quality = 95, encoder = encoder }, grain),
        write(name, { quality = 20, encoder = encoder }, grain), codec)
    end
    support.fails(function() write("a.y4m", { quality = 50 }, grain) end, "is lossless", "takes no quality")
    support.fails(function() write("a.mkv", { quality = 50, encoder = "-c:v ffv1" }, grain) end, "takes no quality")
    support.fails(function() write("a.mkv", { quality = 50, encoder = "-c:v huffyuv" }, grain) end, "takes no quality")
    support.fails(function() write("a.mkv", { quality = 50, encoder = "-crf 9" }, grain) end, "give no quality")
  end)

  it("takes the options of FFmpeg's encoders and muxers, and names any other", function()
    write("a.mp4", { encoder = "-preset ultrafast -crf 31 -pix_fmt yuv444p10le -movflags +faststart -r 50 "
      .. "-metadata title=Ours" }, flat(0.5), 2)
    assert.equal("yuv444p10le 4 Ours", probe("a.mp4", "stream=pix_fmt,nb_frames:format_tags=title"))
    local file = support.read_file(path "a.mp4")
    assert.matches("moov.*mdat.*cabac=0.*crf=31", file)
    for encoder, part in pairs { ["-vf hflip"] = "no option -vf", ["-colorspace bt709"] = "`profile` converts",
      ["-crf"] = "-crf needs a value", ["-crf high"] = "'high' is not a value", ["slow"] = "expected an option",
      ["-pix_fmt pal8"] = "cannot write the pixel format" } do
      support.fails(function() write("b.mp4", { encoder = encoder }, flat(0.5)) end, "b.mp4", part)
    end
  end)

  it("appears only when it is finished, and names a mistake", function()
    local video = gpu:animation(path "a.mp4")
    support.fails(function() video:finish() end, "has no frames")
    for _ = 1, 9 do
      video:add(flat(0.5))
    end
    support.fails(function() video:add(flat(0.5):resize { scale = 2 }) end, "is 128 x 64, but the first is 64")
    video:close()
    support.fails(function() gpu:animation(path "a.mp4", { effort = 3 }) end, "effort", "sound")
    support.fails(function() gpu:animation(path "a.mp4", { sound = path "gone.wav" }) end, "gone.wav", "No such file")
    support.fails(function() gpu:animation(path "gone/a.mp4") end, "gone/a.mp4")
    assert.equal("", clips.shell "ls -A")
    support.write_file(path "a.mp4", "the old one")
    support.fails(function() write("a.mp4", { replace = false }, flat(0.5)) end, "exists")
    assert.equal("the old one", support.read_file(path "a.mp4"))
  end)

  it("takes a field, a composite that is written in Lua, and a file that is read in tiles", function()
    local halve = gpu:kernel {
      params = { { name = "src", type = "image" } },
      shape = function(_, usual) return usual end,
      encode = function(_, args) return args.src:brightness(0.5) end,
    }
    flat(0.4):save(path "grey.png")
    local tiled = gpu:open(path "grey.png", { tile = 16 })
    for _, picture in ipairs { flat(0.4):channel "r", flat(0.8):apply(halve), tiled } do
      write("a.mp4", nil, picture)
      expect_pixel({ 102, 102, 102, 255 }, "a.mp4", 2)
    end
  end)
end)
