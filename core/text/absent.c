/* Replaces the rest of this folder in a build without UMBRA_WITH_TEXT. */
#include "text/fonts.h"

static umbra_status refuse(void)
{
    return UMBRA_UNSUPPORTED("this umbra was built without text: install " UMBRA_TEXT_PACKAGES
                             " (Debian: libfreetype-dev libharfbuzz-dev libfontconfig-dev "
                             "libfribidi-dev), and build it with -DUMBRA_WITH_TEXT=ON");
}

umbra_status umbra_fonts_lay_out(umbra_fonts *fonts, const char *text,
                                 const umbra_text_style *style, const umbra_typeset **out)
{
    (void)fonts, (void)text, (void)style, (void)out;
    return refuse();
}

umbra_status umbra_fonts_add(umbra_fonts *fonts, const char *name, const void *bytes, size_t length)
{
    (void)fonts, (void)name, (void)bytes, (void)length;
    return refuse();
}

umbra_status umbra_fonts_open_bytes(umbra_fonts *fonts, const char *path, const void *bytes,
                                    size_t length)
{
    return umbra_fonts_add(fonts, path, bytes, length);
}

void umbra_fonts_free(umbra_fonts *fonts)
{
    (void)fonts;
}
