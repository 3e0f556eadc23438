-- Runs a shader file with no script, by supplying the input pictures and the time that it needs.
local session = require "cli.common.session"
local system = require "cli.system"

local shader = {}

---@class cli.Clock
---@field time number
---@field frame integer
---@field seconds number the time since the previous frame
---@field mouse number[]? in the layout of Shadertoy's iMouse
---@field progress number? the position in the whole animation, from 0 to 1

---A source of frames: a shader or a script, ready for `watch` or `render` to draw.
---@class cli.Source
---@field frame_at fun(clock: cli.Clock): any
---@field is_animated boolean
---@field has_feedback boolean? each frame depends on the previous one
---@field dialect string?
---@field kernel umbra.Kernel? nil for a script that returns a picture or a function
---@field args table? the kernel's arguments, which the window's panel may change
---@field is_driven table<string, any>? the arguments that the clock or the mouse sets, by name
---@field size integer[]? used for a result that has no size
---@field warning string?

local TRANSITION_SECONDS = 2

-- The test picture has no symmetry, so a shader that flips or rotates its input by mistake is easy to spot.
local TEST_PICTURE = [[
vec4 test_picture(float night) {
    vec2 at = umbra_xy / umbra_size.y;
    vec3 color = mix(mix(vec3(0.2, 0.5, 0.95), vec3(1, 0.85, 0.65), umbra_uv.y),
                     mix(vec3(0.05, 0.02, 0.2), vec3(0.8, 0.2, 0.45), umbra_uv.y), night);
    float sun = distance(umbra_uv * umbra_size, vec2(mix(0.2, 0.75, night), 0.25) * umbra_size) - 0.12 * umbra_size.y;
    color = mix(mix(vec3(1, 0.85, 0.1), vec3(0.95), night), color, clamp(sun + 0.5, 0.0, 1.0));
    float hill = (at.y - 0.7 + 0.2 * umbra_uv.x - 0.05 * sin(7.0 * at.x + 3.0 * night)) * umbra_size.y;
    ivec2 plot = ivec2(at * 10.0);
    vec3 ground = mix(vec3(0.15, 0.6, 0.2), vec3(0.05, 0.2, 0.3), night) * (((plot.x + plot.y) & 1) == 0 ? 1.0 : 0.7);
    return vec4(mix(color, ground, clamp(hill + 0.5, 0.0, 1.0)), 1);
}]]

---Detects a shader's dialect from its source.
---@param path string
---@return string
local function dialect_of(path)
  if (system.stat(path) or {}).is_folder or path:lower():find "%.json$" then
    return "shadertoy"
  end
  local file <close>, problem = io.open(path, "rb")
  local source = file and file:read "a" or error(problem or path .. " cannot be read", 0)
  local code = source:gsub("/%*.-%*/", ""):gsub("//[^\n]*", "")
  return (source:match "/%*%s*(.)" == "{" and code:find "void%s+main%s*%(") and "isf"
    or code:find "%f[%w_]mainImage%f[^%w_]" and "shadertoy"
    or code:find "vec4%s+transition%s*%([^,)]*vec2[^,)]*%)" and "transition"
    or "kernel"
end

---If the file is one tab of a Shadertoy project, returns the project's folder, because one tab alone would show the
---wrong picture. Otherwise returns `path`.
---@param path string
---@return string
local function project_of(path)
  local function tab_of(name)
    local stem = name:lower():gsub("[ _-]", ""):match "^(%a+)%.%a+$" or ""
    return (stem == "image" or stem == "common" or stem:find "^buffer[a-d]$" or stem:find "^buf[a-d]$") and stem
  end
  local folder, name = path:match "^(.-)([^/]*)$"
  local tabs = {}
  for _, each in ipairs(tab_of(name) and system.list_folder(folder .. ".") or {}) do
    tabs[tab_of(each) or "image"] = tabs[tab_of(each) or "image"] or tab_of(each) and each:find "%.[gft]%a+$"
  end
  local has_image = tabs.image
  tabs.image = nil
  return has_image and next(tabs) and (folder == "" and "." or folder) or path
