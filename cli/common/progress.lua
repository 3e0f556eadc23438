-- One line on a terminal, which says how far a job has come.
local system = require "cli.system"

local progress = {}

local BAR_CELLS, REDRAW_SECONDS = 24, 0.1

progress.is_shown = system.is_terminal(io.stderr) and os.getenv "TERM" ~= "dumb"

local drawn = 0

function progress.erase()
  io.stderr:write(progress.is_shown and "\r\27[K" or "")
  drawn = 0
end

---@param unit string? what it counts, such as "frames"; with none it gives a percentage
---@param total number?
---@return fun(done: number)
function progress.start(unit, total)
  local start = system.now()
  return function(done)
    if not progress.is_shown or done <= 0 or system.now() - drawn < REDRAW_SECONDS then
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
    drawn = system.now()
  end
end

return progress
