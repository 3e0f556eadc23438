#include "base/constants.h"

#include <string.h>

bool umbra_find_constant(const void *constants, const char *name, umbra_selector selector,
                         umbra_interval *out)
{
    const umbra_constants *all = constants;
    for (size_t i = 0; selector != UMBRA_SELECT_COUNT && i < all->count; i++) {
        if (strcmp(all->items[i].name, name) == 0) {
            *out = umbra_exactly(all->values[i][selector == UMBRA_SELECT_Y]);
            return true;
        }
    }
    *out = umbra_exactly(all->row_threads);
    return strcmp(name, "umbra_row_threads") == 0;
}

void umbra_print_constants(const umbra_constants *constants, umbra_text *out)
{
    for (size_t i = 0; i < constants->count; i++) {
        const char *name = constants->items[i].name;
        const int32_t *value = constants->values[i];
        umbra_constant_type type = constants->items[i].type;
        if (type == UMBRA_CONSTANT_FORMAT)
            umbra_text_print(out, "#define %s %s\n", name, umbra_format_names[value[0]]);
        else if (type == UMBRA_CONSTANT_MACRO)
            umbra_text_print(out, "#define %s %d\n", name, value[0]);
        else if (type == UMBRA_CONSTANT_BOOL)
            umbra_text_print(out, "const bool %s = %s;\n", name, value[0] ? "true" : "false");
        else if (type == UMBRA_CONSTANT_IVEC2)
            umbra_text_print(out, "const ivec2 %s = ivec2(%d, %d);\n", name, value[0], value[1]);
        else
            umbra_text_print(out, "const %s %s = %d;\n",
                             type == UMBRA_CONSTANT_INT ? "int" : "uint", name, value[0]);
    }
}
