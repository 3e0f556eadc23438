-- What the benchmarks share.
local tools = {}

---@type fun(): number the wall clock, in milliseconds
tools.now = require "bench_clock"

---The median of five, after one to warm up.
---@param measure fun(): number
---@return number
function tools.median(measure)
  local values = {}
  measure()
  for i = 1, 5 do
    values[i] = measure()
  end
  table.sort(values)
  return values[3]
end

---@param action function
---@return number milliseconds
function tools.time(action)
  local start = tools.now()
  action()
  return tools.now() - start
end

---@param ... string|number
---@return string command with each word quoted for the shell
function tools.command(...)
  local words = {}
  for i, word in ipairs { ... } do
    words[i] = "'" .. tostring(word):gsub("'", [['\'']]) .. "'"
  end
  return table.concat(words, " ")
end

---@param command string
---@return string output
function tools.output_of(command)
  local pipe = assert(io.popen(command))
  local output = pipe:read "a"
  assert(pipe:close(), "failed: " .. command)
  return output
end

---@param path string
---@return string?
function tools.read(path)
  local file <close> = io.open(path, "rb")
  return file and file:read "a"
end

---@param path string
---@param bytes string
---@return string path
function tools.write(path, bytes)
  local file <close> = assert(io.open(path, "wb"))
  assert(file:write(bytes))
  return path
end

---The path of a native peer, if it was built.
---@param name string
---@return string?
function tools.peer(name)
  local path = ("%s/bin/peer_%s"):format(os.getenv "UMBRA_BUILD", name)
  local file <close> = io.open(path)
  return file and path
end

---The mean difference, in the channel that differs most: in 8-bit levels, or pixels of distance.
---@param ours umbra.Image
---@param theirs umbra.Image
---@return number
function tools.difference(ours, theirs)
  local mean = (ours:subtract(theirs):abs():measure() --[[@as table]]).mean
  return math.max(mean[1], mean[2], mean[3]) * (ours.format == "rgba8" and 255 or 1)
end

---The eight passes that every benchmark calls `grade`.
---@param image umbra.Image|umbra.Recipe
---@return umbra.Recipe
function tools.grade(image)
  local k = 141 / 128
  return image:brightness(k):contrast(k):saturation(k):gamma(k):vignette(0.5, 0.3, 0.9):invert()
    :tint { 1, 0.9, 0.8 }:brightness(k)
end

return tools
