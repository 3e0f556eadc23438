-- Run by LOVE from a zip, which also holds a font. It exits with 1 on a failure. GAMMA=1 chooses gamma-correct mode,
-- and SHARES says whether the drivers are expected to share memory.
local love = require "love"

function love.errorhandler(problem)
  print(debug.traceback("Error: " .. problem))
  os.exit(1)
end

assert(love.graphics.isGammaCorrect() == (os.getenv "GAMMA" == "1"))
require "canvases"
if not love.graphics.isGammaCorrect() and os.getenv "SHARES" == "1" then
  require "assets"
  require "image_data"
end
love.event.quit(0)
