-- A call of any kernel that does real work on a picture of any size.
local calls = {}

---@alias bench.Call fun(image: umbra.Image, args?: table): umbra.Recipe|fun(cb: umbra.CommandBuffer)

local TILTED = { { 0.2, 0.1 }, { 0.9, 0.2 }, { 0.95, 0.8 }, { 0.05, 0.95 } }

---@param image umbra.Image
---@param shares number[]
---@return number[]
local function point(image, shares)
  return { math.floor(shares[1] * image.width), math.floor(shares[2] * image.height) }
end

---@param image umbra.Image
---@return number[][]
local function corners(image)
  local points = {}
  for i, shares in ipairs(TILTED) do
    points[i] = point(image, shares)
  end
  return points
end

---Inputs that are made once for each picture.
---@type table<umbra.Image, table<string, any>>
local kept = setmetatable({}, { __mode = "k" })

---@param image umbra.Image
---@param name string
---@param make fun(): any
---@return any
local function once(image, name, make)
  kept[image] = kept[image] or {}
  kept[image][name] = kept[image][name] or make()
  return kept[image][name]
end

---@param image umbra.Image
---@return umbra.Image
local function cube_of(image)
  return once(image, "cube", function() return image:to_cube():render { format = image.format } end)
end

---Arguments for the kernels that need more than a number, or whose examples make only a few pixels.
---@type table<string, fun(image: umbra.Image): table>
local special = {
  crop = function(image) return { from = { 9, 5 }, size = point(image, { 0.9, 0.9 }) } end,
  mirror = function(image) return { center = point(image, { 0.5, 0.5 }), angle = 30 } end,
  perspective = function(image) return { to = corners(image) } end,
  resize = function() return { scale = 0.5 } end,
  convolve = function() return { weights = { 1, 2, 3, 4, 5, 4, 2, 2, 1 }, normalize = true } end,
  montage = function(image) return { images = { image, image, image, image }, cell = point(image, { 0.5, 0.5 }) } end,
  from_cube = function(image) return { src = cube_of(image) } end,
  prefilter = function(image) return { src = cube_of(image) } end,
  sort = function(image)
    return { keys = once(image, "keys", function() return image.context:buffer { data = image:read() } end) }
  end,
}

---The first number that a kernel takes beside its picture.
---@param kernel umbra.Kernel
---@return umbra.Param?
function calls.main_argument(kernel)
  for i, param in ipairs(kernel.params) do
    if param.slider and param.role == "" or param.slider and not param.role then
      if i > 1 or not param.takes_image then
        return param.name ~= "size" and param.name ~= "count" and param or nil
      end
    end
  end
end

---The value at that share of the way along an argument's slider.
---@param param umbra.Param
---@param share number
---@return number
function calls.on_slider(param, share)
  local value = param.slider[1] + share * (param.slider[2] - param.slider[1])
  return param.type:find "^[iu]" and math.floor(value) or value
end

---@param kernel umbra.Kernel
---@param image umbra.Image
---@return table
local function usual_arguments(kernel, image)
  local args = special[kernel.name] and special[kernel.name](image) or {}
  for i, param in ipairs(kernel.params) do
    if param.required and args[param.name] == nil then
      local is_picture = param.type == "image" or param.takes_image and i == 1 and param.role ~= "point"
      args[param.name] = is_picture and image or param.slider and calls.on_slider(param, 0.25 + i / 64) or nil
    end
  end
  return args
end

---Calls the kernel with its usual arguments, and any others that it is given. It raises if those will not do.
---@param kernel umbra.Kernel
---@return bench.Call
function calls.direct(kernel)
  return function(image, others)
    local args = usual_arguments(kernel, image)
    for name, value in pairs(others or {}) do
      args[name] = value
    end
    if kernel.returns == "buffer" then
      return function(cb) kernel:encode(cb, args) end
    end
    return image.context:apply(kernel, args)
  end
end

---@param kernel umbra.Kernel
---@return bench.Call
function calls.example(kernel)
  return function(image)
    local names = setmetatable({ gpu = image.context, photo = image }, { __index = _G })
    local expression = load("return " .. kernel.example, kernel.name, "t", names)
    return (expression or assert(load(kernel.example, kernel.name, "t", names)))()
  end
end

---A command buffer with so many of a call, or nil if the kernel refuses it.
---@param call bench.Call
---@param image umbra.Image
---@param args? table
---@param runs? integer
---@return umbra.CommandBuffer?
function calls.encode(call, image, args, runs)
  local cb = image.context:command_buffer()
  local is_accepted = pcall(function()
    for _ = 1, runs or 1 do
      local work = call(image, args)
      if type(work) == "function" then
        work(cb)
      else
        local size = { work.width or image.width, work.height or image.height }
        local key = ("%d %d %s %s %s"):format(size[1], size[2], work.cube, work.layer_count, work.level_count)
        work:encode(cb, { dst = once(image, key, function()
          return image.context:image { width = size[1], height = size[2], format = image.format, cube = work.cube,
            layers = work.layer_count, levels = work.level_count }
        end) })
      end
    end
  end)
  if not is_accepted then
    cb:close()
  end
  return is_accepted and cb or nil
end

return calls
