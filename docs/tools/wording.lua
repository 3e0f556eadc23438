-- How the reference and the editor definitions both speak of a kernel's arguments.
local wording = {}

---@param value any a default or a limit
---@return string lua
function wording.literal(value)
  if type(value) == "number" then
    return (("%.10g"):format(value):gsub("^(%-?%d)(000000+)$", function(lead, zeros) return lead .. "e" .. #zeros end))
  elseif type(value) ~= "table" then
    return ("%q"):format(value)
  end
  local list = ""
  for i, item in ipairs(value) do
    list = list .. (i > 1 and ", " or "") .. wording.literal(item)
  end
  return "{" .. list .. "}"
end

---@param param umbra.Param
---@return string?
function wording.range(param)
  if not param.min then
    return nil
  end
  local low, high = wording.literal(param.min), wording.literal(param.max)
  return (param.above_min and "above " or "") .. low .. " to " .. (param.below_max and "below " or "") .. high
end

---@param param umbra.Param
---@param separator string
---@return string
function wording.choices(param, separator)
  return '"' .. table.concat(param.choices, '"' .. separator .. '"') .. '"'
end

---@param prefix string opens every line
---@param text string
---@return string
function wording.wrapped(prefix, text)
  local column = #prefix
  return prefix .. text:gsub("( *)(%S+)", function(space, word)
    column = column + #space + #word
    if column > 100 and space ~= "" then
      column = #prefix + #word
      return "\n" .. prefix .. word
    end
  end)
end

return wording
