local support = require "spec.support"
local umbra = require "umbra"

describe("a composite kernel in Lua", function()
  local gpu = support.context()

  -- (src + offset) * scale
  local function affine()
    return gpu:kernel {
      name = "affine",
      doc = "Adds, then multiplies.",
      params = {
        "src",
        { name = "offset", type = "float", takes_image = true, default = 1, min = 0, max = 9 },
        { name = "scale", default = 2 },
      },
      encode = function(cb, args)
        local sum = gpu:kernel "add":encode(cb, { a = args.src, b = args.offset })
        return gpu:kernel "multiply":encode(cb, { a = sum, b = args.scale, dst = args.dst })
      end,
    }
  end

  local function ramp()
    return support.image(gpu, 4, 3, "r32f", function(x, y) return x + y end)
  end

  it("has a name, arguments and help", function()
    local kernel = affine()
    assert.same({ "affine", "composite", 9 }, { kernel.name, kernel.kind, kernel.params[2].max })
    assert.truthy(umbra.help(kernel):find("affine(src, offset = 1, scale = 2)", 1, true))
    assert.equal("composite kernel affine(src, offset, scale)", tostring(kernel))
  end)

  it("goes in a chain, and fuses as its parts do", function()
    local kernel, out = affine(), ramp()
    local cb = gpu:schedule_and_wait(function(cb)
      ramp():apply(kernel):apply(kernel, 3, 0.5):multiply(3):encode(cb, { dst = out })
    end)
    assert.equal(1, cb:stats().dispatches)
    support.expect(out, function(x, y) return ((x + y + 1) * 2 + 3) * 1.5 end)
  end)

  it("may return a chain, or a transient in place of writing `dst`, or call another composite", function()
    local inner = affine()
    for _, encode in ipairs {
      function(_, args) return args.src:add(1):multiply(2) end,
      function(cb, args) return inner:encode(cb, { src = args.src }) end,
      function(cb, args) inner:encode(cb, args) end,
    } do
      local out, kernel = ramp(), gpu:kernel { params = { "src" }, encode = encode }
      gpu:schedule(function(cb) assert.equal(out, kernel:encode(cb, { src = out:add(5), dst = out })) end)
      support.expect(out, function(x, y) return (x + y + 6) * 2 end)
    end
  end)

  it("checks its arguments, at the caller's line", function()
    local kernel = affine()
    support.fails(function() ramp():apply(kernel, 10) end, "composite_spec.lua",
      "affine: 'offset' must be in [0, 9], got 10")
    support.fails(function() ramp():apply(kernel, "far") end,
      "affine: 'offset' must be a number, or an image, got 'far'")
    support.fails(function() ramp():apply(kernel, { ofset = 1 }) end, "unknown argument 'ofset' (takes src, offset")
    support.fails(function() gpu:apply(kernel) end, "missing argument 'src'")
    support.fails(function() kernel:encode {} end, "expected a command buffer")
    kernel:close()
    support.fails(function() ramp():apply(kernel) end, "closed")
  end)

  it("checks types as any kernel does", function()
    local kernel = gpu:kernel {
      params = { { name = "count", type = "int", default = 1 }, { name = "at", type = "vec2", default = { 0, 0 } } },
      encode = function() return gpu:uv() end,
    }
    support.fails(function() gpu:apply(kernel, 1.5) end, "'count' must be whole")
    support.fails(function() gpu:apply(kernel, { at = "banana" }) end, "'at' must be a number, 2 numbers, got 'banana'")
    support.fails(function() gpu:apply(kernel, { edge = "round" }) end, "'edge' must be one of")
  end)

  for _, has_shape in ipairs { false, true } do
    local function kernel_of(encode, shape)
      return gpu:kernel { params = { { name = "src", type = "image" } }, encode = encode, shape = has_shape and shape
        or nil }
    end
    local how = has_shape and ", with a shape" or ""

    it("is encoded once, however it nests" .. how, function()
      local runs, kernel = 0, nil
      for _ = 1, 12 do
        local inner = kernel
        kernel = kernel_of(function(_, args)
          runs = runs + 1
          return (inner and args.src:apply(inner) or args.src):add(1)
        end, function() end)
      end
      support.expect(ramp():apply(kernel), function(x, y) return x + y + 12 end)
      assert.equal(12, runs)
    end)

    it("gives several results in a chain" .. how, function()
      local runs = 0
      local split = kernel_of(function(_, args)
        runs = runs + 1
        return { twice = args.src:multiply(2), corner = args.src:crop({ 3, 2 }) }
      end, function() return { twice = {}, corner = { width = 1, height = 1 } } end)
      local parts = ramp():apply(split)
      assert.same({ 4, 1 }, { parts.twice.width, parts.corner.width })
      support.expect(parts.twice:add(parts.corner:resize({ 4, 3 }, "nearest")), function(x, y)
        return 2 * (x + y) + 5
      end)
      assert.equal(1, runs)
    end)
  end

  it("with a shape, expands for each size that its readers have", function()
    local kernel = gpu:kernel {
      shape = function() return { format = "r32f" } end,
      encode = function(_, args) return gpu:remap { src = args.size[1], size = args.size } end,
    }
    local width = gpu:apply(kernel):add(1)
    assert.is_nil(width.width)
    assert.same({ 4, 8 }, { (width:render { size = { 3, 1 } }:pixel(0, 0)),
      (width:render { size = { 7, 1 } }:pixel(0, 0)) })
  end)

  it("raises its own error from the encode that expands it, and leaves the command buffer usable", function()
    local problem, out = {}, ramp()
    local kernel = gpu:kernel { shape = function() end, encode = function() error(problem) end }
    gpu:schedule(function(cb)
      assert.equal(problem, support.fails(function() gpu:apply(kernel):invert():encode(cb, { dst = out }) end))
      out:add(1):encode(cb, { dst = out })
    end)
    support.expect(out, function(x, y) return x + y + 1 end)
  end)

  it("is refused if it gives another size than its shape said, or commits", function()
    local function run(encode)
      gpu:apply(gpu:kernel { shape = function() return { width = 2, height = 2 } end, encode = encode }):add(0):render()
    end
    support.fails(function() run(ramp) end, "4 x 3", "2 x 2")
    support.fails(function() run(function(cb) cb:commit() end) end, "cannot run it")
  end)

  it("needs a shape to write an image of its own, and then runs each time", function()
    local total = gpu:image { width = 4, height = 3, format = "r32f" }
    local description = { params = { "src" }, encode = function(cb, args)
      return total:add(args.src):encode(cb, { dst = total })
    end }
    support.fails(function() ramp():apply(gpu:kernel(description)) end, "needs a `shape`")
    description.shape = function() return { width = 4, height = 3, format = "r32f" } end
    local recipe = ramp():apply(gpu:kernel(description))
    recipe:render()
    support.expect(recipe, function(x, y) return 2 * (x + y) end)
  end)

  it("checks its own description", function()
    local function refuses(params, ...)
      support.fails(function() gpu:kernel { encode = print, params = params } end, ...)
    end
    support.fails(function() gpu:kernel { encode = 3 } end, "'encode' must be a function")
    refuses({ { default = 1 } }, "'name'")
    refuses({ amount = 1 }, "'params' must be a list")
    refuses({ "a", "a" }, "two arguments are called 'a'")
    refuses({ { name = "a", default = 5, max = 1 } }, "'a' must be in")
    refuses({ { name = "a", default = "z", choices = { "x", "y" } } }, "'a' must be one of x, y")
  end)

  it("keeps the open end of a range", function()
    local params = gpu:kernel { source = "/// @param v in (0, 1]\nfloat f(float v) { return v; }" }.params
    assert.same({ true, false }, { params[1].above_min, params[1].below_max })
    local kernel = gpu:kernel { params = params, encode = function(_, args) return ramp():add(args.v) end }
    assert.equal(1, (gpu:apply(kernel, 1):pixel(0, 0)))
    support.fails(function() gpu:apply(kernel, 0) end, "'v' must be in (0, 1], got 0")
  end)

  it("takes another kernel's params as they are", function()
    local brightness = gpu:kernel "brightness"
    local twice = gpu:kernel { params = brightness.params, encode = function(cb, args)
      local once = brightness:encode(cb, { src = args.src, factor = args.factor })
      return brightness:encode(cb, { src = once, factor = args.factor })
    end }
    support.expect(gpu:solid { color = 0.125, size = { 2, 2 } }:apply(twice, 2), function() return 0.5 end)
  end)
end)
