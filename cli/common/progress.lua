-- A progress bar on standard error, shown only if that is a terminal.
local system = require "cli.system"

local progress = {}

local BAR_CELLS, REDRAW_SECONDS = 24, 0.1

progress.is_shown = system.is_terminal(io.stderr) and os.getenv "TERM" ~= "dumb"

local last_drawn = 0

function progress.erase()
  io.stderr:write(progress.is_shown and "\r\27[K" or "")
  last_drawn = 0
end

---@param unit string? what it counts, such as "frames"; with no unit it shows a percentage
---@param total number?
---@return fun(done: number) update
function progress.start(unit, total)
  local start = system.now()
  return function(done)
    if not progress.is_shown or done <= 0 or system.now() - last_drawn < REDRAW_SECONDS then
      return
    end
    local seconds, all = system.now() - start, total and math.max(total, done)
    local text = not unit and ("%d%%"):format(100 * done // all)
      or ("%d%s %s, %.1f a second"):format(done, all and ("/%d"):format(all) or "", unit, done / seconds)
    if all then
      local full, left = math.floor(BAR_CELLS * done / all), math.ceil(seconds / done * (all - done))
      text = ("[%s%s] %s, %d:%02d left"):format(("#"):rep(full), ("-"):rep(BAR_CELLS - full), text, left // 60,
        left % 60)
    end
    progress.erase()
    io.stderr:write(text)
    last_drawn = system.now()
  end
end

return progress
