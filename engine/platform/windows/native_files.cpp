#include "engine/platform/system/native_files.hpp"

#include <cerrno>

#include <fcntl.h>
#include <io.h>
#include <sys/locking.h>
#include <sys/stat.h>

#include "engine/platform/windows/win32.hpp"

namespace engine {

OpenFile open_file(const std::filesystem::path& path, const char* mode) {
    // Windows would only say that access is denied.
    if (is_folder(path)) {
        errno = EISDIR;
        return nullptr;
    }
    // msvcrt.dll does not know the "x" that makes sure that a file is new.
    if (std::string_view(mode) == "wbx") {
        const int made =
            _wopen(path.c_str(), _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY, _S_IREAD | _S_IWRITE);
        return OpenFile{made < 0 ? nullptr : _fdopen(made, "wb")};
    }
    return OpenFile{_wfopen(path.c_str(), to_wide(mode)->c_str())};
}

bool sync_file(std::FILE& file) {
    return _commit(_fileno(&file)) == 0;
}

// Windows cannot sync a folder. `replace_file` waits for the disk instead.
void sync_folder(const std::filesystem::path& /*folder*/) {}

std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    // A file cannot be replaced while another game, or a virus scanner, is reading it.
    constexpr int most_attempts = 50;
    for (int attempt = 1; MoveFileExW(from.c_str(), to.c_str(),
                                      MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0;
         ++attempt) {
        const DWORD cause = GetLastError();
        const bool in_use = cause == ERROR_ACCESS_DENIED || cause == ERROR_SHARING_VIOLATION;
        if (!in_use || attempt == most_attempts) {
            return {static_cast<int>(cause), std::system_category()};
        }
        Sleep(20);
    }
    return {};
}

bool try_lock(std::FILE& file) {
    return _locking(_fileno(&file), _LK_NBLCK, 1) == 0 || errno != EACCES;
}

std::error_code last_system_error() {
    // The C library has no number for a pipe whose reader has gone.
    const DWORD cause = GetLastError();
    if (cause == ERROR_NO_DATA || cause == ERROR_BROKEN_PIPE || cause == ERROR_PIPE_NOT_CONNECTED) {
        return std::make_error_code(std::errc::broken_pipe);
    }
    return {errno, std::generic_category()};
}

}  // namespace engine
