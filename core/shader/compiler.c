#include "shader/compiler.h"

#include "base/os.h"

#include <shaderc/shaderc.h>
#include <string.h>

typedef enum product { PLAIN_SPIRV, OPTIMIZED_SPIRV, PREPROCESSED_TEXT } product;

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Writes the user's path for the file that a line of the report starts with, and returns the rest
 * of the line. */
static const char *translate_place(const char *line, const char *colon, const umbra_unit *unit,
                                   umbra_text *out)
{
    bool is_generated = starts_with(line, "generated:") || starts_with(line, "fused:");
    size_t file = *line == '@' ? strtoul(line + 1, NULL, 10) : is_generated ? 0 : SIZE_MAX;
    if (file >= unit->files.count)
        return line;
    umbra_text_print(out, "%s", unit->files.items[file].path);
    /* A line number in generated code would mislead, so it is dropped. */
    return is_generated ? colon + strspn(colon, ":0123456789") - 1 : colon;
}

/* Puts the real paths back into shaderc's report, and removes the prefixes of fused kernels'
 * names. */
static void translate_report(const char *report, const umbra_unit *unit, umbra_text *out)
{
    static const char prefix[] = "umbra0_";
    for (const char *line = report, *end; *line; line = end + (*end == '\n')) {
        end = line + strcspn(line, "\n");
        const char *colon = memchr(line, ':', (size_t)(end - line));
        const char *noise = strstr(line, "compilation terminated");
        if (!colon || (noise && noise < end))
            continue;
        umbra_text_print(out, "%s", out->length ? "\n" : "");
        for (line = unit ? translate_place(line, colon, unit, out) : line; line < end;) {
            if (starts_with(line, prefix))
                line += strlen(prefix);
            else
                umbra_text_add(out, line++, 1);
        }
    }
}

static umbra_status take_result(shaderc_compilation_result_t result, const umbra_unit *unit,
                                umbra_text *spirv)
{
    if (!result)
        return UMBRA_NO_MEMORY();
    if (shaderc_result_get_compilation_status(result) == shaderc_compilation_status_success) {
        umbra_text_add(spirv, shaderc_result_get_bytes(result), shaderc_result_get_length(result));
        return umbra_text_status(spirv);
    }
    umbra_text report = {0};
    translate_report(shaderc_result_get_error_message(result), unit, &report);
    umbra_set_error("%s", report.length ? report.bytes : shaderc_result_get_error_message(result));
    umbra_text_free(&report);
    return unit ? umbra_unit_blame(unit, UMBRA_ERROR_COMPILE) : UMBRA_ERROR_COMPILE;
}

static umbra_status run_shaderc(umbra_compiler *compiler, const umbra_text *glsl, umbra_stage stage,
                                product wanted, const umbra_unit *unit, umbra_text *spirv)
{
    static const shaderc_shader_kind kinds[] = {shaderc_compute_shader, shaderc_vertex_shader,
                                                shaderc_fragment_shader};
    static umbra_mutex starting = UMBRA_UNLOCKED;
    umbra_mutex_lock(&starting);
    if (!compiler->shaderc)
        compiler->shaderc = shaderc_compiler_initialize();
    bool has_started = compiler->shaderc;
    umbra_mutex_unlock(&starting);
    shaderc_compile_options_t options = has_started ? shaderc_compile_options_initialize() : NULL;
    if (!options)
        return UMBRA_NO_MEMORY();
    if (wanted == OPTIMIZED_SPIRV)
        shaderc_compile_options_set_optimization_level(options, shaderc_optimization_level_size);
    shaderc_compile_options_set_target_env(options, shaderc_target_env_vulkan,
                                           shaderc_env_version_vulkan_1_2);
    shaderc_compile_options_set_suppress_warnings(options);
    shaderc_compile_options_set_auto_bind_uniforms(options, true);
    shaderc_compile_options_set_auto_map_locations(options, true);
    shaderc_compilation_result_t result = (wanted == PREPROCESSED_TEXT
                                               ? shaderc_compile_into_preprocessed_text
                                               : shaderc_compile_into_spv)(
        compiler->shaderc, glsl->bytes, glsl->length, kinds[stage], "generated", "main", options);
    compiler->compiles += wanted != PREPROCESSED_TEXT;
    umbra_status status = take_result(result, unit, spirv);
    shaderc_result_release(result);
    shaderc_compile_options_release(options);
    return status;
}

