#include "text/unicode.h"

enum { SPACES_A_TAB = 4, BYTE_ORDER_MARK = 0xfeff };

/* Decodes one character, and returns its length in bytes. Returns 0 for invalid UTF-8, which
 * includes overlong forms and surrogates. */
static size_t decode(const unsigned char *at, uint32_t *out)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    size_t length = *at < 0x80 ? 1 : *at < 0xc0 ? 0 : *at < 0xe0 ? 2 : *at < 0xf0 ? 3 : 4;
    *out = length == 1 ? *at : *at & (0xffu >> length);
    for (size_t i = 1; i < length; i++) {
        if ((at[i] & 0xc0) != 0x80)
            return 0;
        *out = *out << 6 | (at[i] & 0x3f);
    }
    bool is_surrogate = *out >= 0xd800 && *out <= 0xdfff;
    return *out < least[length] || *out > 0x10ffff || is_surrogate ? 0 : length;
}

static bool ends_line(uint32_t character)
{
    return (character >= '\n' && character <= '\r') || character == 0x85 || character == 0x2028 ||
           character == 0x2029;
}

static bool is_control(uint32_t character)
{
    return character < ' ' || (character >= 0x7f && character <= 0x9f);
}

umbra_status umbra_decode_utf8(const char *text, umbra_characters *out)
{
    const unsigned char *bytes = (const unsigned char *)text;
    for (size_t at = 0, length; bytes[at]; at += length) {
        uint32_t character;
        if (!(length = decode(bytes + at, &character)))
            return UMBRA_BAD_ARGUMENT("'text' is not UTF-8: byte %zu is 0x%02x", at + 1, bytes[at]);
        bool is_idle = is_control(character) && character != '\t' && !ends_line(character);
        if (is_idle || character == BYTE_ORDER_MARK || (character == '\r' && bytes[at + 1] == '\n'))
            continue;
        for (int i = 0; i < (character == '\t' ? SPACES_A_TAB : 1); i++)
            UMBRA_TRY(UMBRA_PUSH(*out, character == '\t'      ? ' '
                                       : ends_line(character) ? '\n'
                                                              : character));
    }
    return UMBRA_OK;
}

bool umbra_is_breaking_space(uint32_t character)
{
    const uint32_t figure_space = 0x2007, ideographic_space = 0x3000;
    return character == ' ' || character == ideographic_space ||
           (character >= 0x2000 && character <= 0x200b && character != figure_space);
}

/* Chinese and Japanese characters. These scripts have no spaces, so a line may break between any
 * two. */
static bool is_wide(uint32_t character)
{
    return (character >= 0x2e80 && character <= 0x9fff) ||
           (character >= 0xf900 && character <= 0xfaff) ||
           (character >= 0xff00 && character <= 0xff9f) ||
           (character >= 0x20000 && character <= 0x3ffff);
}

static bool is_one_of(uint32_t character, const uint_least32_t *characters)
{
    while (*characters && *characters != character)
        characters++;
    return *characters;
}

bool umbra_may_break_between(uint32_t before, uint32_t after)
{
    if (umbra_is_breaking_space(after) || umbra_is_breaking_space(before))
        return !umbra_is_breaking_space(after);
    if (is_one_of(after, U",.:;!?)]}-、。，．：；！？）］｝〉》」』】〕ー々") ||
        is_one_of(before, U"([{（［｛〈《「『【〔"))
        return false;
    bool is_digit = after >= '0' && after <= '9';
    return is_wide(before) || is_wide(after) || (is_one_of(before, U"-‐–—") && !is_digit);
}
