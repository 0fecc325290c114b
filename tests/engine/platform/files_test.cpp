#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

TEST(AtomicFile, LeavesTheOldFileAloneUntilCommitted) {
    const TempFolder folder;
    folder.write("maze.txt", "old");
    {
        engine::AtomicFile file(folder.path() / "maze.txt");
        file.write("new");
    }
    EXPECT_EQ(folder.read("maze.txt"), "old");
    EXPECT_EQ(folder.file_count(), 1);
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
    const TempFolder folder;
    EXPECT_THAT(error_of([&] { folder.write("no/x.txt", ""); }),
                HasSubstr("x.txt: there is no such file"));
    EXPECT_THAT(error_of([&] { folder.read("."); }), HasSubstr("directory"));
    EXPECT_THAT(error_of([&] {
                    engine::read_file(engine::path_from_utf8(folder.write("big", "12345")), 4);
                }),
                HasSubstr("big is larger"));
}

}  // namespace
}  // namespace catmaze::test
