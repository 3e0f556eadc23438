#include "runtime/load.h"

#include "base/names.h"
#include "composites/composite.h"
#include "graph/variant.h"
#include "lower/classes.h"
#include "runtime/pipeline.h"
#include "runtime/verify.h"
#include "shader/parse.h"
#include "shader/reflect.h"

#include <string.h>

static bool needs_loop_guard(const umbra_gpu *gpu, const umbra_unit *unit, umbra_stage stage)
{
    uint32_t stores = stage == UMBRA_STAGE_VERTEX ? UMBRA_CAPABILITY_VERTEX_STORES
                                                  : UMBRA_CAPABILITY_FRAGMENT_STORES;
    return umbra_caps_loops(&umbra_gpu_get_traits(gpu)->costs) && !unit->is_built_in &&
           (umbra_unit_mentions(unit, "for") || umbra_unit_mentions(unit, "while")) &&
           (stage == UMBRA_STAGE_COMPUTE || umbra_gpu_check_capability(gpu, stores) == UMBRA_OK);
}

static bool mentions_any(const umbra_unit *unit, const char *const *names)
{
    while (*names && !umbra_unit_mentions(unit, *names))
        names++;
    return *names;
}

/* Records how the unit samples its textures. Returns whether it needs the code that emulates
 * filtering. */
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

static const umbra_kernel_class *class_of(const umbra_signature *signature)
{
    const umbra_kernel_class *own =
        signature->is_built_in ? umbra_find_composite(signature->info.name) : NULL;
    return own || signature->info.kind == UMBRA_KERNEL_COMPOSITE ? own : &umbra_function_class;
}

static umbra_program *new_program(umbra_program *generic)
{
    umbra_program *program = calloc(1, sizeof *program);
    if (program) {
        program->references = 1;
        program->release_pipeline = umbra_pipeline_release;
        program->generic = generic ? umbra_program_retain(generic) : NULL;
    }
    return program;
}

static umbra_status fill_in(umbra_context *context, umbra_unit *units, size_t count,
                            umbra_program *program)
{
    umbra_signature *signature = &program->signature;
    bool is_function = count == 1 && !umbra_unit_has_main(units);
    if (is_function)
        UMBRA_TRY(umbra_unit_blame(units, umbra_parse_function(units, signature)));
    else
        UMBRA_TRY(build_shaders(context, units, count, program));
    program->class = is_function ? class_of(signature) : &umbra_shader_class;
    if (!program->class)
        return UMBRA_UNSUPPORTED("%s is declared, but is not among the composites",
                                 signature->info.name);
    umbra_hash_add(&signature->identity, signature->group, sizeof signature->group);
    umbra_hash_add(&signature->identity, signature->tile, sizeof signature->tile);
    UMBRA_TRY(umbra_about(units[count - 1].files.items[0].path, umbra_program_finish(program)));
    return is_function && !units->is_built_in ? umbra_verify_function(context, signature, units)
                                              : UMBRA_OK;
}

/* The task that builds a built-in compute kernel. It resets the program first, because an earlier
 * attempt may have run out of memory. It also compiles the pipeline, which will be needed next. */
static umbra_status build_on_any_thread(umbra_task *task)
{
    umbra_program *program = UMBRA_OWNER(task, umbra_program, build);
    umbra_context *context = UMBRA_OWNER(task->workers, umbra_context, workers);
    umbra_pipeline *pipeline;
    umbra_arena_free(&program->signature.arena);
    umbra_text_free(program->shaders.spirv);
    program->signature = (umbra_signature){0};
    program->shaders = (umbra_shaders){0};
    program->instructions = program->option_count = 0;
    UMBRA_TRY(fill_in(context, program->unbuilt, 1, program));
    UMBRA_TRY(umbra_pipeline_of_program(context, program, UMBRA_RGBA8, false, &pipeline));
    umbra_task_run_unshared(&pipeline->task);
    return UMBRA_OK;
}

/* Moves the unit to the heap; NULL if memory has run out. */
static umbra_unit *take_unit(umbra_unit *unit)
{
    umbra_unit *taken = malloc(sizeof *taken);
    if (taken) {
        *taken = *unit;
        *unit = (umbra_unit){0};
    }
    return taken;
}

