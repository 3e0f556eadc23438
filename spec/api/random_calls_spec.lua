-- Calls at random, with good and bad arguments and objects closed in any order. Each must work, or
-- raise an error of umbra's own at the caller's line; and in the end no memory may be held.
local support = require "spec.support"
local umbra = require "umbra"

local unpack = table.unpack or unpack -- luacheck: ignore 113
local SEEDS, CALLS = tonumber(os.getenv "UMBRA_CALL_SEEDS") or 4, 1500

local endless = {}
endless[1], endless.src = endless, endless
local hostile = setmetatable({}, { __index = function() error("a metamethod ran", 0) end })

local junk = {
  -1, 0, 0.5, 1, 3, 255, 2 ^ 31, 2 ^ 32 + 1, 2 ^ 53, 2 ^ 63, -2 ^ 63, 1e300, 0 / 0, math.huge, -math.huge, true, false,
  "", "abcd", "#ff8000", "rgba8", "wrap", "invert", "a\0b", "%s%n", ("x"):rep(5000), "\255\27[2J",
  {}, { 1 }, { 2, 3 }, { 0 / 0, 1 }, { -1, 2 ^ 40 }, { 1, 2, 3, 4, 5 }, { {}, {} }, { 1, nil, 3 }, { [0.5] = 1 },
  { [true] = 1 }, { "a", "b" }, { { 0, 0 }, { 1, 1 }, { 2, 0 } }, { [-1] = 1, size = 2 }, endless, hostile,
  function() end, coroutine.create(function() end), io.stdout,
}

local sources = {
  "vec4 mine(vec4 src, float gain) { return src * gain; }",
  "vec4 mine(Image src) { return umbra_sample(src, umbra_xy + 0.5); }",
  [[#version 450
    layout(local_size_x = 8) in;
    layout(binding = 0) buffer Counts { uint first; } counts;
    void main() { atomicAdd(counts.first, 1u); }]],
}

local Run = {}

