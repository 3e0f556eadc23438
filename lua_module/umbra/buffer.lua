-- The methods of a buffer.
local check = require "umbra.check"
local class = require "umbra.class"
local native = require "umbra.native"

---Memory on the device, for storage, vertices, indirect arguments or results.
---@class umbra.Buffer
---@field bytes integer
---@field pointer lightuserdata? the memory of a mapped buffer, which the CPU can read and write in place
---@field close fun(self: umbra.Buffer)
local Buffer = { close = native.close }

---Returns the buffer's bytes. It first waits for committed work.
---@param offset? integer from 0
---@param bytes? integer up to the end by default
---@return string
function Buffer:read(offset, bytes)
  local total = native.buffer_bytes(self)
  local start = check.value("read", "offset", offset or 0, check.whole(0, total))
  local rest = total - start
  return native.buffer_read(self, start, check.value("read", "bytes", bytes or rest, check.whole(0, rest)))
end

---Writes to the buffer. The write takes effect after all the work committed so far, and the call does not wait.
---@param data string|number[] bytes, or numbers to store as floats
---@param offset? integer from 0
---@return umbra.Buffer
function Buffer:write(data, offset)
  local start = check.value("write", "offset", offset or 0, check.whole(0, native.buffer_bytes(self)))
  check.value("write", "data", data, check.either(check.string, check.table))
  native.buffer_write(self, start, type(data) == "table" and native.pack_floats(data) or data)
  return self
end

class.define("buffer", {
  methods = Buffer,
  properties = { bytes = native.buffer_bytes, pointer = function(self) return (native.buffer_pointer(self)) end },
  describe = function(self) return ("buffer of %.0f bytes"):format(self.bytes) end,
})

return Buffer
