-- report.lua EXAMPLE [ARGS]: runs an example, and prints one line of what the compiler made of it.
local umbra = require "umbra"

local COLUMNS = { "passes", "dispatches", "barriers", "bytes_moved", "transient_bytes", "spirv_instructions" }

---What command buffers share counts at its largest. The rest adds up.
local IS_SHARED = { transient_bytes = true, spirv_instructions = true }

---@param name string
---@param cells table<string, any>
local function print_row(name, cells)
  local line = ("%-20s"):format(name)
  for _, column in ipairs(COLUMNS) do
    line = line .. ("%" .. #column + 3 .. "s"):format(cells[column] or column)
  end
  assert(io.stdout:write(line, "\n"))
end

local example, words = arg[1], table.move(arg, 1, #arg, 0, {})
if not example then
  return print_row("example", {})
end

-- A plan depends on the device's limits, so every example gets lavapipe. `./dev report` tunes that as a GPU.
local gpu = umbra.context { device = "llvmpipe" }
umbra.context = function() return gpu end ---@diagnostic disable-line: duplicate-set-field

local totals = {}

---@param cb umbra.CommandBuffer
---@return umbra.CommandBuffer
local function count(cb)
  for column, number in pairs(cb:stats()) do
    local before = totals[column] or 0
    totals[column] = IS_SHARED[column] and math.max(before, number) or before + number
  end
  return cb
end

local methods = getmetatable(gpu:command_buffer()).members[1]
local commit = methods.commit
function methods.commit(cb)
  return count(commit(cb))
end

-- The core renders and saves a recipe in a command buffer of its own, so here it is planned once more to be counted.
local recipe_methods = getmetatable(gpu:uv()).members[1]
local render = recipe_methods.render
function recipe_methods.render(recipe, options)
  local image = render(recipe, options)
  local cb <close> = gpu:command_buffer()
  recipe:encode(cb, { dst = image })
  count(cb:prepare())
  return image
end
function recipe_methods.save(recipe, _, options)
  return recipe:render { size = options and options.size }
end

local globals = setmetatable({ arg = words, print = function() end }, { __index = _G })
io.output "/dev/null"
assert(loadfile(example, "t", globals))(table.unpack(words))
assert(totals.passes, example .. " committed nothing")
print_row(example:match ".*examples/([%w_]+)", totals)
