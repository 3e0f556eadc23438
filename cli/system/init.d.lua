---@meta cli.system
-- The C functions of editor_*.c, paths.c and process.c.

---@type table<string, any>
local system = {}

return system
