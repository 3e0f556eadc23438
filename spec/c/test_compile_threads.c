/* What may happen while shaders compile on other threads. ./dev threads runs it under TSan. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <umbra/umbra.h>
#include <unistd.h>

#define OK(call) assert_int_equal((call), UMBRA_OK)

enum { SIDE = 8, CHAINS = 4, MOST_ENTRIES = 64 };

typedef struct work {
    umbra_context *gpu;
    umbra_command_buffer *cb;
    umbra_image *images[CHAINS];
} work;

static const char *program;

/* With no cache, every shader is compiled. */
static umbra_context *open_context(const umbra_cache_options *cache)
{
    umbra_context *gpu;
    OK(umbra_context_create(NULL, &gpu));
    OK(umbra_context_set_cache(gpu, cache ? cache : &UMBRA_STRUCT(umbra_cache_options, NULL)));
    OK(umbra_context_set_compile_threads(gpu, 3));
    return gpu;
}

static void encode_source(const work *self, const char *text, umbra_image *dst)
{
    umbra_kernel *kernel;
    umbra_output out;
    OK(umbra_kernel_create(self->gpu, &(umbra_source){.text = text, .bytes = strlen(text)},
                           &kernel));
    OK(umbra_kernel_encode(kernel, self->cb, UMBRA_ARGS(UMBRA_IMAGE("dst", dst)), &out));
    umbra_kernel_release(kernel);
}

/* Image `i` becomes the grey 10 * i, by a shader of its own, which is left compiling. */
static work start_compiling(umbra_context *gpu)
{
    work self = {.gpu = gpu};
    bool is_ready;
    OK(umbra_command_buffer_create(gpu, NULL, &self.cb));
    for (int i = 0; i < CHAINS; i++) {
        char text[80];
        snprintf(text, sizeof text, "float grey() { return %d.0 / 255.0; }", 10 * i);
        OK(umbra_image_create(gpu, SIDE, SIDE, UMBRA_R8, &self.images[i]));
        encode_source(&self, text, self.images[i]);
    }
    OK(umbra_command_buffer_ready(self.cb, &is_ready));
    return self;
}

static void expect_greys(const work *self)
{
    OK(umbra_command_buffer_commit(self->cb));
    for (int i = 0; i < CHAINS; i++) {
        uint8_t pixels[SIDE * SIDE];
        OK(umbra_image_read(self->images[i], pixels, sizeof pixels));
        assert_int_equal(pixels[sizeof pixels - 1], 10 * i);
    }
}

static void release(const work *self)
{
    umbra_command_buffer_release(self->cb);
    for (int i = 0; i < CHAINS; i++)
        umbra_image_release(self->images[i]);
    umbra_context_release(self->gpu);
}

static void expect_clean_exit(pid_t child)
{
    int status;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
}

static void a_context_closes(void **state)
{
    (void)state;
    work self = start_compiling(open_context(NULL));
    umbra_context_close(self.gpu);
    assert_int_equal(umbra_command_buffer_commit(self.cb), UMBRA_ERROR_STATE);
    release(&self);
}

static void the_threads_are_taken_away(void **state)
{
    (void)state;
    work self = start_compiling(open_context(NULL));
    OK(umbra_context_set_compile_threads(self.gpu, 0));
    expect_greys(&self);
    release(&self);
}

static void the_process_forks(void **state)
{
    (void)state;
    work self = start_compiling(open_context(NULL));
    pid_t child = fork();
    if (child == 0)
        _exit(umbra_command_buffer_commit(self.cb) == UMBRA_ERROR_STATE ? 0 : 1);
    expect_clean_exit(child);
    expect_greys(&self);
    release(&self);
}

static void the_process_exits(void **state)
{
    (void)state;
    pid_t child = fork();
    if (child == 0) {
        execl(program, program, "exit", (char *)NULL);
        _exit(1);
    }
    expect_clean_exit(child);
}

/* It is valid alone, where alpha is opacity, but not in a shader that also takes alpha as data. */
static void one_compile_fails(void **state)
{
    (void)state;
    static const char text[] =
        "vec4 fussy(vec4 src) { float a[umbra_alpha_is_data ? 2 : 1]; return src; }";
    work failing = start_compiling(open_context(NULL));
    umbra_image *image = failing.images[0];
    umbra_kernel *fussy;
    umbra_output out;
    OK(umbra_kernel_create(failing.gpu, &(umbra_source){.text = text, .bytes = strlen(text)},
                           &fussy));
    OK(umbra_kernel_encode(fussy, failing.cb,
                           UMBRA_ARGS(UMBRA_IMAGE("src", image), UMBRA_IMAGE("dst", image),
                                      UMBRA_TEXT("alpha", "data")),
                           &out));
    umbra_kernel_release(fussy);
    bool is_ready = false;
    umbra_status status = UMBRA_OK;
    while (status == UMBRA_OK && !is_ready)
        status = umbra_command_buffer_ready(failing.cb, &is_ready);
    assert_int_not_equal(status, UMBRA_OK);
    assert_non_null(strstr(umbra_last_error(), "fussy"));
    work sound = start_compiling(umbra_context_retain(failing.gpu));
    expect_greys(&sound);
    release(&sound);
    release(&failing);
}

typedef struct store {
    pthread_mutex_t lock;
    size_t count;
    struct {
        char name[33];
        void *bytes;
        size_t length;
    } entries[MOST_ENTRIES];
} store;

static void get_entry(const char *name, umbra_receiver receive, void *to, void *user)
{
    store *self = user;
    pthread_mutex_lock(&self->lock);
    for (size_t i = 0; i < self->count; i++)
        if (strcmp(self->entries[i].name, name) == 0)
            receive(self->entries[i].bytes, self->entries[i].length, to);
    pthread_mutex_unlock(&self->lock);
}

static void put_entry(const char *name, const void *bytes, size_t length, void *user)
{
    store *self = user;
    void *copy = malloc(length);
    pthread_mutex_lock(&self->lock);
    if (copy && self->count < MOST_ENTRIES) {
        snprintf(self->entries[self->count].name, sizeof self->entries->name, "%s", name);
        self->entries[self->count].bytes = memcpy(copy, bytes, length);
        self->entries[self->count++].length = length;
    } else {
        free(copy);
    }
    pthread_mutex_unlock(&self->lock);
}

static void a_hosts_cache_serves_a_context_with_no_files(void **state)
{
    (void)state;
    store cache = {.lock = PTHREAD_MUTEX_INITIALIZER};
    for (int run = 0; run < 2; run++) {
        umbra_context *gpu = open_context(
            &UMBRA_STRUCT(umbra_cache_options, .get = get_entry, .put = put_entry, .user = &cache));
        OK(umbra_context_set_files(gpu, NULL));
        work self = start_compiling(gpu);
        umbra_context_stats stats = {.struct_size = sizeof stats};
        expect_greys(&self);
        OK(umbra_context_get_stats(gpu, &stats));
        assert_true(run == 0 ? stats.compiles >= CHAINS : stats.compiles == 0);
        release(&self);
    }
    while (cache.count)
        free(cache.entries[--cache.count].bytes);
}

int main(int argc, char **argv)
{
    static work abandoned;
    program = argv[0];
    if (argc > 1) {
        abandoned = start_compiling(open_context(NULL));
        return abandoned.cb ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_context_closes),
        cmocka_unit_test(the_threads_are_taken_away),
        cmocka_unit_test(the_process_forks),
        cmocka_unit_test(the_process_exits),
        cmocka_unit_test(one_compile_fails),
        cmocka_unit_test(a_hosts_cache_serves_a_context_with_no_files)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
