-- Random programs over every kernel, whose arguments come from its `.params`. A program is data, so that it can be
-- built in several ways and in any context: its sources, and then steps that each read earlier values.
local random_numbers = require "spec.support.random"
local support = require "spec.support.pixels"

local programs = {}

local FORMATS = { "rgba8", "rgba16", "rgba16f", "rgba32f", "r8", "r16", "r16f", "r32f", "rg8", "rg16f", "rg32f" }
local LAYOUTS = { "flat", "flat", "stack", "flat", "volume", "flat", "stack", "cube" }
local KERNELS_A_PROGRAM, TRIES, LONGEST_SIDE = 4, 60, 90

-- One for each thing that a user's kernel can declare.
local own_sources = {
  halve = [[
    /// @scale src 2
    /// @reach src 1
    /// @componentwise
    vec4 halve(Image src) {
        ivec2 at = 2 * ivec2(umbra_xy);
        return 0.5 * umbra_fetch(src, at - 1) + 0.5 * umbra_fetch(src, at + 1);
    }]],
  enlarge = [[
    /// @param by = 0.6 in [0.4, 3]
    /// @scale src by
    /// @reach src 3
    vec4 enlarge(Image src, float by) { return umbra_sample(src, umbra_xy * by); }]],
  twice = [[
    /// @scale src 0.5
    vec4 twice(Image src) { return umbra_sample(src, 0.5 * umbra_xy); }]],
  slope = [[
    /// @reach src 1
    vec2 slope(Image src) {
        ivec2 at = ivec2(umbra_xy);
        vec2 next = vec2(umbra_fetch(src, at + ivec2(1, 0)).r, umbra_fetch(src, at + ivec2(0, 1)).r);
        return next - umbra_fetch(src, at).r;
    }]],
  split = [[
    void split(vec4 src, out float low, out vec2 rest, out vec4 all_) {
        low = src.r; rest = src.gb; all_ = src.bgra;
    }]],
  rows = [[
    shared vec4 line[4][34];
    /// @reach src 1
    /// @workgroup 32, 4
    void rows(Image src) {
        ivec2 own = ivec2(gl_LocalInvocationID.xy), corner = umbra_group * ivec2(32, 4);
        for (int x = own.x; x < 34; x += 32)
            line[own.y][x] = umbra_fetch(src, corner + ivec2(x - 1, own.y));
        barrier();
        umbra_emit(corner + own, 0.5 * (line[own.y][own.x] + line[own.y][own.x + 2]));
    }]],
  pairs = [[
    /// @workgroup 8, 4
    /// @pixels 1, 2
    /// @reach src 0
    void pairs(Image src) {
        ivec2 at = umbra_thread * ivec2(1, 2);
        umbra_emit_pair(at, umbra_fetch(src, at).gbra, umbra_fetch(src, at + ivec2(0, 1)).gbra);
    }]],
  next_layer = [[
    /// @reach src 0
    vec4 next_layer(Image src) { return umbra_fetch(src, ivec3(umbra_xy, umbra_layer + 1)); }]],
  ring = [[
    /// @param radius = 1 in [0, 14]
    /// @param gain = 1 in [0, 2]
    /// @reach src radius
    /// @variant gain
    vec4 ring(Image src, int radius, float gain) {
        ivec2 at = ivec2(umbra_xy);
        return 0.5 * gain * (umbra_fetch(src, at - radius) + umbra_fetch(src, at + ivec2(radius, 0)));
    }]],
  bytes = [[
    /// @bytes
    vec4 bytes(vec4 src) { return src.gbra * 1.1; }]],
  diamond = [[
    /// @param radius in [0, 20]
    /// @bounds center + [-radius, radius]
    /// @distance
    float diamond(vec2 center, float radius) {
        vec2 p = abs(umbra_xy - center);
        float along = clamp(0.5 * (p.x - p.y + radius), 0.0, radius);
        return sign(p.x + p.y - radius) * distance(p, vec2(along, radius - along));
    }]],
}

