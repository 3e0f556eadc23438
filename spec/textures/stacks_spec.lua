local support = require "spec.support"

describe("a stack", function()
  local gpu = support.context()

  local function value_at(x, y, layer) return (x * 7 + y * 13 + layer * layer * 29) % 31 / 255 end

  local function stack(count, format)
    local layers = {}
    for layer = 0, count - 1 do
      layers[layer + 1] = support.image(gpu, 8, 4, format or "r32f", function(x, y) return value_at(x, y, layer) end)
    end
    return gpu:stack(layers)
  end

  local function expect_layers(picture, count, expected_at)
    assert.equal(count, picture.layer_count)
    for layer = 0, count - 1 do
      support.expect(picture:layer(layer), function(x, y) return expected_at(x, y, layer) end)
    end
  end

  it("takes the dispatches of one image, and a flat argument serves every layer", function()
    local function dispatches(picture)
      local recipe, cb = picture:blur(2):resize { scale = 0.5 }:sobel(), gpu:command_buffer()
      recipe:encode(cb, { dst = recipe:matching() })
      return cb:stats().dispatches
    end
    local stored = stack(5):render()
    assert.equal(dispatches(stored:layer(0):render()), dispatches(stored))
    expect_layers(stored:flip():add(gpu:xy():channel "r"), 5, function(x, y, layer)
      return value_at(7 - x, y, layer) + x + 0.5
    end)
  end)

  it("flattens in each mode", function()
    for _, count in ipairs { 1, 4, 5 } do
      local function sorted(x, y)
        local values, sum = {}, 0
        for layer = 0, count - 1 do
          values[layer + 1], sum = value_at(x, y, layer), sum + value_at(x, y, layer)
        end
        table.sort(values)
        local median = (values[math.floor((count + 1) / 2)] + values[math.floor(count / 2) + 1]) / 2
        return { mean = sum / count, sum = sum, min = values[1], max = values[count], median = median }
      end
      for _, mode in ipairs { "mean", "median", "min", "max", "sum" } do
        support.expect(stack(count):flatten(mode), function(x, y) return sorted(x, y)[mode] end)
      end
    end
  end)

  it("flattens without the colour of transparent pixels", function()
    local pair = gpu:stack {
      gpu:solid { color = { 1, 0, 0, 0 }, size = { 2, 2 } }, gpu:solid { color = { 0, 0, 1, 1 } },
    }
    support.expect(pair:flatten(), function() return { 0, 0, 1, 0.5 } end)
    support.expect(pair:flatten "max", function() return { 0, 0, 1, 1 } end)
  end)

  it("gives each layer its own statistics", function()
    local layers, measured = stack(3), stack(3):measure()
    assert.equal(3, #measured)
    expect_layers(layers - layers:mean(), 3, function(x, y, layer)
      local sum = 0
      for i = 0, 31 do
        sum = sum + value_at(i % 8, math.floor(i / 8), layer)
      end
      assert.is_near(sum / 32, measured[layer + 1].mean[1], 1e-6)
      return value_at(x, y, layer) - sum / 32
    end)
  end)

  it("can be made and read by a user's kernels", function()
    local number = gpu:kernel { source = "float number() { return float(umbra_layer); }" }
    local next_one = gpu:kernel { source = [[
      float next_one(Image src) {
          return umbra_fetch(src, ivec3(umbra_xy, umbra_layer + 1)).r * float(src.layer_count);
      }]] }
    expect_layers(gpu:apply(number, { size = { 3, 2 }, layers = 4 }):apply(next_one), 4, function(_, _, layer)
      return 4 * math.min(layer + 1, 3)
    end)
  end)

  it("runs a shader of flat images once for each layer", function()
    local twice = gpu:kernel { source = [[
      layout(local_size_x = 8, local_size_y = 8) in;
      uniform sampler2D src;
      layout(r32f) uniform writeonly image2D dst;
      void main() {
          imageStore(dst, ivec2(gl_GlobalInvocationID), 2.0 * texelFetch(src, ivec2(gl_GlobalInvocationID), 0));
      }]] }
    expect_layers(stack(3):apply(twice), 3, function(x, y, layer) return 2 * value_at(x, y, layer) end)
  end)

  it("saves as the pages of a TIFF", function()
    if support.shell "/usr/bin/python3 -c 'import tifffile'" ~= 0 then
      return pending "tifffile is not installed"
    end
    local folder = support.folder()
    stack(3, "rgba8"):save(folder .. "/a.tif")
    expect_layers(gpu:load(folder .. "/a.tif", { frame = "all" }), 3, value_at)
    local _, pages = support.shell(("/usr/bin/python3 -c 'import sys, tifffile; a = tifffile.imread(sys.argv[1]);"
      .. " print(len(a), a.reshape(3, 4, 8, -1)[2, 1, 5, 0])' %s/a.tif"):format(folder))
    assert.equal(("3 %.0f\n"):format(255 * value_at(5, 1, 2)), pages)
  end)

  it("saves as texture arrays with their levels", function()
    local folder = support.folder()
    for _, name in ipairs { "/a.ktx2", "/a.dds" } do
      stack(3):mips():save(folder .. name)
      local loaded = gpu:load(folder .. name)
      expect_layers(loaded, 3, value_at)
      expect_layers(loaded:level(1), 3, function(x, y, layer)
        return (value_at(2 * x, 2 * y, layer) + value_at(2 * x + 1, 2 * y, layer) + value_at(2 * x, 2 * y + 1, layer)
          + value_at(2 * x + 1, 2 * y + 1, layer)) / 4
      end)
    end
    -- Where each specification has the count of layers.
    assert.equal(3, support.read_file(folder .. "/a.ktx2"):byte(33))
    assert.equal(3, support.read_file(folder .. "/a.dds"):byte(141))
  end)

  it("says what is wrong", function()
    local small = gpu:image { width = 2, height = 2 }
    support.fails(function() gpu:stack { stack(1):layer(0), small } end, "layer 1 is 2 x 2")
    support.fails(function() return stack(2) + stack(3) end, "3 layers")
    support.fails(function() stack(2):layer(2) end, "no layer 2")
    support.fails(function() stack(2):to_bytes "png" end, "cannot hold a stack")
    support.fails(function() small:layer(0) end, "must be a stack")
  end)
end)
