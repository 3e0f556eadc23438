-- Gives the native objects their methods and properties.
local check = require "umbra.check"
local native = require "umbra.native"

local class = {}

---Raises an error if `key` looks like a misspelt member. Any other key reads as nil, because other libraries probe
---objects for keys of their own.
---@param what string
---@param key any
---@param members table<string, any>[]
local function catch_typo(what, key, members)
  if type(key) ~= "string" or #key < 3 or #key > 32 or key:find "^_" then
    return
  end
  local best, nearest = math.max(1, math.floor(#key / 4)), {}
  for _, set in ipairs(members) do
    for name in pairs(set) do
      local cost = native.edit_distance(key, name)
      if cost < best then
        best, nearest = cost, {}
      end
      nearest[name] = cost == best or nil
    end
  end
  if next(nearest) then
    check.fail("%s has no '%s' (did you mean %s?)", what, key, table.concat(check.sorted_keys(nearest), ", "))
  end
end

---@class umbra.ClassSpec
---@field methods table<string, function>
---@field properties table<string, fun(self: any): any>
---@field kernels table<string, function>? the chain methods; a method or property of the same name wins
---@field describe fun(self: any): string

---Fills in a metatable. Its `members` field holds {methods, properties, kernels}, for help and tab completion.
---@param metatable table
---@param name string
---@param spec umbra.ClassSpec
function class.fill_metatable(metatable, name, spec)
  local methods, properties, kernels = spec.methods, spec.properties, spec.kernels or {}
  local what = (name == "image" and "an " or "a ") .. name
  metatable.members = { methods, properties, kernels }
  metatable.__index = function(self, key)
    local method = methods[key]
    if method then
      return method
    elseif properties[key] then
      return properties[key](self)
    end
    return kernels[key] or catch_typo(what, key, metatable.members)
  end
  metatable.__newindex = function(_, key)
    check.fail("cannot set %s on %s", check.describe(key), what)
  end
  metatable.__tostring = function(self)
    local is_native, is_open = native.class_of(self)
    return is_native and not is_open and name .. " (closed)" or spec.describe(self)
  end
  metatable.__close = methods.close and function(self) methods.close(self) end
end

---@param name string
---@param spec umbra.ClassSpec
function class.define(name, spec)
  class.fill_metatable(native.metatables[name], name, spec)
end

return class
