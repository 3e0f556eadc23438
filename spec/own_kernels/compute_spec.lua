local support = require "spec.support"

describe("a compute kernel", function()
  local gpu = support.context()

  local function run(kernel, args)
    kernel = type(kernel) == "string" and gpu:kernel { source = kernel } or kernel
    gpu:schedule(function(cb) kernel:encode(cb, args) end)
  end

  local function words(buffer, format)
    return support.unpack(format or "u32", buffer:read())
  end

  local MEMBERS = [[
    #extension GL_EXT_scalar_block_layout : enable
    struct Light { vec3 color; float power[2]; };
    %s Values {
        float first; vec3 point; int whole; mat2 small; layout(row_major) mat3x2 wide; bool on;
        %s
    };
    buffer Results { float results[]; };
    void main() {
        float all[] = { first, point.x, point.z, whole, small[1][0], wide[2][0], wide[0][1], on ? 1 : 0, %s };
        for (int i = 0; i < all.length(); i++)
            results[i] = all[i];
    }]]

  local function members()
    return { first = 1.5, point = { 2, 3, 4 }, whole = -5, small = { 6, 7, 8, 9 }, on = true,
      wide = { { 10, 11 }, { 12, 13 }, { 14, 15 } }, results = gpu:buffer { bytes = 48 }, grid = 1 }
  end

  it("sets a uniform block's members by name, wherever they lie", function()
    local args = members()
    args.table = { { 16, 17, 18 }, { 19, 20, 21 } }
    args.lights = { { color = "#ff0000", power = { 22, 23 } }, { color = { 24, 25, 26 }, power = { 27, 28 } } }
    run(MEMBERS:format("uniform", "float table[2][3]; Light lights[2];",
      "table[1][1], lights[0].color.r, lights[1].color.b, lights[1].power[1]"), args)
    assert.same({ 1.5, 2, 4, -5, 8, 14, 11, 1, 20, 1, 26, 28 }, words(args.results, "r32f"))
  end)

  it("does the same in the scalar layout, and for arrays of matrices", function()
    local args = members()
    args.turns = { { 0, 0, 0, 0, 0, 0, 0, 0, 0 }, { 1, 2, 3, 4, 5, 6, 7, 8, 9 } }
    run(MEMBERS:format("layout(scalar) uniform", "mat3 turns[2];",
      "turns[1][0][1], turns[1][1][0], turns[1][2][2], turns[0][2][2]"), args)
    assert.same({ 1.5, 2, 4, -5, 8, 14, 11, 1, 2, 4, 9, 0 }, words(args.results, "r32f"))
  end)

  it("does the same for push constants", function()
    local args = members()
    args.light = { color = { 16, 17, 18 }, power = { 19, 20 } }
    run(MEMBERS:format("layout(push_constant) uniform", "Light light;",
      "light.color.r, light.color.g, light.color.b, light.power[1]"), args)
    assert.same({ 1.5, 2, 4, -5, 8, 14, 11, 1, 16, 17, 18, 20 }, words(args.results, "r32f"))
  end)

  it("has defaults, ranges and choices, and accepts what it never uses", function()
    local kernel = gpu:kernel { name = "folder/pick.comp", source = [[
      /// Picks.
      /// @param scale = 2 in [1, 4]  By how much.
      /// @param mode = c of [a, b, c]
      layout(set = 3, binding = 9) uniform sampler2D spare;
      layout(set = 1, binding = 2) buffer Spare { int nothing[]; };
      layout(set = 2, binding = 7) buffer Result { int result; };
      layout(set = 0, binding = 5) uniform Unused { vec4 never; };
      layout(push_constant) uniform P { int scale, mode; float idle; };
      void main() { result = scale * 10 + mode; }]] }
    assert.same({ "pick", "compute", "Picks." }, { kernel.name, kernel.kind, kernel.doc })
    local result = gpu:buffer { bytes = 4 }
    run(kernel, { result = result, grid = 1 })
    assert.same({ 22 }, words(result))
    run(kernel, { result = result, grid = 1, scale = 4, mode = "b", idle = 1, never = 0, nothing = result,
      spare = gpu:image { width = 1, height = 1 } })
    assert.same({ 41 }, words(result))
    support.fails(function() run(kernel, { result = result, grid = 1, scale = 5 }) end, "'scale' must be in [1, 4]")
  end)

  local COUNT = [[
    layout(local_size_x = 4, local_size_y = 2) in;
    buffer Counts { uint threads, x, y, z; } counts;
    void main() {
        atomicAdd(counts.threads, 1);
        atomicMax(counts.x, gl_GlobalInvocationID.x + 1);
        atomicMax(counts.y, gl_GlobalInvocationID.y + 1);
        atomicMax(counts.z, gl_GlobalInvocationID.z + 1);
    }]]

  it("takes a grid in threads, and rounds it up to whole groups", function()
    local count = gpu:kernel { source = COUNT }
    for grid, expected in pairs { [9] = { 24, 12, 2, 1 }, [{ 4, 3 }] = { 16, 4, 4, 1 }, [{ 1, 1, 5 }] = { 40, 4, 2, 5 },
      [0] = { 0, 0, 0, 0 } } do
      local counts = gpu:buffer { bytes = 16 }
      run(count, { counts = counts, grid = grid })
      assert.same(expected, words(counts))
    end
  end)

  it("takes its groups from a buffer that an earlier pass wrote", function()
    local plan = gpu:kernel { source = [[
      buffer G { uint groups[]; };
      void main() { groups[1] = 3; groups[2] = 2; groups[3] = 1; }]] }
    local groups, counts = gpu:buffer { bytes = 16 }, gpu:buffer { bytes = 16 }
    gpu:schedule(function(cb)
      assert.equal(groups, plan:encode(cb, { groups = groups, grid = 1 }))
      gpu:kernel { source = COUNT }:encode(cb, { counts = counts, indirect = { groups, 4 } })
    end)
    assert.same({ 48, 12, 4, 1 }, words(counts))
  end)

  it("refuses by name what it cannot launch", function()
    local count, counts = gpu:kernel { source = COUNT }, gpu:buffer { bytes = 16 }
    local function refuses(args, ...) support.fails(function() run(count, args) end, ...) end
    refuses({ grid = 1 }, "missing argument 'counts'")
    refuses({ counts = counts }, "missing argument 'grid'")
    refuses({ counts = gpu:buffer { bytes = 12 }, grid = 1 }, "'counts' must have at least 16 bytes, got 12")
    refuses({ counts = gpu:image { width = 1, height = 1 }, grid = 1 }, "'counts' must be a buffer")
    refuses({ counts = counts, grid = { 1, 1, 1, 1 } }, "'grid'")
    refuses({ counts = counts, grid = -1 }, "'grid'")
    refuses({ counts = counts, grid = { 1, 1, 2 ^ 32 - 1 } }, "4294967295 workgroups along z", "limit")
    refuses({ counts = counts, grid = 1, indirect = counts }, "not both")
    refuses({ counts = counts, indirect = { counts, 8 } }, "'indirect' needs 12 bytes")
    refuses({ counts = counts, indirect = { counts, 2 } }, "'indirect' needs 12 bytes")
  end)

  it("shares memory, and uses subgroups of any size", function()
    local numbers, total = {}, 0
    for i = 1, 256 do
      numbers[i], total = i * i, total + i * i
    end
    local data, sum = gpu:buffer { data = support.pack("u32", numbers) }, gpu:buffer { bytes = 4 }
    run([[
      #extension GL_KHR_shader_subgroup_arithmetic : require
      layout(local_size_x = 64) in;
      buffer Data { uint data[]; };
      buffer Sum { uint sum; };
      shared uint tile[64];
      void main() {
          tile[gl_LocalInvocationIndex] = data[gl_GlobalInvocationID.x];
          barrier();
          data[gl_GlobalInvocationID.x] = tile[63 - gl_LocalInvocationIndex];
          uint part = subgroupAdd(tile[gl_LocalInvocationIndex]);
          if (subgroupElect())
              atomicAdd(sum, part);
      }]], { data = data, sum = sum, grid = 256 })
    assert.same({ total }, words(sum))
    assert.same({ 64 ^ 2, 1, 128 ^ 2 }, { words(data)[1], words(data)[64], words(data)[65] })
  end)

  local FLIP = [[
    layout(local_size_x = 8, local_size_y = 8) in;
    %s src;
    layout(rgba32f) writeonly uniform image2D dst;
    void main() {
        ivec2 at = ivec2(gl_GlobalInvocationID.xy), size = imageSize(dst);
        if (all(lessThan(at, size)))
            imageStore(dst, at, %s);
    }]]
  local flips = {
    sampled = FLIP:format("uniform sampler2D", "texelFetch(src, size - 1 - at, 0)"),
    stored = FLIP:format("layout(rgba32f) readonly uniform image2D", "imageLoad(src, size - 1 - at)"),
  }
  for how, source in pairs(flips) do
    it("reads a " .. how .. " image in place, and inside a chain", function()
      local flip = gpu:kernel { source = source }
      local image, at = support.random_image(gpu, 19, 11, "rgba32f", support.random(1))
      support.expect(image:brightness(2):apply(flip):brightness(0.5), function(x, y) return at(18 - x, 10 - y) end)
      run(flip, { src = image, dst = image })
      support.expect(image, function(x, y) return at(18 - x, 10 - y) end)
    end)
  end

  it("writes an image of any format if it declares none", function()
    local image, at = support.random_image(gpu, 5, 3, "rgba8", support.random(2))
    local flip = gpu:kernel { source = flips.sampled:gsub("layout%(rgba32f%)", "") }
    for _, format in ipairs { "rgba8", "rgba16f" } do
      local out = image:matching { format = format }
      run(flip, { src = image, dst = out })
      support.expect(out, function(x, y) return at(4 - x, 2 - y) end)
    end
  end)

  it("refuses to update an image of another format", function()
    support.fails(function()
      run("layout(r32f) uniform image2D heat; void main() { imageLoad(heat, ivec2(0)); }",
        { heat = gpu:image { width = 1, height = 1 } })
    end, "'heat' is declared r32f", "rgba8")
  end)

  it("leaves the pixels that it skips: zeros in a transient", function()
    local dot = gpu:kernel { source = [[
      layout(r32f) writeonly uniform image2D dst;
      void main() { imageStore(dst, ivec2(1), vec4(9)); }]] }
    local image = support.image(gpu, 3, 3, "r32f", function() return 4 end)
    run(dot, { dst = image, grid = 1 })
    support.expect(image, function(x, y) return x == 1 and y == 1 and 9 or 4 end)
    support.expect(gpu:apply(dot, { size = { 3, 3 }, grid = 1 }),
      function(x, y) return x == 1 and y == 1 and 9 or 0 end)
  end)

  it("gives each texture its own edge and filter", function()
    local image = support.image(gpu, 2, 1, "rgba16f", function(x) return 1 + x end)
    local found = gpu:buffer { bytes = 16 }
    run([[
      uniform sampler2D a, b;
      buffer Found { vec4 found; };
      void main() {
          vec2 outside = vec2(1.25, 0.5), between = vec2(0.375, 0.5);
          found = vec4(texture(a, outside).r, texture(b, outside).r, texture(a, between).r, texture(b, between).r);
      }]], { a = image, b = { image, edge = "wrap", filter = "nearest" }, found = found, grid = 1 })
    assert.same({ 2, 1, 1.25, 1 }, words(found, "r32f"))
  end)

  it("reads a buffer as it was, where it also writes it", function()
    local data = gpu:buffer { data = { 1, 2, 3, 4 } }
    run([[
      readonly buffer Before { float before[]; };
      writeonly buffer After { float after[]; };
      void main() { after[gl_GlobalInvocationID.x] = before[3 - gl_GlobalInvocationID.x]; }]],
      { before = data, after = data, grid = 4 })
    assert.same({ 4, 3, 2, 1 }, words(data, "r32f"))
  end)

  it("runs old code for passes that were encoded before a reload or a close", function()
    local template = "buffer R { uint r; }; void main() { r = r * 10 + %d; }"
    local kernel, r = gpu:kernel { source = template:format(1) }, gpu:buffer { bytes = 4 }
    gpu:schedule(function(cb)
      kernel:encode(cb, { r = r, grid = 1 })
      kernel:reload(template:format(2)):encode(cb, { r = r, grid = 1 })
      support.fails(function() kernel:reload "void main() { oops; }" end, "oops")
      kernel:encode(cb, { r = r, grid = 1 })
      kernel:close()
    end)
    assert.same({ 122 }, words(r))
  end)
end)
