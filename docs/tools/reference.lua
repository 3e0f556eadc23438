-- The kernel reference, as Markdown.
local wording = require "docs.tools.wording"

local reference = {}

local INTRODUCTION = [[
<!-- Generated from kernels/ by `./dev docs`. Edit the kernel's own comment instead. -->
# Kernels

Every built-in kernel can be called in three ways:

```lua
photo:brightness(1.2)                                               -- in a chain, on an image
gpu:circle { center = { 64, 48 }, radius = 30 }                     -- at the start of a chain
gpu:kernel("brightness"):encode(cb, { src = photo, factor = 1.2 })  -- into a command buffer
```

- Coordinates are pixels from the top left, with y down and centres at +0.5. Angles are degrees, clockwise.
- Alpha is straight, and is kept unless a kernel says otherwise. No kernel converts gamma unasked.
- A *field* has one channel. Where a colour is wanted, a field or a number `v` is `(v, v, v, 1)`. Where a
  field is wanted, a colour gives its red.
- A `vec3` or `vec4` is `{r, g, b[, a]}`, `"#rrggbb[aa]"` or one number. A `vec2` is `{x, y}` or one number.
- An argument marked *or image* may differ at each pixel. Its range is checked only for a constant.
- Beside its own arguments, a pass takes `size`, and `dst` in `encode`. One that reads neighbouring pixels
  also takes `edge` (`"clamp"`, `"wrap"`, `"mirror"`, `"clear"`) and `filter` (`"linear"`, `"nearest"`).

![photo](images/kernels/photo.png)

This is the `photo` of the examples, 128 x 96 pixels. In their pictures, transparency shows a grey
chequerboard. Distances are blue inside and orange outside, in bands of 6 pixels; other fields are grey.
]]

local titles = {
  color = "Colour", math = "Arithmetic", generate = "Generators", sdf = "Signed distance", filter = "Filters",
  measure = "Measurement",
}

local results = {
  color = "a colour", field = "a field", either = "a field if its inputs are fields, else a colour",
  buffer = "a buffer from `encode`, and a table in a chain",
}

---@param family string
---@return string
local function title_of(family)
  return titles[family] or (family:gsub("^.", string.upper))
end

---@param param umbra.Param
---@return string
local function table_row(param)
  local takes = param.choices and wording.choices(param, ", ") or param.type
  local range = wording.range(param)
  takes = takes .. (range and ", " .. range or "")
  takes = takes .. (param.takes_image and param.type ~= "image" and ", or image" or "")
  local default = param.default ~= nil and "`" .. wording.literal(param.default) .. "`"
    or param.required and "required" or "none"
  return ("| `%s` | %s | %s | %s |"):format(param.name, takes, default, (param.doc:gsub("|", "\\|")))
end

---@param kernel umbra.Kernel
---@param has_picture boolean
---@return string
local function entry(kernel, has_picture)
  local blocks = { "### " .. kernel.name }
  blocks[2] = wording.wrapped("", ("%s Gives %s."):format(kernel.doc, results[kernel.returns]))
  if #kernel.params > 0 then
    local rows = { "| Argument | Takes | Default | Meaning |", "|---|---|---|---|" }
    for _, param in ipairs(kernel.params) do
      rows[#rows + 1] = table_row(param)
    end
    blocks[#blocks + 1] = table.concat(rows, "\n")
  end
  blocks[#blocks + 1] = "```lua\n" .. kernel.example .. "\n```"
  blocks[#blocks + 1] = has_picture and ("![%s](images/kernels/%s.png)"):format(kernel.name, kernel.name) or nil
  return table.concat(blocks, "\n\n")
end

---@param kernels umbra.Kernel[]
---@param pictures table<string, umbra.Image> by file name
---@return string
function reference.text(kernels, pictures)
  local titled, order = {}, {}
  for _, kernel in ipairs(kernels) do
    local title = title_of(kernel.family)
    if not titled[title] then
      titled[title], order[#order + 1] = {}, title
    end
    table.insert(titled[title], kernel)
  end
  table.sort(order)

  local index, blocks = { "| Family | Kernels |", "|---|---|" }, {}
  for _, title in ipairs(order) do
    local links = {}
    blocks[#blocks + 1] = "## " .. title
    for i, kernel in ipairs(titled[title]) do
      links[i] = ("[%s](#%s)"):format(kernel.name, kernel.name)
      blocks[#blocks + 1] = entry(kernel, pictures[kernel.name .. ".png"] ~= nil)
    end
    index[#index + 1] = ("| %s | %s |"):format(title, table.concat(links, ", "))
  end
  return ("%s\n%s\n\n%s\n"):format(INTRODUCTION, table.concat(index, "\n"), table.concat(blocks, "\n\n"))
end

return reference
