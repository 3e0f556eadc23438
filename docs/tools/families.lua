-- The kernels grouped by their folder in kernels/. A new folder needs no entry here.
local families = {}

---@class umbra.docs.Family
---@field name string
---@field title string
---@field introduction string?
---@field kernels umbra.Kernel[]

local titles = {
  color = "Colour", math = "Arithmetic", generate = "Generators", sdf = "Signed distance", filter = "Filters",
  measure = "Measurement", material = "Materials", texture = "Textures", photo = "Photographs",
}

local introductions = {
  color = "These change each pixel by itself, so any run of them fuses into one dispatch. Luma is Rec. 709.",
  math = "These work on each channel, of colours and fields alike. Nothing is clamped until it is stored.",
  generate = "These need no image. Without `size`, each takes the size of the pass that reads it.",
  sdf = "A shape is a field of distances to its edge. Join and change shapes as fields, then paint the result with "
    .. "`fill` or `glow`. In the pictures, distances are blue inside and orange outside, in bands of 6 pixels.",
  noise = "One seed gives the same field on every device. `period` makes it tile, `origin` makes chunks that meet, "
    .. "and an image as `warp` distorts it.",
  filter = "These read the pixels around each pixel, weighted by alpha so that hidden colour never shows. `edge` "
    .. 'says what lies beyond the image: use `"wrap"` for a texture that tiles.',
  geometry = "These move pixels, and most give an image of another size.",
  material = "These make and weather the maps of a material. With `edge = \"wrap\"` a texture that tiles still does.",
  measure = "These read a whole image. In a chain, one that gives numbers runs at once and waits for them.",
  photo = "These develop, mend and merge photographs.",
  vision = "These find things in a picture: a threshold, corners, a template or a shift. `peaks` turns a field of "
    .. "scores into a list of places.",
  texture = "These make what a game samples: mips, cube maps and compressed blocks.",
}

---@param gpu umbra.Context
---@return umbra.docs.Family[] by_title
function families.of(gpu)
  local named, list = {}, {}
  for _, kernel_name in ipairs(gpu:kernels()) do
    local kernel = gpu:kernel(kernel_name)
    local name = kernel.family
    if not named[name] then
      local title = titles[name] or name:gsub("^.", string.upper)
      named[name] = { name = name, title = title, introduction = introductions[name], kernels = {} }
      list[#list + 1] = named[name]
    end
    table.insert(named[name].kernels, kernel)
  end
  table.sort(list, function(a, b) return a.title < b.title end)
  return list
end

return families
