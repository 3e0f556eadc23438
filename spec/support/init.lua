-- What the specs share. They run on Lua 5.4 and on LuaJIT, so they use neither `<close>`, `//`,
-- bitwise operators nor string.pack.
local assert = require "luassert"
local busted = require "busted"
local umbra = require "umbra"

local support = require "spec.support.pixels"

local shared

-- An object's finalizer, its weak entries and what those hold may each take a cycle to go.
function support.collect()
  if package.loaded.jit then
    package.loaded.jit.flush() -- compiled traces keep closures alive, and so the images that they hold
  end
  for _ = 1, package.loaded.jit and 4 or 2 do
    collectgarbage()
  end
end

-- The context that the specs share. After each test: nothing leaked, no validation message.
function support.context()
  shared = shared or umbra.context()
  local before
  local function settle()
    shared:finish()
    support.collect()
    return shared:stats()
  end
  busted.before_each(function() before = settle() end)
  busted.after_each(function()
    local after = settle()
    assert.equal(before.validation_messages, after.validation_messages, "validation messages")
    assert.is_true(after.bytes <= before.bytes, "GPU memory leaked")
  end)
  return shared
end

support.random = require "spec.support.random"

-- Asserts that `action` raises, with each of the plain strings in its message, which it returns.
function support.fails(action, ...)
  local succeeded, message = pcall(action)
  assert.is_false(succeeded, "expected an error")
  for _, part in ipairs { ... } do
    assert.is_truthy(tostring(message):find(part, 1, true), ("expected '%s' in: %s"):format(part, tostring(message)))
  end
  return message
end

function support.quote(word)
  return "'" .. tostring(word):gsub("'", [['\'']]) .. "'"
end

-- Runs a shell command. Returns its exit status, stdout and stderr.
function support.shell(command)
  local errors = os.tmpname()
  local pipe = assert(io.popen(("(%s) 2>%s; echo \":$?\""):format(command, support.quote(errors))))
  local out, status = pipe:read("*a"):match "^(.*):(%d+)\n$"
  pipe:close()
  local err = support.read_file(errors)
  os.remove(errors)
  assert.is_nil(err:match "umbra: validation:.*")
  return tonumber(status), out, err
end

-- A new, empty folder. The test run removes it.
function support.folder()
  local _, path = support.shell "mktemp -d"
  return (path:gsub("\n", ""))
end

function support.read_file(path)
  local file = assert(io.open(path, "rb"))
  local bytes = file:read "*a"
  file:close()
  return bytes
end

function support.write_file(path, bytes)
  local file = assert(io.open(path, "wb"))
  assert(file:write(bytes))
  assert(file:close())
  return path
end

-- Runs a script in another process. `environment` is shell text such as "NAME=value".
function support.run_file(path, arguments, environment)
  local words = { environment or "", support.quote(os.getenv "UMBRA_LUA" or "lua5.4"), support.quote(path) }
  for _, argument in ipairs(arguments or {}) do
    words[#words + 1] = support.quote(argument)
  end
  return support.shell(table.concat(words, " "))
end

function support.run_source(source, environment)
  return support.run_file(support.write_file(support.folder() .. "/script.lua", source), {}, environment)
end

return support
