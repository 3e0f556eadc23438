-- What holds across the colour, arithmetic, generator and signed distance kernels.
local support = require "spec.support"
local formula = require "spec.support.formula"

local row, expect_row = formula.row, formula.expect_row

local NAN = 0 / 0

-- Scripts rely on these names, orders and defaults.
local SIGNATURES = [[
brightness(src, factor=1)
contrast(src, amount=1)
saturation(src, amount=1)
gamma(src, value=1)
invert(src)
tint(src, color)
opacity(src, amount)
vignette(src, amount=0.5, inner=0.3, outer=0.9)
exposure(src, stops=0)
to_linear(src)
to_srgb(src)
premultiply(src, keep_light=false)
unpremultiply(src, keep_light=false)
hue(src, angle=0)
levels(src, from={0 1}, to={0 1}, gamma=1)
threshold(src, level=0.5, softness=0)
posterize(src, levels=4)
color_matrix(src, red={1 0 0}, green={0 1 0}, blue={0 0 1}, offset={0 0 0})
tonemap(src, curve=aces)
chroma_key(src, color=#00ff00, tolerance=0.2, softness=0.1, spill=0)
grain(src, amount=0.05, seed=0)
dither(src, levels=256)
ramp(src, stops)
blend(src, top, mode=normal, opacity=1)
channel(src, which)
combine(r, g, b, a=1)
add(a, b)
subtract(a, b)
multiply(a, b)
divide(a, b)
min(a, b)
max(a, b)
abs(src)
mix(a, b, amount=0.5)
remap(src, from={0 1}, to={0 1}, clamp=false)
solid(color)
uv()
gradient(a, b, from=#000000, to=#ffffff, shape=linear, warp={0 0})
checker(cell=8, even=#ffffff, odd=#000000, warp={0 0})
circle(center, radius, warp={0 0})
box(center, extent, corner=0, angle=0, warp={0 0})
segment(a, b, radius=0, warp={0 0})
ellipse(center, extent, angle=0, warp={0 0})
arc(center, radius, sweep, width=0, angle=0, warp={0 0})
star(center, radius, points=5, inner=0.5, angle=0, warp={0 0})
bezier(a, control_a, control_b, b, radius=0, warp={0 0})
polygon(points, warp={0 0})
union(a, b, blend=0)
intersect(a, b, blend=0)
cut(a, b, blend=0)
grow(field, amount)
outline(field, width)
fill(field, color=#ffffff, background=#00000000, feather=1)
glow(field, color, radius, background=#00000000)
]]

local function shown(value)
  if type(value) ~= "table" then
    return type(value) == "number" and ("%g"):format(value) or tostring(value)
  end
  local items = {}
  for i, item in ipairs(value) do
    items[i] = shown(item)
  end
  return "{" .. table.concat(items, " ") .. "}"
end

local lists = { stops = { { 0, 0.25 }, { 1, 0.75 } }, points = { { 0, 0 }, { 3, 1 }, { 1, 2 } } }

-- Arguments that the kernel accepts. `value` goes to each required one that takes an image.
local function arguments(kernel, value)
  local args = { size = { 4, 1 } }
  for _, param in ipairs(kernel.params) do
    if param.required then
      args[param.name] = param.takes_image and value or param.choices and param.choices[1] or lists[param.name]
    end
  end
  return args
end

describe("the pixel kernel", function()
  local gpu = support.context()

  for signature, name in SIGNATURES:gmatch "(([%w_]+)[^\n]+)" do
    local kernel = gpu:kernel(name)

    it(name .. " keeps its arguments and defaults", function()
      local heads = {}
      for i, param in ipairs(kernel.params) do
        heads[i] = param.name .. (param.required and "" or "=" .. shown(param.default))
      end
      assert.equal(signature, ("%s(%s)"):format(name, table.concat(heads, ", ")))
    end)

    for _, param in ipairs(kernel.params) do
      if param.takes_image or param.type == "int" then
        it(("%s names a '%s' that is NaN or out of range"):format(name, param.name), function()
          for _, value in ipairs { NAN, param.min and param.min - 1, param.max and 2 * param.max } do
            local args = arguments(kernel, 1)
            args[param.name] = value
            support.fails(function() gpu:apply(kernel, args) end, name, "'" .. param.name .. "'")
          end
        end)
      end
    end

    -- An image's values are not checked, and may be 0 where a constant may not.
    it(name .. " gives finite pixels when every argument is an image of 0, 0.01, -1 or 300", function()
      local values = row(gpu, { { 0, 0, 0, 0 }, 0.01, -1, 300 })
      local args = arguments(kernel)
      for _, param in ipairs(kernel.params) do
        args[param.name] = param.takes_image and values or args[param.name]
      end
      for i, value in ipairs(support.unpack("rgba32f", gpu:apply(kernel, args):render { format = "rgba32f" }:read())) do
        assert.is_true(math.abs(value) < math.huge, ("pixel %d is %s"):format(math.floor((i - 1) / 4), value))
      end
    end)
  end
end)

describe("a ramp of 0..31 keeps its levels when dimmed and restored by", function()
  local gpu = support.context()

  for name, there_and_back in pairs {
    brightness = { 1 / 16, 16 }, multiply = { 1 / 16, 16 }, divide = { 16, 1 / 16 }, exposure = { -4, 4 },
    contrast = { 1 / 16, 16 }, gamma = { 0.5, 2 }, subtract = { 1, -1 },
    tint = { { 1 / 16, 1 / 16, 1 / 16 }, { 16, 16, 16 } },
    levels = { { to = { 0, 1 / 16 } }, { from = { 0, 1 / 16 } } },
    remap = { { to = { 0, 1 / 16 } }, { from = { 0, 1 / 16 } } },
  } do
    it(name .. ", fused or not", function()
      local ramp = support.image(gpu, 32, 1, "rgba8", function(x) return x / 255 end)
      for _, fuse in ipairs { true, false } do
        local cb, out = gpu:command_buffer { fuse = fuse }, ramp:matching()
        ramp:apply(name, there_and_back[1]):apply(name, there_and_back[2]):encode(cb, { dst = out })
        cb:commit()
        assert.equal(ramp:read(), out:read())
      end
    end)
  end
end)

describe("a radius of 0.01", function()
  local gpu = support.context()

  it("moves a joint by a quarter of itself at most", function()
    local a, b = row(gpu, { 1, 1 }), row(gpu, { 1, 2 })
    expect_row(a:union(b, 0.01), { 0.9975, 1 })
    expect_row(a:intersect(b, 0.01), { 1.0025, 2 })
    expect_row(a:cut(b:multiply(-1), 0.01), { 1.0025, 2 })
  end)

  it("paints an edge as narrow as that", function()
    expect_row(row(gpu, { -0.005, 0.0025, 0.005 }):fill(1, 0, 0.01), { 1, 0.25, 0 })
    expect_row(row(gpu, { 0, 0.005, 0.01 }):glow(1, 0.01, 0), { 1, 0.25, 0 })
  end)
end)
