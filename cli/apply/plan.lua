-- Finds a batch's inputs, names their outputs, and refuses any that would destroy a file.
local file_types = require "cli.common.file_types"
local system = require "cli.system"

local planner = {}

---@class cli.Task
---@field input string
---@field name string? below the folder of the outputs
---@field problem string? why it is refused
---@field outputs table<string, cli.Output|false> by suffix; false if it is there already

---@class cli.Output
---@field path string
---@field type string
---@field replaces boolean an older one

---@param path string
---@return string[] parts with no "." among them; an absolute path's first is "/"
local function split(path)
  local parts = { path:match "^/" }
  for part in path:gmatch "[^/]+" do
    parts[#parts + 1] = part ~= "." and part or nil
  end
  return parts
end

---@param path string
---@param root string?
---@return string? name its last part, or all that is below `root`
local function relative_name(path, root)
  local parts = split(path)
  local above = root and split(root) or table.move(parts, 1, #parts - 1, 1, {})
  for i, part in ipairs(parts) do
    if i <= #above and part ~= above[i] or i > #above and (part == ".." or part == "/") then
      return nil
    end
  end
  return #parts > #above and table.concat(parts, "/", #above + 1) or nil
end

---@param type string
---@return boolean
local function is_taken_from_folders(type)
  return file_types.is_video(type) or type == "pbm" or type == "pam"
    or type ~= "cube" and file_types.format_of(type) ~= nil
end

---@param tasks cli.Task[]
---@param path string
---@param root string?
---@param problem string?
local function add_task(tasks, path, root, problem)
  local name = relative_name(path, root)
  tasks[#tasks + 1] = { input = path, name = name, outputs = {}, problem = problem
    or not name and "it is not below --root" or nil }
end

---@param tasks cli.Task[]
---@param folder string
---@param root string
---@param left_out table<string, boolean> by identity: the folders above it, and that of the outputs
---@param passed_over table<string, integer> counts the files that are no pictures or videos, by type
local function add_folder(tasks, folder, root, left_out, passed_over)
  local names, problem = system.list_folder(folder)
  if problem then
    add_task(tasks, folder, root, problem)
  end
  table.sort(names)
  for _, name in ipairs(names) do
    local path = folder:gsub("/*$", "/", 1) .. name
    local file, why_not = system.look_up(path)
    if name:find "^%." then
      file = nil
    elseif not (file and file.is_folder) then
      local type = file_types.of_path(name)
      if is_taken_from_folders(type) then
        add_task(tasks, path, root, why_not)
      else
        passed_over[type] = (passed_over[type] or 0) + 1
      end
    end
    if file and file.is_folder and not left_out[file.identity] then
      left_out[file.identity] = true
      add_folder(tasks, path, root, left_out, passed_over)
      left_out[file.identity] = nil
    end
  end
end

---@class cli.Plan
---@field tasks cli.Task[]
---@field options table
---@field passed_over table<string, integer> how many files of each type its folders hold that are not taken
---@field is_input table<string, boolean> by identity, as links, ".." and letter case give one file many names
---@field owners table<string, string> each output's input
local Plan = {}
Plan.__index = Plan

---@param paths string[]
---@param options table
---@return cli.Plan
function planner.create(paths, options)
  local tasks, is_input, outputs = {}, {}, system.look_up(options.output) or { identity = "" }
  local passed_over = {}
  for _, path in ipairs(paths) do
    local file, problem = system.look_up(path)
    local before = #tasks
    if file and file.is_folder then
      add_folder(tasks, path, options.root or path, { [file.identity] = true, [outputs.identity] = true },
        passed_over)
      problem = "it is a folder with no pictures or videos"
    end
    if #tasks == before then
      add_task(tasks, path, options.root, problem)
    end
  end
  for _, task in ipairs(tasks) do
    is_input[(system.look_up(task.input) or { identity = "" }).identity] = true
  end
  return setmetatable({ tasks = tasks, options = options, passed_over = passed_over, is_input = is_input,
    owners = {} }, Plan)
end

local MOST_NAMED_TYPES = 8

---@return string? line such as "passed over 3 files that are not pictures or videos: 2 .txt, 1 .pdf"
function Plan:describe_passed_over()
  local counts, types, total = self.passed_over, {}, 0
  for type, count in pairs(counts) do
    types[#types + 1], total = type, total + count
  end
  table.sort(types, function(a, b) return counts[a] > counts[b] or counts[a] == counts[b] and a < b end)
  local parts, others = {}, total
  for i = 1, math.min(#types, MOST_NAMED_TYPES) do
    parts[i] = counts[types[i]] .. (types[i] == "" and " with no extension" or " ." .. types[i])
    others = others - counts[types[i]]
  end
  parts[#parts + 1] = others > 0 and others .. " of other types" or nil
  return total > 0 and ("passed over %d %s: %s"):format(total,
    total == 1 and "file that is not a picture or video" or "files that are not pictures or videos",
    table.concat(parts, ", ")) or nil
end

---@param task cli.Task
---@param suffix string
---@return string path
function Plan:path_of(task, suffix)
  local stem, own = task.name:match "^(.*[^/])%.([^./]*)$"
  local extension = suffix:match "%.(%w*%a%w*)$"
  if suffix:find "[/\\%z]" or extension and not file_types.can_write(extension) then
    error(("the key '%s' must be a suffix for a file's name, such as '-small' or '-small.webp'"):format(suffix), 0)
  end
  extension = extension and "" or "." .. (self.options.format or own and file_types.can_write(own) and own or "png")
  return ("%s/%s%s%s"):format(self.options.output:gsub("/+$", ""), stem or task.name, suffix, extension)
end

---Raises if it may not be written.
---@param task cli.Task
---@param suffix string
---@return cli.Output|false
function Plan:claim(task, suffix)
  if task.outputs[suffix] ~= nil then
    return task.outputs[suffix]
  end
  local path, options = self:path_of(task, suffix), self.options
  local older = system.look_up(path)
  local owner = self.owners[path] or older and self.owners[older.identity]
  local problem = older and older.is_folder and ("its output %s is a folder"):format(path)
    or owner and ("its output %s is also that of %s"):format(path, owner)
    or older and self.is_input[older.identity] and ("its output %s is an input"):format(path)
    or older and not options.overwrite and not options["skip-existing"]
      and ("%s exists (--overwrite replaces it, --skip-existing leaves it)"):format(path)
  self.owners[path] = owner or task.input
  if older then
    self.owners[older.identity] = owner or task.input
  end
  if problem then
    error(problem, 0)
  end
  -- Another program, or a disk that filled up, may have left an empty file.
  local replaces = older and (options.overwrite or older.bytes == 0) or false
  task.outputs[suffix] = (not older or replaces)
    and { path = path, type = file_types.of_path(path), replaces = replaces }
  return task.outputs[suffix]
end

return planner
