local support = require "spec.support"
local umbra = require "umbra"

describe("a context with a `read` function", function()
  local shared, files, gpu = support.context(), {}, nil
  local function read(path)
    if type(files[path]) == "function" then
      return files[path]()
    end
    return files[path], "it is not in the archive"
  end
  setup(function()
    gpu = umbra.context { read = read }
    files["art/red.png"] = shared:solid { color = "red", size = { 4, 2 } }:to_bytes "png"
  end)
  teardown(function() gpu:close() end)

  it("gets images, kernels and includes from it, also inside a coroutine", function()
    files["shaders/swap.glsl"] = '#include "../lib/swapped.glsl"\nvec4 swap(vec4 src) { return swapped(src); }'
    files["lib/swapped.glsl"] = "vec4 swapped(vec4 color) { return color.bgra; }"
    coroutine.wrap(function()
      local swap = gpu:kernel { file = "shaders/swap.glsl" }
      assert.same({ 0, 0, 1, 1 }, { gpu:load("art/red.png"):apply(swap):pixel(3, 1) })
      assert.same({ 1, 0, 0, 1 }, { gpu:open("art/red.png"):pixel(3, 1) })
    end)()
  end)

  it("reads nothing from the disk, and still saves there", function()
    local path = support.folder() .. "/saved.png"
    gpu:load("art/red.png"):save(path)
    assert.equal(4, shared:load(path).width)
    support.fails(function() gpu:load(path) end, "saved.png: it is not in the archive")
  end)

  it("reports how the function failed, and goes on working", function()
    for problem, action in pairs {
      ["torn page"] = function() error "torn page" end,
      ["not a string"] = function() error {} end,
      ["gave number"] = function() return 7, "seven" end,
      ["gave nil"] = function() end,
      ["yield"] = coroutine.yield,
      ["may not use umbra"] = function() return gpu:load "art/red.png" end,
      ["'read' function may not"] = function() gpu:close() end,
    } do
      files.odd = action
      support.fails(function() gpu:load "odd" end, "odd: ", problem)
    end
    assert.equal(4, gpu:load("art/red.png").width)
  end)

  it("lets the collector have a context that its function refers to", function()
    local alive = setmetatable({}, { __mode = "k" })
    coroutine.wrap(function()
      local own
      own = umbra.context { read = function(path) return own and read(path) end }
      alive[own] = own:load("art/red.png").width
    end)()
    support.collect()
    assert.is_nil(next(alive))
  end)

  it("gets fonts from it, and the system's fonts from the system", function()
    local is_installed, font = pcall(shared.font, shared)
    local _, path = support.shell "fc-match -f '%{file}' monospace"
    if not is_installed or path == "" then
      return pending "there are no fonts here"
    end
    local narrow, wide = font:measure("ii").width, shared:font("monospace"):measure("ii").width
    assert.is_true(narrow < 0.7 * wide)
    files["title.ttf"] = support.read_file(path)
    assert.equal(wide, gpu:font("title.ttf"):measure("ii").width)
    assert.equal(wide, gpu:font { data = files["title.ttf"] }:measure("ii").width)
    assert.equal(wide, gpu:font { { data = files["title.ttf"] }, "serif" }:measure("ii").width)
    assert.equal(narrow, gpu:font():measure("ii").width)
    support.fails(function() gpu:font { data = "no font" } end, "it is not a font")
    support.fails(function() gpu:font { data = 5 } end, "'data' must be a string")
  end)
end)
