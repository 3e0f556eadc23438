-- The state that all commands share: the GPU context, Ctrl-C, and usage errors.
local system = require "cli.system"
local umbra = require "umbra"

local session = { is_realtime = false }

---@type umbra.Context?
local gpu
local open_context = umbra.context

---The command's context. It is opened on first use, so that a script which opens its own does not pay for two.
---@return umbra.Context
function session.gpu()
  gpu = gpu or open_context { realtime = session.is_realtime }
  return gpu
end

---@param context umbra.Context what `session.gpu` returns from now on
function session.use(context)
  gpu = context
end

---Gives a table of globals a `gpu`, which opens the context when it is first read.
---@param globals table
---@param find? fun(name: any): any looks up any other name that is not in the table
---@return table globals
function session.add_gpu_global(globals, find)
  return setmetatable(globals, {
    __index = function(_, name)
      if name == "gpu" then
        return session.gpu()
      end
      return find and find(name)
    end,
  })
end

---Lets a script `require` the modules in its own folder.
---@param path string
function session.add_module_path(path)
  local folder = path:match "^([^;?]*/)[^/]*$"
  package.path = folder and ("%s;%s?.lua;%s?/init.lua"):format(package.path, folder, folder) or package.path
end

local was_interrupted = false

---@return boolean whether Ctrl-C has been pressed, since system.catch_interrupts
function session.was_interrupted()
  was_interrupted = system.take_interrupt() or was_interrupted
  return was_interrupted
end

function session.stop_if_interrupted()
  if session.was_interrupted() then
    error("interrupted", 0)
  end
end

---@return integer how many files to work on at once
function session.default_jobs()
  return math.max(1, math.min(system.processors(), 32))
end

---Ends the command with a message about a mistake in its arguments, and the exit status 2.
---@param format string
---@param ... any
function session.usage_error(format, ...)
  error({ usage_error = format:format(...) }, 0)
end

return session
