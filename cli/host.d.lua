---@meta cli.host
-- The C functions of editor.c, jobs.c, paths.c and process.c.

---@type table<string, any>
local host = {}

return host
