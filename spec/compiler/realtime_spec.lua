-- Realtime contexts, compiling on other threads, and a cache that ships. sliders_spec.lua tries every kernel.
local umbra = require "umbra"
local support = require "spec.support"

local function commit(recipe, dst)
  return recipe.context:schedule_and_wait(function(cb) recipe:encode(cb, { dst = dst }) end)
end

local function wait_until(is_done)
  local give_up = os.time() + 120
  while not is_done() do
    assert.is_true(os.time() < give_up, "it never became ready")
    os.execute "sleep 0.01"
  end
end

describe("a general shader", function()
  local tuned, general = support.context(), umbra.context { realtime = true, compile_threads = 0 }

  -- Each is a function of a photograph and a number, and those numbers. They take every path of the composites.
  local chains = {
    blur = { function(photo, n) return photo:blur { sigma = { n, 0.7 * n }, edge = "mirror" } end,
      2, 0, 0.2, 3.4, 11, 70 },
    box_blur = { function(photo, n) return photo:box_blur { radius = { n, 2 } } end, 0, 1.5, 9, 60 },
    dilate = { function(photo, n) return photo:dilate(n, "disc") end, 0, 1, 4, 80 },
    median = { function(photo, n) return photo:median(n) end, 1, 0, 2, 4, 13 },
    sharpen = { function(photo, n) return photo:sharpen { sigma = n } end, 0, 3 },
    resize = { function(photo, n) return photo:resize { scale = { n, 1 } } end, 1, 0.5, 0.13, 2.5 },
    rotate = { function(photo, n) return photo:rotate(n) end, 0, 90, 17, 180 },
    transform = { function(photo, n) return photo:transform { scale = n } end, 1, 0.2, 3 },
    place = { function(photo, n) return photo:blend(photo:place { scale = n, at = { 2, 1 } }) end, 1, 0.2, 1.5 },
    ["a stretched shape"] = { function(photo, n)
      return photo.context:circle({ 9, 9 }, 6):place { scale = { n, 1 } }:fill("red", photo)
    end, 1, 2.5 },
    ["a crop of noise"] = { function(photo, n) return photo.context:perlin():crop({ n, 2 }, { 9, 7 }) end, 3, -4 },
    scatter = { function(photo, n) return photo.context:circle({ 0, 0 }, 2):scatter(n):fill("blue", photo) end,
      0, 3, 50 },
    ["scattered images"] = { function(photo, n)
      return photo:blend(photo:scatter { 5, angle = { 0, 90 * n }, scale = { n / 20, n } })
    end, 1, 0.1, 3 },
    ["copies at places"] = { function(photo, n)
      local at = {}
      for i = 1, n do
        at[i] = { i * 7 % 31, i * 5 % 23 }
      end
      return photo:blend(photo.context:circle({ 0, 0 }, 2):scatter { at = at, color = "#ff800020" })
    end, 2, 0, 1, 300 },
    text = { function(photo, n) return photo.context:text("Ag", { height = 14 }):grow(n):fill("white", photo) end,
      0, 4 },
    equalize = { function(photo, n) return photo:equalize { tiles = 2, clip = n } end, 0, 3 },
  }
  for name, chain in pairs(chains) do
    it("agrees with the tuned one, and serves every number, for " .. name, function()
      local photos = {}
      for i, gpu in ipairs { tuned, general } do
        photos[i] = support.random_image(gpu, 37, 22, "rgba8", support.random(3)):render()
      end
      local stalls
      for i = 2, #chain do
        local expected, recipe = support.reader(chain[1](photos[1], chain[i]):render()), chain[1](photos[2], chain[i])
        local result = recipe:matching()
        assert.is_true(commit(recipe, result):stats().is_general)
        support.expect(result, function(x, y)
          -- Colour that hardly shows is a quotient of rounding errors.
          return expected(x, y)[4] > 0.1 and expected(x, y) or nil
        end, 2.01 / 255)
        assert.equal(stalls or general:stats().stalls, general:stats().stalls)
        stalls = general:stats().stalls
      end
    end)
  end

  it("runs a composite's code only once", function()
    local runs, blur = 0, general:kernel "blur"
    local soften = general:kernel {
      params = { { name = "src", type = "image" }, "sigma" },
      shape = function() return {} end,
      encode = function(cb, args)
        runs = runs + 1
        return blur:encode(cb, { src = args.src:invert(), sigma = args.sigma })
      end,
    }
    local grey = general:solid { 0.2, size = { 8, 8 } }:render { format = "rgba8" }
    for sigma = 0, 2 do
      assert.near(0.8, (grey:apply(soften, sigma):render():pixel(3, 3)), 1 / 255)
      assert.equal(sigma + 1, runs)
    end
  end)

  it("gives way to the tuned one where it needs more memory than there is", function()
    local gpu = umbra.context { realtime = true, compile_threads = 0, budget = 8 * 2 ^ 20 }
    local image = gpu:image { width = 1000, height = 1000 }
    assert.is_nil(commit(gpu:solid(0.25):invert():invert(), image):stats().is_general)
    assert.near(0.25, (image:pixel(999, 999)), 1 / 255)
    gpu:close()
  end)
end)

