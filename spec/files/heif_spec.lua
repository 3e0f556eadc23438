-- AVIF, HEIC and JPEG XL. The first two are put together here, box by box, around pictures that ffmpeg codes.
local support = require "spec.support"
local make = require "spec.files.make"
local tools = require "spec.files.tools"

local big = make.big
local SIDE = 64

local function box(type, ...)
  local content = table.concat { ... }
  return big(4, 8 + #content) .. type .. content
end

local function full_box(type, ...)
  return box(type, big(4, 0), ...)
end

local function find_box(file, type)
  local start = assert(file:find(type, 1, true)) - 4
  local a, b, c, d = file:byte(start, start + 3)
  return file:sub(start, start + ((a * 256 + b) * 256 + c) * 256 + d - 1)
end

local codecs = {
  avif = { item = "av01", setup = "av1C", alpha = "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha",
    encoder = "libaom-av1 -cpu-used 8 -crf 0" },
  heic = { item = "hvc1", setup = "hvcC", alpha = "urn:mpeg:hevc:2015:auxid:1",
    encoder = "libx265 -x265-params lossless=1:log-level=none" },
}

-- Codes planes of samples without loss. Each plane is a function of x and y, or one number.
local function code(type, planes, options)
  local bits, samples, path = options.bits or 8, {}, support.folder() .. "/a"
  for _, plane in ipairs(planes) do
    for i = 0, SIDE * SIDE - 1 do
      samples[#samples + 1] = make.little(bits > 8 and 2 or 1, tonumber(plane) or plane(i % SIDE, math.floor(i / SIDE)))
    end
  end
  local format = (#planes == 1 and "gray" or "yuv444p") .. (bits > 8 and bits .. "le" or "")
  local range = "-color_range " .. (options.is_limited and "tv" or "pc")
  tools.run(("ffmpeg -v error -f rawvideo -s %dx%d -pix_fmt %s %s -i %s %s -c:v %s"):format(SIDE, SIDE, format, range,
    support.quote(support.write_file(path, table.concat(samples))), range, codecs[type].encoder), path .. ".mp4")
  local movie = support.read_file(path .. ".mp4")
  return {
    data = find_box(movie, "mdat"):sub(9),
    properties = { find_box(movie, codecs[type].setup), full_box("ispe", big(4, SIDE, SIDE)),
      options.is_alpha and full_box("auxC", codecs[type].alpha, "\0")
      or box("colr", "nclx", big(2, 1, 13, options.matrix or 6), big(1, options.is_limited and 0 or 128)) },
  }
end

-- Items count from 1. `file` may have `primary`, `references`, and `transforms`: lists of properties, by item.
local function assemble(type, items, file)
  local infos, places, properties, links, data = {}, {}, {}, {}, ""
  local head = box("ftyp", type, big(4, 0), "mif1", type)
  for id, item in ipairs(items) do
    infos[id] = box("infe", big(4, 0x02000000), big(2, id, 0), codecs[type].item, "\0")
    places[id], data = big(2, id, 0, 1) .. big(4, #head + 8 + #data, #item.data), data .. item.data
    local own = ""
    for _, list in ipairs { item.properties, file.transforms and file.transforms[id] } do
      for i, property in ipairs(list) do
        properties[#properties + 1] = property
        own = own .. big(1, #properties + ((i == 1 or list ~= item.properties) and 128 or 0))
      end
    end
    links[id] = big(2, id) .. big(1, #own) .. own
  end
  return head .. box("mdat", data) .. full_box("meta", full_box("hdlr", big(4, 0), "pict", big(4, 0, 0, 0), "\0"),
    full_box("pitm", big(2, file.primary or 1)), full_box("iloc", big(2, 0x4400, #items), table.concat(places)),
    full_box("iinf", big(2, #items), table.concat(infos)), file.references and full_box("iref", file.references) or "",
    box("iprp", box("ipco", table.concat(properties)), full_box("ipma", big(4, #items), table.concat(links))))
end

local ALPHA_OF_FIRST = box("auxl", big(2, 2, 1, 1))

for _, type in ipairs { "avif", "heic" } do
  describe("a file of " .. type, function()
    if tools.lacks("." .. type, "ffmpeg") then
      return pending(tools.lacks("." .. type, "ffmpeg"))
    end
    local gpu = support.context()

    local function decode(planes, options)
      return gpu:decode(assemble(type, { code(type, planes, options) }, {}))
    end

    it("is stretched from limited range", function()
      local function luma(x) return 16 + 3 * x end
      support.expect(decode({ luma }, { is_limited = true }), function(x) return 3 * x / 219 end, 0.51 / 255)
      local y, cb, cr = (80 - 16) / 219, (200 - 128) / 224, (120 - 128) / 224
      support.expect(decode({ 80, 200, 120 }, { is_limited = true, matrix = 1 }), function()
        return { y + 1.5748 * cr, y - 0.187324 * cb - 0.468124 * cr, y + 1.8556 * cb, 1 }
      end, 1.5 / 255) -- half a level of rounding, and one because libheif stretches to 256 and not to 255
    end)

    it("has a deep white of exactly 1", function()
      for _, case in ipairs { { 1023, 512, 512, bits = 10 }, { 940, 512, 512, bits = 10, is_limited = true },
        { 4095, bits = 12 } } do
        support.expect(decode(case, case), function() return 1 end, 0)
      end
    end)

    it("is divided by its alpha if it is premultiplied", function()
      local items = { code(type, { 34, 128, 128 }, {}), code(type, { 85 }, { is_alpha = true }) }
      local bytes = assemble(type, items, { references = ALPHA_OF_FIRST .. box("prem", big(2, 1, 1, 2)) })
      support.expect(gpu:decode(bytes), function() return { 0.4, 0.4, 0.4, 1 / 3 } end, 0.51 / 255)
    end)

    it("is cropped, turned and mirrored together with its alpha", function()
      local items = { code(type, { function(x) return 4 * x end, 128, 128 }, {}),
        code(type, { function(_, y) return 4 * y end }, { is_alpha = true }) }
      local width, height, left, top = 40, 20, 14, 26
      for turns = 0, 3 do
        for mirror = -1, 1 do
          local transforms = { box("clap", big(4, width, 1, height, 1, 2, 1, 4, 1)), box("irot", big(1, turns)),
            mirror >= 0 and box("imir", big(1, mirror)) or nil }
          -- Before version 1, libavif gave only the colour these properties.
          local image = gpu:decode(assemble(type, items, { references = ALPHA_OF_FIRST,
            transforms = { transforms, (type == "heic" or turns > 1) and transforms or nil } }))
          assert.same(turns % 2 == 0 and { width, height } or { height, width }, { image.width, image.height })
          support.expect(image, function(x, y)
            local across, down = image.width, image.height
            x, y = mirror == 1 and across - 1 - x or x, mirror == 0 and down - 1 - y or y
            for _ = 1, turns do -- undoes a quarter turn anticlockwise
              x, y, across, down = down - 1 - y, x, down, across
            end
            local grey = 4 * (left + x) / 255
            return { grey, grey, grey, 4 * (top + y) / 255 }
          end, 1e-6)
        end
      end
    end)

    if type == "heic" then
      it("gives its primary image first, and then all the others", function()
        local items = { code(type, { 10 }, {}), code(type, { 20 }, {}), code(type, { 30 }, {}) }
        local path, levels = support.folder() .. "/a.heic", {}
        for image in gpu:frames(support.write_file(path, assemble(type, items, { primary = 2 }))) do
          levels[#levels + 1] = image:read():byte()
        end
        assert.same({ 20, 10, 30 }, levels)
      end)

      it("is refused by name if it is an image sequence", function()
        local bytes = assemble(type, { code(type, { 10 }, {}) }, {}) .. box("moov")
        support.fails(function() gpu:decode(bytes) end, "an animated HEIC")
      end)
    end
  end)
end

describe("an animation that umbra only reads", function()
  local gpu = support.context()
  local colors = { { 1, 0, 0.4, 1 }, { 0.2, 0.2, 0.2, 1 }, { 0, 0.6, 1, 1 } }

  for type, program in pairs { avif = "avifenc", jxl = "cjxl" } do
    it("gives all its frames and their times: " .. type, function()
      if tools.lacks("." .. type, ".gif", program) then
        return pending(tools.lacks("." .. type, ".gif", program))
      end
      local folder, times = support.folder(), {}
      local path, gif, inputs = folder .. "/a." .. type, gpu:animation(folder .. "/a.gif"), ""
      for i, centiseconds in ipairs { 50, 4, 12 } do
        gif:add(gpu:solid { color = colors[i], size = { 12, 8 } }:save(("%s/%d.png"):format(folder, i)),
          centiseconds / 100)
        inputs = ("%s --duration %d %d.png"):format(inputs, centiseconds, i)
      end
      gif:finish()
      tools.run(("-C %s %s"):format(support.quote(folder),
        type == "avif" and "avifenc -l -y 444 --timescale 100" .. inputs or "cjxl -d 0 a.gif"), path)
      for image, seconds in gpu:frames(path) do
        times[#times + 1] = seconds
        support.expect(image, function() return colors[#times] end, 1e-6)
      end
      assert.same({ 0.5, 0.04, 0.12 }, times)
      support.expect(gpu:load(path, { frame = 2 }), function() return colors[3] end, 1e-6)
      support.fails(function() gpu:decode(support.read_file(path):sub(1, -6), { frame = 2 }) end, "is truncated")
    end)
  end
end)

describe("a JPEG XL", function()
  if tools.lacks(".jxl", "cjxl") then
    return pending(tools.lacks(".jxl", "cjxl"))
  end
  local gpu = support.context()

  local function flat(red, green, blue, alpha)
    return { width = 16, height = 16, at = function() return red, green, blue, alpha end }
  end

  local function through_cjxl(name, bytes, options)
    local path = support.write_file(support.folder() .. "/" .. name, bytes)
    tools.run("cjxl " .. options, path, path .. ".jxl")
    return gpu:load(path .. ".jxl")
  end

  it("has a deep white of exactly 1", function()
    local png = make.png(flat(65535, 65535, 65535, 65535), { depth = 16 })
    support.expect(through_cjxl("a.png", png, "-d 0 --override_bitdepth=10"), function() return 1 end, 0)
  end)

  it("is converted from its profile, whether it is lossy or not", function()
    local profile = make.chunk("iCCP", "test\0\0" .. make.stored(make.profile("linear", "bgr")))
    local png = make.png(flat(40, 55, 90, 255), { chunks = profile })
    for options, levels in pairs { ["-d 0"] = 1, ["-d 0.3"] = 3 } do
      support.expect(through_cjxl("a.png", png, options), support.reader(gpu:decode(png)), levels / 255)
    end
  end)

  it("keeps the orientation and the metadata of the JPEG that it was made of", function()
    local jpeg = gpu:uv { size = { 32, 16 } }:to_bytes "jpg"
    local turned = make.with_segment(jpeg, 0xe1, "Exif\0\0" .. make.exif(6))
    support.expect(through_cjxl("a.jpg", turned, ""), support.reader(gpu:decode(turned)), 4 / 255)
    local signed = gpu:decode(jpeg):to_bytes("jpg", { metadata = { author = "Me" } })
    assert.equal("Me", through_cjxl("a.jpg", signed, "").metadata.author)
  end)

  it("is divided by its alpha if it is premultiplied", function()
    -- What `cjxl -d 0 --premultiply=1` 0.11 makes of 2 x 2 pixels of (17, 34, 85, 85). Version 0.7 ignores the option.
    local hex = "ff0a081030004a0810100044004b188b15c241831d3ec05002c391c05500"
    local image = gpu:decode((hex:gsub("..", function(byte) return string.char(tonumber(byte, 16)) end)))
    support.expect(image, function() return { 0.2, 0.4, 1, 1 / 3 } end, 1e-6)
  end)
end)
