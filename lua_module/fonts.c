/* Opening fonts from memory, and measuring text. */
#include "binding.h"

typedef struct measuring {
    const umbra_handle *gpu;
    umbra_text_metrics metrics;
} measuring;

static umbra_status measure(lua_State *L, const umbra_arg *args, size_t count, void *user)
{
    (void)L;
    measuring *work = user;
    return umbra_text_measure(work->gpu->context, args, count, &work->metrics);
}

/* (gpu, the arguments of `text`) */
static int text_measure(lua_State *L)
{
    measuring work = {umbra_lua_check(L, 1, UMBRA_CLASS_CONTEXT),
                      {.struct_size = sizeof work.metrics}};
    umbra_lua_with_args(L, "measure", 0, 2, measure, &work);
    const umbra_text_metrics *metrics = &work.metrics;
    const umbra_arg fields[] = {UMBRA_NUMBER("width", metrics->width),
                                UMBRA_NUMBER("height", metrics->height),
                                UMBRA_NUMBER("ascent", metrics->ascent),
                                UMBRA_NUMBER("descent", metrics->descent),
                                UMBRA_NUMBER("line_height", metrics->line_height),
                                UMBRA_NUMBER("lines", metrics->lines),
                                {"ink", UMBRA_ARG_NUMBERS, 4, {.numbers = metrics->ink}}};
    lua_newtable(L);
    for (size_t i = 0; i < sizeof fields / sizeof fields[0]; i++) {
        umbra_lua_push_arg(L, &fields[i]);
        lua_setfield(L, -2, fields[i].name);
    }
    return 1;
}

/* (gpu, bytes). Returns the name under which the context knows the font. */
static int font_open(lua_State *L)
{
    size_t length;
    const char *bytes = luaL_checklstring(L, 2, &length);
    char name[UMBRA_FONT_NAME_BYTES];
    UMBRA_CALL(L, umbra_context_open_font(umbra_lua_context_arg(L), bytes, length, name));
    lua_pushstring(L, name);
    return 1;
}

const luaL_Reg umbra_lua_font_functions[] = {
    {"font_open", font_open}, {"text_measure", text_measure}, {NULL, NULL}};
