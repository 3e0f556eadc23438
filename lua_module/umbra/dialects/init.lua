-- Imports shaders that were written for other programs. Each importer returns the description of a composite that
-- encodes render kernels.
local check = require "umbra.check"
local composite = require "umbra.composite"
local source = require "umbra.dialects.source"

local dialects = {}

local is_dialect = { isf = true, shadertoy = true, transition = true }
local dialect_rule = check.rule("one of isf, shadertoy, transition", function(name) return is_dialect[name] == true end)

---@param gpu umbra.Context
---@param what table
---@return table composite
local function import(gpu, what)
  local importer = require("umbra.dialects." .. check.value("kernel", "dialect", what.dialect, dialect_rule))
  local rules = { dialect = dialect_rule, file = check.text, source = check.string, name = check.text }
  for key, rule in pairs(importer.options) do
    rules[key] = rule
  end
  local options = check.options("kernel", what, rules)
  local where = { file = options.file, source = options.source, name = options.name }
  local shader = importer.read and importer.read(gpu, where) or source.read(gpu, "source", where)
  local name = (options.file or shader.name):match "([^/.]+)[^/]*/*$" or options.dialect
  local spec = importer.import(gpu, name, shader, options)
  -- Uniforms are checked only by encoding a draw. The result has no size of its own, and takes the size of whatever
  -- reads it.
  spec.checks_by_encoding = true
  spec.shape = function(_, usual) return { format = usual.format == "r32f" and "rgba8" or nil } end
  spec.name, spec.files = name, spec.files or {}
  if shader.file then
    table.insert(spec.files, 1, shader.file)
  end

  -- The old kernel is closed only after the new one has compiled.
  spec.reload = function(given)
    local changed = check.options("reload", check.source(given), rules)
    local has_text = changed.file or changed.source
    for key, value in pairs(options) do
      if changed[key] == nil and not (has_text and (key == "file" or key == "source")) then
        changed[key] = value
      end
    end
    local fresh = import(gpu, changed)
    spec.close()
    return fresh
  end
  return spec
end

---@param gpu umbra.Context
---@param what table `dialect`, with `file` or `source`
---@return umbra.Kernel
function dialects.create(gpu, what)
  return composite.create(gpu, import(gpu, what))
end

return dialects
