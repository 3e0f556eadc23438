-- Turns any image into the small, opaque picture that is sent to the terminal.
local native = require "umbra.native"

local picture = {}

local sources = {}

sources.over_checkerboard = [[
vec4 over_checkerboard(vec4 src, float square) {
    ivec2 cell = ivec2(umbra_xy / square);
    vec3 board = vec3(((cell.x + cell.y) & 1) == 0 ? 0.8 : 0.6);
    src = clamp(mix(src, vec4(0), isnan(src)), 0.0, 1.0);
    return vec4(mix(board, src.rgb, src.a), 1);
}]]

-- A signed field is blue below zero and orange above; any other runs from purple to yellow.
sources.false_color = [[
vec3 along(float t, vec3 start, vec3 middle, vec3 end) {
    t = 2.0 * clamp(t, 0.0, 1.0);
    return t < 1.0 ? mix(start, middle, t) : mix(middle, end, t - 1.0);
}

vec4 false_color(Image src, float low, float high) {
    ivec2 at = ivec2(umbra_xy);
    float value = umbra_fetch(src, at).r;
    if (isnan(value) || isinf(value))
        return vec4(1, 0, 1, 1);
    if (low >= 0.0 || high <= 0.0) {
        float t = high > low ? (value - low) / (high - low) : 0.5;
        return vec4(along(t, vec3(0.25, 0, 0.35), vec3(0.1, 0.6, 0.55), vec3(1, 0.9, 0.15)), 1);
    }
    if (value >= 0.0)
        return vec4(along(value / high, vec3(1, 0.7, 0.3), vec3(0.8, 0.35, 0.1), vec3(0.3, 0.08, 0.05)), 1);
    float highest = max(max(umbra_fetch(src, at + ivec2(1, 0)).r, umbra_fetch(src, at - ivec2(1, 0)).r),
                        max(umbra_fetch(src, at + ivec2(0, 1)).r, umbra_fetch(src, at - ivec2(0, 1)).r));
    if (highest >= 0.0)
        return vec4(1);
    return vec4(along(value / low, vec3(0.4, 0.7, 1), vec3(0.15, 0.4, 0.8), vec3(0.05, 0.1, 0.4)), 1);
}]]

-- Gives the index in a cube of 6 x 6 x 6 colours, with an 8 x 8 ordered dither.
sources.cube_index = [[
float cube_index(vec4 src) {
    ivec2 at = ivec2(umbra_xy);
    uint order = 0u;
    order |= uint((at.x ^ at.y) & 1) << 5 | uint(at.y & 1) << 4;
    order |= uint((at.x ^ at.y) & 2) << 2 | uint(at.y & 2) << 1;
    order |= uint((at.x ^ at.y) & 4) >> 1 | uint(at.y & 4) >> 2;
    vec3 level = floor(src.rgb * 5.0 + (float(order) + 0.5) / 64.0);
    return dot(level, vec3(36, 6, 1)) / 255.0;
}]]

---@param image umbra.Image|umbra.Recipe
---@param name string
---@param args table?
---@return umbra.Recipe
local function apply(image, name, args)
  local state = native.state_of(image.context)
  state.preview_kernels = state.preview_kernels or {}
  local kernels = state.preview_kernels
  kernels[name] = kernels[name] or image.context:kernel { source = sources[name], name = name }
  return image:apply(kernels[name], args)
end

---@param image umbra.Image
---@return number? low, number? high nothing unless the image has one channel
function picture.range(image)
  if not image.format:find "^rg" then
    local measured = image:apply "measure" --[[@as table]]
    return measured.min[1], measured.max[1]
  end
end

---@param image umbra.Image
---@param size integer[]
---@param square integer the checkerboard's, in pixels
---@param low number? with `high`, a field's range
---@param high number?
---@return umbra.Recipe
function picture.of(image, size, square, low, high)
  -- Enlarging uses the nearest filter, so that single pixels can be inspected.
  local sized = image:apply("resize", { size = size, filter = size[1] > image.width and "nearest" or "area" })
  if not low or not high then
    return apply(sized, "over_checkerboard", { square = square })
  elseif high - low < math.huge then
    return apply(sized, "false_color", { low = low, high = high })
  end
  return apply(sized, "false_color", { low = -1, high = 1 })
end

---@param opaque umbra.Recipe
---@return umbra.Recipe indices each pixel's palette index, divided by 255
function picture.cube_indices(opaque)
  return apply(opaque, "cube_index")
end

return picture
