#include "tests/support/monkey.hpp"

#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

// `./run stress monkey` is the long run.
TEST(Monkey, NothingBreaksAndTheSaveStillOpens) {
    EXPECT_GE(run_monkey(1, 10'000).screens.size(), 15U);
}

}  // namespace
}  // namespace catmaze::test
