#include "engine/platform/system/folder_store.hpp"

#include <algorithm>
#include <thread>

#include "engine/platform/system/native_files.hpp"

namespace engine {

bool FolderStore::contains(const std::string& name) const {
    std::error_code unknown;
    return std::filesystem::exists(path_of(name), unknown);
}

std::string FolderStore::read(const std::string& name, std::size_t most_bytes) const {
    return read_file(path_of(name), most_bytes);
}

void FolderStore::write(const std::string& name, std::string_view text) {
    make_own_folder();
    make_folder(path_of(name).parent_path());
    write_file(path_of(name), text, before_step_);
}

bool FolderStore::rename(const std::string& from, const std::string& to) {
    std::error_code failure;
    std::filesystem::rename(path_of(from), path_of(to), failure);
    return !failure;
}

bool FolderStore::remove(const std::string& name) {
    std::error_code failure;
    return std::filesystem::remove(path_of(name), failure);
}

std::vector<std::string> FolderStore::list(const std::string& group) const {
    if (!contains(group)) {
        return {};
    }
    std::vector<FolderEntry> entries = list_folder(path_of(group));
    std::ranges::sort(entries, std::greater<>(),
                      [](const FolderEntry& entry) { return std::tie(entry.written, entry.name); });

    std::vector<std::string> names;
    names.reserve(entries.size());
    for (const FolderEntry& entry : entries) {
        names.push_back(group + '/' + entry.name);
    }
    return names;
}

bool FolderStore::take_turn(const std::function<void()>& work) {
    const OpenFile turn = lock();
    // A program that is killed while it writes leaves its temporary file behind.
    for (const FolderEntry& entry : list_folder(*folder_)) {
        if (entry.name.ends_with(".part")) {
            remove(entry.name);
        }
    }
    work();
    return true;
}

std::filesystem::path FolderStore::path_of(const std::string& name) const {
    if (!folder_) {
        throw Error("save.no_home");
    }
    return *folder_ / path_from_utf8(name);
}

/// Other users of the computer have no business in it.
void FolderStore::make_own_folder() const {
    const std::filesystem::path folder = path_of("").parent_path();
    if (!is_folder(folder)) {
        make_folder(folder);
        std::error_code ignored;
        std::filesystem::permissions(folder, std::filesystem::perms::owner_all, ignored);
    }
}

OpenFile FolderStore::lock() const {
    const std::filesystem::path path = path_of("save.lock");
    make_own_folder();
    OpenFile file = open_file(path, "a");
    if (!file) {
        throw Error("error.cannot_write", to_utf8(*folder_), describe(last_system_error()));
    }

    // A program that is stopped while it holds the lock must not hang this one.
    constexpr int most_attempts = 400;
    for (int attempt = 0; !try_lock(*file); ++attempt) {
        if (attempt == most_attempts) {
            throw Error("save.locked");
        }
        std::this_thread::sleep_for(std::chrono::milliseconds{5});
    }
    return file;
}

}  // namespace engine
