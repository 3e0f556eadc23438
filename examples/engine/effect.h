/* A Lua script that filters each frame. It is read again when it is saved, and one that fails
 * gives way to the last that worked. */
#ifndef ENGINE_EFFECT_H
#define ENGINE_EFFECT_H

#include <umbra/lua.h>

typedef struct effect {
    struct lua_State *L;
    umbra_context *gpu;
    const char *path;
    char error[512]; /* the last that was printed, since the file changed */
} effect;

typedef struct effect_frame {
    umbra_image *scene, *target;
    double seconds;
    umbra_status (*commit)(umbra_command_buffer *cb, void *user);
    void *user;
} effect_frame;

/* Gives false, and prints why, if Lua cannot start. A bad script is no such failure. */
bool effect_open(effect *self, umbra_context *gpu, const char *path);
void effect_close(effect *self);

/* Commits work that fills `target`, and gives it to the caller to release. NULL if even a plain
 * copy of the scene failed. */
umbra_command_buffer *effect_apply(effect *self, const effect_frame *frame);

#endif
