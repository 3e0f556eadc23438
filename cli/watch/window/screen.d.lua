---@meta cli.watch.window.screen
-- The functions of screen.c and widgets.cpp, if the command was built with a window.

---@type table<string, any>
local screen = {}

return screen
