-- Imports Shadertoy shaders: a single tab, or a project whose buffer tabs are drawn in order before its Image tab.
local check = require "umbra.check"
local history = require "umbra.dialects.history"
local media = require "umbra.dialects.shadertoy_media"
local project = require "umbra.dialects.shadertoy_project"
local source = require "umbra.dialects.source"
local tab = require "umbra.dialects.shadertoy_tab"

local shadertoy = { options = { common = check.either(check.string, check.table) } }

local LAST_CHANNEL = 3

local ARGUMENT_DOCS = {
  keyboard = "The keys, as an image of 256 x 3. By default no key is down.",
  sound = "The spectrum and the wave, as an image of 512 x 2. It is silent unless given.",
  video = "The frame of its video.",
  webcam = "The camera's picture.",
}

---@param gpu umbra.Context
---@param given { file: string?, source: string?, name: string? }
---@return table? a source, or `{name, project}` for a folder of tabs
function shadertoy.read(gpu, given)
  if not given.file or given.source then
    return nil
  end
  local file, problem = source.try_file(gpu, given.file)
  local found = not file and project.read_folder(gpu, given.file)
  if not file and not found and tostring(problem):find "is a folder" then
    check.fail("%s, and has no image.glsl", problem)
  end
  return found and { name = given.file, project = found } or file
end

---@param params table[]
---@param more table[]
---@param first integer? the index in `more` to start at
local function merge_params(params, more, first)
  for i = first or 1, #more do
    local param, is_new = more[i], true
    for _, known in ipairs(params) do
      is_new = is_new and known.name ~= param.name
    end
    params[#params + 1] = is_new and param or nil
  end
end

---Checks a tab's channel connections and loads its pictures. Each channel that the tab reads but does not connect
---becomes an argument of the kernel.
---@param gpu umbra.Context
---@param whole umbra.dialects.Project
---@param each umbra.dialects.Tab
---@param mentions table<string, true>
---@param files string[]
---@param own table[] the tab's parameters
---@return table[] params
local function connect(gpu, whole, each, mentions, files, own)
  local params, has_buffer = {}, {}
  for _, other in ipairs(whole.tabs) do
    has_buffer[other.letter or "image"] = true
  end
  for channel = 0, LAST_CHANNEL do
    local is_open = mentions["iChannel" .. channel] and not whole.is_wired
    local wire = each.wires[channel] or is_open and { argument = "channel" .. channel } or {}
    if wire.buffer and not has_buffer[wire.buffer] then
      source.fail(each.code, nil, "iChannel%d reads Buffer %s, and there is no such tab (buffer_%s.glsl)", channel,
        wire.buffer:upper(), wire.buffer)
    elseif wire.paths then
      wire.image, files[#files + 1] = media.load(gpu, each.code, channel, wire)
    end
    each.wires[channel] = wire
    params[#params + 1] = wire.argument and {
      name = wire.argument,
      type = "image",
      doc = ARGUMENT_DOCS[wire.argument] or own[channel + 1].doc,
      required = wire.argument == "video" or wire.argument == "webcam",
    }
  end
  return params
end

---@param whole umbra.dialects.Project
local function check_buffers_are_read(whole)
  local is_read = {}
  for _, each in ipairs(whole.tabs) do
    for _, wire in pairs(each.wires) do
      is_read[wire.buffer or false] = true
    end
  end
  for _, each in ipairs(whole.tabs) do
    if each.letter and not is_read[each.letter] then
      source.fail(each.code, nil, "no tab reads it: wire it with a line such as `// iChannel0: Buffer %s`",
        each.letter:upper())
    end
  end
end

---@param wire umbra.dialects.Wire
---@param args table
---@param buffers table<string, umbra.Image>
---@return any
local function texture_of(wire, args, buffers)
  local given = wire.image or buffers[wire.buffer] or wire.argument and args[wire.argument]
  if type(given) == "table" or not given then
    return given
  end
  local is_plain = wire.buffer or ARGUMENT_DOCS[wire.argument]
  return { given, edge = wire.edge or is_plain and "clamp" or nil, filter = wire.filter or is_plain and "linear"
    or nil }
end

---@param gpu umbra.Context
---@param name string
---@param whole umbra.dialects.Project
---@return table composite
local function import_project(gpu, name, whole)
  local params, settings, files, drawings = {}, {}, { whole.common and whole.common.file }, {}
  local kept = history.create(gpu)
  if not whole.is_wired then
    check_buffers_are_read(whole)
  end
  for i, each in ipairs(whole.tabs) do
    local mentions
    files[#files + 1] = each.code.file
    drawings[i], mentions = tab.import(gpu, name, each.code, whole.common, each.wires)
    merge_params(params, connect(gpu, whole, each, mentions, files, drawings[i].params))
    merge_params(settings, drawings[i].params, LAST_CHANNEL + 2)
  end
  merge_params(params, settings)
  return {
    doc = "A Shadertoy project." .. (whole.tabs[2] and " It remembers its frames." or ""),
    params = params,
    files = files,
    close = function()
      kept:close()
      for i, each in ipairs(whole.tabs) do
        drawings[i].close()
        for _, wire in pairs(each.wires) do
          if wire.image then
            wire.image:close()
          end
        end
      end
    end,
    encode = function(cb, args)
      local buffers, result = {}, nil
      for _, each in ipairs(whole.tabs) do
        buffers[each.letter or false] = each.letter and kept:image(each.letter, args.size, "rgba32f")
      end
      for i, each in ipairs(whole.tabs) do
        local own = { size = args.size, edge = args.edge, filter = args.filter }
        for _, param in ipairs(settings) do
          own[param.name] = args[param.name]
        end
        for channel, wire in pairs(each.wires) do
          own["channel" .. channel] = texture_of(wire, args, buffers)
        end
        own.dst, own.opaque = buffers[each.letter] or args.dst, not each.letter and args.opaque ~= false
        result = drawings[i].encode(cb, own)
      end
      return result
    end,
  }
end

---@param gpu umbra.Context
---@param name string
---@param shader umbra.dialects.Source|{ project: umbra.dialects.Project }
---@param options { common?: string|table }
---@return table composite
function shadertoy.import(gpu, name, shader, options)
  local common = options.common and source.read(gpu, "common", options.common)
  local whole = shader.project or shader.text:find "^%s*[{[]" and project.read_export(gpu, shader)
  if not whole then
    return (tab.import(gpu, name, shader, common))
  elseif common then
    check.fail "kernel: a project has its own Common tab, so it takes no 'common'"
  end
  return import_project(gpu, name, whole)
end

return shadertoy
