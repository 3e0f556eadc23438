-- The engine calls this for each frame. Edit and save it while the engine runs.

---@param frame umbra.Image
---@param seconds number
---@return umbra.Recipe
return function(frame, seconds)
  local pulse = 1.1 + 0.25 * math.sin(2 * seconds)
  return frame:bloom { amount = pulse, sigma = 10, threshold = 0.6 }:saturation(1.15):vignette { amount = 0.6 }
end
