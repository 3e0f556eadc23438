-- Generates --help, the manual page and the shell completion scripts from the table of commands.
local commands = require "cli.commands"
local umbra = require "umbra"

local usage = {}

---@generic T
---@param list T[]
---@param describe fun(item: T): string?
---@param separator? string
---@return string
local function join(list, describe, separator)
  local parts = {}
  for _, item in ipairs(list) do
    parts[#parts + 1] = describe(item)
  end
  return table.concat(parts, separator or "\n")
end

---@param command cli.Command
---@return string
local function synopsis(command)
  return join(command.forms,
    function(form) return (("umbra %s %s"):format(command.name, form):gsub(" +", " "):gsub(" $", "")) end)
end

---@param option cli.Option
---@return string
local function spelling(option)
  return (option.letter and "-" .. option.letter .. ", " or "") .. "--" .. option.name
    .. (option.value and " " .. option.value or "")
end

---@param command cli.Command
---@return string
function usage.help(command)
  local parts = { synopsis(command), command.about or command.summary }
  if command == commands.main then
    table.insert(parts, 1, command.summary .. ".")
    parts[#parts + 1] = join(commands.named,
      function(each) return ("  umbra %-12s %s"):format(each.name, each.summary) end)
  end
  parts[#parts + 1] = join(command.options, function(option)
    return ("  %-24s%s"):format((option.letter and "" or "    ") .. spelling(option), option.help)
  end)
  return table.concat(parts, "\n\n") .. "\n"
end

---@param text string
---@return string
local function roff(text)
  return (text:gsub("\\", "\\e"):gsub("%-", "\\-"):gsub("'", "\\(aq"):gsub("`", "\\(ga"):gsub("\n%.", "\n\\&."))
end

---@return string
function usage.manual()
  local function section(command)
    return table.concat({
      command == commands.main and ".SH DESCRIPTION" or ".SS umbra " .. command.name,
      ".nf", roff(synopsis(command)), ".fi", ".PP", (roff(command.about or command.summary):gsub("\n\n", "\n.PP\n")),
      join(command.options, function(option)
        return ('.TP\n.B "%s"\n%s'):format(roff(spelling(option)), roff(option.help))
      end),
    }, "\n")
  end
  return ('.TH UMBRA 1 "" "umbra %s"\n.SH NAME\numbra \\- %s\n%s\n.SH COMMANDS\n%s\n'):format(umbra.version,
    commands.main.summary, section(commands.main), join(commands.named, section))
end

---@param option cli.Option
---@param separator string
---@return string
local function flags(option, separator)
  return (option.letter and "-" .. option.letter .. separator or "") .. "--" .. option.name
end

local BASH = [[
_umbra() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]} command= offers= i
  for ((i = COMP_CWORD - 1; i > 0; i--)); do
    case ${COMP_WORDS[i]} in %s) command=${COMP_WORDS[i]} ;; esac
  done
  case $command:$before:$word in
%s
  esac
  COMPREPLY=($(compgen -W "$offers" -- "$word"))
}
complete -o default -F _umbra umbra
]]

---Where this script has no candidates, bash completes file names.
---@return string
local function bash()
  local function name(command) return command.name end
  local function cases(command)
    local values = join(command.options, function(option)
      local patterns = flags(option, " "):gsub("%S+", command.name .. ":%0:*"):gsub(" ", " | ")
      return option.value and ("    %s) offers='%s' ;;"):format(patterns, table.concat(option.choices or {}, " "))
    end)
    local words = command == commands.main and join(commands.named, name, " ")
      or table.concat(command.choices or {}, " ")
    return ("%s\n    %s:*:-*) offers='%s' ;;\n    %s:*) offers='%s' ;;"):format(values, command.name,
      join(command.options, function(option) return "--" .. option.name end, " "), command.name, words)
  end
  return BASH:format(join(commands.named, name, " | "), join({ commands.main, table.unpack(commands.named) }, cases))
end

---@return string
local function fish()
  local function quoted(text) return "'" .. text:gsub("[\\']", "\\%0") .. "'" end
  return join({ commands.main, table.unpack(commands.named) }, function(command)
    local is_main = command == commands.main
    local start = "complete -c umbra -n "
      .. quoted(is_main and "__fish_use_subcommand" or "__fish_seen_subcommand_from " .. command.name)
    local lines = is_main and join(commands.named, function(each)
      return ("%s -a %s -d %s"):format(start, each.name, quoted(each.summary))
    end) or start .. " -a " .. quoted(table.concat(command.choices or {}, " "))
    return lines .. "\n" .. join(command.options, function(option)
      return ("%s%s -l %s%s -d %s"):format(start, option.letter and " -s " .. option.letter or "", option.name,
        option.choices and " -x -a " .. quoted(table.concat(option.choices, " ")) or option.value and " -r" or "",
          quoted(option.help))
    end)
  end) .. "\n"
end

---@type table<string, fun(): string>
usage.completions = {
  bash = bash,
  zsh = function() return "autoload -U +X bashcompinit && bashcompinit\n" .. bash() end,
  fish = fish,
}

return usage
