-- Some files hold more than one picture, such as layers or mip levels. A batch either preserves that in the output, or
-- refuses the file.
local preserve = {}

local MAX_NAMED_LAYERS = 12

---Raises an error if an OpenEXR holds more than the single picture that the user's code would receive.
---@param metadata umbra.Metadata
function preserve.check_layers(metadata)
  local layers = metadata.layers or {}
  if #layers > 1 then
    local names = table.concat(layers, ", ", 1, math.min(#layers, MAX_NAMED_LAYERS))
    error(("it has %d layers (%s%s), and all but one would be lost: choose one, as in --layer %s"):format(#layers,
      names, #layers > MAX_NAMED_LAYERS and ", ..." or "", metadata.layer), 0)
  elseif metadata.omitted then
    error(("it has %s, which would be lost: --layer %s takes only the picture"):format(metadata.omitted,
      metadata.layer), 0)
  end
end

---Saves a texture with the same compression and number of mip levels as its input, unless --save says otherwise. `save`
---itself preserves the sRGB flag.
---@param source umbra.Recipe
---@param type string the output's file type
---@param chosen umbra.SaveOptions the options to add to
function preserve.texture_options(source, type, chosen)
  local texture = source.metadata.texture
  if not texture or type ~= "ktx2" and type ~= "dds" then
    return
  elseif texture.compress == "bc2" and not chosen.compress then
    error([[it is BC2, which umbra does not write: choose another compression, as in --save 'compress = "bc3"']], 0)
  end
  chosen.compress = chosen.compress or texture.compress
  if chosen.supercompress == nil and type == "ktx2" then
    chosen.supercompress = texture.supercompress
  end
  if chosen.mips == nil and texture.levels > 1 then
    local is_whole_chain = math.max(source.width, source.height) >> texture.levels == 0
    chosen.mips = is_whole_chain or texture.levels
  end
end

return preserve
