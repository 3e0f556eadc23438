/* The operating system functions that the command needs, in os_posix.c and os_win32.c. A function
 * that returns false has set errno. */
#ifndef UMBRA_CLI_OS_H
#define UMBRA_CLI_OS_H

#include <stdbool.h>
#include <stdint.h>

/* Puts the standard streams in binary mode, and makes the terminal accept UTF-8 and escape
 * sequences. */
void cli_prepare_streams(void);

int cli_terminal_rows(void); /* of standard output; 0 if unknown */
int cli_processors(void);
bool cli_set_variable(const char *name, const char *value);
void cli_on_interrupt(void (*handler)(int number));

typedef struct cli_file {
    int64_t device, number, bytes, changed[2];
    bool is_folder;
} cli_file;

bool cli_stat(const char *path, cli_file *out);
bool cli_make_folder(const char *path);

#endif
