-- Keeps generated files up to date, or only lists those that are not.
local pictures = require "docs.tools.pictures"

---@class umbra.docs.Output
---@field root string
---@field only_check boolean
---@field stale string[] the paths that were not up to date
---@field wanted table<string, boolean>
local Output = {}
Output.__index = Output

---@param root string the folder that paths start from
---@param only_check boolean
---@return umbra.docs.Output
function Output.new(root, only_check)
  return setmetatable({ root = root .. "/", only_check = only_check, stale = {}, wanted = {} }, Output)
end

---@param word string
---@return string
local function quoted(word)
  return "'" .. word:gsub("'", [['\'']]) .. "'"
end

---@param path string
---@param mend fun(file: string)
function Output:refresh(path, mend)
  table.insert(self.stale, path)
  if not self.only_check then
    assert(os.execute("mkdir -p " .. quoted((self.root .. path):match ".*/")))
    mend(self.root .. path)
  end
end

---@param path string
---@param text string
function Output:text(path, text)
  self.wanted[path] = true
  local old = io.open(self.root .. path, "rb")
  if not old or old:read "*a" ~= text then
    self:refresh(path, function(file)
      local new = assert(io.open(file, "wb"))
      assert(new:write(text))
      assert(new:close())
    end)
  end
  if old then
    old:close()
  end
end

---@param path string
---@param gpu umbra.Context
---@param picture umbra.Image
---@return umbra.Image kept the file's own pixels, if they look the same
function Output:picture(path, gpu, picture)
  self.wanted[path] = true
  local loaded, old = pcall(gpu.load, gpu, self.root .. path)
  if loaded and not pictures.differ(old, picture) then
    return old
  end
  self:refresh(path, function(file) picture:save(file) end)
  return picture
end

---Removes the folder's other files, such as those of a kernel that is gone.
---@param folder string
function Output:sweep(folder)
  local listing = assert(io.popen("ls " .. quoted(self.root .. folder)))
  for name in listing:lines() do
    if not self.wanted[folder .. "/" .. name] then
      self:refresh(folder .. "/" .. name, function(file) assert(os.remove(file)) end)
    end
  end
  listing:close()
end

return Output
