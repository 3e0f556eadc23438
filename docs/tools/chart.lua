-- Draws the table of single operations on the performance page, so that its figures stand in one place.
local chart = {}

local WIDTH, LABEL_WIDTH, ROW_HEIGHT, BAR_HEIGHT, TOP = 760, 120, 36, 14, 12
local OURS, THEIRS = "#d9611e", "#8b93a1"
local LONGEST_BAR = WIDTH - LABEL_WIDTH - 210

---@param page string
---@return { name: string, ours: string, peer: string, theirs: string }[]
local function rows_of(page)
  local rows = {}
  for line in assert(page:match "\n(| Workload .-|)\n\n", "the performance page has no table"):gmatch "[^\n]+" do
    local name, ours, peer, theirs = line:match "^| (.-) | ([%d.]+) | [%d.]+ | (%a.-) | ([%d.]+) |"
    rows[#rows + 1] = name and { name = name:gsub("`", ""), ours = ours, peer = peer, theirs = theirs }
  end
  return rows
end

---@param y number
---@param share number of the longest bar
---@param color string
---@param label string
---@return string
local function bar(y, share, color, label)
  local width = share * LONGEST_BAR
  return ('<rect x="%d" y="%d" width="%.1f" height="%d" fill="%s"/><text x="%.1f" y="%d">%s</text>')
    :format(LABEL_WIDTH, y, width, BAR_HEIGHT, color, LABEL_WIDTH + width + 6, y + BAR_HEIGHT - 3, label)
end

---Each workload has its own scale, on which the slower of the two is a whole bar.
---@param page string
---@return string svg
function chart.of(page)
  local rows = rows_of(page)
  local lines = {
    ('<svg xmlns="http://www.w3.org/2000/svg" width="%d" height="%d" font-family="sans-serif" font-size="13">')
      :format(WIDTH, TOP + #rows * ROW_HEIGHT + 4),
    '<rect width="100%" height="100%" fill="white"/>',
  }
  for i, row in ipairs(rows) do
    local y, ours, theirs = TOP + (i - 1) * ROW_HEIGHT, tonumber(row.ours), tonumber(row.theirs)
    local slower = math.max(assert(ours), assert(theirs))
    lines[#lines + 1] = ('<text x="%d" y="%d" text-anchor="end">%s</text>'):format(LABEL_WIDTH - 10, y + 19, row.name)
    lines[#lines + 1] = bar(y, ours / slower, OURS, ("umbra, %s ms"):format(row.ours))
    lines[#lines + 1] = bar(y + BAR_HEIGHT + 1, theirs / slower, THEIRS, ("%s, %s ms"):format(row.peer, row.theirs))
  end
  return table.concat(lines, "\n") .. "\n</svg>\n"
end

return chart