-- Steps that are no single kernel. Each takes a value, a number in [0, 1), and the context's own kernels.
local macros = {
  scene = function(value, share, own)
    local gpu = value.context
    for i = 1, 9 do
      local at = { 4 * i + 10 * share, 7 * i % 23 }
      local shape = i % 3 == 0 and gpu:apply(own.diamond, at, 5)
        or i % 3 == 1 and gpu:circle(at, 4) or gpu:box(at, 7, 1, 20)
      value = shape:fill({ i / 9, share, 0.5, 0.8 }, value)
    end
    return value
  end,
  copies = function(value, share)
    local gpu, at = value.context, { 5, 6, 9 + 20 * share, 11, 12, 14 }
    local copies = gpu:star({ 0, 0 }, 7):scatter { at = share < 0.5 and at or gpu:buffer { data = at },
      angle = { 0, 20, 90 * share }, scale = 0.5 + share, color = { "red", "#00ff0080", "blue" } }
    return value:blend(copies)
  end,
  stencils = function(value, share, own)
    local edge = ({ "clamp", "wrap", "mirror", "clear" })[1 + math.floor(4 * share)]
    local field = value:channel "g":apply(own.slope, { edge = edge }):channel "r"
    local soft = field:convolve { weights = { { 1, 2, 1 }, { 2, 4, 2 } }, normalize = true, edge = edge }
    return (soft:apply(own.slope, { edge = edge }):channel "g" + field):flip()
  end,
  -- Light with no alpha comes from a kernel or from a file.
  fire = function(value, share)
    local gpu = value.context
    local light = gpu:uv { size = { 12, 9 } }:multiply({ 1 + share, 0.5, 0, 0 }):unpremultiply { keep_light = true }
    if share < 0.5 and require("umbra").formats("exr")[1].writes then
      light = gpu:decode(light:to_bytes("exr", { depth = 32 }), { format = "rgba32f" })
    end
    return value:blend(light:place { at = { 9, 8 } }):sharpen()
  end,
  part = function(value, share)
    local name = value.level_count > 1 and "level" or value.layer_count and "layer" or value.cube and "face" or "slice"
    local count = name == "level" and value.level_count or value.layer_count or value.cube and 6 or value.depth or 1
    return value[name](value, math.floor(share * count))
  end,
}

-- What these give for one layer depends on the others, or on its number.
local MIXES_LAYERS = {
  flatten = true, merge_exposures = true, next_layer = true, part = true, stack = true, white_noise = true,
}

local function sorted_names(map)
  local names = {}
  for name in pairs(map) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names
end

