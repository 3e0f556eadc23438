#include "codec/jxl.h"

#ifdef UMBRA_WITH_JXL

#include "base/array.h"

#include <stdatomic.h>

/* Before version 1, each minor version has its own ABI. */
#define QUOTE(number) #number
#define QUOTE_VALUE(macro) QUOTE(macro)
#if JPEGXL_MAJOR_VERSION >= 1
#define ABI QUOTE_VALUE(JPEGXL_MAJOR_VERSION)
#else
#define ABI "0." QUOTE_VALUE(JPEGXL_MINOR_VERSION)
#endif

struct umbra_libjxl umbra_libjxl;

typedef struct tasks {
    JxlParallelRunFunction work;
    void *opaque;
    atomic_uint next;
    uint32_t end;
} tasks;

static void take_tasks(uint32_t thread, void *user)
{
    tasks *all = user;
    for (uint32_t task; (task = atomic_fetch_add(&all->next, 1)) < all->end;)
        all->work(all->opaque, task, thread);
}

JxlParallelRetCode umbra_jxl_run(void *threads, void *opaque, JxlParallelRunInit init,
                                 JxlParallelRunFunction work, uint32_t first, uint32_t end)
{
    uint32_t count = UMBRA_MAX(1, UMBRA_MIN(*(const uint32_t *)threads, end - first));
    JxlParallelRetCode failure = init(opaque, count);
    if (!failure)
        umbra_run_in_parallel(count, take_tasks, &(tasks){work, opaque, first, end});
    return failure;
}

#define IN_JXL(name) {UMBRA_PLAIN_LIBRARY("jxl", ABI), #name, (void *)&umbra_libjxl.name},

static umbra_status load_library(void)
{
    static const umbra_symbol symbols[] = {UMBRA_JXL_FUNCTIONS(IN_JXL){0}};
    static umbra_library library = {.packages = "libjxl" ABI, .symbols = symbols};
    return umbra_library_load(&library);
}

#else

static umbra_status load_library(void)
{
    return umbra_library_left_out("libjxl", "libjxl-dev");
}

#endif

const umbra_codec umbra_jxl = {.name = "JPEG XL",
                               .extensions = UMBRA_LIST("jxl"),
                               .signatures = UMBRA_LIST("ff0a", "0000000c4a584c20"),
                               .load_library = load_library,
#ifdef UMBRA_WITH_JXL
                               .open = umbra_jxl_open,
                               .read = umbra_jxl_read,
                               .close = umbra_jxl_close,
                               .write = umbra_jxl_write,
#endif
                               .depths = {8, 16},
                               .has_alpha = true,
                               .has_metadata = true,
                               .has_profile = true,
                               .holds_hdr = true,
                               .options = {[UMBRA_JXL_QUALITY] = {"quality", 90, 1, 100},
                                           [UMBRA_JXL_EFFORT] = {"effort", 7, 1, 9},
                                           [UMBRA_JXL_LOSSLESS] = {"lossless"}}};
