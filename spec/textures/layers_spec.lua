-- The newer formats, volumes, cube maps, and images that share another's pixels.
local support = require "spec.support"
local texels = require "spec.textures.texels"

describe("the format", function()
  local gpu = support.context()

  for format, channels in pairs { r16 = 1, r16f = 1, rg8 = 2, rg16f = 2, rg32f = 2 } do
    it(format .. " is read, written and saved with its own channels", function()
      local function kept(x, y) return channels == 1 and x / 8 or { x / 8, y / 4, 0 } end
      local image = support.image(gpu, 5, 3, format, kept)
      local stored = support.reader(image)
      assert.near(stored(3, 2)[2], select(2, image:pixel(3, 2)), 1e-6)
      support.expect(image:abs():render { format = "rgba32f" }, stored)
      support.expect(((gpu:xy() - 0.5) / { 8, 4, 1 }):render { size = { 5, 3 }, format = format }, kept)
      local file = image:to_bytes("png", { depth = 16 })
      support.expect(gpu:decode(file), stored)
      support.expect(gpu:decode(file, { format = format }), stored)
    end)
  end
end)

describe("a volume", function()
  local gpu = support.context()

  local function places(size)
    local xyz = gpu:kernel { source = "vec4 xyz() { return vec4(umbra_xyz, 1); }" }
    return size and gpu:apply(xyz):render { size = size, format = "rgba32f" } or gpu:apply(xyz)
  end

  it("runs pixel kernels, which see umbra_xyz, fused or not", function()
    local volume = places { 5, 4, 3 }
    assert.same({ 3, false, 1, "image 5 x 4 x 3 rgba32f" },
      { volume.depth, volume.cube, volume.level_count, tostring(volume) })
    local one = gpu:solid { color = 2, size = { 1, 1 } }
    for _, fuse in ipairs { true, false } do
      local cb, out = gpu:command_buffer { fuse = fuse }, volume:matching()
      local moved = places():place { at = { -10, 0 } };
      (volume * one + moved):encode(cb, { dst = out })
      assert.is_true(cb:commit():stats().dispatches <= (fuse and 2 or 9))
      texels.expect(out, function(x, y, z) return { 3 * x + 11.5, 3 * y + 1.5, 3 * z + 1.5 } end)
    end
  end)

  it("holds its slices in turn, and shares their pixels", function()
    local volume = gpu:image { width = 2, height = 1, depth = 3, format = "r8", data = "abcdef" }
    assert.equal("cd", volume:slice(1):read())
    volume:slice(2):write "xy"
    local last
    gpu:schedule(function(cb)
      volume:slice(1):flip():encode(cb, { dst = volume:slice(0) })
      cb:copy { src = volume:slice(2), dst = volume:slice(1), size = { 1, 1 } }
      last = cb:read(volume)
    end)
    assert.same({ "dcxdxy", "dcxdxy", "dcxdxy" }, { volume:read(), last:read(), volume:render():read() })
    local slice = volume:slice(2)
    volume:close()
    assert.near(("y"):byte() / 255, slice:pixel(1, 0), 1e-6)
  end)

  it("is a sampler3D or an image3D in a shader", function()
    local double = gpu:kernel { source = [[
      layout(local_size_x = 4, local_size_y = 4, local_size_z = 4) in;
      uniform sampler3D src;
      layout(rgba32f) uniform writeonly image3D dst;
      void main() {
          vec3 between = vec3(gl_GlobalInvocationID) + vec3(0.5, 0.5, 1);
          imageStore(dst, ivec3(gl_GlobalInvocationID), 2.0 * textureLod(src, between / 4.0, 0.0));
      }]] }
    texels.expect(places { 4, 4, 4 }:render { format = "rgba16f" }:apply(double, { edge = "wrap" }), function(x, y, z)
      return { 2 * x + 1, 2 * y + 1, z < 3 and 2 * z + 2 or 4, 2 }
    end)
    support.fails(function() gpu:image { width = 4, height = 4 }:apply(double) end, "'src' must be a volume")
  end)

  it("says so where a kernel makes no sense of it", function()
    local volume, flat = places { 4, 4, 2 }, gpu:image { width = 4, height = 4 }
    for _, name in ipairs { "sobel", "mean", "flip", "histogram" } do
      support.fails(function() volume:apply(name) end, name, "got a volume: take a `slice`")
    end
    support.fails(function() gpu:uv():blur(1):abs():render { size = { 4, 4, 2 } } end, "abs", "no sense for a volume")
    support.fails(function() gpu:uv():sobel():render { size = { 4, 4, 2 } } end, "sobel", "no sense for a volume")
    support.fails(function() return volume + flat end, "'b' must be a volume")
    support.fails(function() return volume + places { 4, 4, 3 } end, "3 deep")
    support.fails(function() volume:to_bytes "png" end, "slice")
    support.fails(function() volume:pixel(0, 0) end, "slice")
    support.fails(function() volume:slice(2) end, "no slice 2")
    support.fails(function() flat:face(0) end, "must be a cube map")
    support.fails(function() gpu:image { width = 4, height = 4, depth = 1e5 } end, "limit")
    support.fails(function() gpu:image { width = 4, height = 3, cube = true } end, "square")
    support.fails(function() gpu:image { width = 4, height = 3, levels = 4 } end, "at most 3")
  end)
end)

