---@meta umbra.native
-- Declares the table of the C binding's functions. Only the module's own Lua files can require it.

---@type table<string, any>
local native = {}

return native
