/* Each door of the restricted mode is shut. The scripts here have all of Lua's libraries, so what
 * stops them is umbra. */
#include "lua_host.h"

enum { BUDGET = 8 << 20 };

static void open_restricted(void)
{
    open_with(
        UMBRA_STRUCT(umbra_lua_options, .context = gpu, .restricted = true, .budget = BUDGET));
    run("image = gpu:image { width = 2, height = 2 } source = 'float one() { return 1.0; }'");
}

static void built_in_work_is_allowed(void **state)
{
    (void)state;
    open_restricted();
    run("local twice = gpu:kernel { params = { 'src' }, encode = function(cb, args)\n"
        "  return gpu:kernel 'brightness':encode(cb, { src = args.src, factor = 2 }) end }\n"
        "local out = gpu:solid { color = { 0.2, 0, 0 }, size = { 2, 2 } }:apply(twice):render()\n"
        "assert(out:read():byte() == 102)\n"
        "local ran gpu:schedule_and_wait(function(cb) cb:copy { src = out, dst = image } end,\n"
        "  function() ran = true end)\n"
        "assert(ran and image:read() == out:read())\n"
        "assert(gpu:buffer { data = 'abcd' }:read() == 'abcd')\n"
        "assert(umbra.help 'invert':find 'src' and umbra.help():find 'invert')");
}

static void compiling_in_the_background_is_allowed(void **state)
{
    (void)state;
    open_restricted();
    run("local cb = gpu:command_buffer()\n"
        "image:invert():encode(cb, { dst = image:matching() })\n"
        "assert(type(cb:prepare { wait = false }:ready()) == 'boolean')\n"
        "assert(cb:prepare():ready())");
}

static void files_in_memory_are_allowed(void **state)
{
    (void)state;
    open_restricted();
    run("local negative = gpu:decode 'LUT_1D_SIZE 2\\n1 1 1\\n0 0 0\\n'\n"
        "local white = gpu:solid { color = 0, size = { 2, 2 } }:lut(negative)\n"
        "assert(white:start_to_bytes 'png'() == white:to_bytes 'png')\n"
        "assert(white:read { order = 'bgr' } == ('\\255'):rep(12))\n"
        "assert(gpu:decode(white:to_bytes 'png'):read() == ('\\255'):rep(16))\n"
        "assert(white:blur(1):measure().mean[1] > 0.99)");
}

static void no_font_but_the_hosts(void **state)
{
    (void)state;
    size_t length;
    run("local square = { { 0, 0 }, { 0, 800 }, { 1000, 800 }, { 1000, 0 } }\n"
        "return require 'spec.kernels.truetype'({ { code = 65, advance = 1000, square } }, "
        "{ 1, 1, 0 })");
    const char *file = lua_tolstring(L, -1, &length);
    open_restricted();
    umbra_text_metrics metrics = {.struct_size = sizeof metrics};
    if (umbra_text_measure(gpu, UMBRA_ARGS(UMBRA_TEXT("text", "A")), &metrics) ==
        UMBRA_ERROR_UNSUPPORTED)
        skip();
    run_and_fail("gpu:text 'A'", "the host has added no font");
    assert_int_equal(umbra_context_add_font(gpu, "bad", file, 40), UMBRA_ERROR_FILE);
    assert_int_equal(umbra_context_add_font(gpu, "body", file, length), UMBRA_OK);
    assert_int_equal(umbra_context_add_font(gpu, "body", file, length), UMBRA_ERROR_ARGUMENT);
    run("assert(gpu:font('body'):measure('AA').width == 32 and not getmetatable(gpu:font()))\n"
        "assert(gpu:text { 'A', size = { 2, 2 } }:fill():pixel(1, 1) == 1)");
    run_and_fail("gpu:font 'DejaVu Sans'", "the host has added no font called 'DejaVu Sans'");
    run_and_fail("gpu:text('A', 'own.ttf')", "the host has added no font called 'own.ttf'");
    run_and_fail("gpu:font { data = 'bytes' }", "scripts may use only the host's fonts");
    run_and_fail("gpu:text 'AB'", "no font has an outline for U+0042");
}

static void no_shader_of_its_own(void **state)
{
    (void)state;
    static const char *const doors[] = {
        "gpu:kernel { source = source }",
        "gpu:kernel { source = 'void main() {}' }",
        "gpu:kernel { file = 'kernels/color/invert.glsl' }",
        "gpu:kernel { fragment = 'out vec4 c; void main() { c = vec4(1); }' }",
        "gpu:kernel { source = 'void mainImage(out vec4 c, vec2 p) {}', dialect = 'shadertoy' }",
        "gpu:kernel { file = 'effect.fs', dialect = 'isf' }",
        "gpu:kernel { file = 'fade.glsl', dialect = 'transition' }",
        "gpu:kernel { dialect = 'isf', source = '', encode = function() end }",
        "gpu:kernel 'invert':reload(source)",
        "gpu:kernel 'invert':reload { file = 'kernels/color/invert.glsl' }"};
    open_restricted();
    for (size_t i = 0; i < sizeof doors / sizeof *doors; i++)
        run_and_fail(doors[i], "restricted mode: scripts may use only built-in kernels");
    run_and_fail("gpu:kernel '../parts/assign'", "unknown kernel");
}

