#include "engine/platform/system/files.hpp"

#include <array>
#include <cerrno>
#include <random>

#include <fmt/core.h>

#include "engine/core/text/message.hpp"
#include "engine/platform/system/native_files.hpp"

namespace engine {
namespace {

namespace fs = std::filesystem;

std::string read_all(std::FILE* file, const std::string& name, std::size_t most_bytes,
                     std::size_t expected_bytes = 0) {
    // Growing by doubling would take up to three times the file's size.
    std::string bytes;
    bytes.reserve(expected_bytes);
    std::array<char, 1U << 16U> buffer{};
    while (const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file)) {
        if (bytes.size() + count > most_bytes) {
            throw Error("error.file_too_large", name, most_bytes >> 20U);
        }
        bytes.append(buffer.data(), count);
    }
    if (std::ferror(file) != 0) {
        throw Error("error.cannot_read", name, describe(last_system_error()));
    }
    return bytes;
}

/// Where a link leads, whether or not there is a file there yet.
fs::path target_of(fs::path path) {
    constexpr int most_links = 40;
    std::error_code failure;
    for (int link = 0; link < most_links && fs::is_symlink(path, failure); ++link) {
        path = path.parent_path() / fs::read_symlink(path, failure);
    }
    return path;
}

/// Such a name stands for a file that is open already, and may have been written to.
bool names_a_stream(const fs::path& path) {
    const std::string name = to_utf8(path);
    return name.starts_with("/dev/std") || name.starts_with("/dev/fd/") ||
           name.starts_with("/proc/");
}

/// A rename would replace even a file that may not be written.
bool is_protected(const fs::path& path, const fs::file_status& status) {
    return (status.permissions() & fs::perms::owner_write) == fs::perms::none ||
           !open_file(path, "ab");
}

}  // namespace

fs::path path_from_utf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string to_utf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::string read_file(const fs::path& path, std::size_t most_bytes) {
    const OpenFile file = open_file(path, "rb");
    if (!file) {
        throw Error("error.cannot_read", to_utf8(path), describe(last_system_error()));
    }
    std::error_code has_no_size;
    const std::uintmax_t size = fs::file_size(path, has_no_size);
    if (size > most_bytes && !has_no_size) {
        throw Error("error.file_too_large", to_utf8(path), most_bytes >> 20U);
    }
    return read_all(file.get(), to_utf8(path), most_bytes,
                    has_no_size ? 0 : static_cast<std::size_t>(size));
}

std::string read_standard_input(std::size_t most_bytes) {
    return read_all(stdin, "standard input", most_bytes);
}

fs::path unused_path(const fs::path& folder, std::string_view stem, std::string_view extension) {
    std::error_code ignored;
    fs::path path = folder / path_from_utf8(fmt::format("{}.{}", stem, extension));
    for (int number = 2; fs::exists(path, ignored); ++number) {
        path = folder / path_from_utf8(fmt::format("{}-{}.{}", stem, number, extension));
    }
    return path;
}

AtomicFile::AtomicFile(const fs::path& path, StepHook before_step)
    : path_(path), before_step_(std::move(before_step)) {
    begin(Step::Create);
    std::error_code missing;
    const fs::file_status old = fs::status(path, missing);
    if (names_a_stream(path) || (fs::exists(old) && !fs::is_regular_file(old))) {
        // A pipe or a device must be written in place: a rename would destroy it.
        file_ = open_file(path, fs::is_regular_file(old) ? "ab" : "wb");
    } else if (fs::exists(old) && is_protected(path, old)) {
        throw Error("error.cannot_write", to_utf8(path), message("cause.read_only"));
    } else {
        path_ = target_of(path);
        temporary_ = path_.parent_path() / fmt::format(".{:08x}.part", std::random_device{}());
        file_ = create_temporary(temporary_);
    }
    if (!file_) {
        fail(last_system_error());
    }
}

AtomicFile::~AtomicFile() {
    file_.reset();
    if (!temporary_.empty()) {
        std::error_code ignored;
        fs::remove(temporary_, ignored);
    }
}

void AtomicFile::write(std::string_view bytes) {
    begin(Step::Write);
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_.get()) != bytes.size()) {
        fail(last_system_error());
    }
}

void AtomicFile::commit() {
    begin(Step::Sync);
    if (std::fflush(file_.get()) != 0 ||
        (!temporary_.empty() && !(sync_file(*file_) && keep_temporary(*file_, temporary_)))) {
        fail(last_system_error());
    }
    file_.reset();
    if (temporary_.empty()) {
        return;
    }

    std::error_code missing;
    if (const fs::file_status old = fs::status(path_, missing); fs::is_regular_file(old)) {
        fs::permissions(temporary_, old.permissions(), missing);
    }
    begin(Step::Rename);
    if (const std::error_code failure = replace_file(temporary_, path_)) {
        fail(failure);
    }
    temporary_.clear();

    begin(Step::SyncFolder);
    sync_folder(path_.has_parent_path() ? path_.parent_path() : ".");
}

void AtomicFile::begin(Step step) const {
    if (before_step_) {
        before_step_(step);
    }
}

void AtomicFile::fail(std::error_code cause) const {
    throw Error("error.cannot_write", to_utf8(path_), describe(cause));
}

void check_can_write(const fs::path& path) {
    // Opening a pipe would wait for its reader, and closing it would end the stream.
    if (size_unless_special(path) || is_folder(path)) {
        const AtomicFile never_committed(path);
    }
}

void write_file(const fs::path& path, std::string_view bytes,
                const AtomicFile::StepHook& before_step) {
    AtomicFile file(path, before_step);
    file.write(bytes);
    file.commit();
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

std::vector<FolderEntry> list_folder(const fs::path& folder) {
    std::vector<FolderEntry> entries;
    std::error_code failure;
    for (fs::directory_iterator entry(folder, failure);
         !failure && entry != fs::directory_iterator(); entry.increment(failure)) {
        std::error_code unknown;
        entries.push_back({to_utf8(entry->path().filename()), entry->is_directory(unknown),
                           entry->last_write_time(unknown)});
    }
    if (failure) {
        throw Error("error.cannot_read", to_utf8(folder), describe(failure));
    }
    return entries;
}

void make_folder(const fs::path& folder) {
    std::error_code failure;
    fs::create_directories(folder, failure);
    if (failure) {
        throw Error("error.cannot_write", to_utf8(folder), describe(failure));
    }
}

std::optional<std::uintmax_t> size_unless_special(const fs::path& path) {
    std::error_code failure;
    if (fs::exists(path, failure) && !fs::is_regular_file(path, failure)) {
        return std::nullopt;
    }
    const std::uintmax_t size = fs::file_size(path, failure);
    return failure ? 0 : size;
}

bool is_folder(const fs::path& path) {
    std::error_code unknown;
    return fs::is_directory(path, unknown);
}

}  // namespace engine
