-- Reads a Shadertoy project: a folder of tabs, or the site's JSON export.
local source = require "umbra.dialects.source"

local project = {}

---What a channel is connected to. Exactly one of `buffer`, `paths` and `argument` is set.
---@class umbra.dialects.Wire
---@field buffer string? the buffer's letter
---@field paths string[]? the paths at which to look for a picture; errors suggest the first
---@field argument string? the name of the kernel argument that supplies the texture
---@field type string? the sampler type, if the texture is a cube map or a volume
---@field edge string?
---@field filter string?
---@field is_upside_down boolean?
---@field is_srgb boolean?
---@field image umbra.Image? its picture, once loaded

---@class umbra.dialects.Tab
---@field letter string? a buffer's letter; nil for the Image tab
---@field code umbra.dialects.Source
---@field wires table<integer, umbra.dialects.Wire> by channel

---@class umbra.dialects.Project
---@field tabs umbra.dialects.Tab[] in the order that they run, the image last
---@field common umbra.dialects.Source?
---@field is_wired boolean the file lists every connection, so any other channel is black and not an argument

local LETTERS = { "a", "b", "c", "d" }
local EXTENSIONS = { ".glsl", ".frag", ".fs", ".txt" }
local FILTERS = { nearest = "nearest", linear = "linear", mipmap = "mipmap" }
local EDGES = { clamp = "clamp", ["repeat"] = "wrap", wrap = "wrap", mirror = "mirror" }
local TYPES = { cube = "samplerCube", cubemap = "samplerCube", volume = "sampler3D" }

---Inputs that the website supplies itself. Here each is an argument of the kernel.
local ARGUMENTS = {
  keyboard = "keyboard", webcam = "webcam", video = "video", music = "sound", musicstream = "sound", mic = "sound",
  sound = "sound",
}

---A context cannot list a folder, so each usual spelling is tried.
---@param gpu umbra.Context
---@param folder string
---@param words string[] the possible names of the tab
---@param letter string?
---@return umbra.dialects.Source?
local function find_tab(gpu, folder, words, letter)
  for _, word in ipairs(words) do
    for _, gap in ipairs(letter and { "_", "", " ", "-" } or { "" }) do
      local own, capital = gap .. (letter or ""), word:gsub("^.", string.upper)
      for _, stem in ipairs { word .. own, word .. own:upper(), capital .. own:upper(), (word .. own):upper() } do
        for _, extension in ipairs(EXTENSIONS) do
          local found = source.try_file(gpu, folder .. stem .. extension)
          if found then
            return found
          end
        end
      end
    end
  end
end

---Reads lines such as `// iChannel0: Buffer A, nearest, repeat`.
---@param code umbra.dialects.Source
---@return table<integer, umbra.dialects.Wire>
local function read_wires(code)
  local wires, number = {}, 0
  for line in code.text:gmatch "([^\n]*)\n?" do
    number = number + 1
    local channel, rest = line:match "^%s*//%s*[iI][cC]hannel%s*([0-3])%s*[:=](.*)"
    local target, settings = (rest or ""):match "^%s*([^,;]*[^%s,;])(.*)"
    local plain = (target or ""):lower():gsub("[%s_-]", "")
    local letter = plain:match "^buffer([a-d])$" or plain:match "^buf([a-d])$"
    local wire = { buffer = letter, argument = ARGUMENTS[plain] }
    wire.paths = plain:find "%.%w+$" and { source.beside(code, (target:gsub("^[\"'](.*)[\"']$", "%1"))) } or nil
    if channel and not next(wire) then
      source.fail(code, number, "wire a channel to a buffer, a picture's file, keyboard, sound, video or webcam")
    end
    for word in (settings or ""):lower():gmatch "[^%s,;]+" do
      if not FILTERS[word] and not EDGES[word] and not (wire.paths and TYPES[word]) then
        source.fail(code, number, "'%s' must be nearest, linear, mipmap, clamp, repeat, mirror or, after a file, "
          .. "cube or volume", word)
      end
      wire.filter, wire.edge = FILTERS[word] or wire.filter, EDGES[word] or wire.edge
      wire.type = TYPES[word] or wire.type
    end
    wires[tonumber(channel) or -1] = channel and wire
  end
  return wires
end

