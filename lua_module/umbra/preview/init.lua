-- `image:show()`: draws a picture in the terminal, with a caption.
local check = require "umbra.check"
local native = require "umbra.native"
local picture = require "umbra.preview.picture"
local protocols = require "umbra.preview.protocols"
local terminal = require "umbra.preview.terminal"

local preview = {}

---@class umbra.ShowOptions
---@field protocol? umbra.Protocol by default UMBRA_PREVIEW, else the best that the terminal has
---@field columns? integer the most columns that the picture may take
---@field rows? integer
---@field size? integer[] for a recipe that has no size
---@field replace? boolean draw at the top of the screen, over the last picture that was drawn with this option
---@field file? file* instead of standard output

local UNSIZED = { 512, 512 }

---A small picture is enlarged by a whole factor, up to this many pixels or half blocks.
local LEGIBLE_PIXELS, LEGIBLE_BLOCKS = 256, 16

---Calls a method that returns an image's bytes, and closes the image.
---@param rendered umbra.Image
---@param method string
---@param ... any
---@return string
local function read_and_close(rendered, method, ...)
  local bytes = rendered[method](rendered, ...)
  rendered:close()
  return bytes
end

local RGBA8 = { format = "rgba8" }
local NO_CONVERSION = { convert = false } -- so that every protocol shows the same values

---@type table<string, fun(opaque: umbra.Recipe, replace: boolean?): string>
local painters = {
  kitty = function(opaque, replace)
    return protocols.kitty(read_and_close(opaque:render(RGBA8), "to_bytes", "png", NO_CONVERSION), replace)
  end,
  iterm2 = function(opaque)
    return protocols.iterm2(read_and_close(opaque:render(RGBA8), "to_bytes", "png", NO_CONVERSION))
  end,
  sixel = function(opaque)
    return protocols.sixel(read_and_close(picture.cube_indices(opaque):render { format = "r8" }, "read"), opaque.width)
  end,
  blocks = function(opaque)
    return protocols.blocks(read_and_close(opaque:render(RGBA8), "read"), opaque.width, true)
  end,
  blocks256 = function(opaque)
    return protocols.blocks(read_and_close(opaque:render(RGBA8), "read"), opaque.width, false)
  end,
}

local rules = {
  protocol = check.rule("kitty, iterm2, sixel, blocks, blocks256 or text", function(name)
    return name == "text" or painters[name] ~= nil
  end),
  columns = check.whole(1, 4096),
  rows = check.whole(1, 4096),
  size = check.rule("{width, height}", function(value) return type(value) == "table" and #value == 2 end),
  replace = check.boolean,
  file = check.rule("an open file", function(value) return io.type(value) == "file" end),
}

---@param options umbra.ShowOptions
---@return string
local function protocol_for(options)
  local wanted = os.getenv "UMBRA_PREVIEW" or ""
  return options.protocol
    or wanted ~= "" and check.value("show", "UMBRA_PREVIEW", wanted, rules.protocol)
    or (options.file or io.stdout) == io.stdout and terminal.protocol()
    or "text"
end

---@param image umbra.Image
---@param is_blocks boolean
---@param options umbra.ShowOptions
---@return integer[]
local function size_to_draw(image, is_blocks, options)
  local columns, rows, cell_width, cell_height = terminal.size()
  if is_blocks then
    cell_width, cell_height = 1, 2
  end
  -- By default it takes half of the rows, so that the lines that led to the picture stay visible.
  rows = options.rows or options.replace and rows - 4 or math.floor(rows / 2)
  local most_width, most_height = (options.columns or columns) * cell_width, math.max(rows, 1) * cell_height
  local room = math.min(most_width / image.width, most_height / image.height)
  local legible = (is_blocks and LEGIBLE_BLOCKS or LEGIBLE_PIXELS) / math.max(image.width, image.height)
  local scale = room < 1 and room or math.max(1, math.floor(math.min(room, legible)))
  return { math.max(1, math.floor(image.width * scale + 0.5)), math.max(1, math.floor(image.height * scale + 0.5)) }
end

---@param image umbra.Image
---@param options umbra.ShowOptions
---@param label string
---@param timing string
local function draw(image, options, label, timing)
  local protocol, low, high = protocol_for(options), picture.range(image)
  local text = label .. (low and (", from %.4g to %.4g"):format(low, high) or "") .. timing .. "\n"
  if protocol ~= "text" then
    local is_blocks = protocol:find "^blocks" ~= nil
    local opaque = picture.of(image, size_to_draw(image, is_blocks, options), is_blocks and 2 or 8, low, high)
    text = painters[protocol](opaque, options.replace) .. text
    text = options.replace and "\27[H" .. text:gsub("\n$", "\27[K\n") or text
  end
  local file = options.file or io.stdout
  file:write(text)
  file:flush()
end

---@param subject umbra.Recipe
---@param image umbra.Image
---@param options umbra.ShowOptions
local function run_and_draw(subject, image, options)
  local cb = subject.context:schedule_and_wait(function(cb) subject:encode(cb, { dst = image }) end)
  local stats = cb:stats()
  cb:close()
  local function counted(count, noun) return ("%d %s%s"):format(count, noun, count == 1 and "" or "es") end
  local kind = subject.width and "recipe" or "unsized recipe, shown at"
  draw(image, options, ("%s %d x %d %s"):format(kind, image.width, image.height, image.format),
    (", %s in %s, %.2f ms on the GPU"):format(counted(stats.passes, "pass"), counted(stats.dispatches, "dispatch"),
      stats.gpu_ms or 0))
end

---@param subject umbra.Image|umbra.Recipe
---@param options? umbra.ShowOptions
function preview.show(subject, options)
  if check.picture.test(subject) and (subject.depth or subject.cube) and not tostring(subject):find "^transient" then
    local whole = native.class_of(subject) == "recipe" and subject:render() or subject
    local flat = (whole.cube and whole:from_cube() or whole:slice(math.floor(whole.depth / 2))):render()
    local label = tostring(whole) .. (whole.cube and ", as a panorama" or ", its middle slice")
    return draw(flat, check.options("show", options, rules), label, "")
  end
  if native.class_of(subject) ~= "recipe" then
    check.receiver(subject, "image")
    if tostring(subject):find "^transient" then
      check.fail "show: a transient has no pixels outside its command buffer; give its pass a 'dst'"
    end
    return draw(subject --[[@as umbra.Image]], check.options("show", options, rules), tostring(subject), "")
  end
  local chosen = check.options("show", options, rules)
  local size = not subject.width and (chosen.size or UNSIZED) or {}
  local image = subject:matching { width = size[1], height = size[2] }
  local shown, problem = pcall(run_and_draw, subject, image, chosen)
  image:close()
  if not shown then
    error(problem, 0)
  end
end

return preview
