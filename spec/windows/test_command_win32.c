/* The command's half of the system, with the command's manifest. It starts itself as the program.
 */
#include "system.h"

#include <cmocka.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <windows.h>

static char self[MAX_PATH];
static char *odd_words[] = {"two words", "",           "\"quoted\"",   "ends in\\",
                            "a\\\\\"b",  "%PATH% & ^", "\xe6\x97\xa5", NULL};

static void expect_line(FILE *file, const char *expected)
{
    char line[64];
    assert_non_null(fgets(line, sizeof line, file));
    line[strcspn(line, "\n")] = '\0';
    assert_string_equal(line, expected);
}

static void hands_a_program_its_words_and_four_channels(void **state)
{
    (void)state;
    char *words[16] = {self};
    memcpy(words + 1, odd_words, sizeof odd_words);
    FILE *channels[CLI_CHANNELS] = {0};
    intptr_t id;
    assert_true(cli_spawn(words, channels, &id));
    fputs("in\r\x1a\n", channels[CLI_INPUT]);
    fclose(channels[CLI_INPUT]);
    for (char **word = odd_words; *word; word++)
        expect_line(channels[CLI_OUTPUT], *word);
    expect_line(channels[CLI_LINES], "in\r\x1a");
    assert_true(cli_reap(id));
    rewind(channels[CLI_ERRORS]);
    expect_line(channels[CLI_ERRORS], "complaint");
    assert_false(cli_spawn((char *[]){"no such program", NULL}, channels, &id));
    assert_int_equal(errno, ENOENT);
}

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
    assert_true(cli_look_up("\xe6\x97\xa5/out", &first) &&
                cli_look_up("\xe6\x97\xa5\\OUT", &second));
    assert_int_equal(first.number, second.number);
    assert_int_equal(second.bytes, 1);
}

static int play_the_program(char **words)
{
    char input[16];
    cli_prepare_streams();
    for (; *words; words++)
        printf("%s\n", *words);
    fputs("complaint\n", stderr);
    _setmode(CLI_LINES, _O_BINARY);
    return _write(CLI_LINES, input, (unsigned)fread(input, 1, sizeof input, stdin)) < 0;
}

int main(int count, char **words)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(hands_a_program_its_words_and_four_channels),
        cmocka_unit_test(finds_a_file_by_its_name_in_utf8)};
    GetModuleFileNameA(NULL, self, sizeof self);
    return count > 1 ? play_the_program(words + 1) : cmocka_run_group_tests(tests, NULL, NULL);
}
