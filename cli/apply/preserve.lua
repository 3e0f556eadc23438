-- What a file holds beside its picture: a batch keeps that in the output, or refuses the file.
local preserve = {}

local MOST_NAMED_LAYERS = 12

---Raises if an OpenEXR has more than the one layer's picture that the code would get.
---@param metadata umbra.Metadata
function preserve.check_layers(metadata)
  local layers = metadata.layers or {}
  if #layers > 1 then
    local names = table.concat(layers, ", ", 1, math.min(#layers, MOST_NAMED_LAYERS))
    error(("it has %d layers (%s%s), and all but one would be lost: choose one, as in --layer %s"):format(#layers,
      names, #layers > MOST_NAMED_LAYERS and ", ..." or "", metadata.layer), 0)
  elseif metadata.omitted then
    error(("it has %s, which would be lost: --layer %s takes the picture alone"):format(metadata.omitted,
      metadata.layer), 0)
  end
end

---Gives a texture the compression and the number of levels of its source, unless --save says otherwise.
---The sRGB mark needs no help: `save` keeps that.
---@param source umbra.Recipe
---@param type string the output's
---@param chosen umbra.SaveOptions gains what is to be kept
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