function Run:whole(count) return math.floor(self.random() * count) + 1 end
function Run:one_of(list) return list[self:whole(#list)] end

-- Mostly a recent one, as the older ones are closed or committed.
function Run:any(class)
  local list = self.objects[class]
  return self:whole(8) == 1 and self:one_of(list) or list[math.max(1, #list + 1 - self:whole(3))]
end

function Run:picture() return self:any(self:whole(3) == 1 and "recipe" or "image") end

function Run:keep(value)
  local kind = tostring(value):match "^%a*"
  local class = ({ transient = "image", command = "cb" })[kind] or tostring(value):find "kernel" and "kernel" or kind
  if type(value) ~= "string" and self.objects[class] then
    table.insert(self.objects[class], value)
    table.insert(self.everything, value)
  end
end

-- The value, or now and then anything else, at any depth.
function Run:spoil(value)
  if self:whole(14) == 1 then
    return self:whole(8) > 1 and self:one_of(self:whole(4) == 1 and self.everything or junk) or nil
  elseif type(value) ~= "table" or getmetatable(value) then
    return value
  end
  local copy, keys = {}, {}
  for key in pairs(value) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  for _, key in ipairs(keys) do
    copy[key] = self:spoil(value[key])
  end
  return copy
end

local by_type = {
  vec2 = { 2, 2 }, ivec2 = { 2, 2 }, vec3 = "#102030", vec4 = "#102030", bool = true,
  list = { { 0, 0 }, { 1, 1 }, { 2, 0 } },
}

function Run:arguments(kernel)
  local args = {}
  for i, param in ipairs(kernel.params) do
    if param.required or self:whole(4) == 1 then
      args[param.name] = param.type == "buffer" and self:any "buffer" or param.choices and self:one_of(param.choices)
        or param.takes_image and (i == 1 or param.type == "image") and self:picture() or by_type[param.type] or 1
    end
  end
  return args
end

local function handler(cb) cb:close() end

-- Each gives a receiver, a method's name, and arguments that are likely to be right.
local moves = {
  function(run) return run:any "context", "image", { width = 4, height = 4, format = run:one_of(support.formats) } end,
  function(run) return run:any "context", "buffer", { bytes = 64, data = { 1, 2 } } end,
  function(run) return run:any "context", "kernel", run:one_of(run.names) end,
  function(run) return run:any "context", "kernel", { source = run:one_of(sources) } end,
  function(run) return run:any "context", "command_buffer", { fuse = false } end,
  function(run) return run:any "context", "decode", run.png, { orient = false } end,
  function(run) return run:any "context", "apply", "solid", { color = 0.5, size = { 4, 4 } } end,
  function(run) return run:any "context", run:one_of { "poll", "finish", "trim", "stats", "kernels" } end,
  function(run)
    return run:any "context", run:one_of { "schedule", "schedule_and_wait" }, function(cb) run:keep(cb) end, handler
  end,
  function(run) return run:picture(), "matching", { format = "rgba16f" } end,
  function(run) return run:any "image", "pixel", 1, 2 end,
  function(run) return run:any "image", "read" end,
  function(run) return run:any "image", "write", ("x"):rep(64) end,
  function(run) return run:any "image", "to_bytes", "png", { depth = 8, background = { 1, 1, 1 } } end,
  function(run) return run:picture(), "apply", run:any "kernel", 1 end,
  function(run) return run:picture(), run:one_of { "add", "blur", "mix" }, 1 end,
  function(run) return run:any "recipe", "render", { size = { 4, 4 }, format = "rgba8" } end,
  function(run) return run:any "recipe", "encode", run:any "cb", { dst = run:any "image" } end,
  function(run) return run:any "buffer", "read", 4, 8 end,
  function(run) return run:any "buffer", "write", { 1, 2 }, 4 end,
  function(run) return run:any "kernel", "reload", { source = run:one_of(sources) } end,
  function(run) return run:any "cb", "copy", { src = run:picture(), dst = run:any "image", size = { 2, 2 } } end,
  function(run) return run:any "cb", "copy", { src = run:any "image", dst = run:any "buffer" } end,
  function(run) return run:any "cb", "fill", { dst = run:any "buffer", value = 7, to = 4, size = 8 } end,
  function(run) return run:any "cb", "read", run:picture() end,
  function(run) return run:any "cb", "on_complete", handler end,
  function(run) return run:any "cb", "wait", 0.001 end,
  function(run) return run:any "cb", run:one_of { "commit", "commit", "prepare", "done", "explain", "stats" } end,
  function(run) return run:any(run:one_of { "image", "buffer", "kernel", "cb" }), "close" end,
}

local function encode(run)
  local kernel = run:any "kernel"
  local is_open, args = pcall(run.arguments, run, kernel)
  args = is_open and args or {}
  args.dst = run:whole(3) == 1 and run:any "image" or nil
  args.grid = args.counts and 8
  return kernel, "encode", run:any "cb", args
end

for _ = 1, 6 do
  moves[#moves + 1] = encode
end

local function invoke(method, ...)
  local result = method(...)
  return result
end

local function is_clear(message)
  local caller = debug.getinfo(invoke, "S")
  return message:find(("%s:%d: "):format(caller.short_src, caller.linedefined + 1), 1, true) == 1
    and not message:find "attempt to" and not message:find "bad argument"
end

function Run:call(receiver, name, ...)
  local args, method = { self:spoil(receiver), ... }, receiver[name]
  for i = 2, select("#", ...) + 1 do
    args[i] = self:spoil(args[i])
  end
  local worked, result = pcall(invoke, method, unpack(args, 1, select("#", ...) + 1))
  self.counts[worked] = self.counts[worked] + 1
  if worked then
    self:keep(result)
  elseif result ~= "a metamethod ran" and not is_clear(tostring(result)) then
    self.faults[("%s: %s"):format(name, tostring(result):sub(1, 200))] = self.seed
  end
end

function Run:open()
  local gpu = umbra.context { budget = 32 * 2 ^ 20 }
  local image = gpu:image { width = 4, height = 4 }
  self.names, self.png = gpu:kernels(), image:to_bytes "png"
  self:keep(gpu)
  for _ = 1, 3 do
    local buffer, cb = gpu:buffer { bytes = 64 }, gpu:command_buffer()
    for _, object in ipairs { image, image:invert(), buffer, gpu:kernel "add", cb } do
      self:keep(object)
    end
  end
  return gpu
end

local function play(seed, counts, faults)
  local run = setmetatable({
    seed = seed, random = support.random(seed), counts = counts, faults = faults, everything = {},
    objects = { context = {}, image = {}, buffer = {}, kernel = {}, cb = {}, recipe = {} },
  }, { __index = Run })
  local first, second = run:open(), nil
  for call = 1, CALLS do
    run:call(run:one_of(moves)(run))
    second = call == CALLS * 0.6 and run:open() or second
    if call == CALLS * 0.8 and seed % 2 == 0 then
      first:close()
    end
  end
  while #run.everything > 0 do
    local object = table.remove(run.everything, run:whole(#run.everything))
    if object ~= first and object ~= second and type(object) == "userdata" then
      object:close()
    end
  end
  run.objects = nil
  support.collect()
  for _, gpu in ipairs { first, second } do
    if pcall(gpu.finish, gpu) then
      assert.same({ seed, 0, 0 }, { seed, gpu:stats().bytes, gpu:stats().validation_messages })
    end
    gpu:close()
  end
end

describe("random calls", function()
  it("work or raise a clear error, and leak nothing", function()
    local counts, faults = { [true] = 0, [false] = 0 }, {}
    for seed = 1, SEEDS do
      play(seed, counts, faults)
    end
    assert.same({}, faults)
    assert.is_true(math.min(counts[true], counts[false]) > SEEDS * CALLS / 5, "too one-sided to test much")
  end)
end)
