local command = require "spec.support.command"
local screen = require "spec.support.screen"
local support = require "spec.support"
local umbra = require "umbra"

local function shown(subject, options)
  options.file, options.columns, options.rows = io.tmpfile(), options.columns or 80, options.rows or 24
  subject:show(options)
  options.file:seek "set"
  local text = options.file:read "*a"
  options.file:close()
  return text
end

describe("show", function()
  local gpu = support.context()
  after_each(command.close_terminals)

  local QUARTERS = { { 255, 0, 0 }, { 0, 255, 0 }, { 0, 0, 255 }, { 255, 255, 0 } }

  for _, protocol in ipairs { "kitty", "iterm2", "sixel", "blocks", "blocks256" } do
    it("draws the right colours, the right way up, as " .. protocol, function()
      local image = gpu:image { width = 2, height = 2, data = "\255\0\0\255\0\255\0\255\0\0\255\255\255\255\0\255" }
      local text = shown(image, { protocol = protocol })
      local width, height, color_at = screen[protocol](text, gpu)
      assert.equal(width, height)
      assert.is_true(width >= 16)
      for y = 0, height - 1, 3 do
        for x = 0, width - 1, 3 do
          screen.expect_color(QUARTERS[1 + (x < width / 2 and 0 or 1) + (y < height / 2 and 0 or 2)], color_at(x, y))
        end
      end
      assert.matches("\nimage 2 x 2 rgba8\n$", text)
    end)
  end

  it("sends every pixel of a picture that takes many kitty chunks", function()
    local image, pixel_at = support.random_image(gpu, 131, 33, "rgba8", support.random(1))
    local width, height, color_at = screen.kitty(shown(image, { protocol = "kitty" }), gpu)
    assert.same({ 131, 33 }, { width, height })
    for y = 0, 32 do
      for x = 0, 130, 7 do
        local pixel, expected = pixel_at(x, y), {}
        local board = (math.floor(x / 8) + math.floor(y / 8)) % 2 == 0 and 0.8 or 0.6
        for channel = 1, 3 do
          expected[channel] = 255 * (pixel[channel] * pixel[4] + board * (1 - pixel[4]))
        end
        screen.expect_color(expected, color_at(x, y))
      end
    end
  end)

  it("dithers sixels to the right mean", function()
    local flat = gpu:solid { color = "#4080e0", size = { 200, 13 } }
    local _, _, color_at = screen.sixel(shown(flat, { protocol = "sixel" }))
    local mean = { 0, 0, 0 }
    for i = 0, 63 do
      for channel, value in ipairs(color_at(i % 8, 5 + math.floor(i / 8))) do
        mean[channel] = mean[channel] + value / 64
      end
    end
    screen.expect_color({ 0x40, 0x80, 0xe0 }, mean)
  end)

  it("shrinks to fit by averaging, and keeps the shape", function()
    local stripes = support.image(gpu, 80, 20, "rgba8", function(x) return x % 2 end)
    local width, height, color_at = screen.blocks(shown(stripes, { protocol = "blocks", columns = 20 }))
    assert.same({ 20, 5 }, { width, height })
    screen.expect_color({ 127.5, 127.5, 127.5 }, color_at(19, 4))
    width, height = screen.blocks(shown(stripes, { protocol = "blocks", rows = 2 }))
    assert.same({ 16, 4 }, { width, height })
  end)

  it("draws a signed field blue inside, orange outside and white at zero, with its range", function()
    local text = shown(support.image(gpu, 20, 2, "r32f", function(x) return x - 7.5 end), { protocol = "blocks" })
    local _, _, color_at = screen.blocks(text)
    assert.matches("from %-7.5 to 11.5", text)
    for x = 0, 19 do
      local color = color_at(x, 0)
      assert.equal(x < 7 and "blue" or x == 7 and "white" or "orange",
        color[3] > color[1] and "blue" or color[1] > color[3] and "orange" or color[2] == 255 and "white")
    end
  end)

  it("draws an unsigned field lighter where it is higher, and marks what is not a number", function()
    local field = support.image(gpu, 20, 2, "r32f", function(x, y) return x == 3 and y == 1 and 0 / 0 or 100 + x end)
    local _, _, color_at = screen.blocks(shown(field, { protocol = "blocks" }))
    for x = 1, 19 do
      assert.is_true(color_at(x, 0)[2] > color_at(x - 1, 0)[2])
    end
    screen.expect_color({ 255, 0, 255 }, color_at(3, 1))
  end)

  it("describes a recipe with its passes and GPU time, and sizes one that has no size", function()
    assert.matches("^recipe 5 x 3 rgba8, 2 passes in 1 dispatch, [%d.]+ ms on the GPU\n$",
      shown(gpu:uv { size = { 5, 3 } }:invert(), { protocol = "text" }))
    assert.matches("^unsized recipe, shown at 512 x 512 rgba8", shown(gpu:uv(), { protocol = "text" }))
    assert.matches("shown at 7 x 9", shown(gpu:uv(), { protocol = "text", size = { 7, 9 } }))
  end)

  it("names a bad option", function()
    local image = gpu:image { width = 1, height = 1 }
    support.fails(function() image:show { protocol = "ascii" } end, "'protocol'", "sixel", "'ascii'")
    support.fails(function() image:show { colums = 3 } end, "'colums'", "columns")
    support.fails(function() image.show() end, "colon")
    support.fails(function() gpu:kernel("invert"):encode(gpu:command_buffer(), { src = image }):show() end, "transient")
  end)

  local on_terminal = command.has_terminal and it or pending

  on_terminal("works in the stock interpreter, as does umbra.help", function()
    local lua = 'LD_PRELOAD="$UMBRA_PRELOAD" ' .. support.quote(os.getenv "UMBRA_LUA" or "lua5.4")
    local terminal = command.terminal(support.folder(), lua .. " -i")
    terminal:expect "> "
    terminal:enter('umbra = require "umbra"; gpu = umbra.context()', "> ")
    local _, _, color_at = screen.blocks(terminal:enter('gpu:solid("#ff8000"):show()', "> "))
    screen.expect_color({ 255, 128, 0 }, color_at(3, 3))
    assert.matches("factor = 1", terminal:enter('print(umbra.help "brightness")', "photo:brightness"))
    terminal:expect "> "
    assert.equal(0, terminal:finish "os.exit(0, true)\r")
  end)
end)

