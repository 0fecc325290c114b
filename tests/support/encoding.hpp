#pragma once

#include <string>

namespace catmaze::test {

/// In "UTF-8", "GBK", "UTF-16LE" or "UTF-16BE". Each system's folder of tests defines it.
std::string from_utf8(std::string text, const std::string& encoding);

}  // namespace catmaze::test
