-- Command buffers, and the queue of their handlers.
local check = require "umbra.check"
local class = require "umbra.class"
local native = require "umbra.native"
local recipe = require "umbra.recipe"

local command_buffer = {}

---@alias umbra.Handler fun(cb: umbra.CommandBuffer, err: string?)

---A list of passes, committed once.
---@class umbra.CommandBuffer
---@field context umbra.Context
---@field copy fun(self: umbra.CommandBuffer, args: table): umbra.Image|umbra.Buffer
---@field fill fun(self: umbra.CommandBuffer, args: table): umbra.Buffer
---@field prepare fun(self: umbra.CommandBuffer): umbra.CommandBuffer
---@field explain fun(self: umbra.CommandBuffer): string
---@field stats fun(self: umbra.CommandBuffer): table<string, number>
local CommandBuffer = {
  copy = native.cb_copy,
  fill = native.cb_fill,
  prepare = native.cb_prepare,
  explain = native.cb_explain,
  stats = native.cb_stats,
}

---Until the commit.
---@type table<umbra.CommandBuffer, umbra.Handler[]>
local handlers_of = setmetatable({}, { __mode = "k" })

---The last entry of the queue that is not later than the buffer.
---@type table<umbra.CommandBuffer, integer>
local place_of = setmetatable({}, { __mode = "k" })

---@param object any of a context
---@return table queue of `{cb, watcher, handlers, started}`, from `first` to `last`
local function queue_of(object)
  local state = native.state_of(object)
  state.queue = state.queue or { first = 1, last = 0 }
  return state.queue
end

---Runs the handlers that are due. Each is taken off first, as it may raise or come back in here.
---@param object any of the context
---@param last? integer the entry to stop after
---@return boolean ran
function command_buffer.run_handlers(object, last)
  local queue, ran = queue_of(object), false
  while queue.first <= (last or queue.last) do
    local entry = queue[queue.first]
    local done, problem = native.cb_wait(entry.watcher, 0)
    if not done then
      break
    end
    entry.started = entry.started + 1
    local handler = entry.handlers[entry.started]
    if entry.started == #entry.handlers then
      queue[queue.first], queue.first = nil, queue.first + 1
      native.close(entry.watcher)
    end
    ran = true
    handler(entry.cb, problem)
  end
  return ran
end

---@param gpu umbra.Context
---@param options? { fuse?: boolean }
---@return umbra.CommandBuffer
function command_buffer.create(gpu, options)
  check.receiver(gpu, "context")
  return native.cb_create(gpu, check.options("command_buffer", options, { fuse = check.boolean }).fuse == false)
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

---@return umbra.CommandBuffer
function CommandBuffer:commit()
  native.cb_commit(self)
  recipe.forget(self)
  local queue = queue_of(self)
  if handlers_of[self] then
    queue[queue.last + 1] = { cb = self, watcher = native.cb_share(self), handlers = handlers_of[self], started = 0 }
    queue.last, handlers_of[self] = queue.last + 1, nil
  end
  place_of[self] = queue.first <= queue.last and queue.last or nil
  return self
end

---Committed work and its handlers still run.
function CommandBuffer:close()
  native.close(self)
  recipe.forget(self)
  handlers_of[self] = nil
end

local duration = check.rule("0 or more", function(value) return type(value) == "number" and value >= 0 end)

---Runs the handlers that are due, and raises if the work failed. It leaves those of later buffers,
---or a handler that waits for its own buffer would be overtaken by them.
---@param seconds? number for ever by default
---@return boolean done false on a time-out
function CommandBuffer:wait(seconds)
  local limit = seconds == nil and math.huge or check.value("wait", "seconds", seconds, duration)
  local done, problem = native.cb_wait(self, limit)
  command_buffer.run_handlers(self, place_of[self] or 0)
  if problem then
    native.raise(problem)
  end
  return done
end

---As `wait(0)`, but false before the commit.
---@return boolean
function CommandBuffer:done()
  return native.cb_wait(self, 0) ~= nil and CommandBuffer.wait(self, 0)
end

---The image as it is at this point, in a buffer that reads without waiting once this one is done.
---@param image umbra.Image|umbra.Recipe
---@return umbra.Buffer
function CommandBuffer:read(image)
  if not recipe.is(image) then
    return native.cb_read(self, image)
  end
  check.receiver(self, "command buffer")
  local rendered = recipe.encode(image, self, { dst = recipe.new_target(image, "read") })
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
