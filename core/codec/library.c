#include "codec/library.h"

#include <string.h>

static umbra_status find_symbols(const umbra_library *library)
{
    for (const umbra_symbol *symbol = library->symbols; symbol->name; symbol++) {
        void *function = umbra_find_symbol(symbol->file, symbol->name);
        if (!function)
            return UMBRA_UNSUPPORTED("%s is missing or too old: install it (Debian: %s)",
                                     symbol->file, library->packages);
        memcpy(symbol->pointer, (const void *)&function, sizeof function);
    }
    return library->start ? library->start() : UMBRA_OK;
}

umbra_status umbra_library_load(umbra_library *library)
{
    static umbra_mutex mutex = UMBRA_UNLOCKED;
    umbra_mutex_lock(&mutex);
    umbra_status status = library->is_loaded ? UMBRA_OK : find_symbols(library);
    library->is_loaded = status == UMBRA_OK;
    umbra_mutex_unlock(&mutex);
    return status;
}

umbra_status umbra_library_left_out(const char *name, const char *packages)
{
    return UMBRA_UNSUPPORTED("umbra was built without %s: install it (Debian: %s) and build again",
                             name, packages);
}
