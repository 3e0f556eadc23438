-- The images that a shader keeps from one frame to the next.
--
-- An encode may be a trial that is thrown away, at a size that never runs. So nothing here counts frames or swaps
-- images, and each recent size keeps a history of its own.
local history = {}

local SIZES_KEPT = 4

---@class umbra.dialects.History
---@field gpu umbra.Context
---@field kept table<string, umbra.Image[]> by name, the most recently used first
local History = {}
History.__index = History

---@param gpu umbra.Context
---@return umbra.dialects.History
function history.create(gpu)
  return setmetatable({ gpu = gpu, kept = {} }, History)
end

---@param name string
---@param size integer[]
---@param format umbra.Format
---@return umbra.Image
function History:image(name, size, format)
  local images, found = self.kept[name] or {}, nil
  for i = #images, 1, -1 do
    found = images[i].width == size[1] and images[i].height == size[2] and table.remove(images, i) or found
  end
  found = found or self.gpu:image { width = size[1], height = size[2], format = format }
  table.insert(images, 1, found)
  -- The oldest is left to the collector, because a command buffer that is still being encoded may use it.
  images[SIZES_KEPT + 1], self.kept[name] = nil, images
  return found
end

function History:close()
  for _, images in pairs(self.kept) do
    for _, image in ipairs(images) do
      image:close()
    end
  end
end

return history
