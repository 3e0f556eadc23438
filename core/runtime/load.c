#include "runtime/load.h"

#include "base/names.h"
#include "composites/composite.h"
#include "graph/graph.h"
#include "runtime/verify.h"
#include "shader/parse.h"
#include "shader/reflect.h"

#include <string.h>

static bool needs_loop_guard(const umbra_gpu *gpu, const umbra_unit *unit, umbra_stage stage)
{
    uint32_t stores = stage == UMBRA_STAGE_VERTEX ? UMBRA_CAPABILITY_VERTEX_STORES
                                                  : UMBRA_CAPABILITY_FRAGMENT_STORES;
    return umbra_gpu_get_traits(gpu)->loop_budget != UINT32_MAX && !unit->is_built_in &&
           (umbra_unit_mentions(unit, "for") || umbra_unit_mentions(unit, "while")) &&
           (stage == UMBRA_STAGE_COMPUTE || umbra_gpu_check_capability(gpu, stores) == UMBRA_OK);
}

static bool mentions_any(const umbra_unit *unit, const char *const *names)
{
    while (*names && !umbra_unit_mentions(unit, *names))
        names++;
    return *names;
}

/* Returns whether the unit needs the code for filtering by hand. */
static bool note_filtering(const umbra_gpu *gpu, const umbra_unit *unit, umbra_program *program)
{
    static const char *const replaced[] = {"texture", "textureLod", "textureGrad", NULL};
    static const char *const others[] = {"textureOffset",         "textureLodOffset",
                                         "textureGradOffset",     "textureProj",
                                         "textureProjOffset",     "textureProjLod",
                                         "textureProjLodOffset",  "textureProjGrad",
                                         "textureProjGradOffset", NULL};
    bool filters_all = true, is_replaced = mentions_any(unit, replaced),
         has_others = mentions_any(unit, others);
    for (int i = 0; i < UMBRA_FORMAT_COUNT; i++)
        filters_all &= umbra_gpu_get_traits(gpu)->formats[i].filters;
    program->filters |= is_replaced || has_others;
    program->can_filter_by_hand &= !has_others;
    return is_replaced && !filters_all;
}

static umbra_status build_shaders(umbra_context *context, const umbra_unit *units, size_t count,
                                  umbra_program *program)
{
    program->shaders.count = count;
    program->can_filter_by_hand = true;
    for (size_t i = 0; i < count; i++) {
        umbra_stage stage = count == 1 ? UMBRA_STAGE_COMPUTE
                            : i        ? UMBRA_STAGE_FRAGMENT
                                       : UMBRA_STAGE_VERTEX;
        UMBRA_TRY(
            umbra_compile_unit(&context->compiler, &units[i], stage,
                               (umbra_additions){needs_loop_guard(context->gpu, &units[i], stage),
                                                 note_filtering(context->gpu, &units[i], program)},
                               &program->shaders.spirv[i]));
    }
    UMBRA_TRY(umbra_reflect(units, &program->shaders, &program->signature));
    return umbra_about(units[count - 1].files.items[0].path,
                       umbra_verify_shaders(context->gpu, program));
}

static umbra_status build(umbra_context *context, umbra_unit *units, size_t count,
                          umbra_program *program)
{
    bool is_function = count == 1 && !umbra_unit_has_main(units);
    if (is_function)
        UMBRA_TRY(umbra_unit_blame(units, umbra_parse_function(units, &program->signature)));
    else
        UMBRA_TRY(build_shaders(context, units, count, program));
    const umbra_kernel_info *info = &program->signature.info;
    program->class = !is_function                           ? &umbra_shader_class
                     : info->kind == UMBRA_KERNEL_COMPOSITE ? umbra_find_composite(info->name)
                                                            : &umbra_function_class;
    if (!program->class)
        return UMBRA_UNSUPPORTED("%s is declared, but is not among the composites", info->name);
    UMBRA_TRY(umbra_about(units[count - 1].files.items[0].path, umbra_program_finish(program)));
    return is_function && !units->is_built_in
               ? umbra_verify_function(context, &program->signature, units)
               : UMBRA_OK;
}

/* Frees the units. `status` is how loading them went. */
static umbra_status create(umbra_context *context, umbra_status status, umbra_unit *units,
                           size_t count, umbra_program **out)
{
    umbra_program *program = status == UMBRA_OK ? calloc(1, sizeof *program) : NULL;
    if (program) {
        program->references = 1;
        status = build(context, units, count, program);
    } else if (status == UMBRA_OK) {
        status = UMBRA_NO_MEMORY();
    }
    for (size_t i = 0; i < count; i++)
        umbra_unit_free(&units[i]);
    if (status == UMBRA_OK)
        *out = program;
    else
        umbra_program_release(program);
    return status;
}

static umbra_status load_built_in(const char *path, const char *defines, umbra_unit *out)
{
    const umbra_embedded_file *file = umbra_embedded_find(path);
    if (!file)
        return UMBRA_FAIL(UMBRA_ERROR_FILE, "kernels/%s is not built in", path);
    return umbra_unit_load_built_in(file, defines, out);
}

