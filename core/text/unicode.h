/* Reading UTF-8, and where its lines may end. */
#ifndef UMBRA_TEXT_UNICODE_H
#define UMBRA_TEXT_UNICODE_H

#include "base/array.h"

typedef UMBRA_ARRAY(uint32_t) umbra_characters;

/* A place where a word may break. It shows as a hyphen only if a line ends there. */
enum { UMBRA_SOFT_HYPHEN = 0xad };

/* Every kind of line end becomes a newline, and a tab becomes four spaces. Other control characters
 * and byte order marks are left out. */
umbra_status umbra_decode_utf8(const char *text, umbra_characters *out);

/* Whether a line may end after it. It then takes no room. */
bool umbra_is_breaking_space(uint32_t character);

bool umbra_may_break_between(uint32_t before, uint32_t after);

#endif
