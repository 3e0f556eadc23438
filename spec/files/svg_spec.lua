local support = require "spec.support"
local tools = require "spec.files.tools"

describe("SVG", function()
  if tools.lacks ".svg" then
    return pending(tools.lacks ".svg")
  end
  local gpu = support.context()
  local folder = support.folder()

  local function svg(attributes, content)
    return ('<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" %s>%s</svg>')
      :format(attributes, content)
  end

  local HALVES = '<rect width="4" height="4" fill="#ff8000"/>'
    .. '<rect x="4" width="4" height="4" fill="#00f" opacity="0.6"/>'
  local function halves(width)
    return function(x) return x < width / 2 and { 1, 128 / 255, 0, 1 } or { 0, 0, 1, 0.6 } end
  end

  it("loads at its own size, with straight alpha", function()
    for attributes, width in pairs {
      ['width="8" height="4"'] = 8, ['viewBox="0 0 8 4"'] = 8, ['width="1in" height="0.5in" viewBox="0 0 8 4"'] = 96,
      ['width="100%" height="100%" viewBox="0 0 8 4"'] = 8, [""] = 8,
    } do
      local image = gpu:decode(svg(attributes, HALVES))
      assert.same({ width, width / 2 }, { image.width, image.height }, attributes)
      support.expect(image, halves(width), 1e-6)
    end
  end)

  it("is drawn at the size that `fit` gives, so its edges stay sharp", function()
    local path = support.write_file(folder .. "/halves.svg", svg('width="8" height="4"', HALVES))
    for _, image in ipairs { gpu:load(path, { fit = 64 }), gpu:open(path, { fit = { 100, 32 }, tile = 16 }) } do
      assert.same({ 64, 32 }, { image.width, image.height })
      support.expect(image, halves(64), 1e-6)
    end
    support.expect(gpu:load(path, { fit = 4 }), halves(4), 1e-6)
  end)

  it("agrees with rsvg-convert", function()
    if tools.lacks "rsvg-convert" then
      return pending(tools.lacks "rsvg-convert")
    end
    local path = support.write_file(folder .. "/disc.svg", svg('viewBox="10 10 20 20"',
      '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter><circle cx="20" cy="20" r="7" fill="teal" '
        .. 'stroke="gold" filter="url(#f)"/>'))
    support.expect(gpu:load(path, { fit = 50 }), support.reader(gpu:decode(tools.run("rsvg-convert", "-w", 50, path))))
  end)

  it("is known however its file opens", function()
    local plain = svg('width="8" height="4"', HALVES)
    local declared = '<?xml version="1.0"?>\r\n<!-- an <html> comment -->\r\n<!DOCTYPE svg [<!ENTITY a "b">]>\n'
      .. plain
    for _, bytes in ipairs {
      declared, "\239\187\191" .. declared, "\n  " .. declared .. "\n\0\0", "\255\254" .. plain:gsub(".", "%0\0"),
      tools.run("gzip -c", support.write_file(folder .. "/packed", declared)),
    } do
      support.expect(gpu:decode(bytes), halves(8), 1e-6)
    end
    support.fails(function() gpu:decode("<html>" .. plain .. "</html>") end, "not a known kind of image")
  end)

  it("never opens another file, but shows a picture that it holds", function()
    local red = gpu:solid { color = "red", size = { 4, 4 } }
    red:save(folder .. "/red.png")
    support.write_file(folder .. "/red.svg", svg('width="4" height="4"', '<rect id="r" width="4" height="4"/>'))
    support.write_file(folder .. "/red.css", "rect { fill: red }")
    local function load(content)
      return gpu:load(support.write_file(folder .. "/a.svg", svg('width="4" height="4"', content)))
    end
    for _, place in ipairs { "", folder .. "/", "file://" .. folder .. "/" } do
      support.expect(load(([[
        <image xlink:href="@red.png" width="4" height="4"/><use xlink:href="@red.svg#r"/>
        <style>%import "@red.css";</style><rect width="4" height="4" fill="none"/>
        <include xmlns="http://www.w3.org/2001/XInclude" href="@red.svg"><fallback/></include>]])
        :gsub("@", place):gsub("%%import", "@import")), function() return { 0, 0, 0, 0 } end, 0)
    end
    local held = tools.run("base64 -w0", folder .. "/red.png")
    support.expect(load('<image xlink:href="data:image/png;base64,' .. held .. '" width="4" height="4"/>'),
      function() return { 1, 0, 0, 1 } end)
  end)

  it("is refused when it is damaged, empty, too large or untrusted", function()
    local plain = svg('width="8" height="4"', HALVES)
    support.fails(function() gpu:decode(plain:sub(1, -9)) end, "cannot read the SVG")
    support.fails(function() gpu:decode(svg("", "")) end, "has no size")
    support.fails(function() gpu:decode(svg('width="1e6" height="4"', HALVES)) end, "give a smaller 'fit'")
    support.fails(function() gpu:decode(plain, { untrusted = true }) end, "the SVG reader is not hardened")
  end)
end)
