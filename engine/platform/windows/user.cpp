#include "engine/platform/system/user.hpp"

#include "engine/platform/system/folder_store.hpp"
#include "engine/platform/windows/win32.hpp"

namespace engine {

std::unique_ptr<Store> open_user_store(const std::string& program) {
    const wchar_t* const folder = _wgetenv(L"APPDATA");
    if (folder == nullptr || !std::filesystem::path(folder).is_absolute()) {
        return std::make_unique<FolderStore>(std::nullopt);
    }
    return std::make_unique<FolderStore>(std::filesystem::path(folder) / program);
}

}  // namespace engine
