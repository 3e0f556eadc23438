-- `umbra render`, and the commands of its page in the manual.
local command = require "spec.support.command"
local support = require "spec.support"
local tools = require "spec.files.tools"

if not command.is_built then
  return pending "the umbra command is not in this build"
end

describe("umbra render", function()
  local gpu = support.context()
  local folder

  local function write(name, text)
    support.write_file(folder .. "/" .. name, text)
  end

  local function levels(name, options)
    return { gpu:load(folder .. "/" .. name, options):read():byte(1, 3) }
  end

  local function render(status, ...)
    local actual, _, err = command.run(folder, { "render", ... })
    assert.equal(status, actual, err)
    return err
  end

  before_each(function()
    folder = support.folder()
    command.shell(folder, "mkdir ripples photos photos/old")
    write("waves.glsl", "#define mainImage(o, xy) o = vec4(iTime / 5.0, float(iFrame) / 255.0, iTimeDelta * 6.0, 1)")
    write("ripples/buffer_a.glsl",
      "// iChannel0: Buffer A\nvoid mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, p) + 1.0; }")
    write("ripples/image.glsl",
      "// iChannel0: Buffer A\nvoid mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, p) * 0.04; }")
  end)

  it("runs the manual's commands as written", function()
    local lack = tools.lacks ".gif" or require "spec.video.clips".lacks()
    if lack then
      return pending(lack)
    end
    local page, lines = support.read_file "docs/command.md",
      { ("umbra() { %s \"$@\"; }; set -e"):format(command.line {}) }
    for name, script in page:gmatch "```lua\n%-%- (%w+%.lua)\n(.-)```" do
      write(name, script)
    end
    for _, heading in ipairs { "Rendering", "Batches", "Video" } do
      lines[#lines + 1] = page:match("\n## " .. heading .. "\n\n```sh\n(.-)```")
    end
    write("film.cube", "LUT_1D_SIZE 2\n1 1 1\n0 0 0\n")
    gpu:solid { color = "white", size = { 4, 4 } }:save(folder .. "/logo.png")
    gpu:solid { color = 0.5, size = { 32, 16 } }:save(folder .. "/photos/old/a.png")
    tools.run("ffmpeg -v error -f lavfi -i testsrc2=s=32x32:r=5:d=0.6", folder .. "/clip.mp4")
    assert.same({ 0, "", "" }, { command.shell(folder, table.concat(lines, "\n")) })

    assert.same({ { 102, 60, 51 }, { 0, 0, 51 } }, { levels "waves.png", levels "frames/0000.png" })
    assert.same({ 5, 3, 51 }, levels "frames/0003.png")
    assert.is_nil((io.open(folder .. "/frames/0006.png")))
    assert.same({ 102, 102, 102 }, levels("ripples.gif", { frame = 9 }))
    assert.near(0.4 * 0.5 + 0.6, (gpu:load(folder .. "/marked/old/a.png"):pixel(21, 5)), 1 / 255)
    for name, width in pairs { ["small/old/a.png"] = 512, ["web/old/a.jpg"] = 32, ["shop/old/a-128.png"] = 128,
      ["shop/old/a-full.webp"] = 32 } do
      assert.equal(width, gpu:load(folder .. "/" .. name).width)
    end
    for name, facts in pairs { ["clock.mp4"] = "h264,64,30/1,30", ["graded/clip.mp4"] = "h264,32,5/1,3",
      ["faded/clip.webm"] = "vp9,32,5/1,3" } do
      assert.equal(facts .. "\n", tools.run("ffprobe -v error -count_frames -of csv=p=0 -show_entries",
        "stream=codec_name,width,r_frame_rate,nb_read_frames", folder .. "/" .. name))
    end
    local last = tools.run("ffmpeg -v error -sseof -0.1 -i", folder .. "/clock.mp4", "-frames:v", 1, "-vf",
      "crop=2:2", "-pix_fmt", "rgb24", "-f", "rawvideo", "-")
    for channel, level in ipairs { 255, 165, 0 } do
      assert.near(level, last:byte(channel), 5)
    end
  end)

  it("runs a project up to a still's time, given any of its tabs", function()
    render(0, "ripples/buffer_a.glsl", "-o", "a.png", "-s", "8x8", "-t", "0.4", "--fps", "10")
    assert.same({ 51, 51, 51 }, levels "a.png")
  end)

  it("takes a transition from its first picture to its last, and says when it makes pictures up", function()
    write("fade.glsl", [[
      uniform float gain;
      vec4 transition(vec2 p) { return gain * mix(getFromColor(p), getToColor(p), progress); }]])
    gpu:solid { color = "#ff0000", size = { 6, 4 } }:save(folder .. "/red.png"):invert():save(folder .. "/cyan.png")
    assert.equal("", render(0, "fade.glsl", "red.png", "cyan.png", "-o%d.png", "--seconds=1", "--fps=3", "-a",
      "gain=1"))
    assert.same({ { 255, 0, 0 }, { 0, 255, 255 }, 6 },
      { levels "0.png", levels "2.png", gpu:load(folder .. "/1.png").width })
    assert.matches("test pictures stand in for from, to", render(0, "fade.glsl", "-o", "a.png", "-s", "4x4"))
    assert.matches("the output red.png is an input", render(1, "fade.glsl", "red.png", "cyan.png", "-o", "red.png"))
  end)

  it("runs a kernel that a script returns as it runs a shader", function()
    write("dim.lua", 'return gpu:kernel "brightness"')
    gpu:solid { color = "#c86400", size = { 6, 4 } }:save(folder .. "/in.png")
    assert.equal("", render(0, "dim.lua", "in.png", "-o", "a.png", "--args", "factor = 0.5"))
    assert.same({ { 100, 50, 0 }, 6 }, { levels "a.png", gpu:load(folder .. "/a.png").width })
  end)

  it("gives a picture to a cube map as its panorama, and none to a volume", function()
    write("sky.glsl", [[uniform sampler3D iChannel0; uniform samplerCube iChannel1;
      void mainImage(out vec4 o, vec2 p) { o = texture(iChannel0, vec3(1)) + texture(iChannel1, vec3(1)); }]])
    gpu:solid { color = "#ff0000", size = { 8, 4 } }:save(folder .. "/red.png")
    assert.equal("", render(0, "sky.glsl", "red.png", "-o", "a.png"))
    assert.same({ 255, 0, 0 }, levels "a.png")
  end)

  it("names a mistake in the command", function()
    assert.matches("needs a file to write", render(2, "waves.glsl"))
    assert.matches("holds one frame", render(2, "waves.glsl", "-o", "a.png", "--seconds", "2"))
    assert.matches("%-%-fps must be a number of frames a second",
      render(2, "waves.glsl", "-o", "a.gif", "--fps", "fast"))
    assert.matches("no file 'gone.glsl'", render(2, "gone.glsl", "-o", "a.png"))
  end)
end)

describe("the description of the options", function()
  local function offers(...)
    local script = 'eval "$(' .. command.line { "completion", "bash" } .. ')"; COMP_WORDS=(umbra "$@"); COMP_CWORD=$#; '
      .. '_umbra; echo "${COMPREPLY[*]}"'
    return (tools.run("bash -c", script, "-", ...):gsub("\n", ""))
  end

  it("completes commands, options and choices in bash", function()
    assert.same({ "render", "--skip-existing", "shadertoy", "", "zsh" },
      { offers "ren", offers("apply", "--sk"), offers("watch", "--dialect", "sh"), offers("apply", "-o", ""),
        offers("completion", "z") })
  end)

  it("puts every option of --help in the manual page and in the docs", function()
    local _, manual = command.run(".", { "manual" })
    for _, name in ipairs { "apply", "render", "watch" } do
      for option in select(2, command.run(".", { name, "--help" })):gmatch "\n  [-%w, ]-(%-%-[%a-]+)" do
        assert.is_truthy(manual:find(option:gsub("%-", "\\-"), 1, true), option)
        assert.is_truthy(support.read_file "docs/command.md":find(option, 1, true), option)
      end
    end
  end)
end)
