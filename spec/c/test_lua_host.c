/* A host that trusts its scripts. */
#include "lua_host.h"

static const uint8_t orange[4] = {255, 128, 0, 255}, azure[4] = {0, 127, 255, 255};

static umbra_image *orange_pixel(void)
{
    umbra_image *image;
    assert_int_equal(umbra_image_create(gpu, 1, 1, UMBRA_RGBA8, &image), UMBRA_OK);
    assert_int_equal(umbra_image_write(image, orange, sizeof orange), UMBRA_OK);
    return image;
}

static void expect_pixel(umbra_image *image, const uint8_t expected[4])
{
    uint8_t pixel[4];
    assert_int_equal(umbra_image_read(image, pixel, sizeof pixel), UMBRA_OK);
    assert_memory_equal(pixel, expected, sizeof pixel);
}

static void opens_once_and_sets_no_global(void **state)
{
    (void)state;
    assert_int_equal(umbra_lua_open(L, NULL), 0);
    assert_int_equal(luaopen_umbra(L), 1);
    run("assert(umbra == nil) return require 'umbra'");
    assert_int_equal(lua_gettop(L), 3);
    assert_true(lua_rawequal(L, 1, 2) && lua_rawequal(L, 1, 3));
    assert_int_not_equal(umbra_lua_open(L, NULL), 0);
    expect_message("already open");
}

static void refuses_bad_options(void **state)
{
    (void)state;
    assert_int_not_equal(umbra_lua_open(L, &(umbra_lua_options){.context = gpu}), 0);
    expect_message("struct_size");
    assert_int_not_equal(umbra_lua_open(L, &UMBRA_STRUCT(umbra_lua_options, .restricted = true)),
                         0);
    expect_message("needs a 'budget'");
    open_with(UMBRA_STRUCT(umbra_lua_options, .context = gpu));
}

static void images_pass_both_ways(void **state)
{
    (void)state;
    umbra_image *image = orange_pixel();
    run("return function(src) return src:invert() end");
    umbra_lua_push_image(L, image);
    lua_call(L, 1, 1);
    expect_pixel(umbra_lua_check_image(L, -1), azure);
    umbra_lua_push_image(L, image);
    assert_ptr_equal(umbra_lua_check_image(L, -1), image);
    umbra_lua_push_image(L, NULL);
    assert_true(lua_isnil(L, -1));
    assert_int_equal(lua_gettop(L), 3);
    umbra_image_release(image);
}

static void scripts_close_nothing_of_the_hosts(void **state)
{
    (void)state;
    umbra_image *image = orange_pixel();
    open_with(UMBRA_STRUCT(umbra_lua_options, .context = gpu));
    umbra_lua_push_image(L, image);
    lua_setglobal(L, "frame");
    run("assert(frame.context == gpu) frame:close() gpu:close() assert(gpu:stats().bytes > 0)");
    expect_pixel(image, orange);
    run("getmetatable(gpu).__gc(gpu) assert(umbra.context():stats().bytes > 0)");
    expect_pixel(image, orange);
    umbra_image_release(image);
}

static void a_lent_context_keeps_its_handlers(void **state)
{
    (void)state;
    run("return function(gpu) gpu:schedule(function() end, function() ran = true end) end");
    umbra_lua_push_context(L, gpu);
    lua_call(L, 1, 0);
    run("collectgarbage() collectgarbage() return function(gpu) gpu:finish() assert(ran) end");
    umbra_lua_push_context(L, gpu);
    assert_int_equal(lua_pcall(L, 1, 0, 0), 0);
}

static void a_scripts_context_comes_back_as_itself(void **state)
{
    (void)state;
    open_with(UMBRA_STRUCT(umbra_lua_options, .budget = 1 << 20));
    lua_getglobal(L, "gpu");
    umbra_lua_push_context(L, umbra_lua_check_context(L, -1));
    assert_true(lua_rawequal(L, -1, -2));
    run_and_fail("gpu:image { width = 1024, height = 1024 }", "budget");
    run_and_fail("umbra.context { budget = 2 ^ 30 }:image { width = 1024, height = 1024 }",
                 "budget");
    run("gpu:close()");
    run_and_fail("gpu:stats()", "closed");
}

