-- `umbra apply`: compiles the user's code, collects the input files, runs the batch and reports on it.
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
    session.usage_error "apply needs a folder for its results: -o DIR"
  elseif options.format and not file_types.can_write(options.format) then
    session.usage_error("--format must be a type that umbra writes, such as png, jpg, webp or mp4, got '%s'",
      options.format)
  elseif options.overwrite and options["skip-existing"] then
    session.usage_error "give --overwrite or --skip-existing, not both"
  end
  options.jobs = options.jobs or session.default_jobs()
end

---Runs a .lua file, which must return the function to apply.
---@param path string
---@param words string[]
---@return cli.Filter, string source
local function load_script(path, words)
  local script, problem = loadfile(path)
  session.add_module_path(path)
  local filter = script and script(table.unpack(words))
  if type(filter) ~= "function" then
    session.usage_error("%s", problem or path .. " must return a function of the image")
  end
  local file <close> = assert(io.open(path, "rb"))
  return filter --[[@as function]], file:read "a"
end

---Turns the CODE argument into a function. CODE is an expression, statements, or the path of a .lua file.
---@param code string
---@param words string[] the arguments after --, for the script
---@return cli.Filter, string source
local function compile(code, words)
  _G.arg = { [0] = code, table.unpack(words) }
  if code:find "%.lua$" then
    return load_script(code, words)
  elseif not code:find "[(){}'\" ]" and system.stat(code) and code ~= "img" then
    session.usage_error("the code comes before the files, as in: umbra apply 'img:blur(2)' %s -o DIR", code)
  elseif not (code:find "img" or code:find "gpu" or code:find "path") then
    session.usage_error("the code must use the image, which is called img, as in 'img:blur(2)'; got '%s'", code)
  end
  local prologue = "local img, path, time, frame = ... "
  local expression, as_expression = load(prologue .. "return " .. code, "=code")
  local statements, as_statements = load(prologue .. code, "=code")
  if not expression and not statements then
    session.usage_error("%s", code:find "%f[%w]return%f[%W]" and as_statements or as_expression)
  end
  return expression or statements --[[@as function]], code
end

---Code that can build a table of suffixes, or load other code: `["-a"] = x`, `t._a = x`, and a table constructor that
---is used as a value. A kernel's table of arguments, as in `img:resize { fit = { 64, 64 } }`, does not match.
local TABLE_PATTERNS = {
  "%]%s*=[^=]", "%.[%a_][%w_]*%s*=[^=]", "^[%s(]*{", "%f[%w_]return[%s(]*{", "%f[%w_]and[%s(]*{", "%f[%w_]or[%s(]*{",
  "=[%s(]*{%s*[%a_][%w_]*%s*=[^=]", "require", "dofile",
}

---Unless the code may return a table, the name of each file's output is known in advance. --skip-existing can then skip
---a finished file without reading it.
---@param source string
---@return boolean
local function may_return_table(source)
  for _, pattern in ipairs(TABLE_PATTERNS) do
    if source:find(pattern) then
      return true
    end
  end
  return false
end

---Returns the input paths. "-", or no path at all, stands for a list of paths on standard input.
---@param words string[]
---@param is_nul_separated boolean?
---@return string[]
local function gather_paths(words, is_nul_separated)
  if not words[1] and system.is_terminal(io.stdin) then
    session.usage_error "apply needs files, or a list of them on standard input"
  end
  local paths = {}
  for _, word in ipairs(words[1] and words or { "-" }) do
    if word ~= "-" then
      paths[#paths + 1] = word
    else
      for path in io.read("a"):gmatch(is_nul_separated and "[^\0]+" or "[^\r\n]+") do
        if path:find "\0" then
          session.usage_error "the list of files has NUL bytes in it: add -0"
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
  local name, text = output.one_line(task.input) .. ": ", output.one_line(output.without_internal_position(problem))
  progress.erase()
  output.print_error("umbra: " .. (text:sub(1, #name) == name and "" or name) .. text)
end

---@param words string[]
---@param options table
---@param script_args string[] the arguments after --
---@return integer status
local function run(words, options, script_args)
  check_options(options)
  local code = table.remove(words, 1) or session.usage_error "apply needs code to run, such as 'img:blur(2)'"
  local source
  options.filter, source = compile(code, script_args)
  options.may_return_table = may_return_table(source)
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
  local ignored = plan:describe_ignored()
  if ignored then
    io.stderr:write("umbra: ", output.one_line(ignored), "\n")
  end
  if was_interrupted then
    output.print_error "umbra: interrupted; run it again with --skip-existing to continue"
  end
  return was_interrupted and 130 or failed > 0 and 1 or 0
end

return run
