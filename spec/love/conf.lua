local love = require "love"

function love.conf(settings)
  settings.identity, settings.gammacorrect = "umbra-spec", os.getenv "GAMMA" == "1"
  settings.window.width, settings.window.height, settings.modules.audio = 64, 64, false
end
