#include "base/signature.h"

#include <string.h>

void umbra_print_code(const umbra_signature *kernel, const char *prefix, umbra_text *out)
{
    const char *rest = kernel->code;
    for (const char *mark; (mark = strchr(rest, UMBRA_NAME_MARK)); rest = mark + 1) {
        umbra_text_add(out, rest, (size_t)(mark - rest));
        umbra_text_print(out, "%s", prefix);
    }
    umbra_text_print(out, "%s", rest);
}

void umbra_print_default(const umbra_parameter *param, umbra_text *out)
{
    const umbra_layout *layout = &param->layout;
    umbra_text_print(out, "%s(", param->info.type);
    for (uint32_t i = 0; i < layout->columns * layout->rows; i++) {
        union {
            uint32_t word;
            float real;
        } value = {param->default_words[i / layout->rows * 4 + i % layout->rows]};
        umbra_text_print(out, "%s", i ? ", " : "");
        if (layout->scalar == UMBRA_FLOAT)
            umbra_text_add_float(out, value.real);
        else
            umbra_text_print(out, "%uu", value.word);
    }
    umbra_text_print(out, ")");
}
