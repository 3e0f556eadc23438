-- Starts busted in whichever Lua runs this file. Debian has none of its C modules for Lua 5.5.
if _VERSION == "Lua 5.5" then
  return require "spec.support.plain_runner"(...)
end
require "busted.runner" { standalone = false }
