-- What the prompt, scripts and batches all start with.
local system = require "cli.system"
local umbra = require "umbra"

local session = { is_realtime = false }

---@type umbra.Context?
local gpu
local open_context = umbra.context

---Opened on first use, so that a script with a context of its own pays for one only.
---@return umbra.Context
function session.gpu()
  gpu = gpu or open_context { realtime = session.is_realtime }
  return gpu
end

---@param context umbra.Context takes the place of the one that it would open
function session.use(context)
  gpu = context
end

---A table of globals, with `gpu` in it.
---@param globals table
---@param find? fun(name: any): any gives the other names that it lacks
---@return table globals
function session.furnish(globals, find)
  return setmetatable(globals, {
    __index = function(_, name)
      if name == "gpu" then
        return session.gpu()
      end
      return find and find(name)
    end,
  })
end

---Lets a script require the modules beside it.
---@param path string
function session.search_beside(path)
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
function session.usual_jobs()
  return math.max(1, math.min(system.processors(), 32))
end

---Ends the command, with the exit status of a mistake in how it was called.
---@param format string
---@param ... any
function session.misuse(format, ...)
  error({ misuse = format:format(...) }, 0)
end

return session
