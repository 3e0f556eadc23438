-- The Harris corner response, without the three pixels at each side.
local parts = require "bench.pipelines.parts"

local GRADIENT = [[
  float near(Image luma, int x, int y) { return umbra_fetch(luma, ivec2(umbra_xy) + ivec2(x, y)).r; }

  /// @reach luma 1
  vec2 gradient(Image luma) {
      float falling = near(luma, 1, 1) - near(luma, -1, -1), rising = near(luma, 1, -1) - near(luma, -1, 1);
      return vec2(falling + rising + 2.0 * (near(luma, 1, 0) - near(luma, -1, 0)),
                  falling - rising + 2.0 * (near(luma, 0, 1) - near(luma, 0, -1))) / 12.0;
  }]]

local RESPONSE = [[
  vec3 products(Image gradient, int x, int y) {
      vec2 g = umbra_fetch(gradient, ivec2(umbra_xy) + ivec2(x, y)).xy;
      return vec3(g * g, g.x * g.y);
  }

  /// @reach gradient 1
  float response(Image gradient) {
      vec3 tensor = vec3(0);
      for (int y = -1; y <= 1; y++)
          tensor += products(gradient, -1, y) + products(gradient, 0, y) + products(gradient, 1, y);
      float trace = tensor.x + tensor.y;
      return tensor.x * tensor.y - tensor.z * tensor.z - 0.04 * trace * trace;
  }]]

---@type bench.Pipeline
return {
  from = "rgba32f", to = "r32f", halide_ms = { H100 = 0.101, H200 = 0.097 },
  build = function(photo)
    local response = parts.apply(parts.apply(parts.luma(photo), GRADIENT), RESPONSE)
    return response:crop({ 3, 3 }, { photo.width - 6, photo.height - 6 })
  end,
}
