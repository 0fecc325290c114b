#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/owned.hpp"
#include "engine/core/text/message.hpp"

namespace engine {

std::filesystem::path path_from_utf8(std::string_view text);
std::string to_utf8(const std::filesystem::path& path);

/// The whole of a file. Throws `Error`, naming it, if it cannot be read or is over `most_bytes`.
std::string read_file(const std::filesystem::path& path, std::size_t most_bytes);
std::string read_standard_input(std::size_t most_bytes);

/// Empty for a folder, a pipe or a device, and 0 for a file that is not there.
std::optional<std::uintmax_t> size_unless_special(const std::filesystem::path& path);

bool is_folder(const std::filesystem::path& path);

struct FolderEntry {
    std::string name;
    bool is_folder = false;
    std::filesystem::file_time_type written;
};

/// In no particular order. Throws an `Error` if the folder cannot be read.
std::vector<FolderEntry> list_folder(const std::filesystem::path& folder);

/// Makes the folder, and any that lead to it. Throws an `Error` if it cannot.
void make_folder(const std::filesystem::path& folder);

std::error_code last_system_error();

/// The common causes have words in every language; the rest are in the system's own.
Message describe(std::error_code cause);

/// `folder/stem.extension`, with a number added if that is taken.
std::filesystem::path unused_path(const std::filesystem::path& folder, std::string_view stem,
                                  std::string_view extension);

using OpenFile = Owned<std::FILE, std::fclose>;

/// Replaces a file all at once or not at all: it writes a temporary file beside it, syncs that,
/// and renames it. Without `commit`, the old file stays and the temporary one is removed.
class AtomicFile {
public:
    enum class Step { Create, Write, Sync, Rename, SyncFolder };

    /// Called before each step, so that tests can fail or die there.
    using StepHook = std::function<void(Step)>;

    explicit AtomicFile(const std::filesystem::path& path, StepHook before_step = {});
    ~AtomicFile();
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;

    void write(std::string_view bytes);
    void commit();

private:
    void begin(Step step) const;
    [[noreturn]] void fail(std::error_code cause) const;

    std::filesystem::path path_;
    std::filesystem::path temporary_;  ///< Empty when there is nothing to remove.
    StepHook before_step_;
    OpenFile file_;
};

/// Throws the `Error` that starting to write the file would.
void check_can_write(const std::filesystem::path& path);

void write_file(const std::filesystem::path& path, std::string_view bytes,
                const AtomicFile::StepHook& before_step = {});

}  // namespace engine
