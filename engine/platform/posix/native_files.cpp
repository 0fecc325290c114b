#include "engine/platform/system/native_files.hpp"

#include <cerrno>

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace engine {

OpenFile open_file(const std::filesystem::path& path, const char* mode) {
    return OpenFile{std::fopen(path.c_str(), mode)};
}

OpenFile create_temporary(const std::filesystem::path& path) {
    // A file without a name can be given one only through /proc.
    const std::filesystem::path folder = path.has_parent_path() ? path.parent_path() : ".";
    const bool can_be_named = access("/proc/self/exe", F_OK) == 0;
    const int unnamed =
        can_be_named ? open(folder.c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666) : -1;
    return unnamed >= 0 ? OpenFile{fdopen(unnamed, "wb")} : open_file(path, "wbx");
}

bool keep_temporary(std::FILE& file, const std::filesystem::path& path) {
    struct stat status {};
    if (fstat(fileno(&file), &status) == 0 && status.st_nlink > 0) {
        return true;
    }
    const std::string handle = "/proc/self/fd/" + std::to_string(fileno(&file));
    return linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, path.c_str(), AT_SYMLINK_FOLLOW) == 0;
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
