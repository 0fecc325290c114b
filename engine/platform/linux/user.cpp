#include "engine/platform/system/user.hpp"

#include <vector>

#include "engine/core/text/strings.hpp"
#include "engine/core/text/text.hpp"
#include "engine/platform/sdl.hpp"
#include "engine/platform/system/files.hpp"
#include "engine/platform/system/folder_store.hpp"

namespace engine {
namespace {

std::string environment(const char* name) {
    const char* const value = SDL_getenv(name);
    return value != nullptr ? value : "";
}

/// Most wanted first. SDL ignores LC_ALL and LC_MESSAGES, so it is asked only when the
/// environment is silent, as on Windows and macOS.
std::vector<std::string> wanted_locales() {
    std::string locale;
    for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
        locale = locale.empty() ? environment(name) : locale;
    }
    if (locale == "C" || locale == "POSIX") {
        return {};
    }

    std::vector<std::string> locales;
    const std::string list = environment("LANGUAGE") + ":" + locale;
    for (const std::string_view entry : split(list, ':')) {
        locales.emplace_back(entry);
    }
    if (locale.empty()) {
        const Owned<SDL_Locale, SDL_free> system{SDL_GetPreferredLocales()};
        for (const SDL_Locale* entry = system.get(); entry && entry->language; ++entry) {
            locales.emplace_back(entry->language);
        }
    }
    return locales;
}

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

std::string preferred_language() {
    const std::vector<std::string> available = Strings::languages();
    for (const std::string& locale : wanted_locales()) {
        std::string language = locale.substr(0, locale.find_first_of("_.@-"));
        if (std::ranges::find(available, language) != available.end()) {
            return language;
        }
    }
    return "en";
}

}  // namespace engine
