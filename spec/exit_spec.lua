-- A software driver compiles on a thread of its own, after the commit has returned.
local support = require "spec.support"

-- The clock counts that thread too, so 60 ms on it are 30 or more on the wall.
local SCRIPT = [[
local way, run, runs = ...
local umbra = require "umbra"
if run % 10 == 0 then
  umbra.context():close() -- the driver is then loaded for a second time
end
local gpu = umbra.context()
local out = gpu:image { width = 64, height = 64 }
gpu:schedule(function(cb) gpu:worley { cell = 9 }:encode(cb, { dst = out }) end)
local deadline = os.clock() + 0.06 * (run - 1) / (runs - 1)
repeat until os.clock() >= deadline
if way == "raise" then
  error "on purpose"
elseif way == "exit" then
  os.exit(7)
end
]]

-- Under the sanitizers each process takes several times as long.
local RUNS = os.getenv "UMBRA_PRELOAD" and 10 or 50

describe("a process that ends during a cold compile", function()
  for _, case in ipairs { { "return", 0 }, { "raise", 1 }, { "exit", 7 } } do
    local way, code = case[1], case[2]
    it(("gives its own exit code after '%s'"):format(way), function()
      local script = support.write_file(support.folder() .. "/end.lua", SCRIPT)
      local _, codes, errors = support.shell(
        ([[seq %d | MESA_SHADER_CACHE_DISABLE=true __GL_SHADER_DISK_CACHE=0 xargs -P 4 -n 1 \
          sh -c 'timeout 120 "$UMBRA_LUA" "$0" %s "$1" %d; echo $?' %s]]):format(RUNS, way, RUNS, support.quote(script))
      )
      assert.equal((code .. "\n"):rep(RUNS), codes, errors)
      assert.equal(way == "raise" and RUNS or 0, select(2, errors:gsub("on purpose", "")))
    end)
  end
end)
