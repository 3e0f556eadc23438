/* Fills in the parts of a signature that the public API shows. */
#include "base/names.h"
#include "shader/parse.h"

#include <math.h>
#include <string.h>

const char *const umbra_pass_options[] = {"dst", "size", "edge", "filter", NULL};

const char *umbra_public_name(umbra_arena *arena, const char *name, size_t length,
                              const char *const *reserved)
{
    char *copy = umbra_arena_copy(arena, name, length);
    if (copy && length > 1 && copy[length - 1] == '_') {
        copy[length - 1] = '\0';
        if (reserved && umbra_names_find(reserved, copy) >= 0)
            copy[length - 1] = '_';
    }
    return copy;
}

umbra_parameter umbra_new_parameter(const char *name, const char *type, umbra_parameter_kind kind)
{
    return (umbra_parameter){
        .info = {.name = name,
                 .type = type,
                 .doc = "",
                 .required = true,
                 .takes_image = kind == UMBRA_PARAMETER_VALUE || kind == UMBRA_PARAMETER_SAMPLED ||
                                kind == UMBRA_PARAMETER_STORAGE_IMAGE,
                 .min = -INFINITY,
                 .max = INFINITY},
        .kind = kind,
        .binding = UMBRA_NO_BINDING,
    };
}

static umbra_status publish_files(umbra_signature *signature, const umbra_unit *units,
                                  size_t unit_count)
{
    size_t most = 0;
    for (size_t i = 0; i < unit_count; i++)
        most += units[i].files.count;
    const char **paths = umbra_arena_take(&signature->arena, most * sizeof *paths);
    if (!paths)
        return UMBRA_NO_MEMORY();
    signature->info.files = paths;
    for (size_t number = 0; number < unit_count; number++) {
        const umbra_unit *unit = &units[number];
        for (size_t i = 0; i < unit->files.count; i++) {
            const char *path = unit->files.items[i].path;
            if (unit->files.items[i].on_disk &&
                !(paths[signature->info.file_count++] =
                      umbra_arena_copy(&signature->arena, path, strlen(path))))
                return UMBRA_NO_MEMORY();
        }
    }
    return UMBRA_OK;
}

umbra_status umbra_publish(umbra_signature *signature, const umbra_unit *units, size_t unit_count)
{
    static const char *const returns[] = {"color", "field", "vec2", "either", "buffer"};
    umbra_kernel_info *info = &signature->info;
    const umbra_param **params =
        umbra_arena_take(&signature->arena, info->param_count * sizeof(umbra_param *));
    if (!params)
        return UMBRA_NO_MEMORY();
    for (size_t i = 0; i < info->param_count; i++) {
        umbra_guess_controls(&signature->params[i].info);
        params[i] = &signature->params[i].info;
    }
    info->params = params;
    info->returns = returns[signature->returns];
    info->family = "";
    info->doc = info->doc ? info->doc : "";
    info->example = info->example ? info->example : "";

    for (size_t number = 0; number < unit_count; number++) {
        const umbra_unit *unit = &units[number];
        umbra_hash_add(&signature->identity, unit->text.bytes, unit->text.length);
        for (size_t i = 0; i < unit->helpers.count; i++)
            umbra_hash_add(&signature->identity, unit->helpers.items[i]->text,
                           unit->helpers.items[i]->length);
    }
    return publish_files(signature, units, unit_count);
}
