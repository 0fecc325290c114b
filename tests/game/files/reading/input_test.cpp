#include "game/files/reading/input/fields.hpp"
#include "game/files/reading/read_maze.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(Fields, QuotesHideSeparatorsOnlyWhenAsked) {
    EXPECT_THAT(split_fields(R"("a,b",,c)", ',', Quotes::HideSeparators),
                ElementsAre(R"("a,b")", "", "c"));
    EXPECT_THAT(split_fields(R"("a,b",)", ',', Quotes::HideNothing),
                ElementsAre(R"("a)", R"(b")", ""));
    EXPECT_EQ(unquoted(" ' a ' ", "'"), "a");
    EXPECT_THAT(words_between(" (4,\t3)", "(),"), ElementsAre("4", "3"));
}

TEST(ExactFormats, ReadUtf16ByItsMarkOrItsName) {
    EXPECT_EQ(
        read_maze(std::string_view("S\0.\0E\0", 6), {.encoding = "utf-16le"}).grid().size().width,
        3);
    EXPECT_EQ(read_maze(std::string_view("\xFF\xFES\0.\0E\0", 8)).grid().size().width, 3);
}

}  // namespace
}  // namespace catmaze::test
