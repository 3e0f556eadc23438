-- `start_to_bytes`, for an event loop that must not block.
local check = require "umbra.check"
local native = require "umbra.native"

local encode_job = {}

---Like `to_bytes`, but another thread waits for the GPU and encodes the file. It takes no `progress` option.
---@param picture umbra.Image|umbra.Recipe
---@param type string an extension, such as "png"
---@param options? umbra.SaveOptions
---@return fun(): string finish waits, and returns the bytes or raises the error
---@return fun(): boolean done whether `finish` would return at once
function encode_job.start(picture, type, options)
  if native.class_of(picture) ~= "recipe" then
    check.receiver(picture, "image")
  end
  check.value("start_to_bytes", "type", type, check.text)
  check.value("start_to_bytes", "options", options == nil and {} or options, check.table)
  local job, bytes, problem = native.encode_job_start(picture, type, options), nil, nil
  local function finish()
    if not (bytes or problem) then
      bytes, problem = native.encode_job_finish(job)
    end
    if problem then
      check.fail("start_to_bytes: %s", problem)
    end
    return bytes
  end
  local function done()
    return (bytes or problem) ~= nil or native.encode_job_is_done(job)
  end
  return finish, done
end

return encode_job
