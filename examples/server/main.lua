-- Serves thumbnails from one thread, with LuaSocket and a coroutine for each client. Usage: main.lua [PORT]
--   curl --data-binary @photo.jpg 'localhost:8080/?size=200' -o small.jpg
package.path = arg[0]:gsub("main%.lua$", "?.lua;") .. package.path
local socket = require "socket"
local thumbnails = require "thumbnails"

local MAX_HEADER_BYTES, MAX_SECONDS, MAX_CLIENTS = 8192, 30, 32
local handle = thumbnails.new(coroutine.yield)

---@param client table a socket that never blocks
local function serve(client)
  local deadline = socket.gettime() + MAX_SECONDS
  local function wait(problem)
    assert(problem == "timeout" and socket.gettime() < deadline, problem)
    coroutine.yield()
  end
  local function receive(count)
    local bytes, problem, part = client:receive(count)
    while not bytes do
      wait(problem)
      bytes, problem, part = client:receive(count, part)
    end
    return bytes
  end
  local function send(bytes)
    local is_sent, problem, sent = client:send(bytes)
    while not is_sent do
      wait(problem)
      is_sent, problem, sent = client:send(bytes, sent + 1)
    end
  end

  local header = ""
  while header:sub(-4) ~= "\r\n\r\n" do
    assert(#header < MAX_HEADER_BYTES, "the header is too long")
    header = header .. receive(1):lower()
  end
  local length = tonumber(header:match "\ncontent%-length: *(%d+)" or "0")
  local status, kind, body = 413, "text/plain", "the upload is too large\n"
  if length <= thumbnails.MAX_UPLOAD_BYTES then
    send(header:find "\nexpect: *100" and "HTTP/1.1 100 \r\n\r\n" or "")
    status, kind, body = handle(receive(length), header:match "^[^\r]-[?&]size=([^& ]*)")
  end
  local head = "HTTP/1.1 %d \r\nContent-Type: %s\r\nContent-Length: %d\r\nConnection: close\r\n\r\n"
  send(head:format(status, kind, #body) .. body)
end

local server, tasks, count = assert(socket.bind("127.0.0.1", arg[1] or 8080)), {}, 0
server:settimeout(0)
print(("listening on %s:%s"):format(server:getsockname()))
io.stdout:flush()
while true do
  socket.select(count < MAX_CLIENTS and { server } or {}, nil, count > 0 and 0.002 or nil)
  local newcomer = count < MAX_CLIENTS and server:accept()
  if newcomer then
    newcomer:settimeout(0)
    tasks[newcomer], count = coroutine.create(serve), count + 1
  end
  for client, task in pairs(tasks) do
    local is_well, problem = coroutine.resume(task, client)
    if coroutine.status(task) == "dead" then
      io.stderr:write(is_well and "" or problem .. "\n")
      client:close()
      tasks[client], count = nil, count - 1
    end
  end
end
