-- A recursive blur: a first-order filter down, up, right and left.
---@type bench.Pipeline
return {
  from = "rgba32f", to = "rgba32f", halide_ms = { H100 = 1.71, H200 = 1.60 },
  build = function(photo)
    ---@type any
    local blurred = photo
    for _, direction in ipairs { "down", "up", "right", "left" } do
      blurred = blurred:scan { direction = direction, keep = 0.5, add = 0.5, edge = "clamp" }
    end
    return blurred
  end,
}
