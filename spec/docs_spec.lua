-- The parts of the generator. `./dev docs --check` runs all of it.
local support = require "spec.support"
local Output = require "docs.tools.output"
local chart = require "docs.tools.chart"
local definitions = require "docs.tools.definitions"
local families = require "docs.tools.families"
local pictures = require "docs.tools.pictures"
local reference = require "docs.tools.reference"

local function assert_has(text, part)
  assert.is_truthy(text:find(part, 1, true), ("expected '%s' in:\n%s"):format(part, text))
end

describe("the documentation generator", function()
  local gpu = support.context()

  local function family_of(...)
    local kernels = {}
    for i, name in ipairs { ... } do
      kernels[i] = gpu:kernel(name)
    end
    return { name = "some", title = "Some", kernels = kernels }
  end

  it("gives every kernel a link and an entry, with help for each argument and an example", function()
    local library, count = families.of(gpu), 0
    local index = reference.index(library)
    for _, family in ipairs(library) do
      local page = reference.page(family)
      for _, kernel in ipairs(family.kernels) do
        count = count + 1
        assert_has(index, ("(kernels/%s.md#%s)"):format(family.name, kernel.name))
        assert_has(page, ("\n## %s\n"):format(kernel.name))
        assert_has(kernel.example, kernel.name)
        for _, param in ipairs(kernel.params) do
          assert.not_equal("", param.doc, kernel.name .. " " .. param.name)
        end
      end
    end
    assert.equal(#gpu:kernels(), count)
  end)

  it("states types, ranges, defaults and choices", function()
    local text = reference.page(family_of("box", "tonemap"))
    assert_has(text, "| `extent` | vec2, 0 to 1e9, or image | required |")
    assert_has(text, "| `warp` | vec2, -2e6 to 2e6, or image | `{0, 0}` |")
    assert_has(text, [[| `curve` | "aces", "reinhard" | `"aces"` |]])
    assert_has(text, "![box](../images/kernels/box.png)")
  end)

  it("defines every kernel in valid Lua", function()
    for _, family in ipairs(families.of(gpu)) do
      assert(load(definitions.of(family)))
    end
  end)

  it("takes the receiver as a filter's first argument, and types `encode` by the kernel's name", function()
    local family = family_of("brightness", "tonemap", "uv", "measure")
    local text, common = definitions.of(family), definitions.common { family }
    assert_has(text, "function Filters:brightness(factor, named) end")
    assert_has(text, "function Generators:brightness(src, factor, named) end")
    assert_has(text, '---@field curve? "aces"|"reinhard"')
    assert.is_nil(text:find("Filters:uv", 1, true))
    assert_has(common, 'name: "measure"): umbra.kernels.measure')
    assert_has(common, "args?: umbra.args.measure): umbra.Buffer")
  end)

  it("finds files that are missing, changed or left over, and mends them unless it only checks", function()
    local root = support.folder()
    local function generate(only_check, text, grey, extra)
      local output = Output.new(root, only_check)
      output:text("it's/page.md", text)
      output:picture("it's/picture.png", gpu, gpu:solid(grey):render { size = { 8, 8 } })
      if extra then
        output:text(extra, "")
      end
      output:sweep "it's"
      return output.stale
    end
    local both = { "it's/page.md", "it's/picture.png" }
    assert.same({ both[1], both[2], "it's/old.md" }, generate(false, "one", 0.5, "it's/old.md"))
    assert.same({}, generate(true, "one", 0.5 + 1 / 255, "it's/old.md"))
    assert.same(both, generate(true, "two", 0.6, "it's/old.md"))
    assert.same({ "it's/old.md" }, generate(true, "one", 0.5))
    assert.same({ both[1], both[2], "it's/old.md" }, generate(false, "two", 0.6))
    assert.same({}, generate(true, "two", 0.6))
  end)

  it("charts the first table, with bars in the ratio of the times", function()
    local svg = chart.of [[
# Speed

| Workload | umbra, ms | Copies | Fastest peer | ms | Target |
|---|---|---|---|---|---|
| `ahead` | 0.5 | 1.0 | NPP | 2.0 | 3 |
| `behind` | 8 | 16 | CuPy | 4 | 3 |

| `later` | 1 | 1 | NPP | 1 | 3 |

]]
    local widths = {}
    for width in svg:gmatch '<rect x=.- width="([%d.]+)"' do
      widths[#widths + 1] = tonumber(width)
    end
    local whole = widths[2]
    assert.same({ whole / 4, whole, whole, whole / 2 }, widths)
    assert_has(svg, ">behind<")
    assert_has(svg, ">CuPy, 4 ms<")
  end)

  it("tells a visible change in a picture from rounding", function()
    local grey = gpu:solid(0.5):render { size = { 128, 96 } }
    assert.is_false(pictures.differ(grey, grey:add(1 / 255):render()))
    assert.is_true(pictures.differ(grey, grey:add(6 / 255):render()))
    assert.is_true(pictures.differ(grey, gpu:circle({ 9, 9 }, 5):fill(1, grey):render()))
    assert.is_true(pictures.differ(grey, gpu:solid(0.5):render { size = { 96, 128 } }))
  end)
end)
