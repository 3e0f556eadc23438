---@meta cli.system
-- Declares the module whose functions are in editor_*.c, paths.c and process.c.

---@type table<string, any>
local system = {}

return system
