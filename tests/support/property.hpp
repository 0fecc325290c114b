#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace catmaze::test {

/// Runs a RapidCheck property, which prints its smallest counterexample if it fails.
template <class Property>
void expect_property(Property property) {
    EXPECT_TRUE(rc::check(property));
}

}  // namespace catmaze::test
