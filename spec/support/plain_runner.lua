-- Runs one spec file with luassert alone, for a Lua that busted does not run on. It has the part of busted's
-- interface that the specs use, and prints the same line of totals as report.lua.
local runner = { assert = require "luassert" }

local PENDING = {}
local counts = { passed = 0, failed = 0, skipped = 0 }
local block = { name = "", before_each = {}, after_each = {}, teardown = {} }

local function run_hooks(within, kind)
  if within then
    run_hooks(within.parent, kind)
    for _, hook in ipairs(within[kind]) do
      hook()
    end
  end
end

local function attempt(name, action)
  local succeeded, problem = xpcall(action, debug.traceback)
  if not succeeded and problem ~= PENDING then
    print(("Failure: %s\n%s"):format(name, tostring(problem)))
    counts.failed = counts.failed + 1
  end
  return succeeded, problem
end

function runner.describe(name, body)
  block = { name = block.name .. name .. " ", parent = block, before_each = {}, after_each = {}, teardown = {} }
  attempt(block.name, body)
  for _, hook in ipairs(block.teardown) do
    attempt(block.name, hook)
  end
  block = block.parent
end

function runner.it(name, body)
  local succeeded, problem = attempt(block.name .. name, function()
    run_hooks(block, "before_each")
    body()
    run_hooks(block, "after_each")
  end)
  counts.passed = counts.passed + (succeeded and 1 or 0)
  counts.skipped = counts.skipped + (problem == PENDING and 1 or 0)
end

function runner.pending()
  error(PENDING)
end

function runner.setup(action)
  action()
end

for _, kind in ipairs { "before_each", "after_each", "teardown" } do
  runner[kind] = function(hook) table.insert(block[kind], hook) end
end

return function(path)
  package.loaded.busted = runner
  attempt(path, assert(loadfile(path, "t", setmetatable(runner, { __index = _G }))))
  print(("%d passed, %d failed, %d skipped"):format(counts.passed, counts.failed, counts.skipped))
  os.exit(counts.failed == 0, true)
end
