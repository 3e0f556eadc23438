-- Copies between umbra's pictures and LOVE's canvases. A canvas holds premultiplied alpha, and in gamma-correct mode
-- the multiplication was done in linear light. umbra's pictures hold straight alpha and sRGB.
local check = require "umbra.check"
local image_data = require "umbra.love_image_data"
local native = require "umbra.native"
local opengl = require "umbra.love_opengl"

local canvases = {}

---@alias umbra.Canvas table a LOVE Canvas

---What a context keeps for one canvas, so that a frame allocates nothing.
---@class umbra.CanvasBridge
---@field width integer in pixels
---@field height integer
---@field format umbra.Format the format of `input` and `output`
---@field is_color boolean false for one or two channels of data
---@field stores_srgb boolean the canvas converts what is drawn to it to sRGB
---@field is_linear boolean what is drawn to it is linear light
---@field staging umbra.Canvas? an intermediate canvas, if the format or MSAA rules out a raw copy
---@field input umbra.Image?
---@field output umbra.Image?
---@field is_shared table<string, boolean> whether "input" and "output" share memory with OpenGL
---@field reads integer how many times `input` has been filled
---@field upload { data: umbra.ImageData, image: table }? used if memory cannot be shared

---@class umbra.CanvasOptions
---@field keep_light? boolean true by default. It keeps colour where alpha is 0, which additive blending leaves

local SAME_FORMATS = {
  rgba8 = true, rgba16 = true, rgba16f = true, rgba32f = true, r8 = true, r16 = true, r16f = true, r32f = true,
  rg8 = true, rg16f = true, rg32f = true,
}

local canvas_rule = check.rule("a Canvas", function(value)
  return type(value) == "userdata" and not native.class_of(value) and value.typeOf and value:typeOf "Canvas"
end)

---@param who string
---@param canvas umbra.Canvas
---@return umbra.CanvasBridge
local function new_bridge(who, canvas)
  local graphics, format = require "love.graphics", canvas:getFormat()
  if canvas:getTextureType() ~= "2d" or not canvas:isReadable() or format:find "^depth" or format:find "^stencil" then
    check.fail("%s: the canvas must be a readable 2d one of colours, and this is a%s %s one of %s", who,
      canvas:isReadable() and "" or "n unreadable", canvas:getTextureType(), format)
  end
  local width, height = canvas:getPixelDimensions()
  local is_linear = graphics.isGammaCorrect()
  local stores_srgb = format == "srgba8" and is_linear
  local copied = (SAME_FORMATS[format] or stores_srgb) and format or format == "rg16" and "rg32f" or "rgba16f"
  local needs_staging = copied ~= format or canvas:getMSAA() > 1
  return {
    width = width, height = height, format = stores_srgb and "rgba8" or copied, is_color = copied:find "rgba" ~= nil,
    stores_srgb = stores_srgb, is_linear = is_linear, is_shared = {}, reads = 0,
    staging = needs_staging and graphics.newCanvas(width, height, { format = copied, dpiscale = 1 }) or nil,
  }
end

---@param who string
---@param gpu umbra.Context
---@param canvas umbra.Canvas
---@return umbra.CanvasBridge
local function bridge_of(who, gpu, canvas)
  check.value(who, "canvas", canvas, canvas_rule)
  local state = native.state_of(gpu)
  state.canvases = state.canvases or setmetatable({}, { __mode = "k" })
  state.canvases[canvas] = state.canvases[canvas] or new_bridge(who, canvas)
  return state.canvases[canvas]
end

---Returns one of a bridge's two images, and its OpenGL texture if it is shared. The image is created again after
---`love.window.setMode` has replaced the OpenGL context.
---@param gpu umbra.Context
---@param bridge umbra.CanvasBridge
---@param role "input"|"output"
---@return umbra.Image image, integer? texture
local function image_of(gpu, bridge, role)
  local image = bridge[role]
  local texture = image and native.opengl_image_texture(image)
  if texture or image and not bridge.is_shared[role] then
    return image, texture
  end
  local shared = opengl.can_share(gpu) and native.opengl_image_create(gpu, bridge.width, bridge.height, bridge.format)
  bridge[role] = shared or gpu:image { width = bridge.width, height = bridge.height, format = bridge.format }
  bridge.is_shared[role] = shared and true
  if image then
    image:close()
  end
  return bridge[role], shared and native.opengl_image_texture(shared) or nil
end

---Runs `action` with LOVE's default graphics state and no canvas set, and then restores the game's state.
---@param action fun(graphics: table)
local function with_default_state(action)
  local graphics = require "love.graphics"
  graphics.push "all"
  graphics.reset()
  local succeeded, problem = pcall(action, graphics)
  graphics.pop()
  if not succeeded then
    error(problem, 0)
  end
