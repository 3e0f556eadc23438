-- `umbra apply`: reads its code and its files, and reports on the batch.
local batch = require "cli.apply.batch"
local file_types = require "cli.common.file_types"
local output = require "cli.common.output"
local planner = require "cli.apply.plan"
local progress = require "cli.common.progress"
local session = require "cli.common.session"
local system = require "cli.system"

---@param options table
local function check_options(options)
  if (options.output or "") == "" then
    session.misuse "apply needs a folder for its results: -o DIR"
  elseif options.format and not file_types.can_write(options.format) then
    session.misuse("--format must be a type that umbra writes, such as png, jpg, webp or mp4, got '%s'", options.format)
  elseif options.overwrite and options["skip-existing"] then
    session.misuse "give --overwrite or --skip-existing, not both"
  end
  options.jobs = options.jobs or session.usual_jobs()
end

---@param path string
---@param words string[]
---@return cli.Filter, string source
local function load_script(path, words)
  local script, problem = loadfile(path)
  session.search_beside(path)
  local filter = script and script(table.unpack(words))
  if type(filter) ~= "function" then
    session.misuse("%s", problem or path .. " must return a function of the image")
  end
  local file <close> = assert(io.open(path, "rb"))
  return filter --[[@as function]], file:read "a"
end

---@param code string
---@param words string[] the script's own
---@return cli.Filter, string source
local function compile(code, words)
  _G.arg = { [0] = code, table.unpack(words) }
  if code:find "%.lua$" then
    return load_script(code, words)
  elseif not code:find "[(){}'\" ]" and system.look_up(code) and code ~= "img" then
    session.misuse("the code comes before the files, as in: umbra apply 'img:blur(2)' %s -o DIR", code)
  elseif not (code:find "img" or code:find "gpu" or code:find "path") then
    session.misuse("the code must use the image, which is called img, as in 'img:blur(2)'; got '%s'", code)
  end
  local opening = "local img, path, time, frame = ... "
  local expression, as_expression = load(opening .. "return " .. code, "=code")
  local statements, as_statements = load(opening .. code, "=code")
  if not expression and not statements then
    session.misuse("%s", code:find "%f[%w]return%f[%W]" and as_statements or as_expression)
  end
  return expression or statements --[[@as function]], code
end

---@param words string[]
---@param is_null_ended boolean?
---@return string[]
local function gather_paths(words, is_null_ended)
  if not words[1] and system.is_terminal(io.stdin) then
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
        paths[#paths + 1] = system.with_slashes(path)
      end
    end
  end
  return paths
end

---@param task cli.Task
---@param problem string
local function report(task, problem)
  local name, text = output.one_line(task.input) .. ": ", output.one_line(output.without_own_place(problem))
  progress.erase()
  output.complain("umbra: " .. (text:sub(1, #name) == name and "" or name) .. text)
end

---@param words string[]
---@param options table
---@param own_words string[] those after --
---@return integer status
local function run(words, options, own_words)
  check_options(options)
  local code = table.remove(words, 1) or session.misuse "apply needs code to run, such as 'img:blur(2)'"
  local source
  options.filter, source = compile(code, own_words)
  -- Code that cannot make a table of suffixes need not run to tell that its output is there.
  options.may_give_several = source:find "%]%s*=[^=]" or source:find "require" or source:find "dofile"
  local plan = planner.create(gather_paths(words, options.null), options)
  if plan.tasks[1] then
    assert(system.make_folder(options.output))
  end

  local written, skipped, failed, done, start = 0, 0, 0, 0, system.now()
  local show = progress.start("files", #plan.tasks)
  local was_interrupted = batch.run(plan, function(task, count, problem)
    written, failed, done = written + count, failed + (problem and 1 or 0), done + 1
    for _, each in pairs(task.outputs) do
      skipped = skipped + (each and 0 or 1)
    end
    if problem then
      report(task, problem)
    end
    show(done)
  end)
  if progress.is_shown or failed > 0 or was_interrupted then
    progress.erase()
    io.stderr:write(("%d written, %d skipped, %d failed in %.1f s\n"):format(written, skipped, failed,
      system.now() - start))
  end
  local passed_over = plan:describe_passed_over()
  if passed_over then
    io.stderr:write("umbra: ", output.one_line(passed_over), "\n")
  end
  if was_interrupted then
    output.complain "umbra: interrupted; run it again with --skip-existing to go on"
  end
  return was_interrupted and 130 or failed > 0 and 1 or 0
end

return run
