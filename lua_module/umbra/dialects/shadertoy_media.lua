-- Loads the texture that a Shadertoy channel is connected to: a picture, a cube map of six pictures, or a volume.
local native = require "umbra.native"
local source = require "umbra.dialects.source"

local media = {}

local LAST_FACE = 5
local VOLUME_HEADER_BYTES = 20
local BYTES, FLOATS = 0, 10
local VOLUME_FORMATS = { [BYTES] = { "r8", "rg8", nil, "rgba8" }, [FLOATS] = { "r32f", "rg32f", nil, "rgba32f" } }

---@param gpu umbra.Context
---@param path string
---@param wire umbra.dialects.Wire
---@return umbra.Image
local function load_picture(gpu, path, wire)
  local image = gpu:load(path, { icc = false })
  local recipe = wire.is_upside_down and image:apply("flip", "vertical") or image
  recipe = wire.is_srgb and recipe:apply "to_linear" or recipe
  return recipe == image and image or recipe:render { format = wire.is_srgb and "rgba16f" or nil }
end

---If the first face is `sky.png`, the others are `sky_1.png` to `sky_5.png`.
---@param gpu umbra.Context
---@param path string
---@param wire umbra.dialects.Wire
---@return umbra.Image
local function load_cube(gpu, path, wire)
  local first = load_picture(gpu, path, wire)
  local side, faces = first.width, {}
  for n = 0, LAST_FACE do
    local name = n == 0 and path or path:gsub("%.%w*$", "_" .. n .. "%0")
    faces[n] = n == 0 and first or load_picture(gpu, name, wire)
    if faces[n].width ~= side or faces[n].height ~= side then
      source.fail({ name = name }, nil, "a face of this cube map must be %dx%d, got %dx%d", side, side,
        faces[n].width, faces[n].height)
    end
  end
  local format = first.format == "rgba8" and "rgba8" or "rgba16f"
  local cube = gpu:image { width = side, height = side, cube = true, format = format }
  gpu:schedule(function(cb)
    for n = 0, LAST_FACE do
      cb:copy { src = faces[n], dst = cube:face(n) }
    end
  end)
  return cube
end

---@param text string
---@param offset integer
---@param size integer
---@return integer
local function little_endian(text, offset, size)
  return size == 0 and 0 or (text:byte(offset + 1) or 0) + 256 * little_endian(text, offset + 1, size - 1)
end

---The header is "BIN", one byte, three 32-bit sizes, a byte for the channel count, another byte, and a 16-bit sample
---type.
---@param gpu umbra.Context
---@param path string
---@return umbra.Image
local function load_volume(gpu, path)
  local text, problem = native.read_file(gpu, path)
  if not text then
    error(problem, 0)
  end
  local width, height, depth = little_endian(text, 4, 4), little_endian(text, 8, 4), little_endian(text, 12, 4)
  local channels, kind = little_endian(text, 16, 1), little_endian(text, 18, 2)
  local format, data = (VOLUME_FORMATS[kind] or {})[channels], text:sub(VOLUME_HEADER_BYTES + 1)
  if not text:find "^BIN" or not format then
    source.fail({ name = path }, nil, "it is not a Shadertoy volume of 1, 2 or 4 channels")
  elseif #data == 0 or #data ~= (kind == FLOATS and 4.0 or 1.0) * channels * width * height * depth then
    source.fail({ name = path }, nil, "its length does not match its size, %dx%dx%d", width, height, depth)
  end
  return gpu:image { width = width, height = height, depth = depth, format = format, data = data }
end

local loaders = { sampler2D = load_picture, samplerCube = load_cube, sampler3D = load_volume }

---@param gpu umbra.Context
---@param code umbra.dialects.Source the tab
---@param channel integer
---@param wire umbra.dialects.Wire
---@return umbra.Image?, string? path
function media.load(gpu, code, channel, wire)
  for _, path in ipairs(wire.paths) do
    local loaded, image = pcall(loaders[wire.type or "sampler2D"], gpu, path, wire)
    if loaded then
      return image, path
    elseif not (tostring(image):find "No such file" and tostring(image):find(path, 1, true)) then
      error(image, 0)
    end
  end
  source.fail(code, nil, "the picture for iChannel%d is not on disk: put it at %s%s", channel, wire.paths[1],
    wire.type == "samplerCube" and ", with the faces _1 to _5" or "")
end

return media
