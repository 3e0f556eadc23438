-- Pan and zoom, and the kernels that draw the picture and the widgets into the window.
local view = {}

-- Draws the picture over a checkerboard, with up to 4 x 4 samples per pixel when zoomed out. NaN is magenta.
local LOOK = [[
/// @loops 16
vec4 look(Image src, vec2 corner, float zoom, bool tiles) {
    vec3 ground = vec3(((int(umbra_xy.x) ^ int(umbra_xy.y)) & 8) == 0 ? 0.8 : 0.6), sum = vec3(0);
    int side = clamp(int(ceil(1.0 / zoom)), 1, 4);
    for (int i = 0; i < side * side; i++) {
        vec2 place = floor(corner + (floor(umbra_xy) + (vec2(i % side, i / side) + 0.5) / float(side)) / zoom);
        vec4 pixel = umbra_fetch(src, ivec2(place));
        pixel = clamp(mix(pixel, vec4(1, 0, 1, 1), bvec4(any(isnan(pixel)))), 0.0, 1.0);
        bool is_inside = tiles || place == clamp(place, vec2(0), vec2(src.size - 1));
        sum += is_inside ? mix(ground, pixel.rgb, pixel.a) : vec3(0.16);
    }
    return vec4(sum / float(side * side), 1);
}]]

-- Draws Dear ImGui's triangles. Each vertex carries its clip rectangle, so that they all fit in one draw.
local WIDGETS = {
  vertex = [[
    layout(location = 0) in vec4 position_and_texel;
    layout(location = 1) in vec4 vertex_color;
    layout(location = 2) in vec4 vertex_clip;
    layout(location = 0) out vec2 texel;
    layout(location = 1) out vec4 color;
    layout(location = 2) out vec4 clip;
    layout(push_constant) uniform Window { vec2 extent; };
    void main() {
        gl_Position = vec4(2.0 * position_and_texel.xy / extent - 1.0, 0, 1);
        texel = position_and_texel.zw, color = vertex_color, clip = vertex_clip;
    }]],
  fragment = [[
    layout(location = 0) in vec2 texel;
    layout(location = 1) in vec4 color;
    layout(location = 2) in vec4 clip;
    layout(location = 0) out vec4 painted;
    uniform sampler2D font;
    void main() {
        bool is_inside = gl_FragCoord.xy == clamp(gl_FragCoord.xy, clip.xy, clip.zw);
        painted = vec4(color.rgb, is_inside ? color.a * textureLod(font, texel, 0.0).r : 0.0);
    }]],
  blend = "alpha",
}

---@class cli.View
---@field zoom number? nil fits the picture in the window
---@field centre number[]? the point of the picture that is shown in the middle of the area beside the panel
---@field tiles boolean
---@field margin integer the width of the panel at the left, in pixels
---@field package look umbra.Kernel
---@field package widgets umbra.Kernel
---@field package font umbra.Image
local View = {}
View.__index = View

---@param gpu umbra.Context
---@param font umbra.Image
---@return cli.View
function view.create(gpu, font)
  local look, widgets = gpu:kernel { source = LOOK }, gpu:kernel(WIDGETS)
  return setmetatable({ tiles = false, margin = 0, look = look, widgets = widgets, font = font }, View)
end

---@param target umbra.Image
---@return integer x, integer y
function View:middle(target)
  return (self.margin + target.width) // 2, target.height // 2
end

---@param picture umbra.Image
---@param target umbra.Image
---@return number zoom, number left, number top the window's top left corner, in picture coordinates
function View:placement(picture, target)
  local room, x, y = math.max(target.width - self.margin, 1), self:middle(target)
  local fit = math.min(room / picture.width, target.height / picture.height) / (self.tiles and 2 or 1)
  local zoom, centre = self.zoom or fit >= 1 and math.floor(fit) or fit, self.centre
  centre = centre or { picture.width / 2, picture.height / 2 }
  return zoom, centre[1] - x / zoom, centre[2] - y / zoom
end

---Pans and zooms, so that the point of the picture that was under `from` ends up under `to`.
---@param picture umbra.Image
---@param target umbra.Image
---@param from { x: number, y: number }
---@param to { x: number, y: number, wheel: number }
function View:move(picture, target, from, to)
  local zoom, left, top = self:placement(picture, target)
  self.zoom = math.min(math.max(zoom * 2 ^ (to.wheel / 2), 1 / 64), 256)
  local x, y = self:middle(target)
  self.centre = { left + from.x / zoom + (x - to.x) / self.zoom, top + from.y / zoom + (y - to.y) / self.zoom }
end

---@param cb umbra.CommandBuffer
---@param picture umbra.Image
---@param target umbra.Image
---@param triangles string
function View:encode(cb, picture, target, triangles)
  local zoom, left, top = self:placement(picture, target)
  self.look:encode(cb, {
    src = picture, corner = { left, top }, zoom = zoom, tiles = self.tiles, edge = "wrap", dst = target,
  })
  if triangles ~= "" then
    local vertices <close> = cb.context:buffer { data = triangles }
    local extent = { target.width, target.height }
    self.widgets:encode(cb, { vertices = vertices, font = self.font, extent = extent, dst = target })
  end
end

return view
