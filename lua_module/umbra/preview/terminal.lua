-- What the terminal on standard output can draw, and how much room it has.
local native = require "umbra.native"

local terminal = {}

---@alias umbra.Protocol "kitty"|"iterm2"|"sixel"|"blocks"|"blocks256"|"text"

---@type boolean? nil until the terminal has been asked
local has_sixel

---@param name string
---@return string
local function variable(name)
  return os.getenv(name) or ""
end

---Whether sixel graphics reach the real terminal. A tmux that was built with sixel support reports it even if the outer
---terminal has none.
---@return boolean
local function is_passed_on()
  local tmux = variable "TMUX" ~= "" and io.popen "tmux display-message -p '#{client_termfeatures}' 2>/dev/null"
  if not tmux then
    return variable "TMUX" == ""
  end
  local features = tmux:read "*a"
  tmux:close()
  return features:find "sixel" ~= nil
end

---@return boolean?
local function draws_sixels()
  if has_sixel == nil then
    local answer = native.terminal_attributes()
    has_sixel = answer and answer:find ";4[;c]" ~= nil and is_passed_on()
  end
  return has_sixel
end

---The best protocol that standard output supports.
---@return umbra.Protocol
function terminal.protocol()
  local term, program = variable "TERM", variable "TERM_PROGRAM"
  if not native.terminal_size() or variable "NO_COLOR" ~= "" or term == "dumb" then
    return "text"
  end
  -- A multiplexer inherits the outer terminal's variables, but does not forward these two protocols.
  if variable "TMUX" == "" and variable "STY" == "" then
    if term:find "kitty" or term:find "ghostty" then
      return "kitty"
    elseif program == "iTerm.app" or program == "WezTerm" or variable "LC_TERMINAL" == "iTerm2" then
      return "iterm2"
    end
  end
  if draws_sixels() then
    return "sixel"
  end
  return (program == "Apple_Terminal" or variable "STY" ~= "") and "blocks256" or "blocks"
end

---@return integer columns, integer rows, number cell_width, number cell_height in pixels
function terminal.size()
  local columns, rows, width, height = native.terminal_size()
  if not columns or columns == 0 or rows == 0 then
    return 80, 24, 8, 16
  elseif width == 0 or height == 0 then
    return columns, rows, 8, 16
  end
  return columns, rows, width / columns, height / rows
end

return terminal