/* The caller frees the units, and releases `*out` even after a failure. */
static umbra_status build(umbra_context *context, umbra_unit *units, size_t count,
                          umbra_program *generic, umbra_program **out)
{
    umbra_program *program = *out = new_program(generic);
    if (!program)
        return UMBRA_NO_MEMORY();
    if (count == 1 && units->is_built_in && umbra_unit_has_main(units)) {
        program->build = (umbra_task){&context->workers, .run = build_on_any_thread};
        return (program->unbuilt = take_unit(units)) ? UMBRA_OK : UMBRA_NO_MEMORY();
    }
    if (!units[count - 1].is_built_in)
        context->workers.stalls++;
    return fill_in(context, units, count, program);
}

/* Returns `program` in `*out` if `status` is success, and otherwise releases it. */
static umbra_status keep_if(umbra_status status, umbra_program *program, umbra_program **out)
{
    if (status == UMBRA_OK)
        *out = program;
    else
        umbra_program_release(program);
    return status;
}

static umbra_status build_specialized(umbra_context *context, umbra_program *generic,
                                      const umbra_constants *constants, umbra_program **out)
{
    umbra_unit unit = {0};
    umbra_program *program = NULL;
    umbra_status status = umbra_unit_specialize(generic->unit, constants, &unit);
    if (status == UMBRA_OK)
        status = build(context, &unit, 1, generic, &program);
    umbra_unit_free(&unit);
    return keep_if(status, program, out);
}

/* Takes ownership of the unit. */
static umbra_status make_generic(umbra_unit *unit, umbra_program **out)
{
    umbra_program *program = *out = new_program(NULL);
    if (!program || !(program->unit = take_unit(unit)))
        return UMBRA_NO_MEMORY();
    umbra_hash_add(&program->signature.identity, program->unit->text.bytes,
                   program->unit->text.length);
    /* The same text from another file needs its own program, because errors name the file. */
    umbra_hash_add(&program->signature.identity, (void *)&program, sizeof(void *));
    return UMBRA_OK;
}

/* Builds a program from a unit, or a generic program if the unit has constants. `status` is the
 * result of loading the unit. The unit is always freed. */
static umbra_status create(umbra_context *context, umbra_status status, umbra_unit *unit,
                           umbra_program **out)
{
    umbra_program *program = NULL;
    unit->constants.row_threads = context ? context->library.traits.costs.row_threads : 1;
    if (status == UMBRA_OK)
        status = umbra_parse_constants(unit);
    if (status == UMBRA_OK)
        status = unit->constants.count ? make_generic(unit, &program)
                                       : build(context, unit, 1, NULL, &program);
    umbra_unit_free(unit);
    return keep_if(status, program, out);
}

static umbra_status load_built_in(const char *path, const char *prologue, umbra_unit *out)
{
    const umbra_embedded_file *file = umbra_embedded_find(path);
    if (!file)
        return UMBRA_FAIL(UMBRA_ERROR_FILE, "kernels/%s is not built in", path);
    return umbra_unit_load_built_in(file, prologue, out);
}

/* Loads the file that @overload names. An overload cannot have an overload of its own. */
static umbra_status add_overload(umbra_context *context, const char *own_path,
                                 umbra_program *program)
{
    const umbra_signature *signature = &program->signature;
    if (!signature->overload.path || !context)
        return UMBRA_OK;
    umbra_text path = {0};
    umbra_unit unit = {0};
    umbra_status status = umbra_path_beside(own_path, signature->overload.path, &path);
    if (status == UMBRA_OK)
        status = signature->is_built_in
                     ? load_built_in(path.bytes, "", &unit)
                     : umbra_unit_load(&(umbra_source){.file = path.bytes}, context->reader, &unit);
    umbra_text_free(&path);
    return create(context, status, &unit, &program->overload);
}

static umbra_status create_built_in(umbra_context *context, const char *path, const char *prologue,
                                    umbra_program **out)
{
    umbra_unit unit = {0};
    umbra_program *program;
    UMBRA_TRY(create(context, load_built_in(path, prologue, &unit), &unit, &program));
    program->signature.info.family = umbra_embedded_find(path)->folder;
    return keep_if(add_overload(context, path, program), program, out);
}

