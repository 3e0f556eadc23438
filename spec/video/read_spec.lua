-- Reading videos and sequences: their times, and how their frames are shown.
local clips = require "spec.video.clips"
local support = require "spec.support"

if clips.lacks() then
  return pending(clips.lacks())
end

local ffmpeg, path = clips.ffmpeg, clips.path

describe("reading a video", function()
  local gpu = support.context()
  clips.use_folder()

  -- Each frame is a flat grey of 4 levels for each step of its number.
  local function counter(frames, rate)
    return ("-f lavfi -i 'color=s=32x32:r=%s,format=yuv420p,geq=lum=16+4*N:cb=128:cr=128,trim=end_frame=%d'")
      :format(rate or 10, frames)
  end

  local function number_of(picture)
    return math.floor(picture:pixel(8, 8) * 219 / 4 + 0.5)
  end

  local function list_frames(name, options)
    local list = {}
    for picture, seconds, time in gpu:frames(path(name), options) do
      list[#list + 1] = ("%d at %.3f for %.3f"):format(number_of(picture), time, seconds)
    end
    return list
  end

  it("gives each frame with its duration and its time, within a range", function()
    ffmpeg(counter(5), "a.mp4")
    assert.same({ "1 at 0.100 for 0.100", "2 at 0.200 for 0.100" }, list_frames("a.mp4", { from = 0.15, to = 0.3 }))
    assert.same({ "4 at 0.400 for 0.100" }, list_frames("a.mp4", { from = 0.4 }))
    assert.same({}, list_frames("a.mp4", { from = 0.5 }))
    clips.shell "mv a.mp4 a.unusual"
    assert.equal(5, #list_frames "a.unusual")
  end)

  it("seeks to exactly the frame of any time, in any order, in any container", function()
    local outputs = {
      ["a.mp4"] = "-g 12 -bf 3 -x264-params open-gop=1:scenecut=0", ["a.mkv"] = "-g 12", ["a.ts"] = "-g 12",
      ["a.webm"] = "-g 12", ["a.avi"] = "-c:v libx264 -g 12", ["a.mpg"] = "-c:v mpeg2video -bf 2 -q 2", ["a.y4m"] = "",
      ["a.flv"] = "-c:v libx264 -g 12", ["a.h264"] = "-g 12", ["a.mxf"] = "-q 2",
    }
    local words = {}
    for name, options in pairs(outputs) do
      words[#words + 1] = options .. " " .. name
    end
    ffmpeg(counter(50, "24000/1001"), table.concat(words, " "))
    for name in pairs(outputs) do
      local video = gpu:video(path(name))
      assert.same({ 32, 32 }, { video.width, video.height })
      assert.near(24000 / 1001, video.fps, 0.002, name)
      assert.near(50 * 1001 / 24000, video.seconds, 0.002, name)
      for _, number in ipairs { 49, 11, 12, 0, 37, 35, 36, 23, 1, 48 } do
        assert.equal(number, number_of(video:frame(number * 1001 / 24000)), name)
        assert.equal(number, number_of(video:frame((number + 0.9) * 1001 / 24000)), name)
      end
      assert.equal(49, number_of(video:frame(video.seconds)), name)
      support.fails(function() video:frame(2.2) end, name, "there is no frame at 2.2 seconds: it ends at 2.08")
      video:close()
    end
  end)

  it("runs on one clock through recordings that were joined", function()
    local sound = "-f lavfi -i sine=d=0.5 -c:a mp2"
    ffmpeg(counter(5), sound, "-output_ts_offset 20 late.ts",
      "-c:a mp2 -vf 'geq=lum=lum(0\\,0)+20:cb=128:cr=128' early.ts")
    for name, parts in pairs { ["back.ts"] = "late.ts early.ts", ["on.ts"] = "early.ts late.ts" } do
      clips.shell(("cat %s > %s"):format(parts, name))
      local count, first = 0, name == "back.ts" and 0 or 5
      for picture, seconds in gpu:frames(path(name)) do
        assert.equal((first + count) % 10, number_of(picture))
        assert.near(0.1, seconds, 0.03)
        count = count + 1
      end
      assert.equal(10, count)
      local video = gpu:video(path(name))
      assert.near(1, video.seconds, 0.04)
      assert.same({ (first + 8) % 10, first + 2 }, { number_of(video:frame(0.88)), number_of(video:frame(0.25)) })
      clips.copy(gpu, name, "a.mkv")
      assert.near(1, tonumber(clips.probe("a.mkv", "format=duration")), 0.08)
    end
  end)

  it("scales the frames of a later recording to the size of the first", function()
    ffmpeg(counter(2), "a.ts -s 48x16 b.ts")
    clips.shell "cat a.ts b.ts > c.ts"
    local video = gpu:video(path "c.ts")
    assert.equal("image 32 x 32 rgba8", tostring(video:frame(video.seconds):render { format = "rgba8" }))
  end)

  it("starts where an edit list does", function()
    ffmpeg(counter(12), "a.mp4")
    ffmpeg "-ss 1 -i a.mp4 -c copy b.mp4"
    assert.same({ "10 at 0.000 for 0.100", "11 at 0.100 for 0.100" }, list_frames "b.mp4")
  end)

  it("refuses a file of any kind that ends too soon", function()
    ffmpeg(clips.pattern "s=64x36:r=25:d=0.6",
      "-movflags faststart a.mp4 a.mkv a.webm a.avi a.ts a.mpg a.flv a.y4m a.mxf a.wmv",
      "-movflags frag_keyframe+empty_moov -g 3 fragments.mp4 -c:v libvpx a.ogv")
    for name in clips.shell "ls":gmatch "%S+" do
      local bytes = support.read_file(path(name))
      support.write_file(path("spare-" .. name), bytes .. "\n")
      assert.equal(15, #list_frames("spare-" .. name), name)
      support.write_file(path(name), bytes:sub(1, math.floor(#bytes * 0.77)))
      support.fails(function() list_frames(name) end, name, "truncated")
    end
  end)

  -- Whole pixels of full chroma, so that any turn and any crop can be compared exactly.
  local function rgba_of(name, options)
    local video = gpu:video(path(name), options)
    local picture = video:frame(video.seconds)
    assert.same({ video.width, video.height }, { picture.width, picture.height })
    return picture:read(), picture
  end

  local function expect_filtered(filters, name)
    local expected = ffmpeg("-i plain.mov -vf", filters, "-update 1 -frames:v 1 -pix_fmt rgba -f rawvideo -")
    assert.is_true(expected == rgba_of(name), name .. " is not as " .. filters .. " shows it")
  end

  local function make_still_clip()
    ffmpeg(clips.pattern "s=64x32:r=10:d=0.1", "-vf tpad=stop=2:stop_mode=clone -c:v libx264rgb -qp 0 plain.mov")
  end

  local function be32(number)
    return support.pack("u32", { number % 2 ^ 32 }):reverse()
  end

  it("is turned and mirrored as its container or its stream says", function()
    make_still_clip()
    local movie = support.read_file(path "plain.mov")
    local matrix_at = movie:find("tkhd", 1, true) + 44
    local filters = { ["0 1 -1 0"] = "transpose=clock", ["0 -1 1 0"] = "transpose=cclock",
      ["-1 0 0 -1"] = "hflip,vflip", ["-1 0 0 1"] = "hflip", ["1 0 0 -1"] = "vflip",
      ["0 1 1 0"] = "transpose=cclock_flip" }
    for matrix, filter in pairs(filters) do
      local rows = matrix:gsub("(%S+) (%S+) ?", function(a, b) return be32(a * 65536) .. be32(b * 65536) .. be32(0) end)
      support.write_file(path "turned.mov", movie:sub(1, matrix_at - 1) .. rows .. movie:sub(matrix_at + #rows))
      expect_filtered(filter, "turned.mov")
    end
    assert.equal(64, gpu:video(path "turned.mov", { orient = false }).width)
    ffmpeg "-i plain.mov -c copy -bsf:v h264_metadata=display_orientation=insert:rotate=90 stream.mov"
    expect_filtered("transpose=cclock", "stream.mov")
  end)

  it("is cropped as its stream, a clean aperture or a Matroska track says", function()
    make_still_clip()
    ffmpeg "-i plain.mov -c copy -bsf:v h264_metadata=crop_left=3:crop_right=8:crop_top=5:crop_bottom=2 stream.mov"
    expect_filtered("crop=53:25:3:5", "stream.mov")

    local aperture = be32(40) .. "clap"
    for _, number in ipairs { 50, 20, -3, 2 } do
      aperture = aperture .. be32(number) .. be32(1)
    end
    local movie = support.read_file(path "plain.mov")
    local index = movie:find("moov", 1, true) - 4
    local tail = movie:sub(index):gsub("....avcC", function(box) return aperture .. box end, 1)
    for _, box in ipairs { "moov", "trak", "mdia", "minf", "stbl", "stsd", "avc1" } do
      tail = tail:gsub("(....)" .. box, function(size)
        return be32(support.unpack("u32", size:reverse())[1] + #aperture) .. box
      end, 1)
    end
    support.write_file(path "aperture.mov", movie:sub(1, index - 1) .. tail)
    expect_filtered("crop=50:20:4:8", "aperture.mov")

    -- The crop takes the place of the track's display size and its unit, which have as many bytes.
    ffmpeg "-i plain.mov -c copy -aspect 3 -write_crc32 0 track.mkv"
    local file, count = support.read_file(path "track.mkv"):gsub("\84\176\129.\84\186\129.\84\178\129.",
      "\84\204\129\6\84\187\129\4\84\170\129\1")
    assert.equal(1, count)
    support.write_file(path "track.mkv", file)
    expect_filtered("crop=58:27:6:4", "track.mkv")
  end)

  it("has the samples of any pixel format", function()
    local formats = { "rgb24", "bgra", "pal8", "rgb565le", "monow", "monob", "gray", "ya8", "rgba64be", "gbrp10le" }
    local words = {}
    for i, format in ipairs(formats) do
      words[i] = ("-c:v rawvideo -pix_fmt %s %s.nut"):format(format, format)
    end
    ffmpeg(clips.pattern "s=32x16:r=10:d=0.1,format=rgba,colorchannelmixer=aa=0.6", table.concat(words, " "))
    for _, format in ipairs(formats) do
      local ours = gpu:video(path(format .. ".nut"), { format = "rgba8" }):frame(0):read()
      local _, most = clips.difference(ours, clips.raw(format .. ".nut", "rgba"))
      clips.assert_below(format == "rgba64be" and 3 or format:find "%dle" and 2 or 1, most, format)
    end
  end)

  for order, filter in pairs { top = "interlace=tff:lowpass=0", bottom = "interlace=bff:lowpass=0" } do
    it("gives each field as a whole moment, with the " .. order .. " one first", function()
      -- A bar moves 6 pixels a field, beside fine stripes that stand still.
      local scene = "-f lavfi -i 'color=s=96x32:r=50:d=0.16,format=yuv420p,geq=cb=128:cr=128:"
        .. "lum=16+219*if(lt(X\\,64)\\,between(X-6*N\\,4\\,11)\\,mod(Y\\,2))'"
      ffmpeg(scene, "-vf", filter, "-c:v libx264 -qp 0 -flags +ildct a.mp4")
      local moments, count = ffmpeg(scene, "-pix_fmt rgba -f rawvideo -"), 0
      for picture, seconds, time in gpu:frames(path "a.mp4") do
        assert.near(count / 50, time, 1e-6)
        assert.near(1 / 50, seconds, 1e-6)
        local bytes = picture:read()
        local _, most = clips.difference(bytes, moments:sub(count * #bytes + 1, (count + 1) * #bytes))
        clips.assert_below(2, most, "field " .. count)
        count = count + 1
      end
      assert.same({ 8, 50 }, { count, gpu:video(path "a.mp4").fps })
    end)
  end

  it("runs in the same dispatch as the chain after it", function()
    ffmpeg(clips.pattern(), "a.mp4")
    local cb, graded = gpu:command_buffer(), gpu:video(path "a.mp4"):frame(0):saturation(1.2):vignette()
    graded:encode(cb, { dst = graded:matching() })
    assert.equal(1, cb:stats().dispatches)
  end)

  it("has metadata, and takes the options of `load` that suit it", function()
    ffmpeg(clips.pattern(), "-vf setsar=4/3 -metadata copyright=Ours -metadata location=+48.5-002.25/ a.mp4")
    local metadata = gpu:video(path "a.mp4").metadata
    assert.same({ "Ours", "srgb", 4 / 3, { latitude = 48.5, longitude = -2.25 } },
      { metadata.copyright, metadata.profile, metadata.pixel_aspect, metadata.location })
    assert.equal("image 32 x 18 rgba16f", tostring(gpu:video(path "a.mp4", { fit = 32, format = "rgba16f" }):frame(0)))
    support.fails(function() gpu:video(path "a.mp4", { untrusted = true }) end, "not hardened")
    support.fails(function() gpu:frames(path "a.mp4", { untrusted = true }) end, "not hardened")
    support.fails(function() gpu:frames(path "a.mp4", { frame = 2 }) end, "takes no 'frame'")
    support.fails(function() gpu:frames(path "a.mp4", { from = 2, to = 1 }) end, "'to' no less")
    support.fails(function() gpu:video(path "missing.mp4") end, "missing.mp4", "No such file")
  end)

  it("leaves its frames usable once it is closed, and outlives its context", function()
    ffmpeg(counter(3), "a.mp4")
    local video = gpu:video(path "a.mp4")
    local frame, frames = video:frame(0.2), video:frames()
    video:close()
    assert.same({ 2, 0 }, { number_of(frame), number_of(frames()) })
    support.fails(function() video:frame(0) end, "the video is closed")
    local other = require("umbra").context()
    local orphan = other:video(path "a.mp4")
    local output = other:animation(path "b.mp4", { source = orphan }):add(orphan:frame(0))
    other:close()
    support.fails(function() orphan:frame(0.1) end, "closed")
    support.fails(function() output:finish() end, "closed")
    assert.equal("a.mp4\n", clips.shell "ls -A")
  end)
end)

describe("a numbered sequence", function()
  local gpu = support.context()
  clips.use_folder()

  local function save(numbers)
    for _, number in ipairs(numbers) do
      gpu:solid { color = number % 1000 / 255, size = { 2, 2 } }:save(path(("100%%-%04d.png"):format(number)))
    end
  end

  it("starts at its first file, and has the rate that it is given", function()
    save { 1001, 1002, 1003, 1004 }
    local list = {}
    for picture, seconds, time in gpu:frames(path "100%-%04d.png", { fps = 4, from = 0.25, to = 0.75 }) do
      list[#list + 1] = { picture:read():byte(), seconds, time }
    end
    assert.same({ { 2, 0.25, 0.25 }, { 3, 0.25, 0.5 } }, list)
    local picture, seconds = gpu:frames(path "100%-%04d.png", { frame = 1004 })()
    assert.same({ 4, 0.04 }, { picture:read():byte(), seconds })
  end)

  it("is refused if it has a gap, or no file", function()
    save { 0, 1, 5 }
    support.fails(function() gpu:frames(path "100%-%04d.png") end, "number 2 is missing, and the sequence goes on at 5")
    support.fails(function() gpu:frames(path "%d.png") end, "no such file with a number from 0 to 9999")
  end)
end)
