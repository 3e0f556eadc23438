local expect = {}

-- Compares as many values as are expected.
function expect.near(expected, tolerance, ...)
  for i, value in ipairs(expected) do
    if not (math.abs(select(i, ...) - value) <= tolerance) then -- luacheck: ignore 581 (NaN must fail)
      error(("channel %d: expected %g, got %g"):format(i, value, select(i, ...)), 2)
    end
  end
end

function expect.failure(part, action, ...)
  local succeeded, message = pcall(action, ...)
  if succeeded or not message:find(part, 1, true) then
    error(("expected an error with '%s', got %s"):format(part, tostring(message)), 2)
  end
end

return expect
