#include "engine/platform/system/user.hpp"

#include <cstdlib>

#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

void set_variable(const char* name, const char* value) {
    if (value != nullptr) {
        setenv(name, value, 1);
    } else {
        unsetenv(name);
    }
}

TEST(User, LanguageFollowsTheLocale) {
    const auto language = [](const char* all, const char* list, const char* lang) {
        set_variable("LC_ALL", all);
        set_variable("LC_MESSAGES", nullptr);
        set_variable("LANGUAGE", list);
        set_variable("LANG", lang);
        return engine::preferred_language();
    };
    EXPECT_EQ(language(nullptr, nullptr, "zh_CN.UTF-8"), "zh");
    EXPECT_EQ(language("zh_CN.UTF-8", nullptr, "en_US.UTF-8"), "zh");
    EXPECT_EQ(language("C", "zh", "zh_CN.UTF-8"), "en");
    EXPECT_EQ(language(nullptr, "fr:zh_CN:en", "en_US.UTF-8"), "zh");
    EXPECT_EQ(language(nullptr, nullptr, "de_DE.UTF-8"), "en");
    EXPECT_EQ(language(nullptr, nullptr, nullptr), "en");
}

TEST(User, DataFolderFollowsTheXdgRules) {
    const TempFolder home;
    set_variable("HOME", home.path().c_str());
    set_variable("XDG_DATA_HOME", "/data");
    EXPECT_EQ(engine::open_user_store("game")->folder(), "/data/game");
    set_variable("XDG_DATA_HOME", "");
    EXPECT_EQ(engine::open_user_store("game")->folder(), home.path() / ".local/share/game");
    set_variable("HOME", nullptr);
    EXPECT_EQ(engine::open_user_store("game")->folder(), std::nullopt);
}

}  // namespace
}  // namespace catmaze::test
