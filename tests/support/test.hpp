#pragma once

// What nearly every test needs.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/mazes.hpp"
#include "tests/support/temp_folder.hpp"

namespace engine {

inline std::ostream& operator<<(std::ostream& stream, Point point) {
    return stream << point.x << ',' << point.y;
}

}  // namespace engine

namespace catmaze::test {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// Inside a test, `Run` means GoogleTest's own member function.
using MazeRun = catmaze::Run;

}  // namespace catmaze::test
