#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

namespace fs = std::filesystem;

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

}  // namespace
}  // namespace catmaze::test
