#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

extern char **environ; /* NOLINT(readability-redundant-declaration): macOS has it in no header */

void cli_prepare_streams(void)
{
}

int cli_terminal_rows(void)
{
    struct winsize size;
    return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 ? size.ws_row : 0;
}

int cli_processors(void)
{
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

bool cli_set_variable(const char *name, const char *value)
{
    return setenv(name, value, 1) == 0;
}

void cli_on_interrupt(void (*handler)(int number))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(SIGINT, &action, NULL);
}

bool cli_start_thread(pthread_t *thread, void *(*work)(void *user), void *user)
{
    sigset_t all, usual;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &usual);
    int error = pthread_create(thread, NULL, work, user);
    pthread_sigmask(SIG_SETMASK, &usual, NULL);
    errno = error;
    return !error;
}

bool cli_look_up(const char *path, cli_file *out)
{
    struct stat file;
    if (stat(path, &file) != 0)
        return false;
    *out = (cli_file){(int64_t)file.st_dev,
                      (int64_t)file.st_ino,
                      file.st_size,
                      {file.st_ctim.tv_sec, file.st_ctim.tv_nsec},
                      S_ISDIR(file.st_mode)};
    return true;
}

bool cli_make_folder(const char *path)
{
    return mkdir(path, 0777) == 0;
}

/* Gives the program's end, above the numbers that it will be moved to; or -1. */
static int open_channel(FILE *channels[CLI_CHANNELS], int channel)
{
    int ends[2], ours = channel == CLI_INPUT;
    if (channel == CLI_ERRORS) {
        channels[CLI_ERRORS] = tmpfile();
    } else if (pipe(ends) == 0) {
        channels[channel] = fdopen(ends[ours], ours ? "w" : "r");
#ifdef F_SETPIPE_SZ
        fcntl(ends[ours], F_SETPIPE_SZ, CLI_PIPE_BYTES);
#endif
    }
    if (!channels[channel])
        return -1;
    int own = fileno(channels[channel]);
    fcntl(own, F_SETFD, FD_CLOEXEC);
    int theirs = fcntl(channel == CLI_ERRORS ? own : ends[!ours], F_DUPFD_CLOEXEC, CLI_CHANNELS);
    if (channel != CLI_ERRORS)
        close(ends[!ours]);
    return theirs;
}

/* In a group of its own, so that Ctrl-C reaches only us. */
bool cli_spawn(char **words, FILE *channels[CLI_CHANNELS], intptr_t *id)
{
    int theirs[CLI_CHANNELS], error = 0;
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    posix_spawn_file_actions_init(&actions);
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETPGROUP);
    for (int i = 0; i < CLI_CHANNELS; i++) {
        theirs[i] = open_channel(channels, i);
        error = error           ? error
                : theirs[i] < 0 ? errno
                                : posix_spawn_file_actions_adddup2(&actions, theirs[i], i);
    }
    pid_t child = 0;
    error = error ? error : posix_spawnp(&child, words[0], &actions, &attributes, words, environ);
    *id = error ? 0 : child;
    for (int i = 0; i < CLI_CHANNELS; i++)
        if (theirs[i] >= 0)
            close(theirs[i]);
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    errno = error;
    return !error;
}

void cli_kill(intptr_t id)
{
    kill(-(pid_t)id, SIGKILL);
}

bool cli_reap(intptr_t id)
{
    int status = -1;
    while (waitpid((pid_t)id, &status, 0) < 0 && errno == EINTR)
        continue;
    return status == 0;
}