umbra_status umbra_program_find(umbra_context *context, const char *path, const char *prologue,
                                umbra_program **out)
{
    umbra_hash key = {0};
    umbra_hash_add(&key, path, strlen(path));
    if (prologue)
        umbra_hash_add(&key, prologue, strlen(prologue));
    if ((*out = umbra_cache_get(&context->programs, key)))
        return UMBRA_OK;
    UMBRA_TRY(create_built_in(context, path, prologue ? prologue : "", out));
    return umbra_cache_put(&context->programs, key, *out, 1);
}

umbra_status umbra_program_specialize(umbra_context *context, umbra_program *generic,
                                      const umbra_constants *constants, umbra_program **out)
{
    umbra_hash key = generic->signature.identity;
    umbra_hash_add(&key, constants->values, constants->count * sizeof *constants->values);
    if ((*out = umbra_cache_get(&context->programs, key)))
        return UMBRA_OK;
    UMBRA_TRY(build_specialized(context, generic, constants, out));
    return umbra_cache_put(&context->programs, key, *out, 1);
}

umbra_status umbra_program_of_class(umbra_context *context, const umbra_composite_options *declared,
                                    const umbra_kernel_class *class, umbra_program **out)
{
    umbra_hash key = {.low = (uintptr_t) class};
    if ((*out = umbra_cache_get(&context->programs, key)))
        return UMBRA_OK;
    UMBRA_TRY(umbra_program_declare(declared, class, out));
    return umbra_cache_put(&context->programs, key, *out, 1);
}

umbra_status umbra_program_built_in(umbra_context *context, const char *path, umbra_program **out)
{
    if (!context)
        return create_built_in(NULL, path, "", out);
    UMBRA_TRY(umbra_program_find(context, path, NULL, out));
    umbra_program_retain(*out);
    return UMBRA_OK;
}

/* A kernel with constants reports the signature that results from their default values. */
umbra_status umbra_program_from_source(umbra_context *context, const umbra_source *source,
                                       umbra_program **out)
{
    umbra_unit unit = {0};
    umbra_program *program;
    UMBRA_TRY(create(context, umbra_unit_load(source, context->reader, &unit), &unit, &program));
    if (program->unit) {
        umbra_program *generic = program;
        umbra_constants usual;
        umbra_status status = umbra_choose_constants(&(umbra_request){0}, generic, &usual);
        if (status == UMBRA_OK)
            status = build_specialized(context, generic, &usual, &program);
        umbra_program_release(generic);
        UMBRA_TRY(status);
    }
    const char *path = source->file ? source->file : source->name;
    return keep_if(add_overload(context, path ? path : "", program), program, out);
}

static umbra_status read_render_state(const umbra_render_options *options, umbra_render_state *out)
{
    static const char *const topologies[] = {"triangles",  "triangle_strip", "lines",
                                             "line_strip", "points",         NULL};
    static const char *const blends[] = {"none", "alpha", "add", NULL};
    int topology = 0, blend = 0;
    if (options->topology)
        UMBRA_TRY(umbra_names_choose(topologies, options->topology, "topology", &topology));
    if (options->blend)
        UMBRA_TRY(umbra_names_choose(blends, options->blend, "blend", &blend));
    *out = (umbra_render_state){(umbra_topology)topology, (umbra_blend)blend, options->depth};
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
    umbra_render_state state;
    UMBRA_TRY(read_render_state(options, &state));
    bool covers_target = !options->vertex.file && !options->vertex.text;
    umbra_unit units[2] = {0};
    umbra_program *program = NULL;
    umbra_status status = load_stages(context, options, covers_target, state.topology, units);
    for (int i = 0; status == UMBRA_OK && i < 2; i++) {
        status = umbra_parse_constants(&units[i]);
        if (status == UMBRA_OK && units[i].constants.count)
            status = UMBRA_FAIL(UMBRA_ERROR_COMPILE, "%s: a render kernel takes no @constant",
                                units[i].files.items[0].path);
    }
    if (status == UMBRA_OK)
        status = build(context, units, 2, NULL, &program);
    umbra_unit_free(&units[0]);
    umbra_unit_free(&units[1]);
    UMBRA_TRY(keep_if(status, program, out));
    (*out)->state = state;
    (*out)->covers_target = covers_target;
    const uint32_t words[] = {state.topology, state.blend, state.depth};
    umbra_hash_add(&(*out)->signature.identity, words, sizeof words);
    return UMBRA_OK;
}