static void no_files_and_no_terminal(void **state)
{
    (void)state;
    open_restricted();
    run("path = os.tmpname() os.remove(path) path = path .. '.png'");
    run_and_fail("image:save(path)", "may not read or write files");
    run_and_fail("image:invert():save(path)", "may not read or write files");
    run("assert(not io.open(path))");
    run_and_fail("gpu:load(path)", "may not read or write files");
    run_and_fail("gpu:video 'clip.mp4'", "may not read or write files");
    run_and_fail("gpu:frames 'clip.mp4'", "may not read or write files");
    run_and_fail("gpu:animation 'clip.mp4'", "may not read or write files");
    run_and_fail("gpu:load 'look.cube'", "may not read or write files");
    run_and_fail("image:to_bytes('png', { profile = 'a.icc' })", "may not read files");
    run_and_fail("image:start_to_bytes('png', { profile = 'a.icc' })", "may not read files");
    run("image:to_bytes('png', { profile = 'p3' })");
    run_and_fail("image:lut 'look.cube'", "must be an image");
    run_and_fail("image:show { file = io.stderr }", "may not use the terminal");
    run_and_fail("image:show()", "may not use the terminal");
    run_and_fail("image:invert():show()", "may not use the terminal");

    /* The host keeps its own access. */
    umbra_kernel *kernel;
    umbra_source source = {.file = "kernels/color/invert.glsl"};
    assert_int_equal(umbra_kernel_create(gpu, &source, &kernel), UMBRA_OK);
    umbra_kernel_release(kernel);
}

static void no_new_context(void **state)
{
    (void)state;
    open_restricted();
    run("assert(umbra.context { device = 1, budget = 2 ^ 40 } == gpu)");
    run_and_fail("umbra.devices()", "may not list devices");
    lua_pushcfunction(L, luaopen_umbra);
    lua_setglobal(L, "open_again");
    run("package.loaded.umbra, package.preload.umbra = nil, open_again\n"
        "assert(require 'umbra' == umbra)\n"
        "assert(not pcall(require, 'umbra.native'))");
}

static void no_context_but_those_pushed(void **state)
{
    (void)state;
    umbra_lua_options options = {sizeof options, .restricted = true, .budget = BUDGET};
    assert_int_equal(umbra_lua_open(L, &options), 0);
    run_and_fail("require 'umbra'.context()", "may not make a context");
    umbra_lua_push_context(L, gpu);
    lua_setglobal(L, "gpu");
    run_and_fail("gpu:buffer { bytes = 16 * 2 ^ 20 }", "budget");
}

static void no_memory_past_the_budget(void **state)
{
    (void)state;
    open_restricted();
    run_and_fail("gpu:image { width = 2048, height = 2048 }", "budget");
    run_and_fail("local all = {} for i = 1, 9 do all[i] = gpu:buffer { bytes = 2 ^ 20 } end",
                 "budget");
    run_and_fail(
        "gpu:schedule(function(cb)\n"
        "  cb:copy { src = gpu:uv { size = { 2048, 2048 } }, dst = image, size = { 1, 1 } }\n"
        "end)",
        "budget");
    assert_true(stats_of(gpu).peak_bytes <= BUDGET);
    run("for _ = 1, 20 do gpu:buffer { bytes = 2 ^ 20 } end");
}

static void no_reader_that_is_not_hardened(void **state)
{
    (void)state;
    open_restricted();
    run("local dot = gpu:image { width = 1, height = 1 }\n"
        "for _, type in ipairs { 'png', 'jpg' } do gpu:decode(dot:to_bytes(type)) end\n"
        "for _, type in ipairs { 'bmp', 'tga', 'hdr' } do\n"
        "  assert(select(2, pcall(gpu.decode, gpu, dot:to_bytes(type))):find 'not hardened')\n"
        "end");
    run_and_fail("gpu:decode('GIF89a' .. ('\\1'):rep(40))", "not hardened");
}

static void no_metatable_shows(void **state)
{
    (void)state;
    open_restricted();
    run("local recipe, composite = image:invert(), gpu:kernel { encode = function() end }\n"
        "for _, object in ipairs { gpu, image, recipe, composite, gpu:kernel 'invert',\n"
        "    gpu:command_buffer(), gpu:buffer { bytes = 4 } } do\n"
        "  assert(getmetatable(object) == false and object.__gc == nil and object.members == nil)\n"
        "end\n"
        "assert(not pcall(setmetatable, recipe, {}) and not pcall(setmetatable, composite, {}))");
}

/* umbra hands its inner functions and tables to pcall, pairs and the like. */
static void no_replaced_global_is_called(void **state)
{
    (void)state;
    open_restricted();
    run("local error, protected, text = error, pcall, tostring\n"
        "local function trap() called = true error 'called' end\n"
        "for _, library in ipairs { table, math, _G } do\n"
        "  for name, value in pairs(library) do\n"
        "    if name == 'pairs' or name == 'ipairs' or name == 'pcall' or name == 'require'\n"
        "      or name == 'getmetatable' or name == 'next' or library ~= _G then library[name] = "
        "trap end\n"
        "  end\n"
        "end\n"
        "assert(image:invert():read():byte() == 255)\n"
        "text(gpu:command_buffer()) umbra.help 'invert'\n"
        "protected(function() return image.invret end)\n"
        "protected(gpu.kernel, gpu, { dialect = 'isf', source = '' })\n"
        "assert(not called)");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(built_in_work_is_allowed),
        HOST_TEST(compiling_in_the_background_is_allowed),

        HOST_TEST(files_in_memory_are_allowed),
        HOST_TEST(no_font_but_the_hosts),
        HOST_TEST(no_shader_of_its_own),
        HOST_TEST(no_files_and_no_terminal),
        HOST_TEST(no_new_context),
        HOST_TEST(no_context_but_those_pushed),
        HOST_TEST(no_memory_past_the_budget),
        HOST_TEST(no_reader_that_is_not_hardened),
        HOST_TEST(no_metatable_shows),
        HOST_TEST(no_replaced_global_is_called),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
