-- Makes thumbnails of untrusted pictures in any event loop. Decoding, the GPU's work and encoding all happen off the
-- loop's thread. main.lua and nginx.conf each serve it.
local umbra = require "umbra"

local thumbnails = { MAX_UPLOAD_BYTES = 20 * 2 ^ 20 }

-- The budget limits GPU memory. The limits on pixels and on jobs bound CPU memory.
local BUDGET, MAX_PIXELS, MAX_JOBS, MAX_SIDE = 512 * 2 ^ 20, 50e6, 4, 2048

---Call it after the server has forked.
---@param pause fun() lets the loop do other work for a moment
---@return fun(upload: string, size: string?): integer, string, string handle gives a status, a content type and a body
function thumbnails.new(pause)
  local jobs, newest_upload = 0, nil
  -- This context can read no file but the upload.
  local gpu = umbra.context { realtime = true, budget = BUDGET, read = function() return newest_upload end }

  ---@type fun(upload: string, side: integer, pictures: umbra.Recipe[]): string
  local function make_jpeg(upload, side, pictures)
    newest_upload = upload
    local photo = gpu:open("upload", { untrusted = true }) -- reads only the header
    pictures[1], newest_upload = photo, nil
    if photo.width * photo.height > MAX_PIXELS then
      error(("the picture is %d x %d, which is too large"):format(photo.width, photo.height))
    end
    side = math.min(side, math.max(photo.width, photo.height))
    local small = photo:resize { fit = { side, side } }
    pictures[2] = small
    photo:preload(small)
    while photo:is_loading() do
      pause()
    end
    local finish, done = small:start_to_bytes("jpg", { quality = 85 })
    while not done() do
      pause()
    end
    return finish()
  end

  return function(upload, size)
    local side = tonumber((size or "256"):match "^%d+$")
    if not side or side < 1 or side > MAX_SIDE then
      return 400, "text/plain", ("size must be a whole number from 1 to %d\n"):format(MAX_SIDE)
    end
    while jobs == MAX_JOBS do
      pause()
    end
    local pictures = {}
    jobs = jobs + 1
    local succeeded, result = pcall(make_jpeg, upload, side, pictures)
    jobs = jobs - 1
    for _, picture in ipairs(pictures) do
      picture:close() -- the collector would free the decoded pixels much later
    end
    if succeeded then
      return 200, "image/jpeg", result
    end
    return result:find "out of %a+ memory" and 503 or 422, "text/plain", result:gsub("^.-:%d+: ", "") .. "\n"
  end
end

return thumbnails
