/* The system layer, on whichever system this is. It works in the folder that TMPDIR names. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "base/os.h"

#include <cmocka.h>
#include <stdio.h>
#include <string.h>

#define OK(call) assert_int_equal(call, UMBRA_OK)

#ifdef _WIN32
#define A_LIBRARY "kernel32.dll", "Sleep"
#else
#define A_LIBRARY umbra_vulkan_libraries[0], "vkGetInstanceProcAddr"
#endif

/* Lasts until the next call but one. */
static char *path_of(const char *name)
{
    static char paths[2][1024];
    static int turn;
    umbra_text folder = {0};
    assert_true(umbra_add_variable("TMPDIR", &folder));
    turn = !turn;
    snprintf(paths[turn], sizeof paths[turn], "%s/os \xe6\x97\xa5\xf0\x9f\x8c\x91/%s", folder.bytes,
             name);
    umbra_text_free(&folder);
    return paths[turn];
}

static bool holds(const char *name, const char *expected)
{
    umbra_text text = {0};
    bool is_same =
        umbra_file_read(path_of(name), 100, &text) == UMBRA_OK && strcmp(text.bytes, expected) == 0;
    umbra_text_free(&text);
    return is_same;
}

static void put(const char *name, const char *text)
{
    umbra_folder_make(path_of(name));
    OK(umbra_file_replace(path_of(name), text, strlen(text), 0));
}

static void replaces_a_file_whole_even_while_it_is_open(void **state)
{
    (void)state;
    umbra_file *old, *draft;
    uint64_t length;
    char bytes[4] = "";
    put("\xc3\xa9.txt", "one\r\n\x1a.");
    assert_true(holds("\xc3\xa9.txt", "one\r\n\x1a."));
    OK(umbra_file_open(path_of("\xc3\xa9.txt"), &old, &length));
    assert_int_equal(length, 7);
    OK(umbra_file_read_at(old, 1, bytes, 2));
    assert_string_equal(bytes, "ne");
    assert_int_equal(umbra_file_read_at(old, 6, bytes, 2), UMBRA_ERROR_FILE);

    OK(umbra_file_open_draft(path_of("\xc3\xa9.txt"), 0, &draft));
    OK(umbra_file_write_at(draft, 0, "lost", 4));
    umbra_file_close(draft);
    assert_true(holds("\xc3\xa9.txt", "one\r\n\x1a."));
    put("\xc3\xa9.txt", "two");
    assert_true(holds("\xc3\xa9.txt", "two"));
    umbra_file_close(old);

    assert_int_equal(umbra_file_replace(path_of("\xc3\xa9.txt"), "3", 1, UMBRA_FILE_NEW),
                     UMBRA_ERROR_FILE);
    assert_true(holds("\xc3\xa9.txt", "two"));
}

static umbra_file_stamp stamp_of(const char *name)
{
    umbra_file *file;
    uint64_t length;
    umbra_file_stamp stamp;
    OK(umbra_file_open(path_of(name), &file, &length));
    OK(umbra_file_get_stamp(file, &stamp));
    umbra_file_close(file);
    return stamp;
}

static void tells_a_file_from_its_replacement(void **state)
{
    (void)state;
    put("stamped", "one");
    umbra_file_stamp first = stamp_of("stamped");
    assert_int_equal(first.length, 3);
    assert_true(umbra_file_stamps_equal(first, stamp_of("stamped")));
    put("stamped", "two");
    assert_false(umbra_file_stamps_equal(first, stamp_of("stamped")));
}

static void names_what_it_cannot_read(void **state)
{
    (void)state;
    umbra_text text = {0};
    put("folder/long", "0123456789");
    assert_int_equal(umbra_file_read(path_of("folder"), 100, &text), UMBRA_ERROR_FILE);
    assert_string_equal(umbra_last_error(), "it is a folder");
    assert_int_equal(umbra_file_read(path_of("missing"), 100, &text), UMBRA_ERROR_FILE);
    assert_int_equal(umbra_file_read(path_of("folder/long"), 9, &text), UMBRA_ERROR_UNSUPPORTED);
    assert_int_equal(umbra_file_replace(path_of("missing/file"), "", 0, 0), UMBRA_ERROR_FILE);
    umbra_text_free(&text);
}

