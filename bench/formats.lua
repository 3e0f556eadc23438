-- The commonest operations on masks, bytes and floats, beside NPP. bench/peers/npp_formats.cu has the same rows.
local make_inputs = require "bench.inputs"
local timing = require "bench.timing"
local tools = require "bench.tools"

local FORMATS = { "r8", "r32f", "rgba8", "rgba32f" }

---A peer further than this from umbra, in 8-bit levels on average, did other work.
local MOST_DIFFERENCE, COMPARED_SIDE = 1.5, 1024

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

---With a picture, NPP filters that and writes its results. With none, it times its rows on noise of that side.
---@param folder string
---@param side integer
---@param format string
---@param image? umbra.Image
---@return table<string, { ms: number, file: string }> by row
local function run_npp(folder, side, format, image)
  local npp, results = tools.peer "npp_formats", {}
  if npp then
    local path = image and tools.write(folder .. "/image.raw", image:read())
    local output = tools.output_of(tools.command(npp, path and folder or "", side, format))
    for name, ms, file in output:gmatch "(%S+)\t%S+\t(%S+)\t(%S+)\n" do
      results[name] = { ms = tonumber(ms), file = folder .. "/" .. file }
    end
  end
  return results
end

---@param gpu umbra.Context
---@param side integer
---@param format string
---@return umbra.Image image, umbra.Image quarter
local function pictures(gpu, side, format)
  local source <close> = make_inputs(gpu, { side, side }).image
  local image = (format:find "^rgba" and source or source:channel "g"):render { format = format }
  return image, image:crop({ 0, 0 }, { side // 2, side // 2 }):render { format = format }
end

---@param gpu umbra.Context
---@param folder string
---@param format string
---@return table<string, number> levels by row
local function differences(gpu, folder, format)
  local image, quarter = pictures(gpu, COMPARED_SIDE, format)
  local peer, levels = run_npp(folder, COMPARED_SIDE, format, image), {}
  for _, row in ipairs(ROWS) do
    if peer[row[1]] then
      local ours <close> = row[2](image, quarter):render { format = format }
      local theirs <close> = ours:matching { data = tools.read(peer[row[1]].file) }
      levels[row[1]] = difference(row[1], ours, theirs)
    end
  end
  return levels
end

---@param gpu umbra.Context
---@param folder string
---@param is_alone boolean
return function(gpu, folder, is_alone)
  local side = gpu.device.type == "cpu" and COMPARED_SIDE or 8192
  print(("%d x %d\n%-8s %-16s %8s %8s %8s"):format(side, side, "format", "workload", "ms", "NPP", "off by"))
  for _, format in ipairs(FORMATS) do
    local levels = is_alone and {} or differences(gpu, folder, format)
    local peer = is_alone and {} or run_npp(folder, side, format)
    local image, quarter = pictures(gpu, side, format)
    for _, row in ipairs(ROWS) do
      local name = row[1]
      local workload = { format = format, build = function() return row[2](image, quarter) end }
      local ms, _ <close> = timing.of(workload, { gpu = gpu, image = image })
      print(("%-8s %-16s %8.3f %s"):format(format, name, ms, not levels[name] and "" or ("%8.3f %8.2f%s"):format(
        peer[name].ms, levels[name], levels[name] > MOST_DIFFERENCE and " DISAGREES" or "")))
    end
    image:close()
    quarter:close()
  end
end
