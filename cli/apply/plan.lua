-- Plans a batch: finds its inputs, names their outputs, and refuses any output that would destroy a file.
local file_types = require "cli.common.file_types"
local system = require "cli.system"

local planner = {}

---@class cli.Task one input file
---@field input string
---@field name string? the input's name, as a path relative to the output folder
---@field problem string? why the input cannot be processed
---@field outputs table<string, cli.Output|false> by suffix; false for an output that exists and is skipped

---@class cli.Output
---@field path string
---@field type string
---@field replaces boolean whether it overwrites an existing file

---@param path string
---@return string[] components without any "."; the first one of an absolute path is "/"
local function split(path)
  local parts = { path:match "^/" }
  for part in path:gmatch "[^/]+" do
    parts[#parts + 1] = part ~= "." and part or nil
  end
  return parts
end

---@param path string
---@param root string?
---@return string? name the path relative to `root`, or with no root the file name; nil if it is outside `root`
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

---Whether files of this type become inputs when a folder is searched. A .cube lookup table is not a picture.
---@param type string
---@return boolean
local function is_input_type(type)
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
    or not name and "it is not inside the --root folder" or nil }
end

---Adds a task for each picture and video in a folder and its subfolders, except for hidden ones.
---@param tasks cli.Task[]
---@param folder string
---@param root string
---@param excluded table<string, boolean> by identity: the output folder, and the ancestors, in case of a link cycle
---@param ignored table<string, integer> counts the files that are not pictures or videos, by type
local function add_folder(tasks, folder, root, excluded, ignored)
  local names, problem = system.list_folder(folder)
  if problem then
    add_task(tasks, folder, root, problem)
  end
  table.sort(names)
  for _, name in ipairs(names) do
    local path = folder:gsub("/*$", "/", 1) .. name
    local file, why_not = system.stat(path)
    if name:find "^%." then
      file = nil
    elseif not (file and file.is_folder) then
      local type = file_types.of_path(name)
      if is_input_type(type) then
        add_task(tasks, path, root, why_not)
      else
        ignored[type] = (ignored[type] or 0) + 1
      end
    end
    if file and file.is_folder and not excluded[file.identity] then
      excluded[file.identity] = true
      add_folder(tasks, path, root, excluded, ignored)
      excluded[file.identity] = nil
    end
  end
end

---@class cli.Plan
---@field tasks cli.Task[]
---@field options table
---@field ignored table<string, integer> by type, how many files in the input folders are not pictures or videos
---@field is_input table<string, boolean> by file identity, because links, ".." and letter case give one file many names
---@field owners table<string, string> the input that has claimed each output, by the output's path and by its identity
local Plan = {}
Plan.__index = Plan

---@param paths string[]
---@param options table
---@return cli.Plan
function planner.create(paths, options)
  local tasks, is_input, outputs = {}, {}, system.stat(options.output) or { identity = "" }
  local ignored = {}
  for _, path in ipairs(paths) do
    local file, problem = system.stat(path)
    local before = #tasks
    if file and file.is_folder then
      add_folder(tasks, path, options.root or path, { [file.identity] = true, [outputs.identity] = true },
        ignored)
      problem = "it is a folder with no pictures or videos"
    end
    if #tasks == before then
      add_task(tasks, path, options.root, problem)
    end
  end
  for _, task in ipairs(tasks) do
    is_input[(system.stat(task.input) or { identity = "" }).identity] = true
  end
  return setmetatable({ tasks = tasks, options = options, ignored = ignored, is_input = is_input,
    owners = {} }, Plan)
end

local MAX_NAMED_TYPES = 8

---@return string? line such as "passed over 3 files that are not pictures or videos: 2 .txt, 1 .pdf"
function Plan:describe_ignored()
  local counts, types, total = self.ignored, {}, 0
  for type, count in pairs(counts) do
    types[#types + 1], total = type, total + count
  end
  table.sort(types, function(a, b) return counts[a] > counts[b] or counts[a] == counts[b] and a < b end)
  local parts, others = {}, total
  for i = 1, math.min(#types, MAX_NAMED_TYPES) do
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
  local stem, input_type = task.name:match "^(.*[^/])%.([^./]*)$"
  local extension = suffix:match "%.(%w*%a%w*)$"
  if suffix:find "[/\\%z]" or extension and not file_types.can_write(extension) then
    error(("the key '%s' must be a suffix for a file's name, such as '-small' or '-small.webp'"):format(suffix), 0)
  end
  extension = extension and "" or "." .. (self.options.format
    or input_type and file_types.can_write(input_type) and input_type or "png")
  return ("%s/%s%s%s"):format(self.options.output:gsub("/+$", ""), stem or task.name, suffix, extension)
end

---Reserves the output with this suffix for a task. Raises an error if that output must not be written.
---@param task cli.Task
---@param suffix string
---@return cli.Output|false output false if it exists and is to be skipped
function Plan:claim(task, suffix)
  if task.outputs[suffix] ~= nil then
    return task.outputs[suffix]
  end
  local path, options = self:path_of(task, suffix), self.options
  local existing = system.stat(path)
  local owner = self.owners[path] or existing and self.owners[existing.identity]
  local problem = existing and existing.is_folder and ("its output %s is a folder"):format(path)
    or owner and ("its output %s is also the output of %s"):format(path, owner)
    or existing and self.is_input[existing.identity] and ("its output %s is an input"):format(path)
    or existing and not options.overwrite and not options["skip-existing"]
      and ("%s exists (--overwrite replaces it, --skip-existing leaves it)"):format(path)
  self.owners[path] = owner or task.input
  if existing then
    self.owners[existing.identity] = owner or task.input
  end
  if problem then
    error(problem, 0)
  end
  -- Another program, or a disk that filled up, may have left an empty file.
  local replaces = existing and (options.overwrite or existing.bytes == 0) or false
  task.outputs[suffix] = (not existing or replaces)
    and { path = path, type = file_types.of_path(path), replaces = replaces }
  return task.outputs[suffix]
end

return planner
