-- The parts of the generator. `./dev docs --check` runs all of it.
local support = require "spec.support"
local definitions = require "docs.tools.definitions"
local pictures = require "docs.tools.pictures"
local reference = require "docs.tools.reference"

local function assert_has(text, part)
  assert.is_truthy(text:find(part, 1, true), ("expected '%s' in:\n%s"):format(part, text))
end

describe("the documentation generator", function()
  local gpu = support.context()

  local function library()
    local kernels = {}
    for i, name in ipairs(gpu:kernels()) do
      kernels[i] = gpu:kernel(name)
    end
    return kernels
  end

  it("gives every kernel an entry, with help for each argument and an example", function()
    local text = reference.text(library(), {})
    for _, kernel in ipairs(library()) do
      assert_has(text, ("\n### %s\n"):format(kernel.name))
      assert_has(kernel.example, kernel.name)
      for _, param in ipairs(kernel.params) do
        assert.not_equal("", param.doc, kernel.name .. " " .. param.name)
      end
    end
  end)

  it("states types, ranges, defaults and choices", function()
    local text = reference.text({ gpu:kernel "box", gpu:kernel "tonemap" }, { ["box.png"] = true })
    assert_has(text, "| `extent` | vec2, 0 to 1e9, or image | required |")
    assert_has(text, "| `warp` | vec2, or image | `{0, 0}` |")
    assert_has(text, [[| `curve` | "aces", "reinhard" | `"aces"` |]])
    assert_has(text, "![box](images/kernels/box.png)")
  end)

  it("defines each kernel's methods in valid Lua, with the receiver as a filter's first argument", function()
    local text = definitions.text(library())
    assert(load(text))
    assert_has(text, "function Filters:brightness(factor, named) end")
    assert_has(text, "function Generators:brightness(src, factor, named) end")
    assert_has(text, '---@field curve? "aces"|"reinhard"')
    assert.is_nil(text:find("Filters:uv", 1, true))
  end)

  it("tells a visible change in a picture from rounding", function()
    local grey = gpu:solid(0.5):render { size = { 128, 96 } }
    assert.is_false(pictures.differ(grey, grey:add(1 / 255):render()))
    assert.is_true(pictures.differ(grey, grey:add(6 / 255):render()))
    assert.is_true(pictures.differ(grey, gpu:circle({ 9, 9 }, 5):fill(1, grey):render()))
    assert.is_true(pictures.differ(grey, gpu:solid(0.5):render { size = { 96, 128 } }))
  end)
end)