static void takes_long_paths_and_each_separator(void **state)
{
    (void)state;
    char name[400] = "";
    for (int i = 0; i < 30; i++)
        snprintf(name + strlen(name), 16, "folder %02d%c", i,
                 UMBRA_SEPARATORS[i % strlen(UMBRA_SEPARATORS)]);
    size_t folder = strlen(name);
    snprintf(name + folder, 16, "deep.txt");
    assert_int_equal(umbra_folder_length(name), folder);
    put(name, "far");
    assert_true(holds(name, "far"));
    assert_true(umbra_is_absolute(path_of("")));
    assert_false(umbra_is_absolute(name));
}

static void thins_out_a_folder(void **state)
{
    (void)state;
    static const char *const names[] = {"shelf/a", "shelf/b", "shelf/c", "shelf/d"};
    int left = 0;
    for (int i = 0; i < 4; i++)
        put(names[i], "x");
    umbra_folder_thin_out(path_of("shelf/"), 3);
    for (int i = 0; i < 4; i++)
        left += holds(names[i], "x");
    assert_int_equal(left, 2);
}

static void keeps_bytes_past_four_gibibytes_in_a_scratch_file(void **state)
{
    (void)state;
    umbra_file *scratch;
    char bytes[4] = "";
    OK(umbra_file_open_scratch(&scratch));
    OK(umbra_file_write_at(scratch, 5, "low", 3));
    OK(umbra_file_write_at(scratch, (1ull << 32) + 5, "far", 3));
    OK(umbra_file_read_at(scratch, 5, bytes, 3));
    assert_string_equal(bytes, "low");
    umbra_file_close(scratch);
}

static umbra_mutex mutex = UMBRA_UNLOCKED;

static void add_often(uint32_t number, void *total)
{
    for (int i = 0; i < 10000; i++) {
        umbra_mutex_lock(&mutex);
        *(uint32_t *)total += number;
        umbra_mutex_unlock(&mutex);
    }
}

static void runs_each_worker_once(void **state)
{
    (void)state;
    uint32_t total = 0;
    umbra_run_in_parallel(UMBRA_MOST_THREADS, add_often, &total);
    assert_int_equal(total, 10000 * UMBRA_MOST_THREADS * (UMBRA_MOST_THREADS - 1) / 2);
    assert_true(umbra_processor_count() >= 1);
}

static void finds_a_library_and_the_cache_folder(void **state)
{
    (void)state;
    umbra_text cache = {0};
    assert_non_null(umbra_find_symbol(A_LIBRARY));
    assert_null(umbra_find_symbol(UMBRA_LIBRARY("no such thing", "1"), "main"));
    umbra_add_cache_folder(&cache);
    assert_true(umbra_is_absolute(umbra_text_string(&cache)));
    umbra_text_free(&cache);
}

#ifndef _WIN32
/* As macOS needs for Homebrew's. */
static void finds_a_library_in_a_folder_that_the_system_does_not_search(void **state)
{
    (void)state;
    umbra_text folder = {0};
    assert_true(umbra_add_variable("UMBRA_BUILD", &folder));
    umbra_text_print(&folder, "/lib/");
    const char *const none[] = {"/nowhere/", NULL}, *const some[] = {"/nowhere/", folder.bytes,
                                                                     NULL};
    assert_null(umbra_find_symbol_in(none, "../lib/" SHARED_LIBRARY, "umbra_last_error"));
    assert_non_null(umbra_find_symbol_in(some, "../lib/" SHARED_LIBRARY, "umbra_last_error"));
    umbra_text_free(&folder);
}
#endif

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(replaces_a_file_whole_even_while_it_is_open),
        cmocka_unit_test(tells_a_file_from_its_replacement),
        cmocka_unit_test(names_what_it_cannot_read),
        cmocka_unit_test(takes_long_paths_and_each_separator),
        cmocka_unit_test(thins_out_a_folder),
        cmocka_unit_test(keeps_bytes_past_four_gibibytes_in_a_scratch_file),
        cmocka_unit_test(runs_each_worker_once),
        cmocka_unit_test(finds_a_library_and_the_cache_folder),
#ifndef _WIN32
        cmocka_unit_test(finds_a_library_in_a_folder_that_the_system_does_not_search),
#endif
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
