/* What the command needs of the system, in os_posix.c and os_win32.c. A function that
 * returns false has set errno. */
#ifndef UMBRA_CLI_OS_H
#define UMBRA_CLI_OS_H

#include <stdbool.h>
#include <stdint.h>

/* Makes the standard streams carry bytes, and the terminal take UTF-8 and escapes. */
void cli_prepare_streams(void);

int cli_terminal_rows(void); /* of standard output; 0 if unknown */
int cli_processors(void);
bool cli_set_variable(const char *name, const char *value);
void cli_on_interrupt(void (*handler)(int number));

typedef struct cli_file {
    int64_t device, number, bytes, changed[2];
    bool is_folder;
} cli_file;

bool cli_look_up(const char *path, cli_file *out);
bool cli_make_folder(const char *path);

#endif
