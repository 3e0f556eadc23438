/* Kernel objects, and the library of built-in ones. */
#include "runtime/kernel.h"

#include "base/names.h"
#include "base/versioned.h"
#include "runtime/load.h"

#include <stdio.h>
#include <string.h>

/* Where a user's kernel came from, kept for reloading. */
typedef struct origin {
    umbra_render_options options; /* a kernel with one source keeps it in `fragment` */
    bool is_render;
    umbra_arena strings;
} origin;

struct umbra_kernel {
    umbra_program_slot slot;
    origin origin;
    bool is_fixed; /* it has no source to read again */
};

/* The signature outlives the device, so a kernel of a closed context can still be described. */
static void close_kernel(umbra_object *object)
{
    umbra_program *program = ((umbra_kernel *)object)->slot.program;
    if (!program || !object->references)
        return;
    umbra_program_drop_pipelines(program);
    if (program->overload)
        umbra_program_drop_pipelines(program->overload);
}

static void free_kernel(umbra_object *object)
{
    umbra_kernel *kernel = (umbra_kernel *)object;
    umbra_program_release(kernel->slot.program);
    umbra_arena_free(&kernel->origin.strings);
}

static const umbra_object_class kernel_class = {close_kernel, free_kernel};

/* Skips the include files in kernels/lib and the helper kernels in the `parts` folders, which are
 * private. */
static const umbra_embedded_file *next_public(const umbra_embedded_file *file)
{
    while (file->name && (strcmp(file->folder, "lib") == 0 || strstr(file->folder, "parts")))
        file++;
    return file;
}

const char *umbra_library_name(size_t index)
{
    const umbra_embedded_file *file = next_public(umbra_kernel_files);
    for (; file->name && index; index--)
        file = next_public(file + 1);
    return file->name;
}

static umbra_status refuse_name(const char *name)
{
    size_t best = SIZE_MAX;
    for (size_t i = 0; umbra_library_name(i); i++)
        best = UMBRA_MIN(best, umbra_edit_distance(name, umbra_library_name(i)));
    bool is_near = best <= UMBRA_MAX(strlen(name) / 3, 1);
    umbra_text others = {0};
    for (size_t i = 0; umbra_library_name(i); i++)
        if (!is_near || umbra_edit_distance(name, umbra_library_name(i)) == best)
            umbra_text_print(&others, "%s%s", others.length ? ", " : "", umbra_library_name(i));
    umbra_set_error(is_near ? "unknown kernel '%s' (did you mean %s?)"
                            : "unknown kernel '%s' (there are %s)",
                    name, umbra_text_string(&others));
    umbra_text_free(&others);
    return UMBRA_ERROR_ARGUMENT;
}

static umbra_status keep_if(umbra_status status, umbra_kernel *kernel, umbra_kernel **out)
{
    if (status == UMBRA_OK)
        *out = kernel;
    else
        umbra_object_release(kernel);
    return status;
}

umbra_status umbra_kernel_open(umbra_context *context, const char *name, umbra_kernel **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_REQUIRE(name);
    if (context)
        UMBRA_TRY(umbra_check_open(context));
    const umbra_embedded_file *file = next_public(umbra_kernel_files);
    while (file->name && strcmp(file->name, name) != 0)
        file = next_public(file + 1);
    if (!file->name)
        return refuse_name(name);
    char path[128];
    umbra_program *program;
    snprintf(path, sizeof path, "%s/%s.glsl", file->folder, file->name);
    UMBRA_TRY(umbra_program_built_in(context, path, &program));
    return umbra_kernel_adopt(context, program, out);
}

umbra_status umbra_kernel_adopt(umbra_context *context, umbra_program *program, umbra_kernel **out)
{
    *out = umbra_object_create(context, sizeof **out, &kernel_class);
    if (!*out) {
        umbra_program_release(program);
        return UMBRA_NO_MEMORY();
    }
    (*out)->slot.program = program;
    (*out)->is_fixed = true;
    return UMBRA_OK;
}

static bool own_string(umbra_arena *arena, const char **text, size_t length)
{
    return !*text || (*text = umbra_arena_copy(arena, *text, length ? length : strlen(*text)));
}

static bool own_source(umbra_arena *arena, umbra_source *source)
{
    return own_string(arena, &source->file, 0) && own_string(arena, &source->name, 0) &&
           own_string(arena, &source->text, source->bytes);
}

/* After a failure, the kernel keeps its old program. */
static umbra_status load(umbra_kernel *kernel, origin from)
{
    umbra_context *context = kernel->slot.object.context;
    umbra_render_options *options = &from.options;
    umbra_program *program;
    UMBRA_TRY(from.is_render ? umbra_program_for_render(context, options, &program)
                             : umbra_program_from_source(context, &options->fragment, &program));
    from.strings = (umbra_arena){0};
    if (!own_source(&from.strings, &options->vertex) ||
        !own_source(&from.strings, &options->fragment) ||
        !own_string(&from.strings, &options->topology, 0) ||
        !own_string(&from.strings, &options->blend, 0)) {
        umbra_program_release(program);
        umbra_arena_free(&from.strings);
        return UMBRA_NO_MEMORY();
    }
    free_kernel(&kernel->slot.object);
    kernel->slot.program = program;
    kernel->slot.reloads++;
    kernel->origin = from;
    return UMBRA_OK;
}

static umbra_status create(umbra_context *context, origin from, umbra_kernel **out)
{
    UMBRA_REQUIRE(out);
    *out = NULL;
    UMBRA_TRY(umbra_check_open(context));
    umbra_kernel *kernel = umbra_object_create(context, sizeof *kernel, &kernel_class);
    return kernel ? keep_if(load(kernel, from), kernel, out) : UMBRA_NO_MEMORY();
}

umbra_status umbra_kernel_create(umbra_context *context, const umbra_source *source,
                                 umbra_kernel **out)
{
    UMBRA_REQUIRE(source);
    return create(context, (origin){.options.fragment = *source}, out);
}

umbra_status umbra_kernel_create_render(umbra_context *context, const umbra_render_options *options,
                                        umbra_kernel **out)
{
    origin from = {.is_render = true};
    UMBRA_TRY(umbra_struct_read(&from.options, sizeof from.options, options));
    if (!from.options.fragment.file && !from.options.fragment.text)
        return UMBRA_BAD_ARGUMENT("a render kernel needs a 'fragment' shader");
    return create(context, from, out);
}

umbra_status umbra_kernel_reload(umbra_kernel *kernel, const umbra_source *source)
{
    UMBRA_REQUIRE(kernel);
    if (kernel->is_fixed)
        return UMBRA_BAD_ARGUMENT(
            "%s is %s, and cannot be reloaded", kernel->slot.program->signature.info.name,
            kernel->slot.program->class->is_users ? "a composite" : "built in");
    UMBRA_TRY(umbra_check_open(kernel->slot.object.context));
    origin from = kernel->origin;
    if (source)
        from.options.fragment = *source;
    return load(kernel, from);
}

umbra_kernel *umbra_kernel_retain(umbra_kernel *kernel)
{
    return umbra_object_retain(kernel);
}

void umbra_kernel_release(umbra_kernel *kernel)
{
    umbra_object_release(kernel);
}

const umbra_kernel_info *umbra_kernel_get_info(const umbra_kernel *kernel)
{
    return kernel ? &kernel->slot.program->signature.info : NULL;
}
