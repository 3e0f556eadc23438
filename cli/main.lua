-- Reads the command line, and runs the command that it names.
local commands = require "cli.commands"
local output = require "cli.common.output"
local session = require "cli.common.session"
local system = require "cli.system"
local umbra = require "umbra"
local usage = require "cli.usage"

---@param option cli.Option
---@param text any a string, or true for an option that takes no value
---@return any
local function read_value(option, text)
  local value, expected = text, nil
  if option.choices and not option.is_open then
    local list = table.concat(option.choices, ", ")
    value = (", %s,"):format(list):find(", " .. text .. ",", 1, true) and not text:find "," and text
    expected = list:gsub(", (%w+)$", " or %1")
  end
  if value and option.read then
    value, expected = option.read(text)
  end
  return value or session.usage_error("--%s must be %s, got '%s'", option.name, expected, text)
end

---@param words string[]
---@param command cli.Command
---@return table<string, any> options by long name
---@return string[] words
local function parse(words, command)
  local letters, names, by_key = command == commands.main and "+:" or ":", {}, {}
  for i, option in ipairs(command.options) do
    names[i], by_key[option.name] = option.name .. (option.value and "=" or ""), option
    if option.letter then
      letters, by_key[option.letter] = letters .. option.letter .. (option.value and ":" or ""), option
    end
  end
  local found, rest = system.parse_options(words, letters, names)
  if not found then
    session.usage_error("%s", rest)
  end
  local options = {}
  -- Through the environment variable, the choice also applies to contexts that a script opens itself.
  if found.d or found.device then
    system.set_variable("UMBRA_DEVICE", found.d or found.device)
  end
  for key, text in pairs(found) do
    options[by_key[key].name] = read_value(by_key[key], text)
  end
  for _, name in ipairs { "output", "root" } do
    options[name] = options[name] and system.with_slashes(options[name])
  end
  -- Only existing paths get forward slashes. Other arguments may be code, and those after a script belong to the
  -- script.
  for i, word in ipairs(command == commands.main and { rest[1] } or rest) do
    rest[i] = system.stat(word) and system.with_slashes(word) or word
  end
  return options, rest
end

---Removes "--" and the arguments after it from `words`.
---@param words string[]
---@return string[] script_args the arguments after "--"
local function take_script_args(words)
  for i, word in ipairs(words) do
    if word == "--" then
      local own = table.move(words, i + 1, #words, 1, {})
      table.move({}, 1, #words - i + 1, i, words)
      return own
    end
  end
  return {}
end

---@param words string[]
local function list_devices(words)
  if words[1] then
    session.usage_error("devices takes no arguments, got '%s'", words[1])
  end
  local devices = umbra.devices()
  assert(devices[1], "no Vulkan 1.2 device was found")
  for _, device in ipairs(devices) do
    print(output.one_line(("%d  %s  (%s, %.1f GiB, %s)"):format(device.number, device.name, device.type,
      device.memory_bytes / 2 ^ 30, device.driver)))
  end
end

---@param names string[]
local function list_kernels(names)
  for i = 1, math.max(1, #names) do
    print((i > 1 and "\n" or "") .. umbra.help(names[i]))
  end
end

---@param words string[]
local function print_completion(words)
  local make = not words[2] and usage.completions[words[1]]
  io.write((make or session.usage_error "completion needs a shell: bash, zsh or fish")())
end

---@type table<string, fun(words: string[], options: table<string, any>, script_args: string[]): integer?>
local runners = {
  apply = require "cli.apply",
  render = require "cli.render",
  watch = require "cli.watch",
  devices = list_devices,
  kernels = list_kernels,
  completion = print_completion,
  manual = function() io.write(usage.manual()) end,
}

---@param words string[] the script and its arguments
---@param program string
local function run_script(words, program)
  local path = table.remove(words, 1)
  if path ~= "-" and not system.stat(path) then
    session.usage_error("'%s' is neither a script nor a command", path)
  end
  words[0], words[-1] = path, program
  _G.arg = words
  session.add_module_path(path)
  local script, problem = loadfile(path ~= "-" and path or nil)
  if not script then
    local is_other_type = path:find "%.%w+$" and not path:find "%.lua$"
    local hint = "\nA script must be Lua. Use umbra watch to show a shader, or gpu:load at the prompt for a picture."
    error(problem .. (is_other_type and hint or ""), 0)
  end
  script(table.unpack(words))
end

---@param line string[]
---@return integer? status
local function dispatch(line)
  local options, words = parse(line, commands.main)
  if words[1] == "help" then
    options.help = table.remove(words, 1)
  end
  local command, script_args = nil, {}
  for _, each in ipairs(commands.named) do
    command = each.name == words[1] and each or command
  end
  session.add_gpu_global(_G)
  if command then
    local wants_help = options.help
    script_args = take_script_args(words)
    options, words = parse(table.move(words, 2, #words, 1, {}), command)
    options.help = options.help or wants_help
  end
  if options.help then
    io.write(usage.help(command or commands.main))
  elseif options.version then
    print("umbra " .. umbra.version)
  elseif command then
    return runners[command.name](words, options, script_args)
  elseif words[1] then
    run_script(words, line[0])
  else
    return require("cli.prompt").run()
  end
end

---@param line string[]
---@return integer status
local function run(line)
  local finished, result = xpcall(dispatch, function(problem)
    return type(problem) == "table" and rawget(problem, "usage_error") and problem or output.traceback(problem)
  end, line)
  if finished then
    return result or 0
  elseif type(result) == "table" then
    output.print_error("umbra: " .. output.one_line(result.usage_error) .. " (see umbra --help)")
    return 2
  end
  output.print_error("umbra: " .. output.without_internal_position(tostring(result)))
  return 1
end

---Waits for the saves that are still being written, however the command ends. A save that failed is reported, and makes
---the exit status 1.
---@param status any
---@return any status
local function finish_saves(status)
  local succeeded, problem = pcall(umbra.finish_saves)
  if succeeded then
    return status
  end
  output.print_error("umbra: " .. tostring(problem))
  return (status == nil or status == true or status == 0) and 1 or status
end

---@param line string[]
---@return integer status
return function(line)
  local exit = os.exit
  rawset(os, "exit", function(status, closes) exit(finish_saves(status), closes) end)
  return finish_saves(run(line))
end
