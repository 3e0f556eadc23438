local support = require "spec.support"

describe("a host's layout of pixels", function()
  local gpu = support.context()
  local WIDTH, HEIGHT = 19, 3

  -- Lays out tight RGBA rows by hand. `one` is an opaque sample, and padding is "#".
  local function arranged(rgba, one, layout)
    local rows, order = {}, layout.order or "rgba"
    local function add_row(first, letters)
      local row = ""
      for pixel = first, first + WIDTH - 1 do
        for letter in letters:gmatch "." do
          local at = letter ~= "x" and #one * (4 * pixel + ("rgba"):find(letter) - 1)
          row = row .. (at and rgba:sub(at + 1, at + #one) or one)
        end
      end
      rows[#rows + 1] = row .. ("#"):rep((layout.stride or #row) - #row)
    end
    for layer = 0, #rgba / (4 * #one * WIDTH * HEIGHT) - 1 do
      for letters in order:gmatch(layout.planar and "." or ".+") do
        for y = 0, HEIGHT - 1 do
          add_row((layer * HEIGHT + y) * WIDTH, letters)
        end
      end
    end
    return table.concat(rows)
  end

  local LAYOUTS = {
    { stride = 307 }, { order = "bgra" }, { order = "argb", stride = 320 }, { order = "bgrx" }, { order = "rgb" },
    { planar = true }, { planar = true, order = "bgr", stride = 77 },
  }
  local ONES = { rgba8 = "\255", rgba16 = "\255\255", rgba16f = "\0\60", rgba32f = "\0\0\128\63" }

  for format, one in pairs(ONES) do
    it("is followed both ways, for a stack of " .. format, function()
      local rgba = support.random_image(gpu, WIDTH, 2 * HEIGHT, format, support.random(1)):read()
      local stack = gpu:image { width = WIDTH, height = HEIGHT, layers = 2, format = format, data = rgba }
      for _, layout in ipairs(LAYOUTS) do
        local expected = arranged(rgba, one, layout)
        local memory = gpu:buffer { data = ("#"):rep(#expected), mapped = true }
        stack:read { into = memory.pointer, bytes = #expected, stride = layout.stride, order = layout.order,
          planar = layout.planar }
        assert.is_true(expected == memory:read())
        assert.equal(#expected, #stack:read(layout))
        local has_alpha = (layout.order or "a"):find "a"
        assert.is_true(arranged(rgba, one, { order = has_alpha and "rgba" or "rgbx" })
          == stack:matching():write(expected, layout):read())
      end
    end)
  end

  it("ignores what an x holds, and pads a string with zeros", function()
    local image = gpu:image { width = 1, height = 2 }:write("\1\2\3\0--\4\5\6\9", { order = "bgrx", stride = 6 })
    assert.equal("\3\2\1\255\0\6\5\4\255\0", image:read { stride = 5 })
  end)

  it("takes a window of a larger picture", function()
    local memory = gpu:buffer { data = "ab..cd..ef..", mapped = true }
    local image = gpu:image { width = 2, height = 2, format = "r8" }
    assert.equal("abcd", image:write { from = memory.pointer, bytes = memory.bytes, stride = 4 }:read())
  end)

  it("is right when several threads share the work", function()
    local image = gpu:image { width = 2049, height = 1025 }:write(("bgr"):rep(2049 * 1025), { order = "bgr" })
    assert.is_true(image:read { order = "argb" } == ("\255rgb"):rep(2049 * 1025))
  end)

  it("may be premultiplied", function()
    local image = gpu:image { width = 2, height = 1 }
    image:write("\10\20\51\51\0\0\0\0", { premultiplied = true, order = "bgra" })
    assert.equal("\255\100\50\51\0\0\0\0", image:read())
    assert.equal("\51\20\10\51\0\0\0\0", image:read { premultiplied = true })
  end)

  it("may have another format, and a recipe is not rounded on the way", function()
    local image = gpu:image { width = 1, height = 1, data = "\1\2\3\255" }
    local values = support.unpack("rgba32f", image:brightness(0.25):read { format = "rgba32f" })
    assert.near(0.25 / 255, values[1], 1e-7)
    assert.near(0.75 / 255, values[3], 1e-7)
    assert.equal("\1\1\2\2\3\3", image:read { format = "rgba16", order = "rgb", planar = true })
    assert.equal("\7\8\9\255", image:write("\7\7\8\8\9\9", { format = "rgba16", order = "rgb" }):read())
    assert.equal("\9\8\7", image:mean():read { order = "bgr", format = "rgba8" })
  end)

  it("leaves an image's metadata alone", function()
    local image = gpu:decode(gpu:image { width = 1, height = 1 }:to_bytes("png", { metadata = { author = "Ada" } }))
    assert.equal("Ada", image:write("\1\1\1\1", { premultiplied = true }).metadata.author)
  end)

  it("is refused, with the cause, if it does not fit", function()
    local image = gpu:image { width = 2, height = 2, data = ("\9"):rep(16) }
    support.fails(function() image:write(("."):rep(16), { stride = 7 }) end, "'stride' is 7, but a row has 8 bytes")
    support.fails(function() image:write(("."):rep(17), { stride = 10 }) end, "at least 18 bytes, got 17")
    support.fails(function() image:write(("."):rep(16), { order = "rgb" }) end, "has 12 bytes, got 16")
    for _, order in ipairs { "", "rg", "rgbb", "BGRA", "rgbax", "rgb0" } do
      support.fails(function() image:read { order = order } end, "'order' must have r, g and b", "'" .. order .. "'")
    end
    support.fails(function() image:read { order = "bgr", format = "r8" } end, "four channels", "r8")
    support.fails(function() image:read { format = "yuv" } end, "yuv")
    support.fails(function() image:read { bytes = 16 } end, "'into' must be a pointer")
    support.fails(function() image:read { strde = 8 } end, "unknown option 'strde'")
    assert.equal(("\9"):rep(16), image:read())
  end)
end)
