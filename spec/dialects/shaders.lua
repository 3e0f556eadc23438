-- Small shaders round a few lines of GLSL, and the picture that they are tried on.
local support = require "spec.support"

local shaders = { WIDTH = 8, HEIGHT = 4, SIZE = { 8, 4 } }

-- No flip or turn leaves it the same. As everywhere in umbra, y = 0 is its top row.
function shaders.color_at(x, y)
  return { (10 + 30 * x) / 255, (20 + 60 * y) / 255, (x * y * 10) / 255, (255 - 5 * x) / 255 }
end

function shaders.picture(gpu)
  return support.image(gpu, shaders.WIDTH, shaders.HEIGHT, "rgba8", shaders.color_at)
end

-- The centre of a pixel, as the dialects count: from the bottom left.
function shaders.xy_at(x, y)
  return x + 0.5, shaders.HEIGHT - y - 0.5
end

function shaders.uv_at(x, y)
  return (x + 0.5) / shaders.WIDTH, 1 - (y + 0.5) / shaders.HEIGHT
end

-- Each has `globals` from line 1. `body` sets `o`, from `xy` or `uv`.
function shaders.shadertoy(gpu, body, globals)
  return gpu:kernel { dialect = "shadertoy", name = "toy.glsl", source = (globals or "")
    .. "\nvoid mainImage(out vec4 o, in vec2 xy) { vec2 uv = xy / iResolution.xy; " .. body .. "\n}" }
end

function shaders.transition(gpu, body, globals)
  return gpu:kernel { dialect = "transition", name = "wipe.glsl", source = (globals or "")
    .. "\nvec4 transition(vec2 uv) { vec4 o; " .. body .. "\nreturn o; }" }
end

function shaders.isf(gpu, header, body, globals)
  return gpu:kernel { dialect = "isf", name = "effect.fs", source = "/*{" .. header .. "}*/" .. (globals or "")
    .. "\nvoid main() { vec2 uv = isf_FragNormCoord; vec4 o; " .. body .. "\ngl_FragColor = o; }" }
end

-- Runs a kernel into a new image, of floats unless a format is given.
function shaders.run(gpu, kernel, args, format)
  local all = { dst = gpu:image { width = shaders.WIDTH, height = shaders.HEIGHT, format = format or "rgba32f" } }
  for name, value in pairs(args or {}) do
    all[name] = value
  end
  gpu:schedule_and_wait(function(cb) kernel:encode(cb, all) end)
  return all.dst
end

function shaders.expect_all(image, pixel, tolerance)
  support.expect(image, function() return pixel end, tolerance)
end

function shaders.params_of(kernel)
  local params = {}
  for _, param in ipairs(kernel.params) do
    params[param.name] = param
  end
  return params
end

return shaders
