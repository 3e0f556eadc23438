local color = require "spec.files.colorimetry"
local make = require "spec.files.make"
local support = require "spec.support"
local tools = require "spec.files.tools"

describe("colour", function()
  local gpu = support.context()
  local folder = support.folder()
  local CODES = { srgb = "\1\13", p3 = "\12\13", pq = "\9\16", hlg = "\9\18" }
  local STORED, LEVEL = { icc = false }, 0.6 / 255

  -- A PNG of one row of signals. `peak` is its MaxCLL.
  local function png(profile, signals, peak, depth)
    local top = depth == 8 and 255 or 65535
    local function at(x)
      local signal = color.each(function(value) return math.floor(value * top + 0.5) end, signals[x + 1])
      return signal[1], signal[2], signal[3], top
    end
    local chunks = (CODES[profile] and make.chunk("cICP", CODES[profile] .. "\0\1") or profile)
      .. (peak and make.chunk("cLLI", make.big(4, peak * 10000, 0)) or "")
    return make.png({ width = #signals, height = 1, at = at }, { depth = depth or 16, chunks = chunks })
  end

  local count = 0
  local function write(bytes)
    count = count + 1
    return support.write_file(("%s/%d"):format(folder, count), bytes)
  end

  local function open(bytes, options) return gpu:open(write(bytes), options) end

  -- The signal that a save stores.
  local function saved(picture, options, type)
    return gpu:decode(picture:to_bytes(type or "png", options), STORED)
  end

  local function greys(lights, encode)
    local signals = {}
    for i, light in ipairs(lights) do
      signals[i] = color.each(encode, { light, light, light })
    end
    return signals
  end

  local function row(pixels) return function(x) return pixels[x + 1] end end

  local SIGNALS = { { 0.58, 0.58, 0.58 }, { 0.2, 0.7, 0.3 }, { 0.75, 0.4, 0.1 }, { 0.3, 0.25, 0.9 }, { 0, 0, 0 } }
  local LIGHTS = { 0.01, 0.18, 0.5, 1, 2, 4, 1000 / 203, 4000 / 203 }

  it("is read into the working space by the formulas, on the device and on the host", function()
    for profile in pairs(CODES) do
      local bytes = png(profile, SIGNALS)
      local function light_at(x) return color.light_of[profile](SIGNALS[x + 1]) end
      for _, picture in ipairs { open(bytes), open(bytes, { tile = 2 }), gpu:decode(bytes, { format = "rgba32f" }) } do
        support.expect(picture:to_linear():render { format = "rgba32f" }, light_at, 1e-3)
        assert.equal(profile, picture.metadata.profile)
      end
      support.expect(open(bytes, STORED), row(SIGNALS))
    end
  end)

  it("loads HDR with its highlights, and an SDR photo in its own depth", function()
    local bright = gpu:decode(png("pq", greys({ 4 }, color.to_pq)))
    support.expect(bright, function() return color.to_srgb(4) end, 1e-3)
    assert.same({ "rgba32f", "rgba8" }, { bright.format, gpu:decode(png("p3", SIGNALS, nil, 8)).format })
  end)

  it("is written in each profile by the formulas", function()
    for profile, light_of in pairs(color.light_of) do
      local working = support.image(gpu, #SIGNALS, 1, "rgba32f",
        function(x) return color.each(color.to_srgb, light_of(SIGNALS[x + 1])) end)
      local bytes = working:to_bytes("png", { profile = profile, depth = 16 })
      support.expect(gpu:decode(bytes, STORED), row(SIGNALS), 5e-4)
      assert.equal(profile, gpu:decode(bytes).metadata.profile)
    end
  end)

  it("agrees with zscale", function()
    if tools.lacks "ffmpeg" then
      return pending(tools.lacks "ffmpeg")
    end
    -- zscale applies HLG's OOTF to each channel, so only its greys are BT.2100's.
    for profile, case in pairs {
      pq = { "smpte2084", SIGNALS }, hlg = { "arib-std-b67", greys({ 0.2, 0.5, 0.75, 1 }, tonumber) },
    } do
      local path, width = write(png(profile, case[2])), #case[2]
      local planes = support.unpack("r32f", tools.run("ffmpeg", "-v", "error", "-i", path, "-vf",
        "format=gbrp16le,zscale=tin=" .. case[1] .. ":pin=bt2020:min=gbr:rin=full:t=linear:p=bt709:m=gbr:"
          .. "npl=203:agamma=0,format=gbrpf32le", "-f", "rawvideo", "-"))
      support.expect(gpu:open(path):to_linear():render(),
        function(x) return { planes[2 * width + x + 1], planes[x + 1], planes[width + x + 1] } end, 2e-3)
    end
  end)

  it("keeps every level of a wide source that is saved in its own profile, at its own depth", function()
    local corners = { { 0, 1, 0 }, { 1, 0, 0 }, { 0, 0, 1 }, { 1, 1, 0 }, { 1 / 255, 0.6, 1 }, { 1, 1, 1 } }
    for _, options in ipairs { {}, { tile = 2 } } do
      local photo = open(png("p3", corners, nil, 8), options)
      for _, picture in ipairs { photo, photo:flip():render():flip() } do
        local back = saved(picture, { profile = "keep" })
        assert.equal("rgba8", back.format)
        support.expect(back, row(corners), 1e-6)
      end
    end
    local photo = open(png("p3", corners, nil, 8))
    assert.equal("rgba8", saved(photo, nil, "ktx2").format)
    support.expect(saved(gpu:combine(photo:channel "r", photo:channel "g", photo:channel "b"), { profile = "p3" }),
      row(corners), 1e-6)
  end)

  it("keeps HDR, and its peak, in each format that can say so", function()
    local flat = { 0.7, 0.55, 0.4 }
    for _, type in ipairs { "png", "avif", "heic", "jxl" } do
      for _, profile in ipairs(tools.lacks("." .. type) and {} or { "pq", "hlg" }) do
        local picture = open(png(profile, { flat }, 2000)):resize { size = { 64, 64 } }
        local back = gpu:decode(picture:to_bytes(type, { profile = "keep" }), STORED)
        assert.same({ type, profile, "rgba16" }, { type, back.metadata.profile, back.format })
        support.expect(back, function() return flat end, 0.01)
        if type ~= "avif" then -- libavif writes a peak from version 1
          assert.equal(profile == "pq" and 2000 or 1000, back.metadata.peak, type)
        end
      end
    end
    support.fails(function() gpu:decode(png("pq", { flat })):to_bytes("jpg", { profile = "keep" }) end,
      "JPEG cannot hold HDR")
  end)

  it("embeds Adobe RGB so that other programs read it", function()
    if tools.lacks "vips" then
      return pending(tools.lacks "vips")
    end
    local picture = gpu:solid { color = { 0.8, 0.4, 0.2 }, size = { 64, 64 } }
    for _, type in ipairs { "png", "jpg", "tif", "webp", "avif", "heic", "jxl" } do
      if not tools.lacks("." .. type) then
        local path = folder .. "/adobe." .. type
        picture:save(path, { profile = "adobe", lossless = type == "webp" or nil })
        assert.equal("adobe", gpu:open(path).metadata.profile, type)
        support.expect(gpu:open(path), function() return { 0.8, 0.4, 0.2 } end, 3 / 255)
      end
    end
    tools.run("vips", "icc_transform", folder .. "/adobe.png", folder .. "/p3.png", "p3", "--embedded")
    assert.equal("p3", gpu:open(folder .. "/p3.png").metadata.profile)
    support.expect(gpu:open(folder .. "/p3.png"), function() return { 0.8, 0.4, 0.2 } end, 1.5 / 255)
    tools.run("vips", "icc_transform", folder .. "/adobe.png", folder .. "/back.png", "srgb", "--embedded")
    assert.same({ "srgb", "rgba8" }, { gpu:open(folder .. "/back.png").metadata.profile,
      gpu:open(folder .. "/back.png").format })
    support.expect(gpu:load(folder .. "/back.png", STORED), function() return { 0.8, 0.4, 0.2 } end, 1.5 / 255)
  end)

  it("takes an ICC file as a profile, and keeps one that no formula describes", function()
    local path = write(make.profile("linear", "bgr"))
    local picture = gpu:solid { color = { 0.8, 0.4, 0.2 }, size = { 2, 2 } }
    support.expect(saved(picture, { profile = path, depth = 16 }),
      function() return color.each(color.to_linear, { 0.2, 0.4, 0.8 }) end, 1e-3)

    local chunk = make.chunk("iCCP", "test\0\0" .. make.stored(make.profile("bent", "bgr")))
    local bent = open(png(chunk, SIGNALS, nil, 8))
    support.expect(bent:to_linear():crop { size = { 1, 1 } }:render(),
      function() return 0.25 + 0.75 * (2 * 148 / 255 - 1) end, 1e-3)
    support.expect(saved(bent, { profile = "keep" }), row(SIGNALS), LEVEL)
  end)

  it("refuses a profile that it cannot use, by name", function()
    local picture = gpu:solid { color = "red", size = { 2, 2 } }
    for profile, cause in pairs {
      P3 = "P3: No such file", [write "text"] = "not an ICC profile", [write(make.profile "linear")] = "a grey profile",
    } do
      support.fails(function() picture:to_bytes("png", { profile = profile }) end, [["p3", "adobe"]], cause)
    end
    support.fails(function() picture:to_bytes("png", { peak = 0 }) end, "'peak' must be a number of nits")
    support.fails(function() picture:to_bytes("png", { convert = "no" }) end, "'convert' must be a boolean")
  end)

  describe("of an HDR source", function()
    local function mapped(peak)
      return function(x) return color.to_srgb(color.map_tone(LIGHTS[x + 1], peak, 203)) end
    end
    local function clipped(x) return color.to_srgb(LIGHTS[x + 1]) end
    local ramp = greys(LIGHTS, color.to_pq)

    it("is tone-mapped by BT.2390 from its peak, or from 10,000 nits if it states none", function()
      local bytes = png("pq", ramp, 1000)
      for _, picture in ipairs { open(bytes), open(bytes, { tile = 4 }), gpu:decode(bytes), open(bytes):render() } do
        support.expect(saved(picture), mapped(1000), 5e-4)
      end
      support.expect(saved(open(bytes), { peak = 4000 }), mapped(4000), 5e-4)
      support.expect(saved(open(png("pq", ramp))), mapped(10000), 5e-4)
      local display = make.chunk("mDCV", ("\0"):rep(16) .. make.big(4, 6000000, 1))
      assert.equal(600, gpu:decode(png(make.chunk("cICP", "\9\16\0\1") .. display, ramp)).metadata.peak)
    end)

    it("keeps the hue of a bright colour", function()
      local back = support.reader(saved(open(png("pq", { { 0.72, 0.66, 0.6 } }, 1000))))(0, 0)
      local light = color.light_of.pq { 0.72, 0.66, 0.6 }
      for i = 1, 3 do
        assert.near(light[i] * color.map_tone(light[1], 1000, 203) / light[1], color.to_linear(back[i]), 1e-3)
      end
    end)

    it("is brought down to 1,000 nits for HLG", function()
      support.expect(gpu:decode(open(png("pq", ramp, 4000)):to_bytes("png", { profile = "hlg" })):to_linear(),
        function(x) return color.map_tone(LIGHTS[x + 1], 4000, 1000) end, 1e-3)
    end)

    it("takes white paint and an SDR logo at 203 nits", function()
      local frame, logo = open(png("pq", greys({ 0.1, 3 }, color.to_pq))), gpu:decode(png("srgb", { { 1, 1, 1 } }))
      for _, picture in ipairs { gpu:box({ 0, 0 }, { 9, 9 }):fill("white", frame), frame:blend(logo:gamma(2)) } do
        support.expect(saved(picture, { profile = "keep" }), function() return color.to_pq(1) end, 2e-4)
      end
    end)

    it("is still HDR under an SDR picture, and after a trip through another colour model", function()
      local frame, under = open(png("pq", ramp, 1000)), gpu:decode(png("srgb", ramp))
      support.expect(saved(under:blend(frame)), mapped(1000), 5e-4)
      support.expect(saved(frame:to_oklab():from_oklab(), { depth = 16 }), mapped(1000), 1e-3)
    end)

    it("is left to a script that takes charge", function()
      local frame = open(png("pq", ramp, 1000))
      support.expect(saved(frame, { convert = false }), clipped, 5e-4)
      support.expect(saved(frame:gamma(1)), clipped, 5e-4)
      support.expect(saved(frame:render { format = "rgba16" }), clipped, 5e-4)
      support.expect(saved(frame:to_linear():tonemap "reinhard"),
        function(x) return LIGHTS[x + 1] / (1 + LIGHTS[x + 1]) end, 5e-4)
      support.expect(saved(open(png("pq", ramp), STORED), { profile = "keep" }), row(ramp))
    end)
  end)

  describe("of a linear file", function()
    local VALUES = { 0.25, 0.0625, 0.5, 1 }
    local function encoded() return color.each(color.to_srgb, VALUES) end
    local function unchanged() return VALUES end

    local function exr(values, options)
      local path = write "" .. ".exr"
      tools.run(("oiiotool --pattern constant:color=%s 32x32 %d -d half %s -o"):format(table.concat(values, ","),
        #values, options or ""), path)
      return path
    end

    -- What oiiotool reads in the middle of a picture that was saved as OpenEXR.
    local function in_exr(picture)
      local path = write "" .. ".exr"
      picture:crop({ 8, 8 }, { 1, 1 }):save(path)
      local numbers = {}
      for number in tools.run("oiiotool", "--dumpdata", path):match "Pixel %(0, 0%):([^\n]*)":gmatch "%S+" do
        numbers[#numbers + 1] = tonumber(number)
      end
      return numbers
    end

    local function assert_near(expected, actual, what)
      for i, value in ipairs(expected) do
        assert.near(value, actual[i], 2e-3 * value, what)
      end
    end

    if tools.lacks(".exr", ".tif", "oiiotool") then
      return pending(tools.lacks(".exr", ".tif", "oiiotool"))
    end

    it("is encoded for a display format, and display colour is decoded for it", function()
      local path = exr(VALUES)
      local image = gpu:load(path)
      local swapped = gpu:combine(image:channel "r", image:channel "g", image:channel "b")
      for _, picture in ipairs { image, gpu:open(path, { tile = 16 }), image:blur(1):render(), swapped } do
        support.expect(saved(picture), encoded, LEVEL)
      end
      support.expect(saved(gpu:decode(image:to_bytes "hdr")), encoded, LEVEL)
      support.expect(saved(image, nil, "exr"), unchanged, 1e-3)
      assert_near(VALUES, in_exr(gpu:decode(png("srgb", { encoded() })):resize { size = { 9, 9 } }))
      assert.equal("linear", image.metadata.profile)
    end)

    it("is only encoded after tonemap, and is tone-mapped only from a given peak", function()
      local image = gpu:load(exr { 3, 3, 3 })
      support.expect(saved(image:tonemap "reinhard"), function() return color.to_srgb(0.75) end, LEVEL)
      support.expect(saved(image:tonemap "reinhard":to_srgb()), function() return color.to_srgb(0.75) end, LEVEL)
      support.expect(saved(image, { peak = 4000 }), function() return color.to_srgb(color.map_tone(3, 4000, 203)) end,
        LEVEL)
    end)

    it("is not converted once the script is in charge, nor are fields, data and generated pictures", function()
      local path = exr(VALUES)
      local image, source = gpu:load(path), "vec4 same(vec4 src) { return src; }"
      for _, picture in ipairs {
        image:gamma(1), image:to_srgb():to_linear(), image:lut(gpu:decode "LUT_1D_SIZE 2\n0 0 0\n1 1 1"),
        image:apply(gpu:kernel { source = source }), image:mix(image:gamma(1)), gpu:load(path, STORED),
        gpu:load(exr({ 0.25, 0.0625, 0.5 }, "--chnames N.X,N.Y,N.Z")),
      } do
        support.expect(saved(picture), unchanged, LEVEL)
      end
      support.expect(saved(image, { convert = false }), unchanged, LEVEL)
      support.expect(saved(image:channel "r"), function() return VALUES[1] end, LEVEL)
      assert_near(VALUES, in_exr(gpu:solid { color = VALUES, size = { 9, 9 } }))
      support.expect(saved(image:apply(gpu:kernel { source = "/// @transfer keep\n" .. source })), encoded, LEVEL)
      support.fails(function() gpu:kernel { source = "/// @transfer linear\n" .. source } end,
        "keep, tonemap or custom")
    end)

    it("is as the manual's examples show it", function()
      local place, blocks = support.folder(), { 'local gpu = require "umbra".context()\n' }
      for block in support.read_file("docs/color.md"):gmatch "```lua\n(.-)```" do
        blocks[#blocks + 1] = block
      end
      support.write_file(place .. "/phone.jpg", png("p3", SIGNALS))
      support.write_file(place .. "/hdr.png", png("pq", SIGNALS))
      support.write_file(place .. "/render.exr", support.read_file(exr(VALUES)))
      assert.same({ 0, "", "" }, { support.run_source(table.concat(blocks), "cd " .. support.quote(place) .. " &&") })
      assert.equal("p3", gpu:load(place .. "/wide.jpg").metadata.profile)
      support.expect(gpu:load(place .. "/render.jpg"), encoded, 2 / 255)
    end)

    it("follows its chromaticities", function()
      local path = exr({ 0.5, 0.2, 0.1 }, "'--attrib:type=float[8]' chromaticities "
        .. "0.713,0.293,0.165,0.830,0.128,0.044,0.32168,0.33767")
      assert_near(color.to_bt709("acescg", { 0.5, 0.2, 0.1 }), in_exr(gpu:load(path)))
      assert_near({ 0.5, 0.2, 0.1 }, in_exr(gpu:load(path, STORED)))
    end)

    it("keeps light that has no alpha", function()
      local FIRE = { 2, 0.5, 0.125, 0 }
      local path = exr(FIRE)
      local fire = gpu:load(path)
      for name, picture in pairs {
        loaded = fire, tiled = gpu:open(path, { tile = 16 }):blur(1), rendered = fire:flip():render(),
      } do
        assert_near(FIRE, in_exr(picture), name)
      end
      tools.run("oiiotool", path, "-o", path .. ".tif")
      assert_near(FIRE, in_exr(gpu:load(path .. ".tif"):blur(1)), "TIFF")
      local spark = gpu:load(exr({ 0, 0, 0, 0 }, "--fill:color=900,900,900,0 1x1+14+8"))
      assert.near(900 * math.exp(-36 / 18) / (18 * math.pi), in_exr(spark:blur(3))[1], 0.05)
      assert_near({ 2.25, 0.5625, 0.625, 1 }, in_exr(gpu:load(exr(VALUES)):blend(fire)))
      support.expect(saved(fire, { background = "black" }, "ppm"),
        function() return color.each(color.to_srgb, FIRE) end, LEVEL)
    end)
  end)

  it("gives the shape of a pixel", function()
    local bytes = gpu:solid { color = "red", size = { 2, 2 } }:to_bytes("png", { metadata = { dpi = { 100, 200 } } })
    assert.equal(2, gpu:decode(bytes).metadata.pixel_aspect)
    assert.near(0.5, gpu:decode(bytes):rotate(90):render().metadata.pixel_aspect, 1e-9)
  end)
end)
