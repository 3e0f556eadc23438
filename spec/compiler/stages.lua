-- Chains that a GPU's cost model fuses in each of its ways. As a script, it prints a line for each: its name, its
-- dispatches, and how far its pixels are from those of `fuse = false`.
package.path = "./?.lua;" .. package.path
local random = require "spec.support.random"
local support = require "spec.support.pixels"

local gpu = require("umbra").context()

local function noise(width, height, format, layers)
  local next_number, numbers = random(width), {}
  for i = 1, width * height * #format:match "^%a+" * (layers or 1) do
    numbers[i] = next_number()
  end
  local data = support.pack(format, numbers)
  return gpu:image { width = width, height = height, format = format, layers = layers, data = data }
end

-- It is lopsided, and depends on the position, so that no wrong pixel can pass for the right one.
local lean = gpu:kernel { source = [[
  /// @reach src 1
  float lean(Image src) {
      ivec2 at = ivec2(umbra_xy);
      return 0.4 * umbra_fetch(src, at + ivec2(1, 0)).r + 0.3 * umbra_fetch(src, at + ivec2(-1, 1)).r
          + 0.2 * umbra_fetch(src, at - ivec2(0, 1)).r + 0.1 * umbra_fetch(src, at).r + 0.05 * umbra_uv.x * umbra_uv.y;
  }]] }
local grow = gpu:kernel { source = [[
  /// @scale coarse 0.5
  float grow(float fine, Image coarse) { return fine + umbra_sample(coarse, 0.5 * umbra_xy).r; }]] }
local shrink = gpu:kernel { source = [[
  /// @scale src 2
  /// @reach src 2
  float shrink(Image src) {
      float sum = 0.0;
      for (int y = -1; y <= 2; y++)
          for (int x = -1; x <= 2; x++)
              sum += float(4 + x - y) * umbra_fetch(src, 2 * ivec2(umbra_xy) + ivec2(x, y)).r;
      return sum / 64.0;
  }]] }
local look_up = gpu:kernel { source = [[
  /// @scale grid 0.125
  /// @flattens grid
  float look_up(float depth, Image grid) { return umbra_sample(grid, vec3(umbra_xy / 8.0, 3.0 * depth)).r; }]] }

local function three(src, ...)
  local edges = { ... }
  for i = 1, 3 do
    src = src:apply(lean, { edge = edges[i] or edges[1] })
  end
  return src
end

local field, photo = noise(75, 67, "r32f"), noise(75, 67, "rgba32f")
local chains = {}
for _, edge in ipairs { "clamp", "wrap", "mirror", "clear" } do
  chains[edge] = three(field, edge)
  chains[edge .. "_tiny"] = three(noise(2, 1, "r32f"), edge)
  chains[edge .. "_scaled"] = field:apply(grow, { coarse = noise(38, 34, "r32f"), edge = edge })
end
chains.mixed_edges = three(field, "clear", "mirror", "clamp")
chains.wrap_then_clamp = three(field, "wrap", "wrap", "clamp")
chains.stack = three(noise(40, 35, "r32f", 2), "mirror")
chains.moved = three(field):flip():crop({ 5, 9 }, { 61, 50 }):rotate(90) * gpu:uv():channel "r"
chains.padded = three((field * 2):pad { margin = 3, edge = "mirror" }:flip "vertical")
chains.wrapped_crop = three(field, "wrap"):crop({ 60, 0 }, { 15, 40 })
chains.unsharp = photo * (photo:channel "g" - three(photo:channel "g"))
chains.shrunk = (field * 3):apply(shrink, { edge = "mirror" }) + 1
chains.other_size = (field * 2):apply(gpu:kernel { source = [[
  /// @scale src 1
  /// @reach src 1
  float sum(Image src) {
      float total = 0.0;
      for (int i = 0; i < 9; i++)
          total += umbra_fetch(src, ivec2(umbra_xy) + ivec2(i % 3, i / 3) - 1).r;
      return total / 9.0;
  }]] }, { size = { 40, 80 } })
chains.layers = field:apply(look_up, { grid = noise(10, 9, "r32f", 3) })
chains.uncovered = field:pad { margin = 2 }:convolve { weights = { { 1, 2 }, { 3, 6 } } }
chains.moved_filter = photo:box_blur(1):rotate(270):vignette()

-- An invocation's rows share the texels of an enlarged image, with or without fusion. So each of these chains is
-- compared with a twin, whose kernel does not declare its scale.
local twins = {}
for name, case in pairs {
  doubled = { 0.5, "0.5 * umbra_xy", function(grown) return grown end },
  quadrupled = { 0.25, "umbra_xy / 4.0", function(grown) return grown end },
  doubled_off_centre = { 0.5, "0.5 * umbra_xy + 0.3", function(grown) return grown end },
  doubled_from_an_odd_row = { 0.5, "0.5 * umbra_xy", function(grown) return grown:crop({ 2, 3 }, { 40, 50 }) end },
  doubled_for_a_window = { 0.5, "0.5 * umbra_xy", function(grown) return grown:apply(lean) end },
  doubled_and_flipped = { 0.5, "0.5 * umbra_xy", function(grown) return grown:flip "vertical" end },
} do
  local source = ("float grow(float fine, Image coarse) { return fine + umbra_sample(coarse, %s).r; }"):format(case[2])
  local args = { coarse = noise(38, 34, "r32f") }
  chains[name] = case[3](field:apply(gpu:kernel { source = "/// @scale coarse " .. case[1] .. "\n" .. source }, args))
  twins[name] = case[3](field:apply(gpu:kernel { source = source }, args))
end

local function run(recipe, fuse)
  local image = gpu:image {
    width = recipe.width, height = recipe.height, layers = recipe.layer_count, format = "rgba32f",
  }
  local cb = gpu:command_buffer { fuse = fuse }
  recipe:encode(cb, { dst = image })
  cb:commit():wait()
  return support.unpack("rgba32f", image:read()), cb:stats().dispatches
end

for name, recipe in pairs(chains) do
  local worst, expected, actual, dispatches = 0, run(twins[name] or recipe, false), run(recipe, true)
  for i, number in ipairs(expected) do
    local apart = math.abs(number - actual[i])
    worst = apart == apart and math.max(worst, apart) or 1e9
  end
  print(("%s %d %.9f"):format(name, dispatches, worst))
end
