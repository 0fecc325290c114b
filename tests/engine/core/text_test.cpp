#include "engine/core/text/text.hpp"

#include "engine/core/text/strings.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(Text, DecodesUtf8AndReplacesWhatIsNot) {
    std::string_view text = "a猫\xff\xc0\x80\xe7\x8c";
    EXPECT_EQ(engine::take_character(text), U'a');
    EXPECT_EQ(engine::take_character(text), U'猫');
    while (!text.empty()) {
        EXPECT_EQ(engine::take_character(text), engine::replacement_character);
    }
}

TEST(Text, PrintableKeepsEscapesOutOfTerminals) {
    EXPECT_EQ(engine::printable("迷宫\n\033[2J"), "迷宫\uFFFD\uFFFD[2J");
}

TEST(Text, SplitsEveryKindOfLineEnding) {
    EXPECT_THAT(engine::split_lines("a\r\nb\rc\n\nd\n"), ElementsAre("a", "b", "c", "", "d"));
}

TEST(Text, NumbersMustBeWholeAndInRange) {
    EXPECT_EQ(engine::parse_number<int>("-12"), -12);
    for (const char* bad : {"", "1x", " 1", "1.0", "99999999999"}) {
        EXPECT_EQ(engine::parse_number<int>(bad), std::nullopt) << bad;
    }
}

TEST(Text, UsersTextIsNeverTakenForAFormat) {
    const auto inner = engine::message("error.in_file", "{0}%s", engine::message("error.empty"));
    EXPECT_EQ(engine::Strings::english().text(inner), "{0}%s: the file is empty");
}

}  // namespace
}  // namespace catmaze::test