describe("a cube map", function()
  local gpu = support.context()

  local function directions(side) return gpu:direction():render { size = { side, side }, cube = true } end

  it("has Vulkan's faces, to pixel kernels and to a samplerCube alike", function()
    local cube = directions(5)
    texels.expect(cube * 2, function(x, y, face) return texels.direction(x, y, face, 5, 2) end)
    assert.same({ 0, -1, 0, 1 }, { cube:face(3):pixel(2, 2) })
    local look = gpu:kernel { fragment = [[
      uniform samplerCube sky;
      layout(location = 0) out vec4 color;
      void main() { color = texture(sky, vec3(-2, 0.8, 1.6)); }]] }
    local seen = gpu:apply(look, { sky = cube, size = { 2, 2 }, filter = "nearest" }):render { format = "rgba32f" }
    support.expect(seen, function() return { -2 / 7.2 ^ 0.5, 0.8 / 7.2 ^ 0.5, 1.6 / 7.2 ^ 0.5 } end)
  end)

  it("comes from a panorama, and goes back", function()
    local panorama = gpu:direction():render { size = { 128, 64 } }
    assert.near(1, select(3, panorama:pixel(64, 32)), 0.01)
    assert.near(1, panorama:pixel(96, 32), 0.01)
    local cube = panorama:to_cube()
    assert.same({ 32, true }, { cube.width, cube.cube })
    texels.expect(cube, function(x, y, face) return texels.direction(x, y, face, 32) end, 0.02)
    texels.expect(panorama:to_cube(4), function(x, y, face) return texels.direction(x, y, face, 4) end, 0.1)
    support.expect(directions(32):from_cube(), support.reader(panorama), 0.01)
  end)

  it("lets no hidden colour into its panorama, unless alpha is data", function()
    local cube = gpu:checker(1, { 1, 0, 0, 1 }, { 0, 1, 0, 0 }):render { size = { 8, 8 }, cube = true }
    local at = support.reader(cube:from_cube { size = { 8, 4 } })
    local data_at = support.reader(cube:from_cube { size = { 8, 4 }, alpha = "data" })
    for x = 0, 7 do
      assert.same({ 1, 0 }, { at(x, 1)[1], at(x, 1)[2] })
      assert.near(data_at(x, 1)[4], at(x, 1)[4], 2 / 255)
      assert.near(1 - data_at(x, 1)[4], data_at(x, 1)[2], 2 / 255)
    end
  end)

  it("is prefiltered by GGX's lobe", function()
    -- The mean of the light's direction is along the normal, and as long as its mean cosine.
    local function mean_cosine(alpha)
      local sum, total = 0, 0
      for i = 0.5, 2000 do
        local angle = i / 2000 * math.pi / 2
        local weight = math.sin(angle) * math.cos(angle) / (1 + (alpha ^ 2 - 1) * math.cos(angle / 2) ^ 2) ^ 2
        sum, total = sum + weight * math.cos(angle), total + weight
      end
      return sum / total
    end
    local rough = directions(32):prefilter(4, 512)
    assert.equal(directions(32):read(), rough:read())
    for level = 1, 3 do
      local side, length = 32 / 2 ^ level, mean_cosine((level / 3) ^ 2)
      texels.expect(rough:level(level), function(x, y, face) return texels.direction(x, y, face, side, length) end,
        0.02)
    end
  end)
end)
