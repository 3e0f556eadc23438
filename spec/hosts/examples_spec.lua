local support = require "spec.support"

describe("the program on the C API's page", function()
  local gpu = support.context()

  it("is examples/chain.c, which inverts, dims and flips two pixels", function()
    assert.equal(support.read_file "examples/chain.c", support.read_file("docs/c.md"):match "```c\n(.-)```")
    local folder = support.folder()
    local status, out, err =
      support.shell(('cd "$UMBRA_BUILD" && cd %s && "$OLDPWD/bin/example_chain"'):format(support.quote(folder)))
    assert.same({ 0, "120 70 20 255 0 100 50 255\n", "" }, { status, out, err })
    assert.equal(120, gpu:load(folder .. "/chain.png"):read():byte())
  end)
end)

describe("the server example", function()
  local gpu = support.context()
  local has_sockets, socket = pcall(require, "socket")
  if not has_sockets then
    return it("needs LuaSocket", function() pending "it is not installed" end)
  end
  local server, process, port, photo

  setup(function()
    server = io.popen(("echo $$; exec %s examples/server/main.lua 0"):format(support.quote(os.getenv "UMBRA_LUA")))
    process, port = server:read "*l", server:read("*l"):match ":(%d+)$"
    photo = gpu:solid { color = { 0.2, 0.4, 0.8 }, size = { 800, 400 } }:to_bytes "jpg"
  end)
  teardown(function()
    support.shell("kill " .. process)
    server:close()
  end)

  local function connect(size, length)
    local client = assert(socket.connect("127.0.0.1", port))
    client:settimeout(60)
    client:send(("POST /?size=%s HTTP/1.1\r\nContent-Length: %d\r\n\r\n"):format(size, length))
    return client
  end

  local function answer(client)
    local status, body = assert(client:receive "*a"):match "^HTTP/1.1 (%d+).-\r\n\r\n(.*)"
    client:close()
    return tonumber(status), body
  end

  local function post(size, upload)
    local client = connect(size, #upload)
    client:send(upload)
    return answer(client)
  end

  it("resizes uploads for several clients, while a slow one is still sending", function()
    local slow, clients = connect(2000, #photo), {}
    slow:send(photo:sub(1, 100))
    for i = 1, 6 do
      clients[i] = connect(20 * i, #photo)
      clients[i]:send(photo)
    end
    for i, client in ipairs(clients) do
      local status, body = answer(client)
      assert.equal(200, status, body)
      local small = gpu:decode(body)
      assert.same({ 20 * i, 10 * i }, { small.width, small.height })
      assert.near(0.8, select(3, small:pixel(5, 5)), 3 / 255)
    end
    slow:send(photo:sub(101))
    assert.equal(800, gpu:decode((select(2, answer(slow)))).width)
  end)

  it("says what is wrong with a bad request, and goes on serving", function()
    local function expect(status, part, ...)
      assert.equal(status, (...))
      assert.matches(part, (select(2, ...)))
    end
    expect(422, "not hardened", post(64, gpu:image { width = 2, height = 2 }:to_bytes "bmp"))
    expect(422, "^upload: ", post(64, photo:sub(1, 200)))
    expect(422, "not a known kind", post(64, "some text"))
    expect(422, "16000 x 16000", post(64, (photo:gsub("\8\1\144\3\32", "\8\62\128\62\128", 1))))
    expect(400, "size must be", post("1e9", photo))
    expect(413, "too large", answer(connect(64, 2 ^ 30)))
    assert.equal(200, (post(64, photo)))
  end)
end)
