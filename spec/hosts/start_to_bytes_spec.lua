local support = require "spec.support"
local umbra = require "umbra"

describe("start_to_bytes", function()
  local gpu = support.context()
  local function noise() return (support.random_image(gpu, 40, 30, "rgba8", support.random(1))) end

  it("gives the bytes of to_bytes, as often as it is asked, and comes to be done by itself", function()
    local image = noise()
    for _, call in ipairs { { image, "png" }, { image:blur(1), "jpg", { quality = 60 } }, { image, "dds" } } do
      local finish, done = call[1]:start_to_bytes(call[2], call[3])
      repeat
        local is_done = done()
      until is_done
      assert.is_true(finish() == call[1]:to_bytes(call[2], call[3]))
      assert.is_true(done() and finish() == finish())
    end
  end)

  it("takes the pixels as they are at the call, with many jobs in flight", function()
    local image, jobs = gpu:image { width = 1, height = 1 }, {}
    for level = 1, 80 do
      jobs[level] = image:write(string.char(level, 0, 0, 255)):start_to_bytes "png"
    end
    image:close()
    for level = 80, 1, -1 do
      assert.equal(level, gpu:decode(jobs[level]()):read():byte())
    end
  end)

  it("takes a picture that runs in tiles", function()
    local path = support.folder() .. "/noise.png"
    local image = noise():save(path)
    local finish = gpu:open(path, { tile = 16 }):invert():start_to_bytes "png"
    assert.equal(image:invert():read(), gpu:decode(finish()):read())
  end)

  it("raises a wrong option at the call, and the encoder's error from `finish`", function()
    support.fails(function() noise():start_to_bytes("png", { qualty = 1 }) end, "qualty")
    support.fails(function() gpu:uv():start_to_bytes "png" end, "size")
    if not umbra.formats("webp")[1].writes or gpu.device.max_image_size < 16384 then
      return pending "no picture is too wide for its format here"
    end
    local finish = gpu:image { width = 16384, height = 1 }:start_to_bytes "webp"
    assert.equal(support.fails(finish, "16383"):match "start_to.*", support.fails(finish):match "start_to.*")
  end)

  it("may be dropped, or outlive its context", function()
    noise():blur(2):start_to_bytes "png"
    local own = umbra.context()
    local finish, done = own:solid { color = "red", size = { 600, 400 } }:start_to_bytes "png"
    own:close()
    assert.is_true(done())
    assert.same({ 1, 0, 0, 1 }, { gpu:decode(finish()):pixel(599, 399) })
  end)
end)

describe("a stranger's file", function()
  local gpu = support.context()

  it("is decoded on a thread as finely as a resize of it needs, so the resize reads no file", function()
    local path = support.folder() .. "/upload.jpg"
    -- 25 x 19 is a little more than a sixteenth, as its height is rounded up.
    for _, side in ipairs { 24, 25, 60, 400 } do
      gpu:solid { color = 0.5, size = { 400, 300 } }:save(path)
      local photo = gpu:open(path)
      local small = photo:resize { fit = { side, side } }
      photo:preload(small)
      repeat
        local is_loading = photo:is_loading()
      until not is_loading
      os.remove(path)
      assert.near(0.5, (small:pixel(1, 1)), 1 / 255)
    end
  end)

  it("is read only by the hardened readers, in load, open and decode", function()
    local folder, image = support.folder(), gpu:image { width = 3, height = 2 }
    for _, method in ipairs { "load", "open", "decode" } do
      local function read(type, options)
        local path = folder .. "/upload." .. type
        image:save(path)
        return gpu[method](gpu, method == "decode" and support.read_file(path) or path, options).width
      end
      assert.equal(3, read("png", { untrusted = true }))
      assert.equal(3, read("bmp", { untrusted = false }))
      support.fails(function() read("bmp", { untrusted = true }) end, "not hardened")
    end
  end)
end)
