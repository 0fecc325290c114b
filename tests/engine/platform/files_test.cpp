#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

namespace fs = std::filesystem;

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

TEST(AtomicFile, WritesThroughALinkAndKeepsPermissions) {
    const TempFolder folder;
    fs::permissions(folder.write("real", "old"), fs::perms::owner_read | fs::perms::owner_write);
    fs::create_symlink("real", folder.path() / "link");
    folder.write("link", "new");
    EXPECT_EQ(folder.read("real"), "new");
    EXPECT_TRUE(fs::is_symlink(folder.path() / "link"));
    EXPECT_EQ(fs::status(folder.path() / "real").permissions() & fs::perms::others_read,
              fs::perms::none);
}

TEST(Files, ErrorsNameTheFileAndTheCause) {
    const TempFolder folder;
    EXPECT_THAT(error_of([&] { folder.write("no/x.txt", ""); }),
                HasSubstr("x.txt: there is no such file"));
    EXPECT_THAT(error_of([&] { folder.read("."); }), HasSubstr("directory"));
    EXPECT_THAT(error_of([&] { engine::read_file(folder.write("big", "12345"), 4); }),
                HasSubstr("big is larger"));
}

}  // namespace
}  // namespace catmaze::test
