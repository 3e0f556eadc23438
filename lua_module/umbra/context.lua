-- The methods of a context.
local atlas = require "umbra.atlas"
local chain = require "umbra.chain"
local check = require "umbra.check"
local class = require "umbra.class"
local command_buffer = require "umbra.command_buffer"
local files = require "umbra.files"
local font = require "umbra.font"
local kernel = require "umbra.kernel"
local native = require "umbra.native"
local video = require "umbra.video"

---@class umbra.Device
---@field number integer
---@field name string
---@field driver string
---@field type "discrete"|"integrated"|"virtual"|"cpu"|"other"
---@field memory_bytes integer
---@field max_image_size integer

---A device, a queue and a kernel library.
---@class umbra.Context: umbra.Generators
---@field device umbra.Device
local Context = {
  load = files.load,
  decode = files.decode,
  open = files.open,
  frames = video.frames,
  video = video.open,
  animation = video.animation,
  kernel = kernel.create,
  command_buffer = command_buffer.create,
  apply = chain.generate,
  font = font.open,
  atlas = atlas.create,
}

local side = check.whole(1, 2 ^ 31 - 1)
local data = check.either(check.string, check.table)
local image_rules = {
  width = side, height = side, depth = side, levels = side, cube = check.boolean, format = check.text,
  layers = side, data = check.string,
}
local buffer_rules = { bytes = check.whole(1, 2 ^ 48), data = data, mapped = check.boolean }

---Writes the initial contents of a new image or buffer. If that fails, it closes the object at once.
---@generic T
---@param object T
---@param contents any
---@return T
local function filled(object, contents)
  if contents then
    local written, problem = pcall(object --[[@as any]].write, object, contents)
    if not written then
      native.close(object)
      error(problem, 0)
    end
  end
  return object
end

---@class umbra.ImageOptions
---@field width? integer
---@field height? integer
---@field depth? integer makes it a volume
---@field cube? boolean makes it a cube map
---@field layers? integer makes it a stack
---@field levels? integer
---@field format? umbra.Format
---@field data? string rows with no padding, top row first, for each layer, slice or face in turn

---Creates an image that holds zeros, or `data`.
---@param options umbra.ImageOptions
---@return umbra.Image
function Context:image(options)
  check.receiver(self, "context")
  local chosen = check.options("image", options, image_rules)
  local width = check.value("image", "width", chosen.width, side)
  local height = check.value("image", "height", chosen.height, side)
  local format = chosen.format or "rgba8"
  local image =
    native.image_create(self, width, height, format, chosen.depth, chosen.levels, chosen.cube, chosen.layers)
  return filled(image, chosen.data)
end

---Creates a buffer that holds zeros, or starts with `data`. That is a string of bytes, or a list of numbers to store as
---floats.
---@param options { bytes?: integer, data?: string|number[], mapped?: boolean }
---@return umbra.Buffer
function Context:buffer(options)
  check.receiver(self, "context")
  local chosen = check.options("buffer", options, buffer_rules)
  local contents = type(chosen.data) == "table" and native.pack_floats(chosen.data) or chosen.data
  local bytes = check.value("buffer", "bytes", chosen.bytes or contents and #contents, buffer_rules.bytes)
  if not chosen.mapped then
    return filled(native.buffer_create(self, bytes), contents)
  end
  local buffer = filled(native.buffer_create_mapped(self, bytes), contents)
  buffer:read(0, 1) -- waits, so that the pointer shows the contents
  return buffer
end

---The built-in kernels' names.
---@return string[]
function Context:kernels()
  check.receiver(self, "context")
  return native.library_names()
end

---Calls `encode` with a new command buffer, and commits that. If `encode` raises an error, nothing is submitted.
---@param encode fun(cb: umbra.CommandBuffer)
---@param handler? umbra.Handler
---@return umbra.CommandBuffer
function Context:schedule(encode, handler)
  local cb = native.cb_create(self)
  check.value("schedule", "fn", encode, check.callback)
  if handler ~= nil then
    cb:on_complete(handler)
  end
  encode(cb)
  return cb:commit()
end

---@param encode fun(cb: umbra.CommandBuffer)
---@param handler? umbra.Handler
---@return umbra.CommandBuffer
function Context:schedule_and_wait(encode, handler)
  local cb = Context.schedule(self, encode, handler)
  cb:wait()
  return cb
end

---Runs the handlers of finished work. Never waits.
function Context:poll()
  native.context_poll(self)
  command_buffer.run_handlers(self)
end

---@param gpu umbra.Context
---@return string? problem
local function drain(gpu)
  local problem
  -- A handler may commit more work, or close the context.
  repeat
    problem = native.context_finish(gpu) or problem
  until not command_buffer.run_handlers(gpu) or not select(2, native.class_of(gpu))
  return problem
end

---Waits for all committed work, and runs its handlers.
function Context:finish()
  local problem = drain(self)
  if problem then
    native.raise(problem)
  end
end

---Waits for all committed work, and then frees the device and everything on it.
function Context:close()
  check.receiver(self, "context")
  if select(2, native.class_of(self)) then
    drain(self)
  end
  native.close(self)
end

---Frees the memory that the context keeps for reuse.
function Context:trim()
  native.context_trim(self)
end

---@return table<string, integer>
function Context:stats()
  return native.context_stats(self)
end

class.define("context", {
  methods = Context,
  properties = { device = native.context_device },
  kernels = chain.generators,
  describe = function(self) return "context on " .. self.device.name end,
})

return Context
