-- Runs the umbra command: through pipes, or on a pseudo-terminal that script(1) provides.
local assert = require "luassert"
local support = require "spec.support"

local command = {}

local PATIENCE_SECONDS = 60

-- What the test run inherits must not choose the preview. The sanitizers are for the command alone.
local CLEAN = "env -u LD_PRELOAD -u NO_COLOR -u TMUX -u STY -u TERM_PROGRAM -u LC_TERMINAL -u UMBRA_PREVIEW"

local function succeeds(line)
  return support.shell(line) == 0
end

local build = select(2, support.shell('cd "$UMBRA_BUILD" && pwd')):gsub("\n", "")
command.path = build .. "/bin/umbra"
command.is_built = succeeds("test -x " .. support.quote(command.path))
command.has_terminal = succeeds(CLEAN .. " timeout 10 script -qfec true /dev/null </dev/null")

function command.has_program(name)
  return succeeds("command -v " .. name)
end

-- The command line, as shell text.
function command.line(words)
  local line = { 'env LD_PRELOAD="$UMBRA_PRELOAD" ' .. support.quote(command.path) }
  for i, word in ipairs(words) do
    line[i + 1] = support.quote(word)
  end
  return table.concat(line, " ")
end

-- Runs shell text in a folder. Returns the exit status, stdout and stderr.
function command.shell(folder, line, input)
  local source = input and support.write_file(support.folder() .. "/input", input) or "/dev/null"
  return support.shell(("cd %s && %s sh -c %s <%s"):format(support.quote(folder), CLEAN, support.quote(line),
    support.quote(source)))
end

function command.run(folder, words, input)
  return command.shell(folder, command.line(words), input)
end

local Terminal = {}
Terminal.__index = Terminal

function Terminal:type(keys)
  assert(self.keyboard:write(keys))
  assert(self.keyboard:flush())
end

-- Reads up to the next `text`, and returns all that came. It answers for a terminal's attributes.
function Terminal:expect(text)
  local parts, tail = {}, ""
  while tail:sub(-#text) ~= text do
    local byte = self.screen:read(1)
    if not byte then
      error(("the terminal never showed %q, only %q"):format(text, table.concat(parts):sub(-2000)), 2)
    end
    parts[#parts + 1], tail = byte, (tail .. byte):sub(-#text - 3)
    if tail:sub(-3) == "\27[c" then
      self:type(self.attributes)
    end
  end
  local shown = table.concat(parts):gsub("\r+\n", "\n")
  assert.is_nil(shown:match "umbra: validation:.*")
  return shown
end

-- Types a line, and returns all up to the next prompt.
function Terminal:enter(keys, prompt)
  self:type(keys .. "\r")
  return self:expect "\n" .. self:expect(prompt or "umbra> ")
end

-- Types the keys that end the program, and returns its exit status.
function Terminal:finish(keys)
  self:type(keys or "")
  self:expect "[status "
  local status = self:expect "]"
  self.screen:close()
  self.keyboard:close()
  return tonumber(status:match "%d+")
end

function Terminal:close()
  if io.type(self.screen) == "file" then
    support.shell(("kill $(cat %s)"):format(support.quote(self.id_file)))
    self.keyboard:close()
    self.screen:close()
  end
end

local terminals = {}

-- Starts shell text on a terminal of 100 x 30. `options` may give `environment`, as shell text,
-- and the terminal's `attributes`.
function command.terminal(folder, line, options)
  options = options or {}
  local own = support.folder()
  local keys, id_file = own .. "/keys", own .. "/id"
  assert.is_true(succeeds("mkfifo " .. support.quote(keys)))
  local inner = ("stty rows 30 cols 100; trap : INT; %s; echo \"[status $?]\""):format(line)
  local screen = assert(io.popen(
    ("cd %s; echo $$ >%s; exec %s SHELL=/bin/sh TERM=xterm XDG_STATE_HOME=\"$PWD/state\" %s "
      .. "timeout -k 1 %d script -qfec %s /dev/null <%s 2>&1"):format(support.quote(folder), support.quote(id_file),
      CLEAN, options.environment or "", PATIENCE_SECONDS, support.quote(inner), support.quote(keys))))
  terminals[#terminals + 1] = setmetatable({
    screen = screen, keyboard = assert(io.open(keys, "w")), id_file = id_file,
    attributes = options.attributes or "\27[?62;22c",
  }, Terminal)
  return terminals[#terminals]
end

function command.close_terminals()
  for _, terminal in ipairs(terminals) do
    terminal:close()
  end
  terminals = {}
end

return command
