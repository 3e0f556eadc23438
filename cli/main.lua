-- Reads the command line, and runs the command that it names.
local host = require "cli.host"
local output = require "cli.output"
local session = require "cli.session"
local umbra = require "umbra"
local usage = require "cli.usage"

---@class cli.Command
---@field options? string[] such as "o,output=" or "overwrite"; "=" marks one that takes a value
---@field usage? string
---@field run fun(words: string[], options: table<string, any>): integer? the exit status

---@param words string[]
---@param specs string[]
---@param stops_at_word boolean
---@return table<string, any> options by long name
---@return string[] words
local function parse(words, specs, stops_at_word)
  local letters, names, name_of = stops_at_word and "+:" or ":", {}, {}
  for i, spec in ipairs { "h,help", "d,device=", table.unpack(specs) } do
    local letter, name, value = spec:match "^(%w)," or "", spec:match "([%a-]+)(=?)$"
    names[i], name_of[letter] = name .. value, name
    letters = letters .. letter .. (letter ~= "" and value == "=" and ":" or "")
  end
  local found, rest = host.parse_options(words, letters, names)
  if not found then
    session.misuse("%s", rest)
  end
  local options = {}
  for key, value in pairs(found) do
    options[name_of[key] or key] = value
  end
  -- The variable also reaches the contexts that a script opens for itself.
  if options.device then
    host.set_variable("UMBRA_DEVICE", options.device)
  end
  return options, rest
end

---@param words string[]
local function list_devices(words)
  if words[1] then
    session.misuse("devices takes no arguments, got '%s'", words[1])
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

---@type table<string, cli.Command>
local commands = {
  apply = require "cli.apply",
  watch = require "cli.watch",
  devices = { run = list_devices },
  kernels = { run = list_kernels },
}

---@param words string[] the script and its arguments
---@param program string
local function run_script(words, program)
  local path = table.remove(words, 1)
  if path ~= "-" and not host.look_up(path) then
    session.misuse("'%s' is neither a script nor a command", path)
  end
  words[0], words[-1] = path, program
  _G.arg = words
  session.search_beside(path)
  local script, problem = loadfile(path ~= "-" and path or nil)
  if not script then
    local is_other_type = path:find "%.%w+$" and not path:find "%.lua$"
    local hint = "\nA script must be Lua. umbra watch shows a shader, and gpu:load at the prompt a picture."
    error(problem .. (is_other_type and hint or ""), 0)
  end
  script(table.unpack(words))
end

---@param line string[]
---@return integer? status
local function dispatch(line)
  local options, words = parse(line, { "v,version" }, true)
  if words[1] == "help" then
    options.help = table.remove(words, 1)
  end
  local command = commands[words[1]]
  if command then
    local wants_help = options.help
    options, words = parse(table.move(words, 2, #words, 1, {}), command.options or {}, false)
    options.help = options.help or wants_help
  end
  session.furnish(_G)
  if options.help then
    io.write(command and command.usage or usage.main)
  elseif options.version then
    print("umbra " .. umbra.version)
  elseif command then
    return command.run(words, options)
  elseif words[1] then
    run_script(words, line[0])
  else
    return require("cli.prompt").run()
  end
end

---@param line string[]
---@return integer status
return function(line)
  local finished, result = xpcall(dispatch, function(problem)
    return type(problem) == "table" and rawget(problem, "misuse") and problem or output.traceback(problem)
  end, line)
  if finished then
    return result or 0
  elseif type(result) == "table" then
    output.complain("umbra: " .. output.one_line(result.misuse) .. " (see umbra --help)")
    return 2
  end
  output.complain("umbra: " .. tostring(result):gsub("^umbra/cli%.%a+:%d+: ", ""))
  return 1
end
