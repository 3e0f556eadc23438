#include "base/embedded.h"

#include <stdio.h>
#include <string.h>

const umbra_embedded_file *umbra_embedded_find(const char *path)
{
    for (const umbra_embedded_file *file = umbra_kernel_files; file->name; file++) {
        char its_path[128];
        snprintf(its_path, sizeof its_path, "%s/%s.glsl", file->folder, file->name);
        if (strcmp(its_path, path) == 0)
            return file;
    }
    return NULL;
}

void umbra_embedded_add(umbra_text *glsl, const umbra_embedded_file *file)
{
    umbra_text_print(glsl, "#line 1 \"<%s.glsl>\"\n", file->name);
    const char *rest = file->text;
    for (const char *include; (include = strstr(rest, "\n#include")); rest = include + 1) {
        umbra_text_add(glsl, rest, (size_t)(include + 1 - rest));
        umbra_text_print(glsl, "// ");
    }
    umbra_text_print(glsl, "%s\n", rest);
}
