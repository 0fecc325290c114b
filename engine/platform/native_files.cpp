#include "engine/platform/native_files.hpp"

#include <cerrno>
#include <cstring>

#ifdef _WIN32
#include <io.h>
#include <sys/locking.h>
#else
#include <sys/file.h>
#include <unistd.h>
#endif

namespace engine {

#ifdef _WIN32

OpenFile open_file(const std::filesystem::path& path, const char* mode) {
    return OpenFile{_wfopen(path.c_str(), std::wstring(mode, mode + std::strlen(mode)).c_str())};
}

bool sync_file(std::FILE& file) {
    return _commit(_fileno(&file)) == 0;
}

// Windows has no way to sync a folder.
void sync_folder(const std::filesystem::path&) {}

bool try_lock(std::FILE& file) {
    return _locking(_fileno(&file), _LK_NBLCK, 1) == 0 || errno != EACCES;
}

#else

OpenFile open_file(const std::filesystem::path& path, const char* mode) {
    return OpenFile{std::fopen(path.c_str(), mode)};
}

bool sync_file(std::FILE& file) {
    return fsync(fileno(&file)) == 0;
}

void sync_folder(const std::filesystem::path& folder) {
    if (const OpenFile entries = open_file(folder, "r")) {
        sync_file(*entries);
    }
}

bool try_lock(std::FILE& file) {
    return flock(fileno(&file), LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK;
}

#endif

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

Message describe(std::error_code cause) {
    if (cause == std::errc::no_such_file_or_directory) {
        return message("cause.missing");
    }
    if (cause == std::errc::no_space_on_device) {
        return message("cause.disk_full");
    }
    if (cause == std::errc::permission_denied || cause == std::errc::read_only_file_system) {
        return message("cause.not_allowed");
    }
    return Message::literal(cause.message());
}

}  // namespace engine
