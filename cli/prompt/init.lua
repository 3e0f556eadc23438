-- The interactive prompt: reads Lua, runs it, and shows the results.
local complete = require "cli.prompt.complete"
local hints = require "cli.prompt.hints"
local output = require "cli.common.output"
local session = require "cli.common.session"
local system = require "cli.system"
local umbra = require "umbra"

local prompt = {}

local INTRODUCTION = [[
Type Lua. An image or a recipe is drawn, and _ is the last one that was drawn or named.

  photo = gpu:load "room.jpg"
  photo:brightness(1.2):blur(3)
  :save "soft.png"                    a line that starts with a colon continues from _
  gpu:worley { cell = 48, size = { 640, 360 } }

help(blur) describes a kernel, help "sdf" a family, help(photo) an object; help() lists them all.
Tab completes, Ctrl-R searches the history, Ctrl-C interrupts and Ctrl-D leaves.]]

local opens_statement = {}
for keyword in ("do for function goto if local repeat return while"):gmatch "%a+" do
  opens_statement[keyword] = true
end

---@param ... any
local function help(...)
  if select("#", ...) > 0 and ... == nil then
    error("help: there is no such thing (the argument is nil); help() lists the kernels", 0)
  end
  print(output.escape(umbra.help(...)))
end

---Adds `gpu` and `help` to the globals, and makes each built-in kernel's name evaluate to that kernel.
---@param unknown table<string, boolean> collects the names that were read but never set
local function install_globals(unknown)
  local kernels = {}
  for _, name in ipairs(session.gpu():kernels()) do
    kernels[name] = false
  end
  _G.help = help
  session.add_gpu_global(_G, function(name)
    if kernels[name] == nil then
      unknown[name] = type(name) == "string" or nil
      return nil
    end
    kernels[name] = kernels[name] or session.gpu():kernel(name)
    return kernels[name]
  end)
end

---Removes a leading `local`. The variable would be gone by the next line, which would break code that is pasted from a
---script.
---@param source string
---@return string
local function without_local(source)
  local names, rest = source:match "^%s*local%s+([%w_,<>%s]+)(=.*)$"
  return source:match "^%s*local%s+(function%s.*)$" or names and names:gsub("<%s*%a+%s*>", "") .. rest or source
end

---Rewrites `?blur`, `blur?` and `help blur`, which other prompts accept, as calls of `help`.
---@param source string
---@return string
local function with_help_call(source)
  local subject = source:match "^%s*%?%s*([%w_.:]*)%s*$" or source:match "^%s*([%w_.:]+)%?%s*$"
    or source:match "^%s*help%s+([%a_][%w_.:]*)%s*$"
  if not subject or subject == "" then
    return subject and "help" or source
  end
  local is_variable = subject:find "[.:]" or subject == "gpu" or rawget(_G, subject) ~= nil and subject ~= "load"
  return ("help(%s)"):format(is_variable and subject:gsub(":", ".") or ("%q"):format(subject))
end

---@param source string
---@return function? chunk, string? problem both are nil if the statement is incomplete
local function compile(source)
  source = without_local(with_help_call(source)):gsub("^%s*:%f[%a]", "_:")
  local chunk, as_expression = load("return " .. source, "=input")
  if chunk then
    return chunk
  end
  local statement, as_statement = load(source, "=input")
  if statement then
    return statement
  end
  local method = not source:find "\n" and source:match ":([%a_][%w_]*)%s*$"
  local problems = ("%s\n%s\n"):format(as_expression, as_statement)
  if method and problems:find "function arguments expected near <eof>" then
    return nil, ("a method needs its brackets: %s()"):format(source)
  elseif problems:find "<eof>\n" then
    return nil, nil
  end
  local first_word = source:match "^%s*([%a_][%w_]*)" or ""
  local is_statement = problems:find "^[^\n]*<eof> expected" or opens_statement[first_word]
  return nil, is_statement and as_statement or as_expression
end

---@param value any
---@return string? text the help, if the value is a kernel, a method or `help` itself
local function help_about(value)
  if value == help then
    return INTRODUCTION
  elseif type(value) == "function" or output.is_kernel(value) then
    local has_help, text = pcall(umbra.help, value)
    return has_help and output.escape(text) or nil
  end
end

