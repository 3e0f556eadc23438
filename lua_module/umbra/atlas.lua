-- `gpu:atlas`: packs images into one sheet.
local check = require "umbra.check"

local atlas = {}

---Shelf packing: places the rectangles in rows, tallest first, in a sheet that is about as wide as it is tall.
---@param sizes integer[][]
---@param padding integer pixels around each rectangle
---@return integer[][] boxes {x, y, width, height}, in the order given
---@return integer[] size
function atlas.pack(sizes, padding)
  local order, area, width = {}, 0, 1
  for i, size in ipairs(sizes) do
    order[i], area = i, area + (size[1] + 2 * padding) * (size[2] + 2 * padding)
    width = math.max(width, size[1] + 2 * padding)
  end
  table.sort(order, function(a, b) return sizes[a][2] > sizes[b][2] or sizes[a][2] == sizes[b][2] and a < b end)
  width = math.max(width, math.ceil(math.sqrt(1.1 * area)))
  local boxes, x, y, right, bottom = {}, 0, 0, 1, 1
  for _, i in ipairs(order) do
    local across, down = sizes[i][1] + 2 * padding, sizes[i][2] + 2 * padding
    if x + across > width then
      x, y = 0, bottom
    end
    boxes[i] = { x + padding, y + padding, sizes[i][1], sizes[i][2] }
    x, right, bottom = x + across, math.max(right, x + across), math.max(bottom, y + down)
  end
  return boxes, { right, bottom }
end

local rules = { padding = check.whole(0, 4096), bleed = check.boolean, format = check.text }

---The RGBA format with the fewest bits that holds both formats without loss. Two equal formats stay as they are.
---@param a umbra.Format?
---@param b umbra.Format
---@return umbra.Format
local function common_format(a, b)
  if a == nil or a == b then
    return b
  end
  local both = a .. " " .. b .. " "
  if both:find "32" or both:find "16f" and both:find "16 " then
    return "rgba32f"
  end
  return both:find "16f" and "rgba16f" or both:find "16" and "rgba16" or "rgba8"
end

---Packs a list of images, or a table of them by name. Returns the sheet, and each image's {x, y, width, height} under
---that image's key.
---@generic K
---@param gpu umbra.Context
---@param images table<K, umbra.Image|umbra.Recipe>
---@param options? { padding?: integer, bleed?: boolean, format?: umbra.Format }
---@return umbra.Image sheet
---@return table<K, integer[]> boxes
function atlas.create(gpu, images, options)
  check.receiver(gpu, "context")
  local chosen, keys, sizes, format = check.options("atlas", options, rules), {}, {}, nil
  for key in next, check.value("atlas", "images", images, check.table) do
    keys[#keys + 1] = check.value("atlas", "a key", key, check.either(check.whole(1, 2 ^ 31), check.string))
  end
  table.sort(keys, function(a, b) return type(a) < type(b) or type(a) == type(b) and a < b end)
  for i, key in ipairs(keys) do
    local image = check.value("atlas", ("images[%s]"):format(key), images[key], check.picture)
    if not image.width then
      check.fail("atlas: 'images[%s]' has no size: add `size = {width, height}`", key)
    end
    sizes[i], format = { image.width, image.height }, common_format(format, image.format)
  end
  if not format then
    check.fail "atlas: 'images' is empty"
  end
  local packed, size = atlas.pack(sizes, chosen.padding or 2)
  local sheet, boxes = gpu:image { width = size[1], height = size[2], format = chosen.format or format }, {}
  gpu:schedule(function(cb)
    for i, key in ipairs(keys) do
      boxes[key] = packed[i]
      cb:copy { src = images[key], dst = sheet, to = { packed[i][1], packed[i][2] } }
    end
    if chosen.bleed ~= false and sheet.format:find "^rgba" then
      sheet:bleed():encode(cb, { dst = sheet })
    end
  end):close()
  return sheet, boxes
end

return atlas
