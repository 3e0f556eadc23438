/* The memory layout of the members of uniform and push constant blocks. */
#include "shader/reflection.h"

#include <string.h>

static umbra_status reflect_struct(spvc_compiler compiler, spvc_type_id id, umbra_arena *arena,
                                   umbra_layout *out)
{
    unsigned count = spvc_type_get_num_member_types(spvc_compiler_get_type_handle(compiler, id));
    umbra_layout *members = umbra_arena_take(arena, count * sizeof *members);
    if (!members)
        return UMBRA_NO_MEMORY();
    out->members = members;
    out->member_count = count;
    for (unsigned i = 0; i < count; i++)
        UMBRA_TRY(umbra_reflect_member(compiler, id, i, arena, &members[i]));
    return UMBRA_OK;
}

static umbra_status reflect_numbers(spvc_compiler compiler, spvc_type_id holder, unsigned index,
                                    spvc_type type, umbra_layout *out)
{
    switch (spvc_type_get_basetype(type)) {
    case SPVC_BASETYPE_FP32: out->scalar = UMBRA_FLOAT; break;
    case SPVC_BASETYPE_FP64: out->scalar = UMBRA_DOUBLE; break;
    case SPVC_BASETYPE_INT32: out->scalar = UMBRA_INT; break;
    case SPVC_BASETYPE_UINT32: out->scalar = UMBRA_UINT; break;
    default:
        return UMBRA_UNSUPPORTED("uniform '%s' must be made of float, double, int, uint or bool",
                                 spvc_compiler_get_member_name(compiler, holder, index));
    }
    uint32_t scalar_bytes = spvc_type_get_bit_width(type) / 8;
    unsigned matrix_stride = 0;
    if (spvc_type_get_columns(type) > 1)
        spvc_compiler_type_struct_member_matrix_stride(
            compiler, spvc_compiler_get_type_handle(compiler, holder), index, &matrix_stride);
    bool by_rows =
        spvc_compiler_has_member_decoration(compiler, holder, index, SpvDecorationRowMajor);
    out->rows = spvc_type_get_vector_size(type);
    out->columns = spvc_type_get_columns(type);
    out->row_stride = by_rows && matrix_stride ? matrix_stride : scalar_bytes;
    out->column_stride = by_rows ? scalar_bytes : matrix_stride;
    return UMBRA_OK;
}

uint32_t umbra_array_length(spvc_compiler compiler, spvc_type type, unsigned dimension)
{
    SpvId length = spvc_type_get_array_dimension(type, dimension);
    if (spvc_type_array_dimension_is_literal(type, dimension))
        return length;
    spvc_constant constant = spvc_compiler_get_constant_handle(compiler, length);
    return constant ? spvc_constant_get_scalar_u32(constant, 0, 0) : 0;
}

umbra_status umbra_reflect_member(spvc_compiler compiler, spvc_type_id holder, unsigned index,
                                  umbra_arena *arena, umbra_layout *out)
{
    spvc_type holder_type = spvc_compiler_get_type_handle(compiler, holder);
    spvc_type type =
        spvc_compiler_get_type_handle(compiler, spvc_type_get_member_type(holder_type, index));
    const char *name = spvc_compiler_get_member_name(compiler, holder, index);
    *out = (umbra_layout){.name = umbra_arena_copy(arena, name, strlen(name)),
                          .offset = spvc_compiler_get_member_decoration(compiler, holder, index,
                                                                        SpvDecorationOffset)};
    if (!out->name)
        return UMBRA_NO_MEMORY();

    /* The outermost dimension is numbered last, and the inner ones divide its stride evenly. */
    unsigned dimensions = spvc_type_get_num_array_dimensions(type), stride = 0;
    if (dimensions)
        spvc_compiler_type_struct_member_array_stride(compiler, holder_type, index, &stride);
    for (const umbra_layout *outermost = out; dimensions--;) {
        umbra_layout *element = umbra_arena_take(arena, sizeof *element);
        if (!element)
            return UMBRA_NO_MEMORY();
        out->element = element;
        out->length = umbra_array_length(compiler, type, dimensions);
        if (!out->length)
            return UMBRA_UNSUPPORTED("the length of uniform '%s' must be a plain constant", name);
        stride /= out == outermost ? 1 : out->length;
        out->stride = stride;
        out = element;
    }
    if (spvc_type_get_basetype(type) == SPVC_BASETYPE_STRUCT)
        return reflect_struct(compiler, spvc_type_get_base_type_id(type), arena, out);
    return reflect_numbers(compiler, holder, index, type, out);
}

const char *umbra_layout_type_name(const umbra_layout *layout, umbra_arena *arena)
{
    static const char *const scalars[] = {"float", "int", "uint", "bool", "double"};
    static const char *const initials[] = {"", "i", "u", "b", "d"};
    const umbra_layout *leaf = layout;
    while (leaf->element)
        leaf = leaf->element;
    umbra_text name = {0};
    if (leaf->members)
        umbra_text_print(&name, "struct");
    else if (leaf->rows == 1)
        umbra_text_print(&name, "%s", scalars[leaf->scalar]);
    else if (leaf->columns == 1)
        umbra_text_print(&name, "%svec%u", initials[leaf->scalar], leaf->rows);
    else
        umbra_text_print(&name, "%smat%u", initials[leaf->scalar], leaf->columns);
    if (leaf->columns > 1 && leaf->columns != leaf->rows)
        umbra_text_print(&name, "x%u", leaf->rows);
    for (; layout->element; layout = layout->element)
        umbra_text_print(&name, "[%u]", layout->length);
    const char *kept = name.failed ? NULL : umbra_arena_copy(arena, name.bytes, name.length);
    umbra_text_free(&name);
    return kept;
}