---Prints or draws a line's results, and sets `_`. Once `_` holds a picture only another picture replaces it, so that
---asking for its size or for help does not lose it.
---@param ... any
local function present(...)
  if ... ~= nil and ... ~= help and (output.is_picture((...)) or not output.is_picture(rawget(_G, "_"))) then
    _G._ = ...
  end
  local row = {}
  local function end_row()
    io.write(table.concat(row, "\t"), row[1] and "\n" or "")
    row = {}
  end
  for i = 1, select("#", ...) do
    local value = select(i, ...)
    if output.is_picture(value) then
      end_row()
      value:show()
    else
      row[#row + 1] = help_about(value) or output.describe(value)
    end
  end
  end_row()
end

---`save` returns the picture that it saved. That picture is already on the screen, so it is not drawn again.
---@param source string
---@return boolean
local function ends_by_saving(source)
  return (source:find ":save%s*%b()%s*$" or source:find ":save%s*(['\"])[^'\"]*%1%s*$") ~= nil
end

---The variables and fields that the source may assign to, in order, with what each holds now.
---@param source string
---@return { read: function, before: any }[]
local function assigned_in(source)
  local targets = {}
  for list in without_local(source):gmatch "([%w_.,%[%]%s'\"]+)=%f[^=]" do
    for target in list:gmatch "[%a_][%w_.%[%]'\"]*" do
      local read = load("return " .. target)
      targets[#targets + 1] = read and { read = read, before = select(2, pcall(read)) } or nil
    end
  end
  return targets
end

---A picture that a statement assigns to a variable also becomes `_`.
---@param targets { read: function, before: any }[]
local function follow_assignments(targets)
  for _, target in ipairs(targets) do
    local _, value = pcall(target.read)
    if not rawequal(value, target.before) and output.is_picture(value) then
      _G._ = value
    end
  end
end

---@param source string
---@param chunk function
---@param unknown table<string, boolean>
---@return boolean succeeded
local function evaluate(source, chunk, unknown)
  local targets = assigned_in(source)
  for name in pairs(unknown) do
    unknown[name] = nil
  end
  local gave_nil = false
  local succeeded, problem = xpcall(function()
    local results = table.pack(chunk())
    gave_nil = results.n == 1 and results[1] == nil
    if results.n == 0 then
      follow_assignments(targets)
    elseif ends_by_saving(source) and output.is_picture(results[1]) then
      _G._ = results[1]
      print("saved " .. tostring(results[1]))
    else
      present(table.unpack(results, 1, results.n))
    end
  end, output.traceback)
  if system.take_interrupt() then
    output.reset_terminal()
    output.print_error "interrupted"
  elseif not succeeded then
    output.print_error(hints.explain(tostring(problem), unknown))
  elseif gave_nil and hints.about_names(unknown) then
    output.print_error(hints.about_names(unknown))
  end
  io.stdout:flush()
  return succeeded
end

---@return string?
local function history_path()
  local state, home = os.getenv "XDG_STATE_HOME" or "", os.getenv "HOME"
  local folder = state ~= "" and state .. "/umbra" or home and home .. "/.local/state/umbra"
  return folder and system.make_folder(folder) and folder .. "/history" or nil
end

---@return fun(is_continued: boolean): string|false|nil read returns false after Ctrl-C, and nil at the end
local function line_editor()
  local editor = system.open_editor(complete.line, history_path())
  print(output.one_line(("umbra %s on %s"):format(umbra.version, session.gpu().device.name)))
  print "Type help to begin. Tab completes, and Ctrl-D leaves."
  return function(is_continued)
    io.stdout:flush()
    local line = editor:read(is_continued and "  ...> " or "umbra> ")
    system.take_interrupt()
    if not line then
      print(line == false and "\nCancelled. Ctrl-D leaves." or "")
    elseif line:find "%S" then
      editor:remember(line)
    end
    return line
  end
end

---@return integer status 1 if the input was piped and a line of it failed
function prompt.run()
  local unknown, is_typed = {}, system.is_terminal(io.stdin)
  install_globals(unknown)
  local read = is_typed and system.is_terminal(io.stdout) and line_editor() or function() return io.read() end
  if is_typed then
    system.catch_interrupts()
  end
  local source, all_succeeded = nil, true
  repeat
    local line = read(source ~= nil)
    if line == nil and source then
      output.print_error "the input ends in the middle of a statement"
      all_succeeded = false
    end
    source = line and (source and source .. "\n" .. line or line) or nil
    if source and (source:find "^%s*exit%s*$" or source:find "^%s*quit%s*$" or source:find "^exit%(%)$") then
      break
    elseif source then
      local chunk, problem = compile(source)
      if problem then
        output.print_error(hints.explain(problem, {}))
      end
      all_succeeded = not problem and (not chunk or evaluate(source, chunk, unknown)) and all_succeeded
      source = not chunk and not problem and source or nil
    end
  until line == nil
  return (is_typed or all_succeeded) and 0 or 1
end

return prompt
