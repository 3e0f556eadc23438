-- The page on video, and the examples.
local clips = require "spec.video.clips"
local support = require "spec.support"

if clips.lacks() then
  return pending(clips.lacks())
end

local path, probe = clips.path, clips.probe

describe("video in the manual", function()
  local gpu = support.context()
  clips.use_folder()

  local function run_example(name)
    local status, _, err = support.run_file("examples/" .. name .. ".lua", { clips.folder })
    assert.same({ 0, "" }, { status, err })
  end

  it("runs as written", function()
    local blocks = { 'local gpu = require "umbra".context()\n' }
    for block in support.read_file("docs/video.md"):gmatch "```lua\n(.-)```" do
      blocks[#blocks + 1] = block
    end
    clips.ffmpeg(clips.pattern "s=64x36:r=10:d=1", "-f lavfi -i sine=d=1 clip.mp4")
    local status, out, err = support.run_source(table.concat(blocks), "cd " .. support.quote(clips.folder) .. " &&")
    assert.same({ 0, "64\t36\t1\t10\tsrgb\n", "" }, { status, (out:gsub("%.0", "")), err })
    assert.equal("h264 aac", probe("graded.mp4", "stream=codec_name"))
    assert.equal("vp9 opus", probe("film.webm", "stream=codec_name"))
    assert.near(4 / 12 + 2, gpu:video(path "film.webm").seconds, 0.01)
    assert.near(0.4, tonumber(probe("part.mp4", "format=duration")), 0.05)
  end)

  it("has an example whose sun keeps its colour in SDR", function()
    run_example "hdr_to_sdr"
    assert.equal("yuv420p10le smpte2084", probe("hdr.mp4", "stream=pix_fmt,color_transfer"))
    local hdr, sdr = gpu:video(path "hdr.mp4"):frame(0), gpu:video(path "sdr.mp4"):frame(0)
    local red, _, blue = sdr:to_linear():pixel(400, 150)
    assert.near(4.9, hdr:to_linear():pixel(400, 150), 0.1)
    assert.near(1, red, 0.03)
    assert.near(2.4 / 4.9, blue, 0.03)
    assert.near(hdr:pixel(20, 40), sdr:pixel(20, 40), 0.02)
  end)

  it("has an example of a cross-fade, with a caption and sound", function()
    run_example "cross_fade"
    assert.equal("video 1.500000 audio 1.500000", probe("cross_fade.mp4", "stream=codec_type,duration"))
    local film = gpu:video(path "cross_fade.mp4")
    for time, green in pairs { [0.25] = 0x8a, [0.75] = (0x8a + 0x14) / 2, [1.25] = 0x14 } do
      assert.near(green, 255 * select(2, film:frame(time):pixel(20, 250)), 3)
    end
    assert.is_true(film:frame(1.25):crop({ 100, 230 }, { 280, 30 }):measure().max[1] > 0.9)
  end)
end)
