-- `umbra apply`: reads its options, and reports on the batch.
local batch = require "cli.batch"
local host = require "cli.host"
local naming = require "cli.naming"
local output = require "cli.output"
local session = require "cli.session"
local usage = require "cli.usage"

local BAR_CELLS, REDRAW_SECONDS, MOST_DEFAULT_JOBS = 24, 0.1, 32

---@param options table
---@param name string
---@param min integer
---@param max integer
local function read_number(options, name, min, max)
  local given = options[name]
  options[name] = given and math.tointeger(tonumber(given))
  if given and not (options[name] and options[name] >= min and options[name] <= max) then
    session.misuse("--%s must be a whole number from %d to %d, got '%s'", name, min, max, given)
  end
end

---@param options table
local function check_options(options)
  if (options.output or "") == "" then
    session.misuse "apply needs a folder for its results: -o DIR"
  elseif options.format and not naming.types[options.format:lower()] then
    session.misuse("--format must be png, jpg, bmp, tga or hdr, got '%s'", options.format)
  elseif options.depth and options.depth ~= "8" and options.depth ~= "16" then
    session.misuse("--depth must be 8 or 16, got '%s'", options.depth)
  elseif options.overwrite and options["skip-existing"] then
    session.misuse "give --overwrite or --skip-existing, not both"
  end
  read_number(options, "depth", 8, 16)
  read_number(options, "quality", 1, 100)
  read_number(options, "jobs", 1, 256)
  options.jobs = options.jobs or math.max(1, math.min(host.processors(), MOST_DEFAULT_JOBS))
end

---@param code string
---@return cli.Filter
local function compile(code)
  if code:find "%.lua$" then
    local script, problem = loadfile(code)
    session.search_beside(code)
    local filter = script and script()
    if type(filter) ~= "function" then
      session.misuse("%s", problem or code .. " must return a function of the image")
    end
    return filter --[[@as function]]
  elseif not code:find "[(){}'\" ]" and host.look_up(code) and code ~= "img" then
    session.misuse("the code comes before the files, as in: umbra apply 'img:blur(2)' %s -o DIR", code)
  elseif not (code:find "img" or code:find "gpu" or code:find "path") then
    session.misuse("the code must use the image, which is called img, as in 'img:blur(2)'; got '%s'", code)
  end
  local expression, as_expression = load("local img, path = ... return " .. code, "=code")
  local statements, as_statements = load("local img, path = ... " .. code, "=code")
  if not expression and not statements then
    session.misuse("%s", code:find "%f[%w]return%f[%W]" and as_statements or as_expression)
  end
  return expression or statements --[[@as function]]
end

---@param words string[]
---@param is_null_ended boolean?
---@return string[]
local function gather_paths(words, is_null_ended)
  if not words[1] and host.is_terminal(io.stdin) then
    session.misuse "apply needs files, or a list of them on standard input"
  end
  local paths = {}
  for _, word in ipairs(words[1] and words or { "-" }) do
    if word ~= "-" then
      paths[#paths + 1] = word
    else
      for path in io.read("a"):gmatch(is_null_ended and "[^\0]+" or "[^\r\n]+") do
        if path:find "\0" then
          session.misuse "the list of files has NUL bytes in it: add -0"
        end
        paths[#paths + 1] = path
      end
    end
  end
  return paths
end

---@param done integer
---@param total integer
---@param seconds number
---@return string
local function progress_bar(done, total, seconds)
  local full, left = BAR_CELLS * done // total, math.ceil(seconds / done * (total - done))
  return ("[%s%s] %d/%d, %.1f a second, %d:%02d left"):format(("#"):rep(full), ("-"):rep(BAR_CELLS - full), done, total,
    done / seconds, left // 60, left % 60)
end

---@param words string[]
---@param options table
---@return integer status
local function run(words, options)
  check_options(options)
  options.filter = compile(table.remove(words, 1) or session.misuse "apply needs code to run, such as 'img:blur(2)'")
  local tasks, refused, skipped = naming.plan(gather_paths(words, options.null), options)
  local has_bar = host.is_terminal(io.stderr) and os.getenv "TERM" ~= "dumb"
  local erase = has_bar and "\r\27[K" or ""
  local function report(task, problem)
    local name, text = output.one_line(task.input) .. ": ", output.one_line(problem)
    io.stderr:write(erase)
    output.complain("umbra: " .. (text:sub(1, #name) == name and "" or name) .. text)
  end
  for _, task in ipairs(refused) do
    report(task, task.problem)
  end

  local written, failed, start, drawn, was_interrupted = 0, 0, host.now(), 0, false
  if tasks[1] then
    assert(host.make_folder(options.output))
    was_interrupted = batch.run(tasks, options, function(task, problem)
      written, failed = written + (problem and 0 or 1), failed + (problem and 1 or 0)
      if problem then
        report(task, problem)
      end
      if has_bar and (problem or host.now() - drawn > REDRAW_SECONDS) then
        drawn = host.now()
        io.stderr:write(erase, progress_bar(written + failed, #tasks, drawn - start))
      end
    end)
  end
  failed = failed + #refused
  if has_bar or failed > 0 or was_interrupted then
    local counts = ("%d written, %d skipped, %d failed"):format(written, skipped, failed)
    io.stderr:write(erase, counts, (" in %.1f s\n"):format(host.now() - start))
  end
  if was_interrupted then
    output.complain "umbra: interrupted; run it again with --skip-existing to go on"
  end
  return was_interrupted and 130 or failed > 0 and 1 or 0
end

---@type cli.Command
return {
  options = {
    "o,output=", "f,format=", "q,quality=", "depth=", "root=", "skip-existing", "overwrite", "0,null", "j,jobs=",
  },
  usage = usage.apply,
  run = run,
}
