/* States that close with work pending, beside one that lives on. */
#include "lua_host.h"

static int handlers_run;

static int note_handler(lua_State *state)
{
    (void)state;
    handlers_run++;
    return 0;
}

/* `last` is made first, so it is finalized after the objects that it uses. */
static const char pending_work[] =
    "local umbra, note = ...\n"
    "local gpu, image\n"
    "last = setmetatable({}, { __gc = function()\n"
    "  pcall(image.read, image) pcall(gpu.finish, gpu)\n"
    "end })\n"
    "gpu = umbra.context()\n"
    "image = gpu:image { width = 64, height = 64 }\n"
    "local function draw(cb) cb:read(image:invert():encode(cb, { dst = image })) end\n"
    "for _ = 1, 3 do gpu:schedule(draw, note) end\n"
    "unfinished = gpu:command_buffer():on_complete(note)\n"
    "draw(unfinished)";

static void live_and_die(umbra_context *lent)
{
    lua_State *mortal = luaL_newstate();
    luaL_openlibs(mortal);
    assert_int_equal(luaL_loadstring(mortal, pending_work), 0);
    assert_int_equal(umbra_lua_open(mortal, &UMBRA_STRUCT(umbra_lua_options, .context = lent)), 0);
    lua_pushcfunction(mortal, note_handler);
    if (lua_pcall(mortal, 2, 0, 0))
        fail_msg("%s", lua_tostring(mortal, -1));
    lua_close(mortal);
}

static void outlive(umbra_context *lent, int states)
{
    open_with(UMBRA_STRUCT(umbra_lua_options, .context = gpu));
    run("count, ran = gpu:image { width = 1, height = 1, format = 'r32f' }, 0");
    umbra_context_stats first = {0};
    for (int i = 0; i < states; i++) {
        run("gpu:schedule(function(cb) count:add(1):encode(cb, { dst = count }) end,"
            "             function() ran = ran + 1 end)");
        live_and_die(lent);
        run("gpu:finish()");
        umbra_context_stats now = stats_of(gpu);
        first = i ? first : now;
        assert_int_equal(now.bytes, first.bytes);
        assert_int_equal(now.compiles, first.compiles);
    }
    run("return ran, (count:pixel(0, 0))");
    assert_int_equal(lua_tonumber(L, -2), states);
    assert_int_equal(lua_tonumber(L, -1), states);
    assert_int_equal(handlers_run, 0);
}

static void on_a_shared_context(void **state)
{
    (void)state;
    outlive(gpu, 100);
}

static void on_contexts_of_their_own(void **state)
{
    (void)state;
    outlive(NULL, 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {HOST_TEST(on_a_shared_context),
                                       HOST_TEST(on_contexts_of_their_own)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