describe("compiling on other threads", function()
  it("brings in the tuned shaders, with no wait", function()
    local gpu = umbra.context { realtime = true }
    local image = gpu:image { width = 16, height = 16 }
    local function frame(sigma)
      return commit(gpu:solid { 0.4, size = { 16, 16 } }:blur(sigma):invert(), image):stats()
    end
    frame(0)
    local stalls = gpu:stats().stalls
    wait_until(function() return not frame(6).is_general end)
    assert.near(0.6, (image:pixel(8, 8)), 1 / 255)
    assert.equal(stalls, gpu:stats().stalls)
    gpu:close()
  end)

  for _, realtime in ipairs { false, true } do
    it("prepares a first frame with no wait, in " .. (realtime and "a realtime context" or "any context"), function()
      local gpu = umbra.context { realtime = realtime }
      local cb, image = gpu:command_buffer(), gpu:image { width = 16, height = 16, format = "r8" }
      gpu:circle({ 8, 8 }, 5):fill("white", "black"):canny(0.04, 0.1):encode(cb, { dst = image })
      assert.equal(cb, cb:prepare { wait = false })
      wait_until(function() return cb:ready() end)
      assert.is_nil(cb:commit():stats().is_general)
      assert.equal(0, gpu:stats().stalls)
      assert.is_true(cb:ready())
      assert.same({ 1, 0 }, { image:maximum():render():pixel(0, 0), (image:pixel(8, 8)) })
      gpu:close()
    end)
  end

  it("is done by the caller where there are to be no threads", function()
    local gpu = umbra.context { compile_threads = 0 }
    local cb = gpu:command_buffer()
    gpu:uv():encode(cb, { dst = gpu:image { width = 2, height = 2 } })
    assert.is_true(cb:ready())
    assert.equal(1, gpu:stats().stalls)
    gpu:close()
  end)

  it("reports a shader that fails", function()
    local gpu = umbra.context()
    -- It compiles as it is made, with alpha as opacity, where the array's length is 1.
    local fussy = gpu:kernel { source = "vec4 fussy(vec4 src) { float a[umbra_alpha_is_data ? 2 : 1]; return src; }" }
    local cb, image = gpu:command_buffer(), gpu:image { width = 2, height = 2 }
    image:invert { alpha = "data" }:apply(fussy):encode(cb, { dst = image })
    support.fails(function() wait_until(function() return cb:ready() end) end, "fussy", "constant")
    support.fails(function() cb:commit() end, "fussy", "constant")
    gpu:close()
  end)

  for _, ending in ipairs { "gpu:close()", "os.exit(0)", "" } do
    it(("may be cut short by '%s'"):format(ending), function()
      assert.same({ 0, "", "" }, { support.run_source([[
        local gpu = require("umbra").context { realtime = true, cache = "" }
        local cb, image = gpu:command_buffer(), gpu:image { width = 64, height = 64 }
        image:guided():canny(0.1, 0.2):encode(cb, { dst = image })
        cb:prepare { wait = false }
      ]] .. ending) })
    end)
  end
end)

describe("a cache in a chosen folder", function()
  local function run(folder)
    local gpu = umbra.context { cache = folder }
    local pixel = gpu:solid { "#434241", size = { 4, 4 } }:blur(1):mean():render { format = "rgba8" }:read()
    local compiles = gpu:stats().compiles
    gpu:close()
    return pixel:sub(1, 3), compiles
  end

  it("can be moved, and spares a later context all compiling", function()
    local made, shipped = support.folder(), support.folder() .. "/shipped"
    assert.is_true(select(2, run(made)) > 0)
    assert.equal(0, (support.shell(("mv %s %s && chmod -R a-w %s"):format(made, shipped, shipped))))
    assert.same({ "CBA", 0 }, { run(shipped) })
    support.shell("chmod -R u+w " .. shipped)
  end)
end)
