#pragma once

// What the C++ library cannot do with files, and so differs between systems.

#include <system_error>

#include "engine/core/text/message.hpp"
#include "engine/platform/system/files.hpp"

namespace engine {

/// `std::fopen` for a path in any script. Null on failure.
OpenFile open_file(const std::filesystem::path& path, const char* mode);

/// Creates a new file that vanishes if the program dies, where the file system allows that. Null
/// on failure. It is not sure to be at `path` until `keep_temporary` has returned true.
OpenFile create_temporary(const std::filesystem::path& path);
bool keep_temporary(std::FILE& file, const std::filesystem::path& path);

/// Waits until what was written has reached the disk.
bool sync_file(std::FILE& file);
void sync_folder(const std::filesystem::path& folder);

/// Renames `from` over `to`, in one step.
std::error_code replace_file(const std::filesystem::path& from, const std::filesystem::path& to);

/// Takes a lock that other processes respect, until the file is closed or this process dies.
/// Returns false if another has it. Where the file system has no locks, it returns true.
bool try_lock(std::FILE& file);

}  // namespace engine
