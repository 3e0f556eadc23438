local support = require "spec.support"
local tools = require "spec.files.tools"

describe("metadata", function()
  if tools.lacks "exiftool" then
    return pending(tools.lacks "exiftool")
  end
  local gpu = support.context()
  local ALL = {
    copyright = "© 2024 <A & B> (ltd)", author = "Zoë", description = "A hill", date = "2024-05-01T12:30:00",
    dpi = 300,
    location = { latitude = -33.5, longitude = 151.25 },
  }

  local function picture()
    return support.image(gpu, 16, 8, "rgba8", function(x) return { x / 16, 0.5, 0 } end)
  end

  local function tags(path)
    local found = {}
    for name, value in tools.run("exiftool -n -S -a", path):gmatch "(%w+): ([^\n]*)" do
      found[name] = value
    end
    return found
  end

  local function of_a_still(fields)
    local copy = { frames = 1, profile = "srgb", peak = 203, pixel_aspect = 1 }
    for name, value in pairs(fields) do
      copy[name] = value
    end
    return copy
  end

  for _, type in ipairs { "jpg", "png", "tif", "webp", "avif" } do
    it("is written to " .. type .. ", and only the copyright and DPI are kept unasked", function()
      if tools.lacks("." .. type) then
        return pending(tools.lacks("." .. type))
      end
      local path = support.folder() .. "/a." .. type
      picture():save(path, { metadata = ALL })
      local found, image = tags(path), gpu:load(path)
      assert.same({ ALL.copyright, "Zoë" }, { found.Rights or found.Copyright, found.Creator or found.Artist })
      assert.same({ "2024:05:01 12:30:00", "151.25" }, { found.DateTimeOriginal, found.GPSLongitude })
      assert.same(of_a_still(ALL), image.metadata)
      local function kept(options) return gpu:decode(image:invert():render():to_bytes(type, options)).metadata end
      assert.same(of_a_still { copyright = ALL.copyright, dpi = 300 }, kept())
      assert.is_nil(image:to_bytes(type):find "Zo")
      assert.same(of_a_still(ALL), kept { metadata = "all" })
      local bare = kept { metadata = "none" }
      assert.same(of_a_still { dpi = bare.dpi and 72 }, bare) -- a TIFF must have a resolution
    end)
  end

  it('keeps a camera\'s record with "all", but for its turn and its thumbnail', function()
    local folder = support.folder()
    local path, thumbnail = folder .. "/a.jpg", folder .. "/thumbnail.jpg"
    picture():save(path):save(thumbnail)
    tools.run("exiftool -q -n", "-Model=Box", "-Orientation=6", "-GPSLatitude=10.5", "-GPSLatitudeRef=S",
      "-GPSLongitude=20", "-GPSLongitudeRef=E", "-ThumbnailImage<=" .. thumbnail, "-XMP-dc:Rights=Mine & all", path)
    local image = gpu:open(path)
    assert.same({ 8, "Mine & all", { latitude = -10.5, longitude = 20 } },
      { image.width, image.metadata.copyright, image.metadata.location })
    image:save(folder .. "/all.jpg", { metadata = "all" }):save(folder .. "/plain.jpg")
    local all, plain = tags(folder .. "/all.jpg"), tags(folder .. "/plain.jpg")
    assert.same({ "Box", "-10.5" }, { all.Model, all.GPSPosition:match "%S+", all.Orientation, all.ThumbnailLength })
    assert.same({ "Mine & all" }, { plain.Copyright, plain.Model, plain.GPSPosition, plain.ThumbnailLength })
  end)

  it("is read from a TIFF's own tags", function()
    if tools.lacks ".tif" then
      return pending(tools.lacks ".tif")
    end
    local path = support.folder() .. "/a.tif"
    picture():save(path)
    tools.run("exiftool -q", "-EXIF:Copyright=Ours", "-EXIF:Artist=Al", path)
    assert.same(of_a_still { copyright = "Ours", author = "Al", dpi = 72 }, gpu:load(path).metadata)
  end)

  it("of a recipe is its first image's", function()
    local first, second = picture(), gpu:decode(picture():to_bytes("png", { metadata = { copyright = "B" } }))
    assert.same({}, first:blend(second).metadata)
    assert.equal("B", second:blend(first).metadata.copyright)
    assert.equal("B", gpu:circle({ 4, 4 }, 3):fill("#ff0000", second).metadata.copyright)
  end)

  it("is checked", function()
    for message, metadata in pairs {
      ["must be \"all\", \"none\" or a table"] = "some", ["copyrihgt"] = { copyrihgt = "" },
      ["'dpi' must be"] = { dpi = 0 },
      ["'date' must be like"] = { date = "May" }, ["'location' must be"] = { location = { 91, 0 } },
      ["'author' must be UTF-8"] = { author = "\255" },
    } do
      support.fails(function() picture():to_bytes("png", { metadata = metadata }) end, message)
    end
    support.fails(function() picture():to_bytes("bmp", { metadata = "all" }) end, "BMP has no option 'metadata'")
  end)
end)
