-- The commonest operations on masks, bytes and floats, beside NPP. bench/peers/npp_formats.cu has the same rows.
local make_inputs = require "bench.inputs"
local timing = require "bench.timing"
local tools = require "bench.tools"

local FORMATS = { "r8", "r32f", "rgba8", "rgba32f" }

---A peer further than this from umbra, in 8-bit levels on average, did other work.
local MOST_DIFFERENCE = 1.5

local weights = {}
for i = 1, 25 do
  weights[i] = (1 + i % 4) / 61
end

---Each row is a name and a function of the picture and its top left quarter.
---@type [string, fun(image: umbra.Image, quarter: umbra.Image): umbra.Recipe][]
local ROWS = {
  { "copy", function(image) return image:brightness() end },
  { "box_blur-1", function(image) return image:box_blur(1) end },
  { "dilate-1", function(image) return image:dilate(1) end },
  { "sobel", function(image) return image:sobel "y":multiply(4) end },
  { "convolve-5", function(image) return image:convolve { weights = weights } end },
  { "enlarge-lanczos", function(_, quarter) return quarter:resize { scale = 2 } end },
  { "enlarge-linear", function(_, quarter) return quarter:resize { scale = 2, filter = "linear" } end },
  { "rotate-30", function(image) return image:rotate { 30, size = { image.width, image.height } } end },
  { "halve", function(image) return image:resize { scale = 0.5 } end },
  { "shrink-0.37", function(image) return image:resize { scale = 0.37 } end },
  { "blur-32", function(image) return image:blur(32) end },
}

---NPP puts the centres of resampled pixels elsewhere, so those rows compare the means of blocks.
---@param name string
---@param ours umbra.Image
---@param theirs umbra.Image
---@return number levels
local function difference(name, ours, theirs)
  local scale = (name:find "enlarge" or name:find "rotate") and 1 / 32 or 1
  local function prepared(image) return image:resize { scale = scale, filter = "area", alpha = "data" } end
  local mean = (prepared(ours):subtract(prepared(theirs)):abs():measure() --[[@as table]]).mean
  return 255 * math.max(mean[1], mean[2], mean[3])
end

---@param image umbra.Image
---@param folder string
---@return table<string, { ms: number, file: string }> by row
local function run_npp(image, folder)
  local npp, results = tools.peer "npp_formats", {}
  if npp then
    tools.write(folder .. "/image.raw", image:read())
    local output = tools.output_of(tools.command(npp, folder, image.width, image.format))
    for name, ms, file in output:gmatch "(%S+)\t%S+\t(%S+)\t(%S+)\n" do
      results[name] = { ms = tonumber(ms), file = folder .. "/" .. file }
    end
  end
  return results
end

---@param gpu umbra.Context
---@param folder string
---@param is_alone boolean
return function(gpu, folder, is_alone)
  local side, cells = gpu.device.type == "cpu" and 1024 or 8192, {}
  local source = make_inputs(gpu, { side, side }).image
  for _, format in ipairs(FORMATS) do
    local image <close> = (format:find "^rgba" and source or source:channel "g"):render { format = format }
    local quarter <close> = image:crop({ 0, 0 }, { side // 2, side // 2 }):render { format = format }
    local peer = is_alone and {} or run_npp(image, folder)
    for i, row in ipairs(ROWS) do
      local workload = { format = format, build = function() return row[2](image, quarter) end }
      local ms, result = timing.of(workload, { gpu = gpu, image = image })
      local ours <close>, npp, note = assert(result), peer[row[1]], ""
      if npp then
        local theirs <close> = ours:matching { data = tools.read(npp.file) }
        local levels = difference(row[1], ours, theirs)
        os.remove(npp.file)
        note = ("%.3f%s"):format(npp.ms, levels > MOST_DIFFERENCE and (" DISAGREES by %.1f"):format(levels) or "")
      end
      cells[i] = ("%s %8.3f %-6s"):format(cells[i] or ("%-16s"):format(row[1]), ms, note)
    end
  end
  print(("ms at %d x %d, umbra and NPP: %s"):format(side, side, table.concat(FORMATS, ", ")))
  print(table.concat(cells, "\n"))
end
