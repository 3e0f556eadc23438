/* Decoding UTF-8, and finding where lines may break. */
#ifndef UMBRA_TEXT_UNICODE_H
#define UMBRA_TEXT_UNICODE_H

#include "base/array.h"

typedef UMBRA_ARRAY(uint32_t) umbra_characters;

/* Marks a place where a word may break. It is drawn as a hyphen only if a line ends there. */
enum { UMBRA_SOFT_HYPHEN = 0xad };

/* Every kind of line end becomes a newline, and a tab becomes four spaces. Other control characters
 * and byte order marks are left out. */
umbra_status umbra_decode_utf8(const char *text, umbra_characters *out);

/* Returns whether the character is a space that a line may end after. At the end of a line it takes
 * no room. */
bool umbra_is_breaking_space(uint32_t character);

bool umbra_may_break_between(uint32_t before, uint32_t after);

#endif
