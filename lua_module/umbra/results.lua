-- Kernels whose result is numbers and not pixels, such as `histogram`. In a chain they run at once, and return a table.
local check = require "umbra.check"
local native = require "umbra.native"

local results = {}

local BARS, COLUMNS, ROWS = { [0] = " ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█" }, 64, 3

---@param name string
---@param counts integer[]
---@return string
local function chart(name, counts)
  local sums, lines, most = {}, {}, 1
  for level, count in ipairs(counts) do
    local column = math.ceil(level * COLUMNS / #counts)
    sums[column] = (sums[column] or 0) + count
    most = math.max(most, sums[column])
  end
  for row = 1, ROWS do
    local line = { row == ROWS and name .. " " or "  " }
    for column, sum in ipairs(sums) do
      line[column + 1] = BARS[math.min(math.max(math.ceil(8 * ROWS * sum / most) - 8 * (ROWS - row), 0), 8)]
    end
    lines[row] = table.concat(line) .. (row == 1 and (" %.0f"):format(most) or "")
  end
  return table.concat(lines, "\n")
end

---@param histogram table<string, integer[]>
---@return string
local function draw(histogram)
  local charts = {}
  for i, name in ipairs { "r", "g", "b", "a" } do
    charts[i] = chart(name, histogram[name])
  end
  return table.concat(charts, "\n") .. ("\n  %-31s%-30s255"):format("0", "128")
end

---@param data string
---@param offset integer
---@param fields table[]
---@param first integer the index of the first field to read
---@return table record, integer offset
local function read_record(data, offset, fields, first)
  local record = {}
  for i = first, #fields do
    local field = fields[i]
    local numbers = native.unpack_words(data:sub(offset + 1, offset + 4 * field.count), field.is_unsigned)
    record[field.name], offset = field.count == 1 and numbers[1] or numbers, offset + 4 * field.count
  end
  return record, offset
end

---Reads a result whose first field is `count`. That many records of the other fields follow, or fewer if the buffer was
---too small.
---@param data string
---@param fields table[]
---@return table[] list, integer count
local function read_list(data, fields)
  local list, count, offset = {}, native.unpack_words(data:sub(1, 4), true)[1], 4
  while #list < count and offset < #data do
    list[#list + 1], offset = read_record(data, offset, fields, 2)
  end
  return list, count
end

---Runs a composite that could not be chained as a recipe. It is valid only if it returns a buffer.
---@param gpu umbra.Context
---@param kernel umbra.Kernel
---@param args table
---@return umbra.Buffer
local function run_composite(gpu, kernel, args)
  local cb = gpu:command_buffer()
  local result = kernel:encode(cb, args)
  if native.class_of(result) ~= "buffer" then
    cb:close()
    check.fail(result and "%s: it writes to images or buffers, so it needs a `shape` function to be chained"
      or "%s: it returns no image, so it cannot be chained", kernel.name)
  end
  cb:commit():close()
  return result
end

---@param kernel umbra.Kernel
---@param args table
---@return integer? layers if the kernel returns numbers, the layer count of the first stack among the arguments
function results.measures_layers(kernel, args)
  for _, key in ipairs(kernel.returns == "buffer" and check.sorted_keys(args) or {}) do
    if check.picture.test(args[key]) and args[key].layer_count then
      return args[key].layer_count
    end
  end
end

---@param gpu umbra.Context
---@param kernel umbra.Kernel
---@param args table
---@param count integer
---@return table[]
local function for_each_layer(gpu, kernel, args, count)
  local stacks, list = {}, {}
  for key, value in pairs(args) do
    if check.picture.test(value) and value.layer_count then
      if value.layer_count ~= count then
        check.fail("%s: '%s' has %d layers, but another argument has %d", kernel.name, key, value.layer_count, count)
      end
      stacks[key] = native.class_of(value) == "recipe"
        and value:render { format = value.format == "r32f" and "r32f" or "rgba32f" } or value
    end
  end
  for layer = 0, count - 1 do
    local flat = {}
    for key, value in pairs(args) do
      flat[key] = stacks[key] and stacks[key]:layer(layer) or value
    end
    list[layer + 1] = results.compute(gpu, kernel, flat)
  end
  return list
end

---Runs the kernel, and decodes its buffer by the fields that it declares. For a stack, it returns a list with one
---result for each layer.
---@param gpu umbra.Context
---@param kernel umbra.Kernel
---@param args table
---@return table|umbra.Buffer
function results.compute(gpu, kernel, args)
  local fields = kernel.fields
  local layers = results.measures_layers(kernel, args)
  if layers then
    return for_each_layer(gpu, kernel, args, layers)
  end
  local buffer = (native.class_of(kernel) and native.kernel_measure or run_composite)(gpu, kernel, args)
  if #fields == 0 then
    return buffer
  end
  local data = buffer:read()
  buffer:close()
  if fields[1].name ~= "count" then
    local record = read_record(data, 0, fields, 1)
    return kernel.name == "histogram" and setmetatable(record, { __tostring = draw }) or record
  end
  local list, count = read_list(data, fields)
  if #list == count or args.limit then
    return list
  end
  -- The buffer was too small, so run it again with room for every record.
  args.limit = count
  return results.compute(gpu, kernel, args)
end

return results
