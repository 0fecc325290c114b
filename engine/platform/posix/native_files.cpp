#include "engine/platform/system/native_files.hpp"

#include <cerrno>

#include <sys/file.h>
#include <unistd.h>

namespace engine {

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

std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code failure;
    std::filesystem::rename(from, to, failure);
    return failure;
}

std::error_code last_system_error() {
    return {errno, std::generic_category()};
}

}  // namespace engine
