#include "engine/platform/system/user.hpp"

#include "engine/platform/system/folder_store.hpp"

namespace engine {
namespace {

std::optional<std::filesystem::path> data_folder(const std::string& program) {
    // SDL treats an empty XDG_DATA_HOME as a folder; the specification says to ignore it.
    const std::filesystem::path data_home = environment("XDG_DATA_HOME");
    if (data_home.is_absolute()) {
        return data_home / program;
    }
    const std::filesystem::path home = environment("HOME");
    std::error_code ignored;
    if (home.is_absolute() && std::filesystem::is_directory(home, ignored)) {
        return home / ".local" / "share" / program;
    }
    return std::nullopt;
}

}  // namespace

std::unique_ptr<Store> open_user_store(const std::string& program) {
    return std::make_unique<FolderStore>(data_folder(program));
}

}  // namespace engine
