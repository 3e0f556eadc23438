/* What the command needs of the system, in system_posix.c and system_win32.c. A function that
 * returns false has set errno. */
#ifndef UMBRA_CLI_SYSTEM_H
#define UMBRA_CLI_SYSTEM_H

#include <pthread.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

/* Makes the standard streams carry bytes, and the terminal take UTF-8 and escapes. */
void cli_prepare_streams(void);

int cli_terminal_rows(void); /* of standard output; 0 if unknown */
int cli_processors(void);
bool cli_set_variable(const char *name, const char *value);
void cli_on_interrupt(void (*handler)(int number));

/* The thread takes no signals: Ctrl-C is for Lua, and a broken pipe must only fail the write. */
bool cli_start_thread(pthread_t *thread, void *(*work)(void *user), void *user);

typedef struct cli_file {
    int64_t device, number, bytes, changed[2];
    bool is_folder;
} cli_file;

bool cli_look_up(const char *path, cli_file *out);
bool cli_make_folder(const char *path);

/* A program's descriptors. Its errors go to a temporary file, and the rest are pipes. */
enum { CLI_INPUT, CLI_OUTPUT, CLI_ERRORS, CLI_LINES, CLI_CHANNELS, CLI_PIPE_BYTES = 1 << 20 };

/* Runs a program from PATH, with no shell, and out of reach of Ctrl-C. It leaves what channels it
 * opened, even on failure. `*id` is never 0. */
bool cli_spawn(char **words, FILE *channels[CLI_CHANNELS], intptr_t *id);
void cli_kill(intptr_t id);

/* Waits for it to end, and returns whether it succeeded. */
bool cli_reap(intptr_t id);

#endif
