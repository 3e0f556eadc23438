/* The userdata for saves in progress, frame readers, videos and animations. See files.h. */
#include "files.h"

#define JOB "umbra.file_job"

int umbra_lua_close_job(lua_State *L)
{
    umbra_lua_job *self = luaL_checkudata(L, 1, JOB);
    void *object = self->object;
    self->object = NULL;
    if (object && self->abandon)
        self->abandon(L, object);
    else if (object)
        self->release(object);
    return 0;
}

umbra_lua_job *umbra_lua_push_job(lua_State *L, void (*release)(void *object))
{
    umbra_lua_job *self = lua_newuserdata(L, sizeof *self);
    *self = (umbra_lua_job){.release = release};
    if (luaL_newmetatable(L, JOB)) {
        lua_pushcfunction(L, umbra_lua_close_job);
        lua_setfield(L, -2, "__gc");
    }
    lua_setmetatable(L, -2);
    lua_getuservalue(L, 1);
    lua_setuservalue(L, -2);
    return self;
}

umbra_lua_job *umbra_lua_check_job(lua_State *L, void (*release)(void *object), const char *what)
{
    umbra_lua_job *self = luaL_checkudata(L, 1, JOB);
    if (self->release != release || !self->object)
        umbra_lua_raise(L, "the %s is closed", what);
    return self;
}

const luaL_Reg umbra_lua_job_functions[] = {{"file_close", umbra_lua_close_job}, {NULL, NULL}};
