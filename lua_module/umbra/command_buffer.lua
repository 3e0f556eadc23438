-- Command buffers and their handlers.
local chain = require "umbra.chain"
local check = require "umbra.check"
local class = require "umbra.class"
local native = require "umbra.native"

local command_buffer = {}

---@alias umbra.Handler fun(cb: umbra.CommandBuffer, err: string?)

---A list of passes, committed once.
---@class umbra.CommandBuffer
---@field context umbra.Context
---@field copy fun(self: umbra.CommandBuffer, args: table): umbra.Image|umbra.Buffer
---@field fill fun(self: umbra.CommandBuffer, args: table): umbra.Buffer
---@field ready fun(self: umbra.CommandBuffer): boolean whether all of its shaders are compiled
---@field explain fun(self: umbra.CommandBuffer): string
---@field stats fun(self: umbra.CommandBuffer): table<string, number>
local CommandBuffer = {
  copy = native.cb_copy,
  fill = native.cb_fill,
  ready = native.cb_ready,
  explain = native.cb_explain,
  stats = native.cb_stats,
}

---The handlers of each command buffer that has not been committed yet.
---@type table<umbra.CommandBuffer, umbra.Handler[]>
local handlers_of = setmetatable({}, { __mode = "k" })

---Moves a command buffer's handlers to its context, which keeps them alive and runs them once the work has finished.
---@param cb umbra.CommandBuffer
local function queue_handlers(cb)
  if handlers_of[cb] then
    local state = native.state_of(cb)
    state.waiting = state.waiting or {}
    local key, watcher = native.cb_watch(cb)
    state.waiting[key] = { cb = cb, watcher = watcher, handlers = handlers_of[cb], started = 0 }
    handlers_of[cb] = nil
  end
end
-- umbra_lua_check_command_buffer calls this too, for a command buffer that the host program commits.
native.metatables["command buffer"].queue_handlers = queue_handlers

---Runs the handlers of finished work. Each handler is marked as started before it is called, because it may raise an
---error or call this function again.
---@param object any the context, or the last command buffer to consider
---@return boolean ran
function command_buffer.run_handlers(object)
  local waiting, ran = native.state_of(object).waiting, false
  while waiting do
    local key = native.first_finished(object)
    if not key then
      break
    end
    local entry = waiting[key]
    local _, problem = native.cb_wait(entry.watcher, 0)
    entry.started, ran = entry.started + 1, true
    if entry.started == #entry.handlers then
      waiting[key] = nil
      native.close(entry.watcher)
    end
    entry.handlers[entry.started](entry.cb, problem)
  end
  return ran
end

---@param gpu umbra.Context
---@param options? { fuse?: boolean, profile?: boolean }
---@return umbra.CommandBuffer
function command_buffer.create(gpu, options)
  check.receiver(gpu, "context")
  local chosen = check.options("command_buffer", options, { fuse = check.boolean, profile = check.boolean })
  return native.cb_create(gpu, chosen.fuse == false, chosen.profile)
end

---Runs `handler` once the work has finished or failed, in a later poll, done, wait, finish or close.
---@param handler umbra.Handler
---@return umbra.CommandBuffer
function CommandBuffer:on_complete(handler)
  if native.cb_wait(self, 0) ~= nil then
    check.fail "on_complete: the command buffer is already committed"
  end
  local handlers = handlers_of[self] or {}
  handlers[#handlers + 1] = check.value("on_complete", "handler", handler, check.callback)
  handlers_of[self] = handlers
  return self
end

---Compiles every shader that a commit would need. With `wait = false`, other threads compile them, and `ready` tells
---when they are done.
---@param options? { wait?: boolean }
---@return umbra.CommandBuffer
function CommandBuffer:prepare(options)
  if check.options("prepare", options, { wait = check.boolean }).wait == false then
    native.cb_ready(self)
  else
    native.cb_prepare(self)
  end
  return self
end

---@return umbra.CommandBuffer
function CommandBuffer:commit()
  native.cb_commit(self)
  queue_handlers(self)
  return self
end

---Releases the command buffer. If it has been committed, its work and its handlers still run.
function CommandBuffer:close()
  native.close(self)
  handlers_of[self] = nil
end

local duration = check.rule("0 or more", function(value) return type(value) == "number" and value >= 0 end)

---Waits for the work, runs the handlers of this buffer and earlier ones, and raises an error if the work failed. It
---does not run the handlers of later buffers. If it did, they would overtake a handler that waits for its own buffer.
---@param seconds? number no limit by default
---@return boolean done false on a time-out
function CommandBuffer:wait(seconds)
  local limit = seconds == nil and math.huge or check.value("wait", "seconds", seconds, duration)
  local done, problem = native.cb_wait(self, limit)
  command_buffer.run_handlers(self)
  if problem then
    native.raise(problem)
  end
  return done
end

---The same as `wait(0)`, except that it returns false before the commit.
---@return boolean
function CommandBuffer:done()
  return native.cb_wait(self, 0) ~= nil and CommandBuffer.wait(self, 0)
end

---Adds a copy of the image, as it is at this point, into a new buffer. Once the command buffer is done, reading that
---buffer does not wait.
---@param image umbra.Image|umbra.Recipe
---@return umbra.Buffer
function CommandBuffer:read(image)
  if native.class_of(image) ~= "recipe" then
    return native.cb_read(self, image)
  end
  check.receiver(self, "command buffer")
  local target = chain.new_target(image --[[@as umbra.Recipe]], "read", {})
  local rendered = native.recipe_encode(image, self, { dst = target })
  local buffer = native.cb_read(self, rendered)
  native.close(rendered)
  return buffer
end

class.define("command buffer", {
  methods = CommandBuffer,
  properties = { context = function(self) return native.state_of(self).gpu end },
  describe = function(self)
    local done, problem = native.cb_wait(self, 0)
    local known, stats = pcall(native.cb_stats, self)
    local stage = done == nil and "encoding" or problem and "failed" or done and "done" or "in flight"
    return ("command buffer (%s%s)"):format(known and ("%d passes, "):format(stats.passes) or "", stage)
  end,
})

return command_buffer