static umbra_status compile(umbra_compiler *compiler, const umbra_text *glsl, umbra_stage stage,
                            product wanted, const umbra_unit *unit, umbra_text *spirv)
{
    UMBRA_TRY(umbra_text_status(glsl));
    umbra_hash key = {.low = stage, .high = wanted};
    umbra_hash_add(&key, glsl->bytes, glsl->length);
    if (umbra_shader_cache_get(umbra_cache_of(compiler), key, spirv))
        return UMBRA_OK;
    UMBRA_TRY(run_shaderc(compiler, glsl, stage, wanted, unit, spirv));
    umbra_shader_cache_put(umbra_cache_of(compiler), key, spirv);
    return UMBRA_OK;
}

umbra_status umbra_compile(umbra_compiler *compiler, const umbra_text *glsl, umbra_stage stage,
                           const umbra_unit *unit, umbra_text *spirv)
{
    return compile(compiler, glsl, stage, PLAIN_SPIRV, unit, spirv);
}

umbra_status umbra_compile_fused(umbra_compiler *compiler, const umbra_text *glsl, bool optimizes,
                                 umbra_text *spirv)
{
    return compile(compiler, glsl, UMBRA_STAGE_COMPUTE, optimizes ? OPTIMIZED_SPIRV : PLAIN_SPIRV,
                   NULL, spirv);
}

umbra_status umbra_preprocess(umbra_compiler *compiler, const umbra_text *glsl, umbra_text *out)
{
    return compile(compiler, glsl, UMBRA_STAGE_FRAGMENT, PREPROCESSED_TEXT, NULL, out);
}

/* Reflection renumbers the bindings, so this one only has to differ from the user's. */
static void add_loop_guard(umbra_text *glsl)
{
    umbra_text_print(glsl, "#undef main\n#define UMBRA_GUARD_BINDING 4095\n");
    umbra_embedded_add(glsl, umbra_embedded_find(UMBRA_LOOP_GUARD));
    umbra_text_print(glsl, "void main() { umbra_main(); umbra_check_loops(); }\n");
}

umbra_status umbra_compile_unit(umbra_compiler *compiler, const umbra_unit *unit, umbra_stage stage,
                                umbra_additions added, umbra_text *spirv)
{
    umbra_text glsl = {0};
    umbra_text_print(&glsl, "#version 460\n");
    if (added.guards_loops)
        umbra_text_print(&glsl,
                         "void umbra_check_loops();\n#define main umbra_main\n"
                         "#define discard do { umbra_check_loops(); discard; } while (false)\n");
    if (added.filters_by_hand) {
        umbra_text_print(&glsl, "%s",
                         stage == UMBRA_STAGE_FRAGMENT ? "#define UMBRA_IS_FRAGMENT\n" : "");
        umbra_embedded_add(&glsl, umbra_embedded_find("parts/filter_by_hand.glsl"));
    }
    for (size_t i = 0; i < unit->helpers.count; i++)
        umbra_embedded_add(&glsl, unit->helpers.items[i]);
    umbra_text_add(&glsl, unit->text.bytes, unit->text.length);
    if (added.guards_loops)
        add_loop_guard(&glsl);
    umbra_status status = umbra_compile(compiler, &glsl, stage, unit, spirv);
    umbra_text_free(&glsl);
    return status;
}

void umbra_compiler_free(umbra_compiler *compiler)
{
    if (compiler->shaderc)
        shaderc_compiler_release(compiler->shaderc);
    compiler->shaderc = NULL;
    umbra_text_free(&compiler->cache.folder);
}
