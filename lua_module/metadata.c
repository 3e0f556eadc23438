/* Describes a picture's metadata, and the supported file formats, as Lua tables. */
#include "binding.h"

static void set_number(lua_State *L, const char *key, double value)
{
    umbra_lua_push_arg(L, &UMBRA_NUMBER(NULL, value));
    lua_setfield(L, -2, key);
}

static void set_names(lua_State *L, const char *key, const char *const *names)
{
    lua_newtable(L);
    for (int i = 0; names[i]; i++) {
        lua_pushstring(L, names[i]);
        lua_rawseti(L, -2, i + 1);
    }
    lua_setfield(L, -2, key);
}

static void set_file_info(lua_State *L, const umbra_metadata *metadata)
{
    umbra_lua_set_count(L, "frames", metadata->frames);
    if (metadata->frames > 1)
        umbra_lua_set_count(L, "plays", metadata->plays);
    if (metadata->layers)
        set_names(L, "layers", metadata->layers);
    umbra_lua_set_string(L, "layer", metadata->layer);
    umbra_lua_set_string(L, "omitted", metadata->omitted);
    umbra_lua_set_string(L, "profile", metadata->profile);
    if (metadata->peak)
        set_number(L, "peak", metadata->peak);
    set_number(L, "pixel_aspect", metadata->pixel_aspect ? metadata->pixel_aspect : 1);
    if (!metadata->texture.levels)
        return;
    lua_newtable(L);
    umbra_lua_set_count(L, "levels", metadata->texture.levels);
    umbra_lua_set_string(L, "compress", metadata->texture.compress);
    umbra_lua_set_flag(L, "srgb", metadata->texture.is_srgb);
    umbra_lua_set_flag(L, "supercompress", metadata->texture.is_supercompressed);
    lua_setfield(L, -2, "texture");
}

static int image_metadata(lua_State *L)
{
    lua_newtable(L);
    const umbra_metadata *metadata = umbra_image_metadata(umbra_lua_check_picture(L, 1));
    if (!metadata)
        return 1;
    umbra_lua_set_string(L, "copyright", metadata->copyright);
    umbra_lua_set_string(L, "author", metadata->author);
    umbra_lua_set_string(L, "description", metadata->description);
    umbra_lua_set_string(L, "date", metadata->date);
    set_file_info(L, metadata);
    if (metadata->dpi[0] != metadata->dpi[1]) {
        umbra_lua_push_arg(L, &UMBRA_NUMBERS(NULL, metadata->dpi[0], metadata->dpi[1]));
        lua_setfield(L, -2, "dpi");
    } else if (metadata->dpi[0]) {
        set_number(L, "dpi", metadata->dpi[0]);
    }
    if (metadata->has_location) {
        lua_newtable(L);
        set_number(L, "latitude", metadata->latitude);
        set_number(L, "longitude", metadata->longitude);
        lua_setfield(L, -2, "location");
    }
    return 1;
}

static void add_format(const umbra_file_format *format, void *state)
{
    lua_State *L = state;
    lua_newtable(L);
    umbra_lua_set_string(L, "name", format->name);
    umbra_lua_set_string(L, "needs", format->needs);
    set_names(L, "extensions", format->extensions);
    set_names(L, "options", format->options);
    umbra_lua_set_flag(L, "reads", format->reads);
    umbra_lua_set_flag(L, "writes", format->writes);
    umbra_lua_set_flag(L, "animates", format->animates);
    lua_rawseti(L, -2, (int)lua_rawlen(L, -2) + 1);
}

/* (type or nil) */
static int file_formats(lua_State *L)
{
    const char *type = lua_tostring(L, 1);
    lua_newtable(L);
    umbra_file_formats_list(type, add_format, L);
    return 1;
}

const luaL_Reg umbra_lua_metadata_functions[] = {
    {"image_metadata", image_metadata}, {"file_formats", file_formats}, {NULL, NULL}};
