-- The colours of videos, against the ITU's formulas and against ffmpeg.
local clips = require "spec.video.clips"
local support = require "spec.support"

if clips.lacks() then
  return pending(clips.lacks())
end

local ffmpeg, path, probe = clips.ffmpeg, clips.path, clips.probe

local TAGS = "stream=pix_fmt,color_range,color_space,color_transfer,color_primaries"

local function tagged(matrix, primaries, transfer)
  return ("setparams=range=tv:colorspace=%s:color_primaries=%s:color_trc=%s"):format(matrix, primaries, transfer)
end

local PQ, HLG = tagged("bt2020nc", "bt2020", "smpte2084"), tagged("bt2020nc", "bt2020", "arib-std-b67")

-- ITU-R BT.2100's signal for so many nits, as a code of 10 bits in limited range.
local function pq_code(nits)
  local power = (nits / 10000) ^ (2610 / 16384)
  return 64 + 876 * ((3424 / 4096 + 2413 / 128 * power) / (1 + 2392 / 128 * power)) ^ (2523 / 32)
end

describe("a video's colours", function()
  local gpu = support.context()
  clips.use_folder()

  local function flat(format, y, cb, cr, tags)
    return ("-f lavfi -i color=s=64x64:d=0.04,format=%s,geq=lum=%.0f:cb=%d:cr=%d -vf %s")
      :format(format, y, cb, cr, tags)
  end

  local function first_code(name)
    local low, high = clips.raw(name, "yuv420p10le"):byte(1, 2)
    return low + 256 * high
  end

  it("follow the matrix and the range that it is tagged with", function()
    for matrix, shares in pairs { bt709 = { 0.2126, 0.0722 }, smpte170m = { 0.299, 0.114 },
      smpte240m = { 0.212, 0.087 }, bt2020nc = { 0.2627, 0.0593 }, unknown = { 0.299, 0.114 } } do
      local range = matrix == "smpte170m" and "pc" or "tv"
      ffmpeg(flat("yuv420p10le", 500, 400, 640, ("setparams=range=%s:colorspace=%s"):format(range, matrix)),
        "-color_range", range, "-c:v ffv1 a.mkv")
      local luma = range == "pc" and 500 / 1023 or (500 - 64) / 876
      local span = range == "pc" and 1023 or 896
      local red, blue = luma + 2 * (1 - shares[1]) * 128 / span, luma - 2 * (1 - shares[2]) * 112 / span
      local green = (luma - shares[1] * red - shares[2] * blue) / (1 - shares[1] - shares[2])
      for channel, value in ipairs { gpu:video(path "a.mkv"):frame(0):pixel(9, 9) } do
        assert.near(({ red, green, blue, 1 })[channel], value, 1e-4, matrix)
      end
    end
  end)

  it("have reference white at 1 in HDR, unless the stored signal is asked for", function()
    for tags, code in pairs { [PQ] = pq_code(203), [HLG] = 64 + 876 * 0.75 } do
      ffmpeg(flat("yuv420p10le", code, 512, 512, tags), "-c:v ffv1 a.mkv")
      local video = gpu:video(path "a.mkv")
      assert.equal(tags == PQ and "pq" or "hlg", video.metadata.profile)
      assert.near(1, video:frame(0):pixel(9, 9), 0.003)
      assert.near((code - 64) / 876, gpu:video(path "a.mkv", { icc = false }):frame(0):pixel(9, 9), 0.001)
      clips.copy(gpu, "a.mkv", "b.mkv", nil,
        function(frame) return gpu:circle({ 0, 0 }, 20):fill("white", frame * 0) end)
      assert.near(code, first_code "b.mkv", 1)
    end
  end)

  it("are those that zscale gives, in linear light", function()
    if not ffmpeg "-filters":find "zscale" then
      return pending "this ffmpeg has no zscale"
    end
    ffmpeg("-f lavfi -i color=s=32x32:d=0.04,format=yuv444p10le,geq=lum=300+8*X:cb=460+3*Y:cr=560-2*X -vf", PQ,
      "-c:v ffv1 a.mkv")
    local theirs = support.unpack("r32f",
      ffmpeg("-i a.mkv -vf zscale=t=linear:npl=203:p=bt709:agamma=0,format=gbrpf32le", "-f rawvideo -"))
    local ours = support.unpack("r32f",
      gpu:video(path "a.mkv"):frame(0):to_linear():render { format = "rgba32f" }:read())
    for pixel = 0, 32 * 32 - 1 do
      for plane, channel in ipairs { 2, 3, 1 } do
        assert.near(theirs[(plane - 1) * 32 * 32 + pixel + 1], ours[4 * pixel + channel], 5e-4)
      end
    end
  end)

  for name, tags in pairs { SDR = tagged("smpte170m", "smpte170m", "smpte170m"), PQ = PQ, HLG = HLG,
    ["wide SDR"] = tagged("bt2020nc", "bt2020", "bt2020-10") } do
    it("come back from " .. name .. " as closely as from ffmpeg's own re-encode, with their tags", function()
      local scene = clips.pattern "s=96x64:r=10:d=0.3,format=yuv420p10le,noise=alls=8,"
      ffmpeg(scene .. "lutyuv=y=64+0.7*val:u=256+val/2:v=256+val/2 -vf", tags, "-crf 10 a.mp4")
      ffmpeg "-i a.mp4 -crf 18 theirs.mp4"
      clips.copy(gpu, "a.mp4", "ours.mp4")
      local original = clips.raw "a.mp4"
      clips.assert_below(1.02 * clips.difference(clips.raw "theirs.mp4", original, 2),
        (clips.difference(clips.raw "ours.mp4", original, 2)))
      assert.equal(probe("a.mp4", TAGS), probe("ours.mp4", TAGS))
      assert.matches(tags:match "[^=]*$", probe("ours.mp4", TAGS), 1, true)
    end)
  end

  it("are tone-mapped from HDR to SDR, and encoded from SDR to HDR", function()
    -- BT.2390 leaves what is far below the target's peak as it is.
    ffmpeg(flat("yuv420p10le", pq_code(10), 512, 512, PQ), "a.mp4")
    clips.copy(gpu, "a.mp4", "b.mp4", { profile = "srgb" })
    assert.equal("yuv420p tv bt709 iec61966-2-1 bt709", probe("b.mp4", TAGS))
    assert.near(16 + 219 * (1.055 * (10 / 203) ^ (1 / 2.4) - 0.055), clips.raw "b.mp4":byte(), 1)
    clips.copy(gpu, "b.mp4", "c.mp4", { profile = "pq" })
    assert.equal("yuv420p10le tv bt2020nc smpte2084 bt2020", probe("c.mp4", TAGS))
    assert.near(pq_code(10), first_code "c.mp4", 3)
  end)

  it("keep HDR10's mastering data in an HDR output, and only there", function()
    ffmpeg(flat("yuv420p10le", 573, 512, 512, PQ), "-c:v libx265 -x265-params 'log-level=none:max-cll=900,400:"
      .. "master-display=G(13250,34500)B(7500,3000)R(34000,16000)WP(15635,16450)L(10000000,50)' a.mp4")
    local function mastering(name)
      local text, values = clips.shell("ffprobe -v error -show_frames -show_streams " .. name), {}
      for _, key in ipairs { "red_x", "green_y", "white_point_x", "min_luminance", "max_luminance", "max_content" } do
        local top, bottom = text:match(key .. "=(%d+)/?(%d*)")
        values[#values + 1] = top and ("%.4g"):format(top / (tonumber(bottom) or 1))
      end
      return table.concat(values, " ")
    end
    assert.equal(900, gpu:video(path "a.mp4").metadata.peak)
    -- FFmpeg 5.1 does not read it from H.264, which a transport stream would have by default.
    for name, options in pairs { ["b.mp4"] = {}, ["b.ts"] = { encoder = "-c:v libx265" }, ["b.webm"] = {} } do
      clips.copy(gpu, "a.mp4", name, options)
      assert.equal("0.68 0.69 0.3127 0.005 1000 900", mastering(name), name)
    end
    gpu:animation(path "c.mkv"):add(gpu:video(path "b.webm"):frame(0):vignette():render()):finish()
    assert.equal("0.68 0.69 0.3127 0.005 1000 900", mastering "c.mkv")
    clips.copy(gpu, "a.mp4", "d.mp4", { profile = "srgb" })
    assert.equal("", mastering "d.mp4")
  end)
end)
