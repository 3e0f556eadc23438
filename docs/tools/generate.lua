-- Writes what is made from the kernel files, below the current folder. With --check it writes
-- nothing, and fails if any of it is stale.
package.path = arg[0]:gsub("docs/tools/generate.lua$", "") .. "?.lua;" .. package.path
local umbra = require "umbra"
local definitions = require "docs.tools.definitions"
local pictures = require "docs.tools.pictures"
local reference = require "docs.tools.reference"

local PICTURES = "docs/images/kernels"

local only_check = arg[1] == "--check"
if #arg > (only_check and 1 or 0) then
  io.stderr:write "usage: ./dev docs [--check]\n"
  os.exit(2)
end

local stale = 0

---@param path string
---@param mend fun()
local function refresh(path, mend)
  stale = stale + 1
  if not only_check then
    mend()
  end
  print((only_check and "stale: " or "updated: ") .. path)
end

---@param path string
---@param text string
local function refresh_text(path, text)
  local old <close> = io.open(path, "rb")
  if not old or old:read "a" ~= text then
    refresh(path, function() assert(assert(assert(io.open(path, "wb")):write(text)):close()) end)
  end
end

assert(only_check or os.execute("mkdir -p lua_module/types " .. PICTURES))
local gpu <close> = umbra.context()

---@param file string
---@param picture umbra.Image
---@return umbra.Image kept the file's own pixels, if they look the same
local function refresh_picture(file, picture)
  local path = PICTURES .. "/" .. file
  local loaded, old = pcall(gpu.load, gpu, path)
  if loaded and not pictures.differ(old, picture) then
    return old
  end
  refresh(path, function() picture:save(path) end)
  return picture
end

-- The examples read the photo as it is stored, so that every device starts from the same bytes.
local photo = refresh_picture("photo.png", pictures.photo(gpu))
local kernels, wanted = {}, { ["photo.png"] = photo }
for i, name in ipairs(gpu:kernels()) do
  kernels[i] = gpu:kernel(name)
  local picture = pictures.of_example(kernels[i], gpu, photo)
  wanted[name .. ".png"] = picture and refresh_picture(name .. ".png", picture)
end

refresh_text("docs/kernels.md", reference.text(kernels, wanted))
refresh_text("lua_module/types/kernels.lua", definitions.text(kernels))
for file in assert(io.popen("ls " .. PICTURES)):lines() do
  local path = PICTURES .. "/" .. file
  if file:find "%.png$" and not wanted[file] then
    refresh(path, function() assert(os.remove(path)) end)
  end
end

if only_check and stale > 0 then
  io.stderr:write "the generated docs are stale: run ./dev docs\n"
  os.exit(1, true)
end
