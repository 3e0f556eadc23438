local support = require "spec.support"
local make = require "spec.files.make"
local tools = require "spec.files.tools"

describe("a GIF", function()
  if tools.lacks ".gif" then
    return pending(tools.lacks ".gif")
  end
  local gpu = support.context()
  local KEEP, CLEAR, UNDO = 1, 2, 3

  -- One row of four pixels. The palette's reds are 0 to 127, and index 0 is transparent.
  local function file(frames)
    local parts = { "GIF89a", make.little(2, 4, 1), "\134\0\0" }
    for red = 0, 127 do
      parts[#parts + 1] = string.char(red, 0, 0)
    end
    for _, frame in ipairs(frames) do
      parts[#parts + 1] = "!\249\4" .. string.char(4 * frame.disposal + 1) .. "\5\0\0\0,"
        .. make.little(2, frame.left, 0, #frame[1], 1) .. "\0\7" .. string.char(#frame[1] + 2) .. "\128" .. frame[1]
        .. "\129\0"
    end
    return table.concat(parts) .. ";"
  end

  local frames = { { "\1\2\3", left = 0, disposal = KEEP }, { "\4\0", left = 1, disposal = UNDO },
    { "\5\6", left = 2, disposal = CLEAR }, { "\7\8\9", left = 3, disposal = KEEP } }

  it("composes its frames by their disposal, and clips them to its canvas", function()
    local rows = {}
    for image in gpu:frames(support.write_file(support.folder() .. "/a.gif", file(frames))) do
      rows[#rows + 1] = image:read():gsub("(.)..(.)", function(red, alpha)
        return alpha == "\0" and "." or red:byte()
      end)
    end
    assert.same({ "123.", "143.", "1256", "12.7" }, rows)
  end)

  it("that moves is refused wherever it is cut, even between frames", function()
    local bytes = file(frames)
    for length = #file {}, #bytes - 1 do
      support.fails(function() gpu:decode(bytes:sub(1, length)) end, "the GIF is truncated")
    end
    assert.equal(4, gpu:decode(bytes .. "spare bytes").metadata.frames)
  end)

  it("that is still needs no trailer", function()
    local picture = make.picture(3, 2, 255, true)
    assert.equal(make.raw(picture), gpu:decode(make.gif(picture):sub(1, -2)):read())
  end)

  it("may have thousands of frames", function()
    local many = {}
    for i = 1, 5000 do
      many[i] = { string.char(i % 100 + 1), left = 0, disposal = KEEP }
    end
    assert.equal(100, gpu:decode(file(many), { frame = 4998 }):read():byte())
  end)

  it("keeps 256 colours exactly", function()
    local image = support.image(gpu, 16, 16, "rgba8", function(x, y) return { x / 15, y / 15, (x + y) % 2 } end)
    assert.equal(image:read(), gpu:decode(image:to_bytes "gif"):read())
  end)

  for _, has_alpha in ipairs { false, true } do
    it("shows a moving dot to another program" .. (has_alpha and ", with no trail on a clear canvas" or ""), function()
      if tools.lacks(tools.convert) then
        return pending(tools.lacks(tools.convert))
      end
      local path, places = support.folder() .. "/a.gif", { 1, 4, 4, 2 }
      local function color(i, x, y)
        local background = has_alpha and { 0, 0, 0, 0 } or { 0, 0, x / 5, 1 }
        return x == places[i] and y == i % 2 + 1 and { 1, 0, 0, 1 } or background
      end
      local animation = gpu:animation(path)
      for i = 1, #places do
        animation:add(support.image(gpu, 6, 4, "rgba8", function(x, y) return color(i, x, y) end))
      end
      animation:finish()
      tools.run(tools.convert, path, "-coalesce", "-background", "black", "-alpha", "background", path .. ".miff")
      for i = 1, #places do
        local function right(x, y) return color(i, x, y) end
        support.expect(tools.read(gpu, ("%s.miff[%d]"):format(path, i - 1), 6, 4), right, 1e-6)
        support.expect(gpu:load(path, { frame = i - 1 }), right, 1e-6)
      end
    end)
  end
end)
