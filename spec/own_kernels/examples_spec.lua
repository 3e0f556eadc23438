local support = require "spec.support"

local function smoothstep(low, high, value)
  local t = math.min(math.max((value - low) / (high - low), 0), 1)
  return t * t * (3 - 2 * t)
end

describe("the example", function()
  local gpu = support.context()

  local function picture_of(name, ...)
    local path = support.folder() .. "/out.png"
    assert.same({ 0, "wrote " .. path .. "\n", "" }, { support.run_file("examples/" .. name .. ".lua", { path, ... }) })
    return gpu:load(path)
  end

  it("particles draws one small spark for one particle", function()
    local lit = picture_of("particles", 1, 1):subtract "#05060f":channel "b":greater(0.01):regions()
    assert.equal(1, #lit)
    assert.is_true(lit[1].area >= 8 and lit[1].area <= 30, lit[1].area)
  end)

  it("triangle mixes its corners' light, on its background", function()
    local bytes, inside = picture_of "triangle":read(), 0
    for at = 0, 512 * 512 - 1, 53 do
      local x, y = (at % 512 + 0.5) / 256 - 1, (math.floor(at / 512) + 0.5) / 256 - 1
      local red = (0.7 - y) / 1.4
      local shares = { red, (1 - red + x / 0.8) / 2, (1 - red - x / 0.8) / 2 }
      local least = math.min(shares[1], shares[2], shares[3])
      if least < -0.01 then
        assert.equal("\20\22\28\255", bytes:sub(4 * at + 1, 4 * at + 4))
      elseif least > 0.01 then
        inside = inside + 1
        for channel, share in ipairs(shares) do
          assert.near(255 * (1.055 * share ^ (1 / 2.4) - 0.055), bytes:byte(4 * at + channel), 1)
        end
      end
    end
    assert.is_true(inside > 1000)
  end)

  it("voronoi_quad gives each pixel its nearest site's colour, under a vignette", function()
    support.expect(picture_of("voronoi_quad", 45), function(x, y)
      local u, v, nearest, second, out = (x + 0.5) / 45, (y + 0.5) / 45, 9, 9, nil
      for i = 1, 200 do
        local radius, angle = 0.75 * math.sqrt(i / 200), i * math.pi * (3 - math.sqrt(5))
        local away = math.sqrt((u - 0.5 - radius * math.cos(angle)) ^ 2 + (v - 0.5 - radius * math.sin(angle)) ^ 2)
        if away < nearest then
          nearest, second, out = away, nearest, radius / 0.75
        elseif away < second then
          second = away
        end
      end
      local light = smoothstep(0, 0.008, second - nearest)
        * (1 - smoothstep(0.25, 0.75, math.sqrt((u - 0.5) ^ 2 + (v - 0.5) ^ 2)))
      return { (1 - 0.4 * out ^ 2) * light, (0.95 - 0.85 * out) * light, (0.25 + 0.6 * out ^ 2) * light }
    end, 1.5 / 255) -- the cells are rounded to 8 bits, and so is the picture
  end)

  it("reaction_diffusion follows the Gray-Scott equations", function()
    local SIZE, STEPS, u, v = 24, 131, {}, {}
    local function index(x, y) return math.min(math.max(y, 0), SIZE - 1) * SIZE + math.min(math.max(x, 0), SIZE - 1) end
    local function spread(of, x, y)
      return of[index(x - 1, y)] + of[index(x + 1, y)] + of[index(x, y - 1)] + of[index(x, y + 1)] - 4 * of[index(x, y)]
    end
    for at = 0, SIZE * SIZE - 1 do
      local is_sown = (at % SIZE - SIZE / 2) ^ 2 + (math.floor(at / SIZE) - SIZE / 2) ^ 2 < 25
      u[at], v[at] = is_sown and 0.5 or 1, is_sown and 0.25 or 0
    end
    for _ = 1, STEPS do
      local next_u, next_v = {}, {}
      for at = 0, SIZE * SIZE - 1 do
        local x, y, eaten = at % SIZE, math.floor(at / SIZE), u[at] * v[at] ^ 2
        next_u[at] = u[at] + 0.2 * spread(u, x, y) - eaten + 0.04 * (1 - u[at])
        next_v[at] = v[at] + 0.1 * spread(v, x, y) + eaten - (0.04 + 0.0595 + 0.004 * (x + 0.5) / SIZE) * v[at]
      end
      u, v = next_u, next_v
    end
    local function shade(amount, dark, middle, bright)
      local t = math.min(math.max((amount - 0.2) / 0.15, -1), 1)
      return (middle + math.abs(t) * ((t < 0 and dark or bright) - middle)) / 255
    end
    local alive = 0
    support.expect(picture_of("reaction_diffusion", SIZE, STEPS), function(x, y)
      local amount = v[index(x, y)]
      alive = alive + (amount > 0.1 and 1 or 0)
      return { shade(amount, 0x0b, 0x1f, 0xff), shade(amount, 0x1d, 0x8a, 0xf1), shade(amount, 0x33, 0x8a, 0xc9) }
    end)
    assert.is_true(alive > 50)
  end)

  it("path_tracer puts red clay on the left and gold on the right", function()
    local picture = picture_of("path_tracer/main", 64, 16)
    assert.same({ 64, 32 }, { picture.width, picture.height })
    local clay, gold = { picture:pixel(15, 12) }, { picture:pixel(50, 9) }
    assert.is_true(clay[1] > 1.5 * clay[2] and clay[1] > 1.5 * clay[3])
    assert.is_true(gold[1] > 1.1 * gold[3] and gold[2] > 1.1 * gold[3])
  end)
end)

describe("the wavefront path tracer", function()
  local gpu = support.context()
  local tracer = require "examples.path_tracer.tracer"

  local function scene_of(spheres, zenith, nadir)
    return { spheres = spheres, zenith = zenith, nadir = nadir or zenith, eye = { 0, 0, 8 }, target = { 0, 0, 0 },
      focal_length = 2 }
  end

  local function every_material(color)
    return {
      { center = { -2.3, 0, 0 }, radius = 1, color = color },
      { center = { 0, 0, 0 }, radius = 1, color = color, glass = 1.5 },
      { center = { 2.3, 0, 0 }, radius = 1, color = color, gloss = 0.7 },
      { center = { 0, -5.5, 0 }, radius = 4, color = color },
    }
  end

  local function trace(how, scene, size, samples, bounces)
    return tracer[how](gpu, scene, { size = size, samples = samples, bounces = bounces })
  end

  -- A ray that is dropped or queued twice shows as a pixel that is not exactly the sky's.
  it("makes white things vanish in a white furnace", function()
    local furnace = scene_of(every_material(1), 0.75)
    support.expect(trace("wavefront", furnace, { 37, 19 }, 2, 40), function() return 0.75 end)
    assert.equal(0, (trace("wavefront", furnace, { 37, 19 }, 2, 1):pixel(18, 9)), "they are there")
  end)

  -- Under a sky that is linear in y, a matte surface gives its colour times the sky at 2/3 of its normal.
  it("lights a matte ball as the integral says", function()
    local scene = scene_of({ { center = { 0, 0, 0 }, radius = 1, color = 0.5 } }, 1, 0)
    scene.eye, scene.focal_length = { 0, 8, 6 }, 100
    local pixels, sum = support.reader(trace("wavefront", scene, { 32, 32 }, 8, 2):render()), 0
    for at = 0, 1023 do
      sum = sum + pixels(at % 32, math.floor(at / 32))[1]
    end
    -- Four standard errors of 8,192 samples. Uniform scattering would give 0.35.
    assert.near(0.5 * (0.5 + 0.5 * 2 / 3 * 0.8), sum / 1024, 0.004)
  end)

  it("agrees with the one-kernel version", function()
    local scene = scene_of(every_material { 0.9, 0.6, 0.3 }, { 0.2, 0.4, 1 }, 0.1)
    table.insert(scene.spheres, { center = { 0, 6, 3 }, radius = 3, glow = 4 })
    local ours = support.reader(trace("wavefront", scene, { 45, 23 }, 4, 6):render())
    local theirs = support.reader(trace("one_kernel", scene, { 45, 23 }, 4, 6):render())
    local apart, lit = 0, 0
    for at = 0, 45 * 23 - 1 do
      local a, b = ours(at % 45, math.floor(at / 45)), theirs(at % 45, math.floor(at / 45))
      apart = apart + (math.abs(a[1] - b[1]) + math.abs(a[2] - b[2]) + math.abs(a[3] - b[3]) <= 1e-3 and 0 or 1)
      lit = lit + (a[1] > a[3] and 1 or 0)
    end
    -- They draw the same random numbers, but a compiler's rounding may send a grazing ray another way.
    assert.is_true(apart <= 5, apart .. " pixels differ")
    assert.is_true(lit > 100)
  end)
end)