end

---Returns a function that cycles through the input pictures. Test pictures fill in if the user named fewer than two.
---@param paths string[]
---@param size integer[]
---@return fun(): umbra.Image
function shader.pictures(paths, size)
  local gpu, made, count = session.gpu(), {}, 0
  return function()
    local i = count % math.max(#paths, 2) + 1
    count = count + 1
    made[i] = made[i] or paths[i] and gpu:load(paths[i])
      or gpu:apply(gpu:kernel { source = TEST_PICTURE }, { night = i - 1 }):render {
        size = made[1] and { made[1].width, made[1].height } or size,
      }
    return made[i]
  end
end

---The parameters that are set from the clock, by name.
---@type table<string, fun(clock: cli.Clock): number>
local clocks = {
  time = function(clock) return clock.time end,
  frame = function(clock) return clock.frame end,
  time_delta = function(clock) return clock.seconds end,
  progress = function(clock) return clock.progress or (1 - math.abs(clock.time / TRANSITION_SECONDS % 2 - 1)) end,
}

---@param path string
---@param pictures string[]
---@param options { dialect: string?, size: integer[], is_size_given: boolean?, args: table, guess: function? }
---@param given umbra.Kernel? the kernel that the file returned, if the file is a script
---@return cli.Source
function shader.open(path, pictures, options, given)
  path = (options.dialect or "shadertoy") == "shadertoy" and project_of(path) or path
  local gpu, dialect = session.gpu(), given and "kernel" or options.dialect or dialect_of(path)
  local kernel = given or gpu:kernel { file = path, dialect = dialect ~= "kernel" and dialect or nil }
  local next_picture, args, timed, missing, first = shader.pictures(pictures, options.size), {}, {}, {}, nil
  local left, test_inputs = #pictures, {}
  for name, value in pairs(options.args) do
    args[name] = value
  end
  for i, param in ipairs(kernel.params) do
    local name = param.name
    local is_source = param.required and param.takes_image and (param.type == "vec4" or i == 1 and name == "src")
    if args[name] == nil then
      if clocks[name] and (param.type == "float" or param.type == "int" or param.type == "uint") then
        timed[name] = clocks[name]
      elseif name == "mouse" and param.type == "vec4" and options.guess then
        timed[name] = function(clock) return clock.mouse end
      elseif name ~= "dst" and (param.type == "image" or is_source) then
        -- The importers say in a parameter's description that a channel is unused or is a volume.
        local is_wanted = not param.doc:find "does not read" and name ~= "keyboard" and name ~= "sound"
        if (left > 0 or is_wanted) and not param.doc:find ", a volume%.$" then
          args[name], left = next_picture(), left - 1
          first, test_inputs[#test_inputs + 1] = first or args[name], #pictures == 0 and name or nil
        end
      elseif param.required and name ~= "dst" then
        args[name] = options.guess and options.guess(param)
        missing[#missing + 1] = args[name] == nil and name .. " = ..." or nil
      end
    end
  end
  if missing[1] then
    error(("%s: give the arguments that have no default: --args '%s'"):format(path, table.concat(missing, ", ")), 0)
  end
  args.size = args.size or first and not options.is_size_given and { first.width, first.height } or options.size
  return {
    frame_at = function(clock)
      for name, read in pairs(timed) do
        args[name] = read(clock)
      end
      return gpu:apply(kernel, args)
    end,
    is_animated = next(timed) ~= nil,
    has_feedback = kernel.doc:find "remembers its frames" ~= nil,
    dialect = dialect,
    kernel = kernel,
    args = args,
    is_driven = timed,
    size = options.size,
    warning = test_inputs[1] and ("test pictures stand in for %s"):format(table.concat(test_inputs, ", ")),
  }
end

return shader