---@param gpu umbra.Context
---@param path string
---@return umbra.dialects.Project? project nil unless the path is a folder with an Image tab
function project.read_folder(gpu, path)
  local folder, tabs = path:gsub("/*$", "/", 1), {}
  local image = find_tab(gpu, folder, { "image" })
  if not image then
    return nil
  end
  for _, letter in ipairs(LETTERS) do
    local code = find_tab(gpu, folder, { "buffer", "buf" }, letter)
    tabs[#tabs + 1] = code and { letter = letter, code = code, wires = read_wires(code) }
  end
  tabs[#tabs + 1] = { code = image, wires = read_wires(image) }
  return { tabs = tabs, common = find_tab(gpu, folder, { "common" }), is_wired = false }
end

---@param value any
---@return table
local function table_of(value)
  return type(value) == "table" and value or {}
end

---@param file umbra.dialects.Source
---@param input table
---@param letters table<any, string> the buffers, by the ids of their outputs
---@return umbra.dialects.Wire
local function read_input(file, input, letters)
  local kind, path = input.ctype or input.type, tostring(input.src or input.filepath or "")
  local sampler = table_of(input.sampler)
  local wire = { filter = FILTERS[sampler.filter], edge = EDGES[sampler.wrap], argument = ARGUMENTS[kind] }
  if kind == "buffer" then
    wire.buffer = letters[input.id] or LETTERS[(tonumber(path:match "buffer0(%d)") or -1) + 1] or "?"
  elseif kind == "texture" or TYPES[kind] then
    -- The path is one on the website, and the export is untrusted, so only the file name is used.
    local name = path:match "[^/\\%z]*$"
    wire.paths = { source.beside(file, name), source.beside(file, "media/a/" .. name) }
    wire.type, wire.is_srgb = TYPES[kind], tostring(sampler.srgb) == "true"
    -- Shaders read a cube face from its top row, but a 2D picture from its bottom row.
    wire.is_upside_down = tostring(sampler.vflip) == (wire.type and "true" or "false")
  elseif not wire.argument then
    source.fail(file, nil, "a channel of the type '%s' is not supported", tostring(kind))
  end
  return wire
end

---@param file umbra.dialects.Source
---@return table[] passes
local function passes_in(file)
  local all = table_of(source.json(file, 1, "a Shadertoy export"))
  local list = table_of(all.shaders or all[1] and all or { all })
  local passes = table_of(table_of(list[1]).Shader or list[1]).renderpass
  if #list > 1 then
    source.fail(file, nil, "it holds %d shaders: export only one", #list)
  elseif type(passes) ~= "table" then
    source.fail(file, nil, "it is not a Shadertoy export, which has a list called 'renderpass'")
  end
  return passes
end

---Reads the website's JSON export. The Sound tab is ignored.
---@param gpu umbra.Context
---@param file umbra.dialects.Source
---@return umbra.dialects.Project
function project.read_export(gpu, file)
  local by_place, letters, tabs, count = {}, {}, {}, 0
  for _, pass in ipairs(passes_in(file)) do
    local kind, name = table_of(pass).type, tostring(table_of(pass).name or "")
    if kind == "cubemap" then
      source.fail(file, nil, "its tab '%s' draws a cube map, which is not supported", name)
    elseif kind ~= "sound" and type(table_of(pass).code) ~= "string" then
      source.fail(file, nil, "its tab '%s' has no code", name)
    end
    count = count + (kind == "buffer" and 1 or 0)
    local place = kind == "buffer" and (name:lower():match " ([a-d])$" or LETTERS[count]) or kind or "image"
    by_place[place] = pass
    letters[table_of(table_of(pass.outputs)[1]).id or false] = kind == "buffer" and place or nil
  end
  local function code_of(place)
    local name = ("%s (%s)"):format(file.name, #place == 1 and "Buffer " .. place:upper()
      or place:gsub("^.", string.upper))
    return by_place[place] and source.read(gpu, "code", { source = by_place[place].code, name = name })
  end
  for _, place in ipairs { "a", "b", "c", "d", "image" } do
    local wires = {}
    for _, input in ipairs(table_of(table_of(by_place[place]).inputs)) do
      wires[tonumber(table_of(input).channel) or 0] = read_input(file, table_of(input), letters)
    end
    tabs[#tabs + 1] = by_place[place]
      and { letter = #place == 1 and place or nil, code = code_of(place), wires = wires }
  end
  if not by_place.image then
    source.fail(file, nil, "it has no Image tab")
  end
  return { tabs = tabs, common = code_of "common", is_wired = true }
end

return project
