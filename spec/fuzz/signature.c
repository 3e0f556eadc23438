/* Any text gives a signature that holds together, or an error with a message. */
#include "input.h"
#include "shader/parse.h"

static void check_signature(const umbra_signature *signature)
{
    const umbra_kernel_info *info = &signature->info;
    EXPECT(*info->name && info->doc && info->example && info->param_count <= UMBRA_MAX_PARAMS);
    EXPECT(strstr(signature->code, signature->function));
    for (size_t i = 0; i < info->param_count; i++) {
        const umbra_param *param = info->params[i];
        EXPECT(*param->name && *param->type && param->doc);
        EXPECT(param->min <= param->max);
        EXPECT(param->required == (param->default_value.type == UMBRA_ARG_NONE));
        EXPECT(!param->choices == (signature->params[i].kind != UMBRA_PARAMETER_CHOICE));
        for (size_t earlier = 0; earlier < i; earlier++)
            EXPECT(strcmp(info->params[earlier]->name, param->name) != 0);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    umbra_unit unit = {0};
    umbra_signature signature = {0};
    umbra_set_error("%s", "");
    umbra_status status = load_input(data, size, &unit);
    if (status == UMBRA_OK) {
        umbra_unit_has_main(&unit);
        status = umbra_unit_blame(&unit, umbra_parse_function(&unit, &signature));
    }
    if (status == UMBRA_OK)
        check_signature(&signature);
    else
        EXPECT(*umbra_last_error() && status != UMBRA_ERROR_MEMORY);
    umbra_arena_free(&signature.arena);
    umbra_unit_free(&unit);
    return 0;
}
