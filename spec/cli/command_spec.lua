local command = require "spec.support.command"
local support = require "spec.support"
local umbra = require "umbra"

if not command.is_built then
  return pending "the umbra command is not in this build"
end

describe("the umbra command", function()
  local gpu = support.context()
  local folder
  before_each(function() folder = support.folder() end)

  local function expect(status, out_pattern, err_pattern, words, input)
    local actual, out, err = command.run(folder, words, input)
    assert.matches(err_pattern, err)
    assert.matches(out_pattern, out)
    assert.equal(status, actual)
    return out
  end

  it("gives its version, help, devices and kernels", function()
    assert.equal("umbra " .. umbra.version .. "\n", expect(0, "", "^$", { "--version" }))
    expect(0, "umbra watch", "^$", { "--help" })
    expect(0, "%-%-skip%-existing", "^$", { "apply", "-h" })
    expect(0, "%-%-dialect", "^$", { "help", "watch" })
    assert.is_truthy(expect(0, "^1  ", "^$", { "devices" }):find(gpu.device.name, 1, true))
    assert.equal(umbra.help() .. "\n", expect(0, "", "^$", { "kernels" }))
    expect(0, "^invert%(src%)", "^$", { "kernels", "invert" })
    expect(1, "^$", "invert", { "kernels", "invret" })
  end)

  it("refuses a mistaken command line with status 2", function()
    expect(2, "^$", "unknown option %-%-colour", { "--colour" })
    expect(2, "^$", "unknown option %-x", { "-x" })
    expect(2, "^$", "needs a value", { "--device" })
    expect(2, "^$", "'wach' is neither a script nor a command", { "wach" })
    expect(2, "^$", "no file 'gone.lua'", { "watch", "gone.lua" })
    expect(2, "^$", "%-%-size must be", { "watch", "--size", "big", "x.lua" })
  end)

  it("runs a script with its arguments, its modules, `umbra` and `gpu`", function()
    support.shell("mkdir " .. folder .. "/sub")
    support.write_file(folder .. "/sub/beside.lua", "return 7")
    support.write_file(folder .. "/sub/a.lua", [[#!/usr/bin/env umbra
      assert(umbra == require "umbra")
      print(arg[0], #arg, (require "beside"), gpu:solid { color = 1, size = { 2, 1 } }.width, ...)]])
    expect(0, "^sub/a.lua\t2\t7\t2\t%-%-help\tb c\n$", "^$", { "sub/a.lua", "--help", "b c" })
    expect(0, "^x\n$", "^$", { "-", "x" }, "print(...)")
  end)

  it("reports a script's error with its line and callers, and passes on its exit status", function()
    support.write_file(folder .. "/a.lua", "local function f()\n  gpu:solid { colour = 1 }\nend\nf()\n")
    expect(1, "^$", "^umbra: a.lua:2: solid: unknown argument 'colour'[^\n]*\n  from a.lua:4\n$", { "a.lua" })
    support.write_file(folder .. "/a.glsl", "vec4 a() { return vec4(1); }")
    expect(1, "^$", "umbra watch to show a shader", { "a.glsl" })
    expect(3, "^$", "^$", { "-" }, "os.exit(3, true)")
  end)

  it("chooses the device, for a script's own context too", function()
    expect(0, "^" .. gpu.device.number, "^$", { "-d", gpu.device.number, "-" }, "print(gpu.device.number)")
    expect(1, "^$", "no such card", { "--device=no such card", "-" }, "umbra.context()")
  end)

  it("reads piped lines with no prompt or picture, and tells of a failure in its status", function()
    expect(0, "^recipe 3 x 2 rgba8[^\n\27]*\n{ 1, a = { b = true } }\n$", "^$", {},
      "gpu:uv { size = { 3, 2 } }\n{ 1,\na = { b = true } }\n")
    expect(1, "^2\n$", "^stop\n$", {}, "error 'stop'\n1 + 1\n")
    expect(1, "^$", "middle of a statement", {}, "if true then\n")
  end)

  it("spells out the control characters in a result or an error", function()
    expect(1, "^a\\x1b%[2J\n$", "^\\x07\\xc2\\x9b\n$", {}, '"a\\27[2J"\nerror "\\a\\u{9b}"\n')
  end)

  it("keeps a file's name from the terminal, whatever reports it", function()
    local name = "\27]0;x\a\194\155\155"
    support.write_file(folder .. "/" .. name .. ".lua", "error 'stop'")
    for _, words in ipairs {
      { name }, { name .. ".lua" }, { "--" .. name }, { "watch", name }, { "kernels", name },
      { "-d", name, "-" }, { "-", name }, { "apply", name .. ".lua", "-oout" },
      { "apply", "img", name, name .. ".lua", "-oout" }, { "apply", "img", "-oout", "-f", name },
    } do
      local status, out, err = command.run(folder, words, "gpu:load(...)")
      assert.are_not.equal(0, status)
      assert.matches("\\x1b%]0;x", err)
      assert.not_matches("[^\n -~]", out .. err)
    end
  end)

  local with_ffmpeg = command.has_program "ffmpeg" and it or pending

  with_ffmpeg("filters video between two ffmpeg pipes", function()
    local raw, frames = "-f rawvideo -pix_fmt rgba", {}
    for i = 1, 5 do
      frames[i] = string.char(40 * i, 100, 100, 255):rep(33 * 17)
    end
    support.write_file(folder .. "/in.raw", table.concat(frames))
    local status, _, err = command.shell(".", table.concat({
      ("ffmpeg -v error %s -s 33x17 -i %s/in.raw %s -"):format(raw, folder, raw),
      command.line { "examples/video_filter.lua", "33x17" },
      ("ffmpeg -v error %s -s 33x17 -i - %s/%%d.png"):format(raw, folder),
    }, " | "))
    assert.same({ 0, "" }, { status, err })
    for i = 1, 5 do
      local luma = 0.2126 * 40 * i + 0.7874 * 100
      local red, frame = (luma + 1.4 * (40 * i - luma)) / 255, gpu:load(("%s/%d.png"):format(folder, i))
      assert.near(red, (frame:pixel(16, 8)), 1 / 255)
      assert.is_true(frame:pixel(0, 0) < 0.7 * red)
    end
  end)

  it("has a video example that refuses half a frame", function()
    local status, out, err = command.run(".", { "examples/video_filter.lua", "2x1" }, ("x"):rep(12))
    assert.same({ 1, 8 }, { status, #out })
    assert.matches("middle of a frame", err)
  end)
end)
