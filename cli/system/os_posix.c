#define _GNU_SOURCE /* NOLINT(bugprone-reserved-identifier) */

#include "os.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#ifdef __APPLE__
#define st_ctim st_ctimespec
#endif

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

bool cli_stat(const char *path, cli_file *out)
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
