---@meta umbra.native
-- The C binding's functions, which only the Lua half sees.

---@type table<string, any>
local native = {}

return native
