-- Whole XMP and IPTC records. ExifTool writes the sources and reads the results.
local make = require "spec.files.make"
local support = require "spec.support"
local tools = require "spec.files.tools"

describe("XMP and IPTC", function()
  if tools.lacks "exiftool" then
    return pending(tools.lacks "exiftool")
  end
  local gpu = support.context()

  local function plain(type)
    return gpu:solid { color = "#ff8000", size = { 8, 8 } }:to_bytes(type)
  end

  local function tagged(type, tags)
    local path = support.write_file(support.folder() .. "/a." .. type, plain(type))
    tools.run("exiftool -q -n " .. tags, path)
    return gpu:load(path)
  end

  local function tags_of(image, type, metadata)
    local path, found = support.folder() .. "/b." .. type, {}
    image:save(path, { metadata = metadata })
    for group, name, value in tools.run("exiftool -n -S -a -G0", path):gmatch "%[(%w+)%] (%S+): ([^\n]*)" do
      found[group .. ":" .. name] = value
    end
    return found
  end

  local function with_xmp(properties, opening)
    return gpu:decode(make.with_segment(plain "jpg", 0xe1, "http://ns.adobe.com/xap/1.0/\0" .. (opening or "")
      .. '<r:RDF xmlns:r="http://www.w3.org/1999/02/22-rdf-syntax-ns#" xmlns:d="http://purl.org/dc/elements/1.1/">'
      .. properties .. "</r:RDF>\0\0"))
  end

  local TAGS = "-IPTC:Keywords=cup -IPTC:Keywords=tea -IPTC:City=Lund -IPTC:CopyrightNotice=Mine -XMP:Title=Cup "
    .. "-XMP:Rating=4 -XMP:State=Skane -XMP:GPSLatitude=55.5 -XMP:GPSLongitude=13.25 -XMP-tiff:Orientation=6"

  for from, to in pairs { jpg = "png", png = "jpg" } do
    it(('are kept from %s to %s by "all", and else tell no place'):format(from, to), function()
      local image = tagged(from, TAGS):invert()
      assert.same({ "Mine", { latitude = 55.5, longitude = 13.25 } },
        { image.metadata.copyright, image.metadata.location })
      local all = tags_of(image, to, "all")
      assert.same({ "cup, tea", "Lund", "Cup", "4", "55.5" }, { all["IPTC:Keywords"], all["IPTC:City"],
        all["XMP:Title"], all["XMP:Rating"], all["XMP:GPSLatitude"], all["XMP:Orientation"] })
      for _, metadata in ipairs { false, "none", { author = "Al" } } do
        for name in pairs(tags_of(image, to, metadata or nil)) do
          assert.is_nil(name:find "GPS" or name:find "City" or name:find "State", name)
        end
      end
    end)
  end

  for _, type in ipairs { "tif", "avif", "heic", "jxl", "exr" } do
    it("come back from " .. type .. ' with "all", and else leave no place in it', function()
      if tools.lacks("." .. type) then
        return pending(tools.lacks("." .. type))
      end
      local image = tagged("jpg", TAGS)
      local all = tags_of(gpu:decode(image:to_bytes(type, { metadata = "all" })), "jpg", "all")
      assert.same({ "cup, tea", "Cup", "55.5" }, { all["XMP:Subject"], all["XMP:Title"], all["XMP:GPSLatitude"] })
      local unasked = gpu:decode(image:to_bytes(type))
      assert.is_nil(unasked.metadata.location or unasked:to_bytes("jpg", { metadata = "all" }):find "Lund")
    end)
  end

  it("are both kept as XMP where IPTC has no place, in an animation too", function()
    if tools.lacks ".webp" then
      return pending(tools.lacks ".webp")
    end
    local image = tagged("jpg", TAGS)
    local all = tags_of(image, "webp", "all")
    assert.same({ "cup, tea", "Lund", "Cup" }, { all["XMP:Subject"], all["XMP:City"], all["XMP:Title"] })
    assert.is_nil(image:to_bytes "webp":find "Lund")
    local path = support.folder() .. "/a.webp"
    gpu:animation(path, { metadata = "all" }):add(image):add(image:invert()):finish()
    assert.equal("Cup\n", tools.run("exiftool -s3 -Title", path))
  end)

  it("lose the previews that would show the unfiltered picture", function()
    local function dataset(number, value) return string.char(0x1c, 2, number) .. make.big(2, #value) .. value end
    local iptc = dataset(202, "SECRET") .. dataset(80, "Al") .. dataset(55, "20240501") .. dataset(60, "123000+0100")
    local resources = "8BIM\4\12\0\0" .. make.big(4, 6) .. "SECRET" .. "8BIM\4\4\0\0" .. make.big(4, #iptc) .. iptc
    local image = gpu:decode(make.with_segment(plain "jpg", 0xed, "Photoshop 3.0\0" .. resources))
    assert.same({ "Al", "2024-05-01T12:30:00" }, { image.metadata.author, image.metadata.date })
    assert.is_nil(image:to_bytes("jpg", { metadata = "all" }):find "SECRET")
    local bytes = with_xmp [[<r:Description xmlns:a="http://ns.adobe.com/xap/1.0/" a:Label="&quot;kept&#10;"
      xmlns:g="http://ns.google.com/photos/1.0/image/" g:Data="SECRET"><a:Thumbnails><r:Alt><r:li>SECRET</r:li></r:Alt>
      </a:Thumbnails></r:Description>]]:to_bytes("jpg", { metadata = "all" })
    assert.is_nil(bytes:find "SECRET")
    assert.truthy(bytes:find('a:Label="&#34;kept&#10;"', 1, true))
  end)

  it("are read as XML: by namespace, and not from comments or nested structures", function()
    local metadata = with_xmp [==[<!-- <dc:rights>No</dc:rights> -->
      <r:Description xmlns:dc="urn:other" xmlns:e="http://ns.adobe.com/exif/1.0/" e:DateTimeOriginal = '2024-05-01'>
        <dc:description>No</dc:description>
        <dc:shown><r:Description e:GPSLatitude="1,0N" e:GPSLongitude="1,0E"/></dc:shown>
        <d:rights> <r:Alt> <r:li xml:lang="sv">Nej</r:li> <r:li xml:lang="x-default">&#169; <![CDATA[<A>]]></r:li>
        </r:Alt></d:rights>
        <d:creator><r:Seq><r:li>Al</r:li><r:li>Bo</r:li></r:Seq></d:creator>
      </r:Description>]==].metadata
    assert.same({ copyright = "© <A>", author = "Al; Bo", date = "2024-05-01T00:00:00", frames = 1,
      profile = "srgb", peak = 203, pixel_aspect = 1 }, metadata)
  end)

  it('stop no load when they are damaged or declare entities, but "all" says that it cannot keep them', function()
    for cause, image in pairs {
      DOCTYPE = with_xmp('<r:Description d:rights="&a;"/>', '<!DOCTYPE r [<!ENTITY a "expanded">]>'),
      mismatched = with_xmp "<r:Description>",
    } do
      assert.is_nil(image.metadata.copyright)
      assert.is_string(image:to_bytes "jpg")
      support.fails(function() image:to_bytes("jpg", { metadata = "all" }) end, "XMP is damaged", cause)
    end
  end)

  it("keep a JPEG's extended XMP, in JPEG and as one packet elsewhere", function()
    local folder, notes = support.folder(), ("0123456789"):rep(15000)
    local path = support.write_file(folder .. "/notes", notes)
    local long = tagged("jpg", "-XMP:Title=Cup " .. support.quote("-XMP:Instructions<=" .. path))
    local through_png = gpu:decode(long:to_bytes("png", { metadata = "all" }))
    for _, case in ipairs { { long, "jpg" }, { long, "png" }, { through_png, "jpg" } } do
      local found = tags_of(case[1], case[2], "all")
      assert.equal("Cup", found["XMP:Title"])
      assert.is_true(found["XMP:Instructions"] == notes, case[2])
    end
    local bytes = long:to_bytes("jpg", { metadata = "all" })
    local parts = {}
    for start, at in bytes:gmatch "()http://ns.adobe.com/xmp/extension/%z()" do
      parts[#parts + 1] = bytes:sub(at + 40, start + bytes:byte(start - 2) * 256 + bytes:byte(start - 1) - 3)
    end
    local digest = tools.run("md5sum", support.write_file(folder .. "/extended", table.concat(parts))):match "%x+"
    assert.equal(digest:upper(), bytes:match 'HasExtendedXMP="(%x+)"')
    assert.truthy(bytes:sub(1, 4000):find "Cup", "what fits stays in the main packet")
  end)

  it("stay well formed whatever bytes a text has", function()
    local image = with_xmp ""
    local iptc = "\28\2\5\0\4\237\160\128!\28\2\90\0\5\239\191\191\1!"
    local resources = "Photoshop 3.0\0008BIM\4\4\0\0" .. make.big(4, #iptc) .. iptc
    image = gpu:decode(make.with_segment(image:to_bytes("jpg", { metadata = "all" }), 0xed, resources))
    local again = gpu:decode(image:to_bytes("png", { metadata = "all" }))
    assert.truthy(again:to_bytes("jpg", { metadata = "all" }):find "<photoshop:City>!<")
  end)

  it("cannot stall a JPEG's reader by their number", function()
    local bytes = plain "jpg"
    local segments = ("\255\225\0\18" .. ("x"):rep(16)):rep(1e5)
    support.fails(function() gpu:decode(bytes:sub(1, 2) .. segments .. bytes:sub(3)) end, "limit of 4096 segments")
  end)
end)
