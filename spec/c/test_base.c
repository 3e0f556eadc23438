/* The containers that bound the caches and number the passes. */
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "base/cache.h"
#include "base/index.h"

#include <cmocka.h>

static void count_release(void *count)
{
    ++*(int *)count;
}

static void a_cache_forgets_the_least_recently_used(void **state)
{
    (void)state;
    int releases[4] = {0};
    umbra_cache cache;
    umbra_cache_init(&cache, 4, count_release);
    assert_int_equal(umbra_cache_put(&cache, (umbra_hash){0, 0}, &releases[0], 2), UMBRA_OK);
    assert_int_equal(umbra_cache_put(&cache, (umbra_hash){0, 1}, &releases[1], 2), UMBRA_OK);
    assert_ptr_equal(umbra_cache_get(&cache, (umbra_hash){0, 0}), &releases[0]);
    assert_int_equal(umbra_cache_put(&cache, (umbra_hash){0, 2}, &releases[2], 1), UMBRA_OK);
    assert_null(umbra_cache_get(&cache, (umbra_hash){0, 1}));
    assert_memory_equal(releases, ((int[]){0, 1, 0, 0}), sizeof releases);

    assert_int_equal(umbra_cache_put(&cache, (umbra_hash){0, 3}, &releases[3], 99), UMBRA_OK);
    assert_memory_equal(releases, ((int[]){1, 1, 1, 0}), sizeof releases);
    umbra_cache_clear(&cache);
    assert_memory_equal(releases, ((int[]){1, 1, 1, 1}), sizeof releases);
}

static void an_index_tells_apart_both_words_and_keeps_the_last_number(void **state)
{
    (void)state;
    umbra_index index = {0};
    uint32_t number = 7;
    assert_false(umbra_index_find(&index, (umbra_key){0, 0}, &number));
    for (uint32_t i = 0; i < 20000; i++)
        assert_int_equal(umbra_index_set(&index, (umbra_key){i % 100, i / 100 % 100}, i), UMBRA_OK);
    assert_int_equal(index.count, 10000);
    for (uint32_t i = 0; i < 10000; i++) {
        assert_true(umbra_index_find(&index, (umbra_key){i % 100, i / 100}, &number));
        assert_int_equal(number, 10000 + i);
    }
    assert_false(umbra_index_find(&index, (umbra_key){100, 0}, &number));
    umbra_index_free(&index);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_cache_forgets_the_least_recently_used),
        cmocka_unit_test(an_index_tells_apart_both_words_and_keeps_the_last_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
