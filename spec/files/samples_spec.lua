-- Files that ffmpeg writes, against what ffmpeg reads from them.
local support = require "spec.support"
local tools = require "spec.files.tools"

describe("a file from ffmpeg", function()
  if support.shell "command -v ffmpeg" ~= 0 then
    return pending "ffmpeg is not installed"
  end
  local gpu = support.context()

  local function ffmpeg(arguments)
    local status, out, err = support.shell("env -u LD_PRELOAD ffmpeg -v error -nostdin " .. arguments)
    assert.equal(0, status, err)
    return out
  end

  local PICTURE = "-f lavfi -i \"color=s=38x22,format=gbrap,geq=r=6*X:g=11*Y:b=255-3*X-4*Y:a=255-X*Y/4\" -frames:v 1"

  -- A JPEG's decoders may round differently.
  for _, case in ipairs {
    { "png", "rgb24" }, { "png", "rgba" }, { "png", "gray" }, { "png", "ya8" }, { "png", "pal8" }, { "png", "monob" },
    { "png", "rgb48be", is_deep = true }, { "png", "rgba64be", is_deep = true }, { "png", "gray16be", is_deep = true },
    { "png", "rgba -flags +ildct" }, { "bmp", "bgr24" }, { "bmp", "bgra" }, { "bmp", "gray" }, { "bmp", "monob" },
    { "tga", "bgra" }, { "tga", "bgr24 -rle 0" }, { "tga", "gray" }, { "gif", "rgb8" },
    { "jpg", "yuvj444p", levels = 3 },
  } do
    it(("reads the same as a %s of %s"):format(case[1], case[2]), function()
      if tools.lacks("." .. case[1]) then
        return pending(tools.lacks("." .. case[1]))
      end
      local path, format = support.folder() .. "/a." .. case[1], case.is_deep and "rgba16" or "rgba8"
      ffmpeg(("%s -pix_fmt %s %s"):format(PICTURE, case[2], support.quote(path)))
      local raw = ffmpeg(("-i %s -sws_flags bilinear+full_chroma_int+accurate_rnd -frames 1 -f rawvideo -pix_fmt %s -")
        :format(support.quote(path), case.is_deep and "rgba64le" or "rgba"))
      local image = gpu:load(path)
      assert.same({ 38, 22, format }, { image.width, image.height, image.format })
      support.expect(image, support.reader(image:matching { data = raw }), (case.levels or 0) / 255)
    end)
  end
end)
