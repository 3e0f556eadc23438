/* The command's manifest sets the code page to UTF-8, so every function that takes `char` paths,
 * Lua's included, takes UTF-8. */
#include "os.h"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <direct.h>
#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <signal.h>
#include <stdlib.h>

/* Windows shells do not expand wildcards, so this asks the C runtime to. */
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
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return (int)system.dwNumberOfProcessors;
}

bool cli_set_variable(const char *name, const char *value)
{
    return _putenv_s(name, value) == 0;
}

static void (*interrupt_handler)(int number);

/* signal() would reset the handler after the first Ctrl-C. */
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

static HANDLE open_file(const char *path, DWORD access)
{
    return CreateFileA(path, access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                       OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
}

bool cli_stat(const char *path, cli_file *out)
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
