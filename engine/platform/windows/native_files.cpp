#include "engine/platform/system/native_files.hpp"

#include <cerrno>

#include <fcntl.h>
#include <io.h>

#include "engine/platform/windows/win32.hpp"

namespace engine {
namespace {

HANDLE handle_of(std::FILE& file) {
    // NOLINTNEXTLINE(performance-no-int-to-ptr): the C library returns the handle as a number.
    return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(&file)));
}

void delete_when_closed(std::FILE& file, bool on) {
    FILE_DISPOSITION_INFO disposition{static_cast<BOOLEAN>(on)};
    SetFileInformationByHandle(handle_of(file), FileDispositionInfo, &disposition,
                               sizeof disposition);
}

}  // namespace

OpenFile open_file(const std::filesystem::path& path, const char* mode) {
    // Windows would only say that access is denied.
    if (is_folder(path)) {
        errno = EISDIR;
        return nullptr;
    }

    return OpenFile{_wfopen(path.c_str(), to_wide(mode).c_str())};
}

OpenFile create_temporary(const std::filesystem::path& path) {
    HANDLE handle = CreateFileW(path.c_str(), GENERIC_WRITE | DELETE, FILE_SHARE_READ, nullptr,
                                CREATE_NEW, FILE_ATTRIBUTE_NORMAL, nullptr);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): Windows defines it so.
    if (handle == INVALID_HANDLE_VALUE) {
        errno = GetLastError() == ERROR_PATH_NOT_FOUND ? ENOENT : EACCES;
        return nullptr;
    }
    OpenFile file{
        _fdopen(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_BINARY), "wb")};
    if (file) {
        delete_when_closed(*file, true);
    }
    return file;
}

bool keep_temporary(std::FILE& file, const std::filesystem::path& /*path*/) {
    delete_when_closed(file, false);
    return true;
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
    return LockFile(handle_of(file), 0, 0, 1, 0) != 0 || GetLastError() != ERROR_LOCK_VIOLATION;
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
