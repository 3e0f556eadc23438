-- The small picture of each kernel's example.
local pictures = {}

local SIZE = { 128, 96 }

---The `photo` of the examples: a balloon over hills.
---@param gpu umbra.Context
---@return umbra.Image
function pictures.photo(gpu)
  local scene = gpu:gradient({ 0, 24 }, { 0, 70 }, "#3c8ce6", "#ffe2b8")
  scene = gpu:circle({ 106, 19 }, 7):glow("#fffbe0", 13, scene)

  local mountains = gpu:polygon {
    { -4, 60 }, { 12, 47 }, { 30, 63 }, { 56, 58 }, { 78, 33 }, { 91, 50 }, { 101, 42 }, { 132, 63 }, { 132, 99 },
    { -4, 99 },
  }
  local crags = gpu:perlin { cell = 7, octaves = 2 }:remap { to = { -0.3, 0.3 } }
  local height = gpu:gradient({ 0, 33 }, { 0, 75 }):add(crags)
  scene = mountains:fill(height:ramp { { 0.2, "#ffffff" }, { 0.3, "#7a6fa8" }, { 1, "#2a2650" } }, scene)
  scene = gpu:circle({ 104, 188 }, 120):fill("#1f7a3c", scene)
  scene = gpu:circle({ 14, 225 }, 150):fill("#8cc43a", scene)
  local flowers = gpu:worley { cell = 7 }:remap({ 0.22, 1.22 }, { 0, 7 }):intersect(gpu:circle({ 14, 225 }, 147))
  scene = flowers:fill("#ff4fa3", scene)

  scene = gpu:box({ 103, 77 }, { 18, 12 }):fill("#f6efe0", scene)
  scene = gpu:box({ 100, 79.5 }, { 4, 7 }):union(gpu:box({ 107, 76 }, { 4, 4 })):fill("#14101c", scene)
  scene = gpu:polygon { { 91, 72 }, { 103, 61 }, { 115, 72 } }:fill("#c8321e", scene)

  local ropes = gpu:segment({ 31, 46 }, { 34, 55 }, 0.4):union(gpu:segment({ 41, 46 }, { 38, 55 }, 0.4))
  scene = ropes:union(gpu:box({ 36, 56 }, { 8, 6 }, 1)):fill("#4a2812", scene)
  local cloth = gpu:circle({ 36, 25 }, 19):union(gpu:box({ 36, 43 }, { 10, 8 }), 7):fill("#e8202a", scene)
  for i, color in ipairs { "#ffd21e", "#12b5a5" } do
    cloth = gpu:ellipse({ 36, 26.5 }, { 42 - 16 * i, 41 }):fill(color, cloth)
  end
  return cloth:render { size = SIZE, format = "rgba8" }
end

---Blue inside and orange outside, with a contour every 6 pixels and the edge in white.
---@param field umbra.Image
---@return umbra.Recipe
local function as_contours(field)
  local stops = {}
  for band = -12, 24 do
    local shade = (band % 2 == 0 and 1 or 0.88) * (1 - math.abs(band) / 32)
    local color = band < 0 and { 0.2 * shade, 0.55 * shade, 0.95 * shade } or { shade, 0.68 * shade, 0.32 * shade }
    table.insert(stops, { 6 * band + 0.5, color })
    table.insert(stops, { 6 * band + 5.5, color })
  end
  return field:outline(1.5):fill("#ffffff", field:ramp(stops))
end

---@param image umbra.Image
---@return boolean
local function holds_distances(image)
  if image.format ~= "r32f" then
    return false
  end
  local data = image:read()
  for at = 1, #data, 4 do
    if math.abs((string.unpack("f", data, at))) > 8 then
      return true
    end
  end
  return false
end

---The example is an expression, or statements that end with `return`.
---@param kernel umbra.Kernel
---@param gpu umbra.Context
---@param photo umbra.Image
---@return umbra.Image
function pictures.of_example(kernel, gpu, photo)
  assert(kernel.example ~= "", kernel.name .. ": a built-in kernel needs an @example")
  local names = setmetatable({ gpu = gpu, photo = photo }, { __index = _G })
  local origin = "=the @example of " .. kernel.name
  local expression = load("return " .. kernel.example, origin, "t", names)
  local result = (expression or assert(load(kernel.example, origin, "t", names)))()
  assert(getmetatable(result), kernel.name .. ": its @example must give a picture")
  local image = result:add(0):render { size = not result.width and SIZE or nil }
  local shown = holds_distances(image) and as_contours(image) or gpu:checker(8, 0.8, 0.6):blend(image)
  return shown:render { format = "rgba8" }
end

---Whether the eye could tell them apart. Devices round differently, which moves many samples by a
---level, and flips a few at a threshold.
---@param a umbra.Image
---@param b umbra.Image
---@return boolean
function pictures.differ(a, b)
  if a.width ~= b.width or a.height ~= b.height or a.format ~= b.format then
    return true
  end
  local first, second, changed = a:read(), b:read(), 0
  for i = 1, #first do
    changed = changed + (math.abs(first:byte(i) - second:byte(i)) > 3 and 1 or 0)
  end
  return changed > #first / 400
end

return pictures
