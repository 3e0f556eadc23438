---@meta cli.host
-- The C functions of editor_*.c, paths.c and process.c.

---@type table<string, any>
local host = {}

return host
