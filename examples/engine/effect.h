/* A Lua script that filters each frame. It is reloaded when it is saved. If the new version fails,
 * the last working one stays in use. */
#ifndef ENGINE_EFFECT_H
#define ENGINE_EFFECT_H

#include <umbra/lua.h>

typedef struct effect {
    struct lua_State *L;
    umbra_context *gpu;
    const char *path;
    char error[512]; /* the last error printed since the file changed */
} effect;

typedef struct effect_frame {
    umbra_image *scene, *target;
    double seconds;
    umbra_status (*commit)(umbra_command_buffer *cb, void *user);
    void *user;
} effect_frame;

/* Returns false, and prints why, if Lua cannot start. An error in the script does not count as a
 * failure. */
bool effect_open(effect *self, umbra_context *gpu, const char *path);
void effect_close(effect *self);

/* Commits the work that fills `target`, and returns its command buffer, which the caller releases.
 * Returns NULL if even a plain copy of the scene failed. */
umbra_command_buffer *effect_apply(effect *self, const effect_frame *frame);

#endif