umbra_status umbra_program_built_in(umbra_context *context, const umbra_part *part,
                                    umbra_program **out)
{
    const char *defines = part->defines ? part->defines : "";
    umbra_hash key = {(uint64_t)part->group[0] << 32 | part->group[1],
                      (uint64_t)part->tile[0] << 32 | part->tile[1]};
    umbra_hash_add(&key, (bool[]){part->reads_seldom, part->is_small}, sizeof(bool[2]));
    umbra_hash_add(&key, part->path, strlen(part->path));
    umbra_hash_add(&key, defines, strlen(defines));
    umbra_program *program = context ? umbra_cache_get(&context->built_ins, key) : NULL;
    if (program) {
        *out = umbra_program_retain(program);
        return UMBRA_OK;
    }
    umbra_unit unit = {0};
    UMBRA_TRY(create(context, load_built_in(part->path, defines, &unit), &unit, 1, &program));
    umbra_signature *signature = &program->signature;
    signature->info.family = umbra_embedded_find(part->path)->folder;
    umbra_hash_add(&signature->identity, &key, sizeof key);
    signature->may_overrun = part->may_overrun;
    if (signature->is_tile) {
        signature->reads_seldom = part->reads_seldom;
        signature->is_small = part->is_small;
        memcpy(signature->group, part->group, sizeof part->group);
        memcpy(signature->tile, part->tile, sizeof part->tile);
    }
    if (context) /* one that cannot be remembered still works */
        umbra_cache_put(&context->built_ins, key, umbra_program_retain(program), 1);
    *out = program;
    return UMBRA_OK;
}

umbra_status umbra_program_from_source(umbra_context *context, const umbra_source *source,
                                       umbra_program **out)
{
    umbra_unit unit = {0};
    return create(context, umbra_unit_load(source, context->reader, &unit), &unit, 1, out);
}

static umbra_status read_render_state(const umbra_render_options *options,
                                      umbra_gpu_render_state *out)
{
    static const char *const topologies[] = {"triangles",  "triangle_strip", "lines",
                                             "line_strip", "points",         NULL};
    static const char *const blends[] = {"none", "alpha", "add", NULL};
    int topology = 0, blend = 0;
    if (options->topology)
        UMBRA_TRY(umbra_names_choose(topologies, options->topology, "topology", &topology));
    if (options->blend)
        UMBRA_TRY(umbra_names_choose(blends, options->blend, "blend", &blend));
    *out = (umbra_gpu_render_state){(umbra_topology)topology, (umbra_blend)blend, options->depth};
    return UMBRA_OK;
}

static umbra_status load_stages(umbra_context *context, const umbra_render_options *options,
                                bool covers_target, umbra_topology topology, umbra_unit units[2])
{
    umbra_source sources[] = {options->vertex, options->fragment};
    if (covers_target && topology >= UMBRA_LINES)
        return UMBRA_BAD_ARGUMENT("to draw %s, a render kernel needs a 'vertex' shader",
                                  options->topology);
    for (int i = covers_target; i < 2; i++) {
        sources[i].name = sources[i].name ? sources[i].name : i ? "fragment" : "vertex";
        UMBRA_TRY(umbra_unit_load(&sources[i], context->reader, &units[i]));
    }
    if (covers_target)
        UMBRA_TRY(load_built_in("parts/cover.glsl", "", &units[0]));
    if (topology == UMBRA_POINTS && !umbra_unit_mentions(&units[0], "gl_PointSize"))
        return UMBRA_FAIL(UMBRA_ERROR_COMPILE, "%s: to draw points, it must set gl_PointSize",
                          units[0].files.items[0].path);
    return UMBRA_OK;
}

umbra_status umbra_program_for_render(umbra_context *context, const umbra_render_options *options,
                                      umbra_program **out)
{
    if (!umbra_gpu_get_traits(context->gpu)->can_render)
        return UMBRA_UNSUPPORTED("the device's queue cannot draw, so it runs no render kernel");
    umbra_gpu_render_state state;
    UMBRA_TRY(read_render_state(options, &state));
    bool covers_target = !options->vertex.file && !options->vertex.text;
    umbra_unit units[2] = {0};
    UMBRA_TRY(create(context, load_stages(context, options, covers_target, state.topology, units),
                     units, 2, out));
    (*out)->state = state;
    (*out)->covers_target = covers_target;
    const uint32_t words[] = {state.topology, state.blend, state.depth};
    umbra_hash_add(&(*out)->signature.identity, words, sizeof words);
    return UMBRA_OK;
}

umbra_status umbra_program_pipeline(umbra_program *program, umbra_gpu *gpu, umbra_format target,
                                    bool filters_by_hand, umbra_gpu_pipeline **out)
{
    const umbra_shaders *shaders = &program->shaders;
    umbra_gpu_pipeline **pipeline = &program->pipelines[(shaders->count == 1 ? 0 : target) +
                                                        (filters_by_hand ? UMBRA_FORMAT_COUNT : 0)];
    umbra_interface interface = shaders->interface;
    interface.filters_by_hand = filters_by_hand;
    umbra_gpu_code stages[2];
    for (size_t i = 0; i < 2; i++)
        stages[i] =
            (umbra_gpu_code){(const void *)shaders->spirv[i].bytes, shaders->spirv[i].length};
    if (!*pipeline && shaders->count == 1)
        UMBRA_TRY(umbra_gpu_compute_pipeline(gpu, &interface, stages[0], pipeline));
    if (!*pipeline)
        UMBRA_TRY(
            umbra_gpu_render_pipeline(gpu, &interface, stages, &program->state, target, pipeline));
    *out = *pipeline;
    return UMBRA_OK;
}