describe("umbra.help", function()
  local gpu = support.context()

  it("gives a kernel's arguments and example, by name, object or method", function()
    local text = umbra.help "vignette"
    assert.matches("^vignette%(src, amount = 0.5, inner = 0.3, outer = 0.9%)\n", text)
    assert.matches("amount +%(float in %[0, 1%] or image%)", text)
    assert.matches("photo:vignette", text)
    assert.equal(text, umbra.help(gpu:kernel "vignette"))
    assert.equal(text, umbra.help(gpu:uv().vignette))
  end)

  it("lists every kernel by family, and a family with a line each", function()
    local text = umbra.help()
    for _, name in ipairs(gpu:kernels()) do
      assert.matches("%s" .. name .. "%f[%s%z]", text)
    end
    assert.matches("\nsdf +arc ", text)
    assert.matches("\ncircle +%u", umbra.help "sdf")
  end)

  it("describes objects and their methods", function()
    assert.matches(":save%(path.*%.width", umbra.help(gpu:image { width = 1, height = 1 }))
    assert.matches("^load%(path", umbra.help(gpu.load))
    assert.matches("^schedule%(fn", umbra.help(gpu.schedule))
    assert.matches("^explain%(%)", umbra.help(gpu:command_buffer().explain))
  end)

  it("suggests the nearest name", function()
    support.fails(function() umbra.help "vignete" end, "vignette")
    support.fails(function() umbra.help "thumbnial" end, "did you mean resize?")
    support.fails(function() umbra.help "qualty" end, "did you mean quality")
    assert.is_true(#support.fails(function() umbra.help "xyzzy plugh" end, "xyzzy plugh", "did you mean") < 200)
    support.fails(function() umbra.help(3) end, "help", "got 3")
  end)

  it("finds video, HDR and every option of save", function()
    assert.matches("^video%(path%).*frames.*animation", umbra.help "video")
    assert.matches('^HDR.*profile = "pq".*\ntonemap .*\nsave{profile}', umbra.help "HDR")
    assert.matches("^save%(path, { quality = ... }%)\n  From 1 to 100", umbra.help "quality")
    assert.matches("\nsave{colors}", "\n" .. umbra.help "palette")
    for _, format in ipairs(umbra.formats()) do
      for _, option in ipairs(format.options) do
        assert.matches("\n  " .. option .. " ", umbra.help "save")
      end
    end
  end)
end)
