#include "engine/platform/system/user.hpp"

#include <algorithm>

#include <SDL.h>

#include "engine/core/owned.hpp"
#include "engine/core/text/strings.hpp"
#include "engine/core/text/text.hpp"

namespace engine {
namespace {

/// Most wanted first. SDL ignores LC_ALL and LC_MESSAGES, so it is asked only when the
/// environment is silent, as on Windows.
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

}  // namespace

std::string environment(const char* name) {
    const char* const value = SDL_getenv(name);
    return value != nullptr ? value : "";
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
