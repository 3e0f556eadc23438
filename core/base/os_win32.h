/* Helpers that the Windows implementation of os.h shares. */
#ifndef UMBRA_BASE_OS_WIN32_H
#define UMBRA_BASE_OS_WIN32_H

#include "base/os.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

/* These convert UTF-8 to a wide string, which the caller frees. On failure they return NULL, with
 * the cause in GetLastError(). A path becomes absolute, in the extended form that may be longer
 * than MAX_PATH. */
wchar_t *umbra_widen(const char *text);
wchar_t *umbra_widen_path(const char *path);

void umbra_text_add_wide(umbra_text *text, const wchar_t *wide);

#endif