-- A context's kernels by name, and the names of all steps. `sort` takes no image, and `lut` needs a file.
function programs.library(gpu)
  local kernels, names = {}, {}
  for _, name in ipairs(gpu:kernels()) do
    kernels[name] = gpu:kernel(name)
    names[#names + 1] = name ~= "sort" and name or nil
  end
  for _, name in ipairs(sorted_names(own_sources)) do
    kernels[name], names[#names + 1] = gpu:kernel { source = own_sources[name] }, name
  end
  for _, name in ipairs(sorted_names(macros)) do
    names[#names + 1] = name
  end
  local cube = "LUT_3D_SIZE 2\n0 0 .1\n1 0 0\n0 .9 0\n1 1 0\n0 0 1\n.8 0 1\n0 1 1\n1 1 1\n"
  return { gpu = gpu, kernels = kernels, names = names, color_table = gpu:decode(cube) }
end

-- `way` may give `nudge`, a factor for every real number, and `layer`, the only one to keep of a stack.
local function make_source(gpu, source, way)
  local random, numbers = random_numbers(source.seed), {}
  local channels = source.format:match "^%a+"
  local count = source.width * source.height * #channels
  for i = 1, count * (source.layers or source.depth or source.cube and 6 or 1) do
    numbers[i] = channels == "rgba" and i % 4 == 0 and math.min(0.3 + random(), 1) or random()
  end
  local options = { width = source.width, height = source.height, format = source.format, depth = source.depth,
    cube = source.cube, layers = not way.layer and source.layers or nil, data = support.pack(source.format, numbers) }
  if way.layer and source.layers then
    local bytes = math.floor(#options.data / source.layers)
    options.data = options.data:sub(way.layer * bytes + 1, (way.layer + 1) * bytes)
  end
  if way.nudge then
    numbers = support.unpack(source.format, options.data)
    for i, number in ipairs(numbers) do
      numbers[i] = number * way.nudge ^ (1 + random())
    end
    options.format = channels .. "32f"
    options.data = support.pack(options.format, numbers)
  end
  return gpu:image(options)
end

-- An argument is a plain value, a list of arguments, `{ ref = number of a value }`, or a real number with its range.
local function resolve(library, argument, values, way)
  if type(argument) ~= "table" then
    return argument
  elseif argument.is_corner and values[argument.ref].width then
    local whole = values[argument.ref]
    return whole:crop({ 0, 0 }, { math.ceil(whole.width / 4), math.ceil(whole.height / 4) })
  elseif argument.ref then
    return argument.ref == "color table" and library.color_table or values[argument.ref]
  elseif argument.real then
    return math.min(math.max(argument.real * (way.nudge or 1), argument.min), argument.max)
  end
  local resolved = {}
  for key, item in pairs(argument) do
    resolved[key] = resolve(library, item, values, way)
  end
  return resolved
end

local function run_step(library, step, values, way)
  local args = resolve(library, step.args, values, way)
  if macros[step.name] then
    return macros[step.name](args.src, args.share, library.kernels)
  end
  local result = library.gpu:apply(library.kernels[step.name], args)
  if type(result) ~= "table" then
    return result
  end
  return result.all:add(result.rest):multiply(result.low)
end

local Generator = {}
Generator.__index = Generator

function Generator:whole(count) return math.floor(self.random() * count) end
function Generator:one_of(list) return list[self:whole(#list) + 1] end

function Generator:value()
  return { ref = self:whole(3) > 0 and #self.values or 1 + self:whole(#self.values) }
end

function Generator:real(low, high)
  return { real = low + (high - low) * self.random(), min = low, max = high }
end

function Generator:number(param)
  local slider = param.slider or { 0, 1 }
  local low, high = math.max(slider[1], param.min or -math.huge), math.min(slider[2], param.max or math.huge)
  if param.role == "point" then
    low, high = -5, 40
  elseif high - low > 24 and param.name ~= "angle" then
    low = math.max(low, math.min(high - 24, -8))
    high = low + 24
  end
  if param.type:find "^[iu]" then
    return math.floor(low + self:whole(high - low + 1))
  end
  return self:real(low, high)
end

function Generator.list(_, count, make)
  local items = {}
  for i = 1, count do
    items[i] = make(i)
  end
  return items
end

function Generator:point() return { self:real(0, 40), self:real(0, 30) } end

-- By the parameter's name, for the types that `.params` does not describe.
local special = {
  images = function(self) return self:list(1 + self:whole(3), function() return self:value() end) end,
  weights = function(self)
    local width = 1 + self:whole(4)
    return self:list(1 + self:whole(4), function() return self:list(width, function() return self:real(0, 1) end) end)
  end,
  points = function(self, kernel)
    return self:list(3 + self:whole(3), function(i)
      return kernel.name == "curves" and { i / 6, self:real(0, 1) } or self:point()
    end)
  end,
  stops = function(self) return { { 0, "red" }, { self:real(0.1, 0.9), "#20c04080" }, { 1, "blue" } } end,
  from = function(self) return { { self:real(0, 6), 1 }, { 20, self:real(0, 6) }, { 24, 18 }, { 2, 15 } } end,
  d = function() return "M3 3 Q20 -4 25 12 C20 30 8 9 4 20 Z" end,
  dash = function(self) return { self:real(2, 8), self:real(2, 5) } end,
  border = function(self) return { 1 + self:whole(4), self:whole(4) } end,
  pairs = function() return { { "#808080", "red" }, { "#40c040", "#0000ff80" } } end,
  k = function(self) return { self:real(-0.2, 0.3), self:real(0, 0.1), self:real(0, 0.02) } end,
  text = function() return "Ag" end,
  font = function() return nil end,
  matrix = function(self) return { 1, self:real(0, 0.4), 0, self:real(0, 0.4), 1, 0, 2, 0, 1 } end,
}
special.to = special.from
special.at = function(self) return self:list(2, function() return self:point() end) end
special.angle = function(self) return { self:real(0, 90), self:real(90, 200) } end
special.scale = function(self) return self:real(0.5, 2) end
special.color = function() return "#40c0ffc0" end

function Generator:argument(kernel, param, is_first)
  if param.choices then
    return self:one_of(param.choices)
  elseif param.name == "table" then
    return { ref = "color table" }
  elseif param.name == "template" then
    return { ref = self:value().ref, is_corner = true }
  elseif param.type == "image" or param.takes_image and (is_first and param.required or self:whole(4) == 0) then
    return self:value()
  elseif param.type == "bool" then
    return self:whole(2) == 0
  elseif param.type == "float" or param.type:find "^u?int$" then
    return self:number(param)
  end
  local rows = tonumber(param.type:match "vec(%d)")
  return rows and self:list(rows, function() return self:number(param) end) or special[param.name](self, kernel)
end

function Generator:arguments(name)
  if macros[name] then
    return { src = self:value(), share = self.random() }
  end
  local kernel, args = self.library.kernels[name], {}
  for i, param in ipairs(kernel.params) do
    if param.required or param.name == "count" or self:whole(#kernel.params > 5 and 5 or 2) == 0 then
      args[param.name] = self:argument(kernel, param, i == 1 and not param.role)
    end
  end
  if args.edge == nil and self:whole(3) == 0 then
    args.edge = self:one_of { "clamp", "wrap", "mirror", "clear" }
  end
  args.alpha = self:whole(8) == 0 and "data" or nil
  return args
end

-- A call may be refused, but one that is accepted must run.
function Generator:try_measuring(step)
  local cb = self.library.gpu:command_buffer()
  local kernel, args = self.library.kernels[step.name], resolve(self.library, step.args, self.values, {})
  local is_accepted = pcall(kernel.encode, kernel, cb, args)
  if is_accepted then
    cb:commit():wait()
  end
  cb:close()
  return is_accepted
end

function Generator:try(step)
  local kernel = self.library.kernels[step.name]
  if kernel and kernel.returns == "buffer" then
    return self:try_measuring(step)
  end
  local is_accepted, value = pcall(run_step, self.library, step, self.values, {})
  if not is_accepted or math.max(value.width or 0, value.height or 0) > LONGEST_SIDE then
    return false
  end
  table.insert(self.program.steps, step)
  table.insert(self.values, value)
  self.program.mixes_layers = self.program.mixes_layers or MIXES_LAYERS[step.name]
  return true
end

function Generator:add(name, args)
  for _ = 1, args and 1 or TRIES do
    if self:try { name = name, args = args or self:arguments(name) } then
      self.program.names[#self.program.names + 1] = name
      return true
    end
  end
  return false
end

-- Keeps what came before in the result, where a step has not read it.
function Generator:join(before)
  local step = self.program.steps[#self.program.steps]
  for _, argument in pairs(step.args) do
    if type(argument) == "table" and argument.ref == before then
      return
    end
  end
  self:add("mix", { a = { ref = before }, b = { ref = #self.values }, amount = 0.4 })
end

function Generator:add_sources(layout)
  local width = 17 + self:whole(24)
  local height = layout == "cube" and width or 11 + self:whole(20)
  for i = 1, 2 do
    local has_layers = i == 2 or layout ~= "stack"
    local source = {
      width = width, height = height, format = self:one_of(i == 2 and { "rgba8", self:one_of(FORMATS) } or FORMATS),
      layers = has_layers and layout == "stack" and 3 or nil, depth = layout == "volume" and 3 or nil,
      cube = layout == "cube" or nil, seed = self:whole(1e6),
    }
    self.program.sources[i], self.values[i] = source, make_source(self.library.gpu, source, {})
  end
end

-- How many seeds in a row it takes to try every kernel.
function programs.round(library)
  return math.ceil(#library.names / KERNELS_A_PROGRAM)
end

-- Random arguments for one kernel, which it may refuse: a function of two images, that gives a table of them. The
-- parameters whose names are keys of `wanted` are among them, as numbers.
function programs.random_arguments(library, seed, name, wanted)
  local self = setmetatable({ library = library, values = { 1, 2 }, random = random_numbers(seed) }, Generator)
  local kernel, args = library.kernels[name], self:arguments(name)
  for _, param in ipairs(kernel.params) do
    if wanted[param.name] then
      args[param.name] = self:argument(kernel, { type = param.type, slider = param.slider, min = param.min,
        max = param.max, role = param.role, name = param.name })
    end
  end
  return function(images) return resolve(library, args, images, {}) end
end

function programs.generate(library, seed)
  local round = programs.round(library)
  local layout = LAYOUTS[1 + (seed + math.floor(seed / round)) % #LAYOUTS]
  local program = { sources = {}, steps = {}, names = {}, layout = layout }
  local self =
    setmetatable({ library = library, program = program, values = {}, random = random_numbers(seed) }, Generator)
  self:add_sources(layout)
  for i = 0, KERNELS_A_PROGRAM - 1 do
    local name = library.names[1 + (seed + i * round + math.floor(seed / round) * i * i * 7) % #library.names]
    local before = #self.values
    -- Many kernels take only flat images, and a few only cube maps.
    local is_added = self:add(name)
    for _, conversion in ipairs { "part", "to_cube" } do
      if not is_added and self:add(conversion) then
        before = #self.values
        is_added = self:add(name)
      end
    end
    if #self.values > before then
      self:join(before)
    end
  end
  return program
end

local MOVES = { align = true, displace = true, undistort = true }

-- A move leaves part of a field uncovered, which its readers take for transparent and memory cannot hold.
local function has_uncovered_part(library, step, value, uncovered)
  local kernel = library.kernels[step.name]
  local is_moved = kernel and (kernel.family == "geometry" or MOVES[step.name])
  for _, argument in pairs(step.args) do
    is_moved = is_moved or type(argument) == "table" and uncovered[argument.ref or false]
  end
  return is_moved and value.format == "r32f"
end

function programs.float_format(value)
  return value.format:match "^%a+" .. "32f"
end

-- Gives the program's last value. Beside those of a source, `way` may give `stores`, to render each step that has a
-- size, and `open`, which replaces each flat source.
function programs.build(library, program, way)
  local values, uncovered = {}, {}
  for i, source in ipairs(program.sources) do
    values[i] = make_source(library.gpu, source, way)
    values[i] = way.open and program.layout == "flat" and way.open(values[i]) or values[i]
  end
  for _, step in ipairs(program.steps) do
    local value = run_step(library, step, values, way)
    uncovered[#values + 1] = has_uncovered_part(library, step, value, uncovered)
    if way.stores and value.width and not uncovered[#values + 1] and tostring(value):find "^recipe" then
      value = value:render { format = programs.float_format(value) }
    end
    values[#values + 1] = value
  end
  return values[#values]
end

-- An image for a value's first level, in floats.
function programs.target(value)
  return value.context:image {
    width = value.width or 21, height = value.height or 13, depth = value.depth, cube = value.cube,
    layers = value.layer_count, levels = value.level_count, format = programs.float_format(value),
  }
end

function programs.pixels(value, fuse)
  local image, cb = programs.target(value), value.context:command_buffer { fuse = fuse }
  value:encode(cb, { dst = image })
  cb:commit():wait()
  cb:close()
  return image:read(), image
end

return programs
