local support = require "spec.support"
local umbra = require "umbra"

local NO_DRIVER = "VK_ICD_FILENAMES=/nonexistent.json VK_DRIVER_FILES=/nonexistent.json"

describe("the module", function()
  it("needs no driver to load, sets no global and prints nothing", function()
    local status, out, err = support.run_source([[
      setmetatable(_G, { __newindex = function(_, name) error("set " .. name) end })
      local umbra = require "umbra"
      assert(umbra.version:match "^%d+%.%d+%.%d+")
      assert(umbra.help("brightness"):find "factor")
    ]], NO_DRIVER)
    assert.same({ 0, "", "" }, { status, out, err })
  end)

  it("says what to install where there is no driver", function()
    local status, out = support.run_source([[print(pcall(function() require("umbra").context() end))]], NO_DRIVER)
    assert.equal(0, status)
    assert.matches("^false\t.*script.lua:1: .*Vulkan.*driver.*install", out)
  end)
end)

describe("a context", function()
  local gpu = support.context()

  it("is on one of the listed devices, and prints its name", function()
    assert.same(umbra.devices()[gpu.device.number], gpu.device)
    assert.equal("context on " .. gpu.device.name, tostring(gpu))
  end)

  it("takes its device by number, or by part of the name in any case", function()
    for _, choice in ipairs { gpu.device.number, gpu.device.name:sub(2):upper() } do
      local other = umbra.context { device = choice }
      assert.equal(gpu.device.name, other.device.name)
      other:close()
    end
  end)

  it("lists the devices when the chosen one is missing", function()
    support.fails(function() umbra.context { device = 99 } end, "99", gpu.device.name)
    support.fails(function() umbra.context { device = "Voodoo" } end, "Voodoo", gpu.device.name)
    support.fails(function() umbra.context { devise = 1 } end, "'devise'", "device")
  end)

  it("opens every kernel that it lists", function()
    assert.matches("brightness", table.concat(gpu:kernels(), " "))
    for _, name in ipairs(gpu:kernels()) do
      assert.equal(name, gpu:kernel(name).name)
    end
  end)

  it("gives kernels that describe themselves", function()
    local kernel = gpu:kernel "brightness"
    local factor = kernel.params[2]
    assert.equal("pixel kernel brightness(src, factor)", tostring(kernel))
    assert.matches("Multiplies colour", kernel.doc)
    assert.same({ "factor", 1, 0, 65504 }, { factor.name, factor.default, factor.min, factor.max })
  end)

  it("counts live and peak bytes", function()
    local before = gpu:stats().bytes
    local image = gpu:image { width = 512, height = 512 }
    assert.is_true(gpu:stats().bytes >= before + 512 * 512 * 4)
    image:close()
    assert.equal(before, gpu:stats().bytes)
    assert.is_true(gpu:stats().peak_bytes >= before + 512 * 512 * 4)
  end)
end)
