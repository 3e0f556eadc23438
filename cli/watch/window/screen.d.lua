---@meta cli.watch.window.screen
-- The C functions of window/, if the command was built with them.

---@type table<string, any>
local screen = {}

return screen
