/* The command's half of the system, with the command's manifest. */
#include "os.h"

#include <cmocka.h>
#include <stdio.h>
#include <stdlib.h>
#include <windows.h>

static void make_file(const char *path, const char *text)
{
    FILE *file = fopen(path, "wb");
    assert_true(file && fputs(text, file) >= 0 && fclose(file) == 0);
}

static void finds_a_file_by_its_name_in_utf8(void **state)
{
    (void)state;
    cli_file first, second;
    assert_true(SetCurrentDirectoryA(getenv("TMPDIR")) && cli_make_folder("\xe6\x97\xa5"));
    assert_true(GetFileAttributesW(L"\x65e5") != INVALID_FILE_ATTRIBUTES);
    make_file("\xe6\x97\xa5/out", "1");
    assert_true(cli_stat("\xe6\x97\xa5/out", &first) && cli_stat("\xe6\x97\xa5\\OUT", &second));
    assert_int_equal(first.number, second.number);
    assert_int_equal(second.bytes, 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(finds_a_file_by_its_name_in_utf8)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
