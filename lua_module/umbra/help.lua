-- Help, made from the kernels' own files. It needs no device.
local chain = require "umbra.chain"
local check = require "umbra.check"
local composite = require "umbra.composite"
local native = require "umbra.native"

local help = {}

local WIDTH = 88

---@param value any a default
---@return string
local function literal(value)
  if type(value) == "table" then
    local items = {}
    for i, item in ipairs(value) do
      items[i] = literal(item)
    end
    return "{" .. table.concat(items, ", ") .. "}"
  end
  return type(value) == "string" and '"' .. value .. '"' or type(value) == "number" and ("%.10g"):format(value) or tostring(value)
end

---@param head string opens the first line, and sets how far the others are indented
---@param text string
---@return string
local function wrap(head, text)
  local lines, line = {}, head
  for word in text:gmatch "%S+" do
    if #line > #head and #line + #word >= WIDTH then
      lines[#lines + 1], line = line, (" "):rep(#head)
    end
    line = line .. (#line > #head and " " or "") .. word
  end
  lines[#lines + 1] = line
  return table.concat(lines, "\n")
end

---@param param umbra.Param
---@return string
local function accepted(param)
  if param.choices then
    return table.concat(param.choices, " | ")
  end
  local range = (param.min or param.max) and (" in [%s, %s]"):format(literal(param.min or -math.huge), literal(param.max or math.huge))
  return param.type .. (range or "") .. (param.takes_image and param.type ~= "image" and " or image" or "")
end

---@param kernel umbra.Kernel
---@return string
local function describe(kernel)
  local heads, widest = {}, 0
  for i, param in ipairs(kernel.params) do
    heads[i] = param.name .. (param.default ~= nil and " = " .. literal(param.default) or "")
    widest = math.max(widest, #param.name)
  end
  local lines = { wrap(kernel.name .. "(", table.concat(heads, ", ")) .. ")" }
  lines[#lines + 1] = kernel.doc ~= "" and wrap("  ", kernel.doc) or nil
  lines[#lines + 1] = widest > 0 and "" or nil
  for _, param in ipairs(kernel.params) do
    lines[#lines + 1] = wrap("  " .. param.name .. (" "):rep(widest - #param.name + 2), ("(%s) %s"):format(accepted(param), param.doc))
  end
  lines[#lines + 1] = kernel.example ~= "" and "\n  " .. kernel.example:gsub("\n", "\n  ") or nil
  return table.concat(lines, "\n")
end

---@return string
local function list_families()
  local families, lines = {}, {}
  for _, name in ipairs(native.library_names()) do
    local family = native.kernel_open(nil, name).family
    families[family] = (families[family] or "") .. " " .. name
  end
  for i, family in ipairs(check.sorted_keys(families)) do
    lines[i] = wrap(("%-10s"):format(family), families[family])
  end
  return table.concat(lines, "\n")
end

---@param subject any
---@return string
function help.text(subject)
  if subject == nil then
    return list_families()
  elseif composite.is_kernel(subject) then
    return describe(subject)
  end
  return describe(native.kernel_open(nil, check.value("help", "name", chain.names[subject] or subject, check.text)))
end

return help
