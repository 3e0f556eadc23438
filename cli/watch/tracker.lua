-- Records the files that a watched script reads, and detects when one of them is saved.
local session = require "cli.common.session"
local system = require "cli.system"
local umbra = require "umbra"

local tracker = {}

---The version of each file when it was read, by path.
---@type table<string, string>
local versions = {}

---The pictures and modules that this run loaded, and the contexts whose closing has been put off.
---@type string[], string[], (fun())[]
local pictures, modules, closers = {}, {}, {}

---@param path string
---@return string
local function version_of(path)
  return (system.stat(path) or { version = "missing" }).version
end

---@param path any ignored unless it is a valid path
function tracker.add(path)
  if type(path) == "string" and not path:find "\0" then
    versions[path] = versions[path] or version_of(path)
  end
end

---@return boolean
function tracker.has_changed()
  for path, version in pairs(versions) do
    if version_of(path) ~= version then
      return true
    end
  end
  return false
end

---Wraps `gpu:kernel`, to record a kernel's source files and includes.
---@param make function
---@return function
local function tracking_kernels(make)
  return function(gpu, what)
    for _, key in ipairs(type(what) == "table" and { "file", "vertex", "fragment", "common" } or {}) do
      local given = what[key]
      local is_source = key ~= "file" and type(given) == "string" and given:find "{"
      tracker.add(type(given) == "table" and given.file or not is_source and given)
    end
    local kernel = make(gpu, what)
    for _, path in ipairs(kernel.files) do
      tracker.add(path)
    end
    return kernel
  end
end

---Wraps `gpu:close` so that it takes effect only at the next run. A script may close its context as it ends, before the
---image that it returns has been drawn.
---@param close function
---@return function
local function closing_later(close)
  return function(gpu)
    gpu:finish()
    closers[#closers + 1] = gpu ~= session.gpu() and function() close(gpu) end or nil
  end
end

---@param read function whose first argument is a path
---@return function
local function tracking_path(read)
  return function(path, ...)
    tracker.add(path)
    return read(path, ...)
  end
end

---Wraps each of the ways in which a script reads a file.
function tracker.install()
  local metatable, open_context, search = getmetatable(session.gpu()), umbra.context, package.searchers[2]
  local index, gpu = metatable.__index, session.gpu()
  local methods = {
    kernel = tracking_kernels(gpu.kernel),
    close = closing_later(gpu.close),
  }
  for _, name in ipairs { "load", "open", "frames" } do
    methods[name] = function(self, path, ...)
      pictures[#pictures + 1] = path
      return index(self, name)(self, path, ...)
    end
  end
  metatable.__index = function(self, key) return methods[key] or index(self, key) end
  metatable.__close = methods.close
  -- Every run shares one context, so that kernels stay compiled.
  rawset(umbra, "context", function(options) return options == nil and gpu or open_context(options) end)
  _G.dofile, _G.loadfile = tracking_path(dofile), tracking_path(loadfile)
  package.searchers[2] = function(name)
    local path = package.searchpath(name, package.path)
    tracker.add(path)
    modules[#modules + 1] = path and name
    return search(name)
  end
end

---Starts a run: unloads the modules of the previous run, and closes its contexts.
---@return table<string, string> earlier the files of the previous run
function tracker.begin()
  for _, name in ipairs(modules) do
    package.loaded[name] = nil
  end
  for _, close in ipairs(closers) do
    close()
  end
  local earlier = versions
  versions, pictures, modules, closers = {}, {}, {}, {}
  return earlier
end

---Ends a run.
---@param earlier table<string, string>
---@param problem string? what the run failed with
function tracker.conclude(earlier, problem)
  -- Pictures are recorded only now, because a script may save over a picture that it loaded.
  for _, path in ipairs(pictures) do
    tracker.add(path)
  end
  if problem then
    -- The run stopped before it had read all its files, and a kernel that fails to compile lists no includes. So keep
    -- watching the previous run's files, and any file that the error names.
    for path in pairs(earlier) do
      tracker.add(path)
    end
    for line in problem:gmatch "[^\n]+" do
      for path in line:gmatch "%s*(..-):%d+:" do
        tracker.add(path)
      end
    end
  end
end

return tracker
