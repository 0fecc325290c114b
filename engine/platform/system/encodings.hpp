#pragma once

#include <string>
#include <string_view>

namespace engine {

/// `encoding` is "GBK", "UTF-16LE" or "UTF-16BE". What does not decode becomes U+FFFD.
std::string convert_to_utf8(std::string_view bytes, const char* encoding);

}  // namespace engine