end

---@param graphics table
---@param texture table an Image or a Canvas with as many pixels as `canvas`
---@param canvas umbra.Canvas
local function draw_over(graphics, texture, canvas)
  graphics.setCanvas(canvas)
  graphics.setBlendMode("replace", "premultiplied")
  graphics.draw(texture, 0, 0, 0, canvas:getWidth() / texture:getWidth(), canvas:getHeight() / texture:getHeight())
  graphics.setCanvas()
end

---A recipe for the current contents of the input image. Once the input has been filled again, using the recipe is an
---error, so that it never silently gives the newer pixels.
---@param gpu umbra.Context
---@param bridge umbra.CanvasBridge
---@return umbra.Recipe
local function this_frame(gpu, bridge)
  local image, reads = bridge.input, bridge.reads
  local shape = { width = bridge.width, height = bridge.height, format = bridge.format }
  return native.recipe_defer(gpu, { name = "from_canvas", inputs = { image }, shapes = { shape } }, function()
    if reads ~= bridge.reads then
      check.fail "from_canvas: a later call has replaced this picture of the canvas; keep it with :render()"
    end
    return image
  end)
end

---Returns the canvas's current contents, with straight alpha and in sRGB. The picture is valid until the next call for
---the same canvas.
---@param gpu umbra.Context
---@param canvas umbra.Canvas
---@param options? umbra.CanvasOptions
---@return umbra.Recipe
function canvases.from_canvas(gpu, canvas, options)
  check.receiver(gpu, "context")
  local keep_light = check.options("from_canvas", options, { keep_light = check.boolean }).keep_light ~= false
  local bridge = bridge_of("from_canvas", gpu, canvas)
  local image, texture = image_of(gpu, bridge, "input")
  local source = bridge.staging or canvas
  bridge.reads = bridge.reads + 1
  with_default_state(function(graphics)
    if bridge.staging then
      draw_over(graphics, canvas, source)
    end
    if texture then
      graphics.setCanvas(source)
      opengl.copy_texture(gpu, opengl.target_texture(), texture, bridge.width, bridge.height)
    else
      local data = source:newImageData()
      image_data.from_image_data(gpu, data, image)
      data:release()
    end
  end)
  local picture = this_frame(gpu, bridge)
  if not bridge.is_color then
    return picture
  end
  picture = (bridge.stores_srgb and picture:to_linear() or picture):unpremultiply(keep_light)
  return bridge.is_linear and picture:to_srgb() or picture
end

---Copies the image to a LOVE texture, through the CPU.
---@param bridge umbra.CanvasBridge
---@param image umbra.Image
---@return table
local function upload(bridge, image)
  local kept = bridge.upload
  if kept then
    kept.image:replacePixels(image_data.to_image_data(image, kept.data))
    return kept.image
  end
  local data = image_data.to_image_data(image)
  bridge.upload = { data = data, image = require("love.graphics").newImage(data, { linear = not bridge.stores_srgb }) }
  return bridge.upload.image
end

---Replaces the canvas's pixels with the picture. Like any canvas, it should be drawn with the "premultiplied" alpha
---mode.
---@param picture umbra.Image|umbra.Recipe has the canvas's size in pixels, or no size
---@param canvas umbra.Canvas
---@return umbra.Canvas canvas
function canvases.to_canvas(picture, canvas)
  local gpu = check.value("to_canvas", "picture", picture, check.picture).context
  local bridge = bridge_of("to_canvas", gpu, canvas)
  if picture.width and (picture.width ~= bridge.width or picture.height ~= bridge.height) then
    check.fail("to_canvas: the picture is %d x %d, but the canvas has %d x %d pixels", picture.width, picture.height,
      bridge.width, bridge.height)
  end
  if bridge.is_color then
    picture = (bridge.is_linear and picture:to_linear() or picture):premultiply { keep_light = true }
    picture = bridge.stores_srgb and picture:to_srgb() or picture
  end
  local image, texture = image_of(gpu, bridge, "output")
  native.image_render(picture, image)
  with_default_state(function(graphics)
    if not texture then
      return draw_over(graphics, upload(bridge, image), canvas)
    end
    graphics.setCanvas(bridge.staging or canvas)
    opengl.copy_texture(gpu, texture, opengl.target_texture(), bridge.width, bridge.height)
    if bridge.staging then
      draw_over(graphics, bridge.staging, canvas)
    end
  end)
  return canvas
end

return canvases
