#include "engine/platform/fonts.hpp"

#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(Fonts, NoLineBeginsWithChinesePunctuation) {
    engine::Fonts fonts;
    for (int width = 60; width < 200; width += 7) {
        for (const std::string& line :
             wrap(fonts, "带猫咪去抓老鼠吧！可以用按键，也可以点击。", {16}, width)) {
            EXPECT_LE(fonts.width(line, {16}), width);
            EXPECT_FALSE(line.starts_with("，") || line.starts_with("。") ||
                         line.starts_with("！"));
        }
    }
}

TEST(Fonts, AWordWiderThanTheLineIsBroken) {
    engine::Fonts fonts;
    const std::string word(40, 'm');
    std::string joined;
    for (const std::string& line : wrap(fonts, word, {16}, 100)) {
        EXPECT_LE(fonts.width(line, {16}), 100);
        joined += line;
    }
    EXPECT_EQ(joined, word);
}

TEST(Fonts, KnowsWhenAGlyphIsMissing) {
    engine::Fonts fonts;
    EXPECT_TRUE(fonts.covers("Cat 猫"));
    EXPECT_FALSE(fonts.covers("\U0010FF00"));
    EXPECT_GT(fonts.render("", {16}, {}).size().height, 0);
}

}  // namespace
}  // namespace catmaze::test
