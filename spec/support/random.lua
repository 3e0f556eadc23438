-- Makes a generator of numbers in [0, 1), which is the same in every Lua.
return function(seed)
  local state = (seed * 7919 + 104729) % 2147483647
  return function()
    state = state * 48271 % 2147483647
    return (state - 1) / 2147483646
  end
end