static int take_image(lua_State *state)
{
    umbra_lua_check_image(state, 1);
    return 0;
}

static void checks_name_what_they_got(void **state)
{
    (void)state;
    open_with(UMBRA_STRUCT(umbra_lua_options, .context = gpu));
    lua_register(L, "take", take_image);
    run_and_fail("take(gpu)", "expected an image, got context");
    run_and_fail("take(io.stdout)", "expected an image, got userdata");
    run_and_fail("take()", "expected an image, got no value");
    run_and_fail("local i = gpu:image { width = 1, height = 1 } i:close() take(i)", "is closed");
    run_and_fail("take(gpu:solid { color = 1 })", "size");
}

/* The host's archive: two shaders, and room for one saved file. */
typedef struct archive {
    char bytes[1024];
    size_t length;
} archive;

static const char *read_archive(const char *path, umbra_receiver receive, void *to, void *user)
{
    static const char kernel[] = "#include \"level.glsl\"\nfloat flat_() { return LEVEL; }",
                      level[] = "const float LEVEL = 0.25;";
    const archive *saved = user;
    if (strcmp(path, "pak/flat.glsl") == 0)
        receive(kernel, strlen(kernel), to);
    else if (strcmp(path, "pak/level.glsl") == 0)
        receive(level, strlen(level), to);
    else if (strcmp(path, "pak/shot.png") == 0)
        receive(saved->bytes, saved->length, to);
    else
        return "not in the archive";
    return NULL;
}

static const char *write_archive(const char *path, const void *bytes, size_t length, void *user)
{
    archive *saved = user;
    if (strcmp(path, "pak/shot.png") != 0 || length > sizeof saved->bytes)
        return "no room in the archive";
    memcpy(saved->bytes, bytes, saved->length = length);
    return NULL;
}

static void files_go_through_the_host(void **state)
{
    (void)state;
    static archive saved;
    umbra_file_access files = {sizeof files, read_archive, write_archive, &saved};
    open_with(UMBRA_STRUCT(umbra_lua_options, .files = &files));
    files = (umbra_file_access){0};
    run("gpu:apply(gpu:kernel { file = 'pak/flat.glsl' }, { size = { 2, 2 } }):save 'pak/shot.png'"
        "assert(gpu:load 'pak/shot.png':read():byte() == 64)");
    assert_memory_equal(saved.bytes + 1, "PNG", 3);
    run_and_fail("gpu:load 'CMakeLists.txt'", "not in the archive");
}

static void a_host_may_allow_no_files(void **state)
{
    (void)state;
    umbra_file_access none = {.struct_size = sizeof none};
    open_with(UMBRA_STRUCT(umbra_lua_options, .context = gpu, .files = &none));
    run("assert(gpu:kernel { source = '#include <color.glsl>\\nfloat one() { return 1.0; }' })");
    run_and_fail("gpu:kernel { file = 'kernels/color/invert.glsl' }", "may not");
    run_and_fail("gpu:kernel { source = '#include \"kernels/color/invert.glsl\"' }", "may not");
    run_and_fail("gpu:load 'photo.png'", "may not");
    run_and_fail("gpu:image { width = 1, height = 1 }:save 'photo.png'", "may not");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        HOST_TEST(opens_once_and_sets_no_global),
        HOST_TEST(refuses_bad_options),
        HOST_TEST(images_pass_both_ways),
        HOST_TEST(scripts_close_nothing_of_the_hosts),
        HOST_TEST(a_lent_context_keeps_its_handlers),
        HOST_TEST(a_scripts_context_comes_back_as_itself),
        HOST_TEST(checks_name_what_they_got),
        HOST_TEST(files_go_through_the_host),
        HOST_TEST(a_host_may_allow_no_files),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
