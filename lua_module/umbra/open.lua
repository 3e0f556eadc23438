-- Opens a context, for `umbra.context` and `umbra.love.context`.
local check = require "umbra.check"
local native = require "umbra.native"

local open = {}

local context_rules = {
  device = check.either(check.whole(1, 2 ^ 31), check.text),
  budget = check.whole(1, 2 ^ 53),
  validate = check.boolean,
  realtime = check.boolean,
  cache = check.text,
  compile_threads = check.whole(0, 2 ^ 16),
  read = check.callback,
}

---@class umbra.ContextOptions
---@field device? integer|string
---@field budget? integer the most bytes of GPU memory to hold
---@field validate? boolean
---@field realtime? boolean once a chain has run, no change of its numbers or sizes waits for a compiler
---@field cache? string a folder for compiled shaders
---@field compile_threads? integer
---@field read? fun(path: string): string?, string? replaces the disk: returns a file's bytes, or nil and a message

---@param options? umbra.ContextOptions
---@param opengl_loader? umbra.Pointer if given, the context prefers the device of the current OpenGL context
---@return umbra.Context
function open.context(options, opengl_loader)
  local chosen = check.options("context", options, context_rules)
  local lent = native.lent_context()
  if lent then
    return lent
  end
  local gpu = native.context_create(chosen.device, chosen.budget, chosen.validate, chosen.realtime, chosen.cache,
    chosen.compile_threads, opengl_loader)
  if chosen.read then
    native.context_set_reader(gpu, chosen.read)
  end
  return gpu
end

return open
