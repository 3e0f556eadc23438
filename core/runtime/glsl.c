/* Tokenising and preprocessing of GLSL text, for the importers of other shader dialects. */
#include "runtime/context.h"
#include "shader/token.h"
#include "umbra/text.h"

umbra_status umbra_glsl_tokenize(const char *text,
                                 void (*visit)(size_t offset, size_t length, void *user),
                                 void *user)
{
    UMBRA_REQUIRE(text);
    UMBRA_REQUIRE(visit);
    umbra_tokens tokens = {0};
    umbra_status status = umbra_tokenize(text, &tokens);
    for (size_t i = 0; status == UMBRA_OK && i + 1 < tokens.count; i++)
        if (tokens.items[i].kind != UMBRA_TOKEN_DOC)
            visit((size_t)(tokens.items[i].text - text), tokens.items[i].length, user);
    free(tokens.items);
    return status;
}

umbra_status umbra_glsl_preprocess(umbra_context *context, const char *text, umbra_receiver receive,
                                   void *to)
{
    UMBRA_TRY(umbra_check_open(context));
    UMBRA_REQUIRE(text);
    UMBRA_REQUIRE(receive);
    umbra_text glsl = {0}, plain = {0};
    umbra_text_print(&glsl, "%s", text);
    umbra_status status = umbra_preprocess(&context->compiler, &glsl, &plain);
    if (status == UMBRA_OK)
        receive(umbra_text_string(&plain), plain.length, to);
    umbra_text_free(&plain);
    umbra_text_free(&glsl);
    return status;
}
