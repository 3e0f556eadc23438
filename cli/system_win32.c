/* The command's manifest makes UTF-8 the code page of every narrow function, Lua's too. */
#include "system.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_COMMAND = 32767 };

/* Windows's shells leave wildcards to the program. */
int _dowildcard = -1;

static bool fail(void)
{
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_NAME: errno = ENOENT; break;
    case ERROR_FILE_EXISTS:
    case ERROR_ALREADY_EXISTS: errno = EEXIST; break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION: errno = EACCES; break;
    case ERROR_DISK_FULL: errno = ENOSPC; break;
    default: errno = EIO;
    }
    return false;
}

void cli_prepare_streams(void)
{
    SetConsoleOutputCP(CP_UTF8);
    for (int stream = 0; stream <= 2; stream++) {
        HANDLE handle = (HANDLE)_get_osfhandle(stream);
        DWORD mode;
        if (!GetConsoleMode(handle, &mode))
            _setmode(stream, _O_BINARY);
        else if (stream > 0)
            SetConsoleMode(handle, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
}

int cli_terminal_rows(void)
{
    CONSOLE_SCREEN_BUFFER_INFO screen;
    return GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &screen)
               ? screen.srWindow.Bottom - screen.srWindow.Top + 1
               : 0;
}

int cli_processors(void)
{
    return pthread_num_processors_np();
}

bool cli_set_variable(const char *name, const char *value)
{
    return _putenv_s(name, value) == 0;
}

static void (*interrupt_handler)(int number);

/* signal() would forget the handler after one press. */
static BOOL WINAPI on_console_event(DWORD event)
{
    if (event == CTRL_C_EVENT)
        interrupt_handler(SIGINT);
    return event == CTRL_C_EVENT;
}

void cli_on_interrupt(void (*handler)(int number))
{
    if (!interrupt_handler)
        SetConsoleCtrlHandler(on_console_event, TRUE);
    interrupt_handler = handler;
}

bool cli_start_thread(pthread_t *thread, void *(*work)(void *user), void *user)
{
    errno = pthread_create(thread, NULL, work, user);
    return !errno;
}

static HANDLE open_file(const char *path, DWORD access)
{
    return CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool cli_look_up(const char *path, cli_file *out)
{
    HANDLE handle = open_file(path, 0);
    BY_HANDLE_FILE_INFORMATION file;
    if (handle == INVALID_HANDLE_VALUE)
        return fail();
    bool is_known = GetFileInformationByHandle(handle, &file) || fail();
    CloseHandle(handle);
    if (is_known)
        *out = (cli_file){file.dwVolumeSerialNumber,
                          (int64_t)((uint64_t)file.nFileIndexHigh << 32 | file.nFileIndexLow),
                          (int64_t)file.nFileSizeHigh << 32 | file.nFileSizeLow,
                          {file.ftLastWriteTime.dwHighDateTime, file.ftLastWriteTime.dwLowDateTime},
                          file.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY};
    return is_known;
}

bool cli_make_folder(const char *path)
{
    return CreateDirectoryA(path, NULL) || fail();
}

/* A program splits its own command line. Backslashes are doubled only before a quotation mark. */
static bool quote(char **words, char line[LONGEST_COMMAND])
{
    char *end = line;
    for (; *words; words++) {
        if (2 * strlen(*words) + 4 > (size_t)(line + LONGEST_COMMAND - end)) {
            errno = E2BIG;
            return false;
        }
        *end++ = '"';
        for (const char *at = *words; *at; at++) {
            char after_backslashes = at[strspn(at, "\\")];
            if (after_backslashes == '"' || !after_backslashes)
                *end++ = '\\';
            *end++ = *at;
        }
        *end++ = '"';
        *end++ = words[1] ? ' ' : '\0';
    }
    return true;
}

/* Gives the program's end, which it may inherit; or NULL. */
static HANDLE open_channel(FILE *channels[CLI_CHANNELS], int channel)
{
    HANDLE ends[2] = {NULL, NULL}, theirs = NULL, self = GetCurrentProcess();
    int ours = channel == CLI_INPUT;
    if (channel == CLI_ERRORS) {
        char folder[MAX_PATH + 1], path[MAX_PATH];
        if (GetTempPathA(sizeof folder, folder) && GetTempFileNameA(folder, "umb", 0, path))
            ends[ours] = CreateFileA(path, GENERIC_READ | GENERIC_WRITE, 0, NULL, OPEN_EXISTING,
                                     FILE_FLAG_DELETE_ON_CLOSE, NULL);
        if (!ends[ours] || ends[ours] == INVALID_HANDLE_VALUE)
            return NULL;
    } else if (!CreatePipe(&ends[0], &ends[1], NULL, CLI_PIPE_BYTES)) {
        return NULL;
    }
    channels[channel] =
        _fdopen(_open_osfhandle((intptr_t)ends[ours], _O_BINARY), ours ? "wb" : "rb");
    DuplicateHandle(self, ends[!ours] ? ends[!ours] : ends[ours], self, &theirs, 0, TRUE,
                    DUPLICATE_SAME_ACCESS | (ends[!ours] ? DUPLICATE_CLOSE_SOURCE : 0));
    return channels[channel] ? theirs : NULL;
}

/* How the C runtime hands on descriptors past the standard three. */
typedef struct __attribute__((packed)) descriptors {
    int count;
    unsigned char flags[CLI_CHANNELS];
    HANDLE handles[CLI_CHANNELS];
} descriptors;

bool cli_spawn(char **words, FILE *channels[CLI_CHANNELS], intptr_t *id)
{
    enum { IS_OPEN = 1, IS_PIPE = 8 };
    char program[MAX_PATH], line[LONGEST_COMMAND];
    /* CreateProcess would look in the working folder first. */
    if (!SearchPathA(getenv("PATH"), words[0], ".exe", sizeof program, program, NULL))
        return fail();
    descriptors theirs = {.count = CLI_CHANNELS};
    bool has_started = quote(words, line);
    for (int i = 0; has_started && i < CLI_CHANNELS; i++) {
        theirs.flags[i] = i == CLI_ERRORS ? IS_OPEN : IS_OPEN | IS_PIPE;
        has_started = (theirs.handles[i] = open_channel(channels, i)) || fail();
    }
    STARTUPINFOA start = {.cb = sizeof start,
                          .dwFlags = STARTF_USESTDHANDLES,
                          .hStdInput = theirs.handles[CLI_INPUT],
                          .hStdOutput = theirs.handles[CLI_OUTPUT],
                          .hStdError = theirs.handles[CLI_ERRORS],
                          .cbReserved2 = sizeof theirs,
                          .lpReserved2 = (BYTE *)&theirs};
    PROCESS_INFORMATION child;
    has_started =
        has_started && (CreateProcessA(program, line, NULL, NULL, TRUE, CREATE_NEW_PROCESS_GROUP,
                                       NULL, NULL, &start, &child) ||
                        fail());
    for (int i = 0; i < CLI_CHANNELS; i++)
        if (theirs.handles[i])
            CloseHandle(theirs.handles[i]);
    if (has_started) {
        CloseHandle(child.hThread);
        *id = (intptr_t)child.hProcess;
    }
    return has_started;
}

void cli_kill(intptr_t id)
{
    TerminateProcess((HANDLE)id, 1);
}

bool cli_reap(intptr_t id)
{
    DWORD status = 1;
    WaitForSingleObject((HANDLE)id, INFINITE);
    GetExitCodeProcess((HANDLE)id, &status);
    CloseHandle((HANDLE)id);
    return status == 0;
}
