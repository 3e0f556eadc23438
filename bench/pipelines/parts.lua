-- What several of the pipelines share.
local parts = {}

---@class bench.Pipeline
---@field from umbra.Format of its inputs
---@field to umbra.Format
---@field input? "holes"|"stereo"|"mosaic" the kind of picture that it needs
---@field size? integer[] at which it is timed, if not 3072 x 5120
---@field halide_ms? table<string, number> by NVIDIA card, as recorded for the app of the same name
---@field build fun(src: umbra.Image, second?: umbra.Image): umbra.Recipe

---@type table<umbra.Context, table<string, umbra.Kernel>>
local compiled = setmetatable({}, { __mode = "k" })

---Applies the kernel with this source, which is compiled once for each context.
---@param picture umbra.Image|umbra.Recipe
---@param source string
---@param args? table
---@return any
function parts.apply(picture, source, args)
  local gpu = picture.context
  compiled[gpu] = compiled[gpu] or {}
  compiled[gpu][source] = compiled[gpu][source] or gpu:kernel { source = source }
  return picture:apply(compiled[gpu][source], args)
end

---@param picture umbra.Image|umbra.Recipe
---@return umbra.Recipe
function parts.luma(picture)
  return parts.apply(picture, "float luma(vec4 color) { return 0.299 * color.r + 0.587 * color.g + 0.114 * color.b; }")
end

---The weights of a filter that has these taps along both axes.
---@param taps number[]
---@return number[][]
function parts.both_ways(taps)
  local weights = {}
  for y, down in ipairs(taps) do
    weights[y] = {}
    for x, across in ipairs(taps) do
      weights[y][x] = down * across
    end
  end
  return weights
end

---The next level of a pyramid, through the taps 1 3 3 1.
---@param level umbra.Recipe
---@return umbra.Recipe
function parts.shrink(level)
  return parts.apply(level, [[
    vec4 row(Image fine, ivec2 at) {
        return umbra_fetch(fine, at - ivec2(1, 0)) + umbra_fetch(fine, at + ivec2(2, 0))
            + 3.0 * (umbra_fetch(fine, at) + umbra_fetch(fine, at + ivec2(1, 0)));
    }
    /// @scale fine 2
    /// @reach fine 2
    /// @componentwise
    /// @unbounded
    vec4 shrink(Image fine) {
        ivec2 at = 2 * ivec2(umbra_xy);
        return (row(fine, at - ivec2(0, 1)) + row(fine, at + ivec2(0, 2))
            + 3.0 * (row(fine, at) + row(fine, at + ivec2(0, 1)))) / 64.0;
    }]])
end

return parts
