/* What the tests of umbra/lua.h share: a state, a context of the host's, and running scripts. */
#ifndef SPEC_LUA_HOST_H
#define SPEC_LUA_HOST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <lauxlib.h>
#include <lualib.h>
#include <string.h>
#include <umbra/lua.h>

static lua_State *L;
static umbra_context *gpu;

static inline int set_up(void **state)
{
    (void)state;
    L = luaL_newstate();
    luaL_openlibs(L);
    return umbra_context_create(NULL, &gpu) != UMBRA_OK;
}

static inline umbra_context_stats stats_of(umbra_context *context)
{
    umbra_context_stats stats = {.struct_size = sizeof stats};
    assert_int_equal(umbra_context_finish(context), UMBRA_OK);
    assert_int_equal(umbra_context_get_stats(context, &stats), UMBRA_OK);
    return stats;
}

/* Whatever the scripts did, the host's context outlives them, and holds nothing of theirs. */
static inline int tear_down(void **state)
{
    (void)state;
    lua_close(L);
    assert_int_equal(stats_of(gpu).bytes, 0);
    assert_int_equal(stats_of(gpu).validation_messages, 0);
    umbra_context_release(gpu);
    return 0;
}

#define HOST_TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

/* Leaves the script's results on the stack. */
static inline void run(const char *script)
{
    if (luaL_dostring(L, script))
        fail_msg("%s: %s", script, lua_tostring(L, -1));
}

static inline void expect_message(const char *part)
{
    if (!strstr(lua_tostring(L, -1), part))
        fail_msg("expected '%s' in: %s", part, lua_tostring(L, -1));
    lua_pop(L, 1);
}

static inline void run_and_fail(const char *script, const char *part)
{
    if (!luaL_dostring(L, script))
        fail_msg("expected an error from: %s", script);
    expect_message(part);
}

/* Sets the globals `umbra` and `gpu`. */
static inline void open_with(umbra_lua_options options)
{
    if (umbra_lua_open(L, &options))
        fail_msg("%s", lua_tostring(L, -1));
    lua_setglobal(L, "umbra");
    run("gpu = umbra.context()");
}

#endif
