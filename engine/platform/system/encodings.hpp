#pragma once

#include <string>
#include <string_view>

namespace engine {

/// `encoding` is a name in lower case, such as "gbk" or "utf-16le". What does not decode becomes
/// U+FFFD. A desktop, where the user can type any name, throws an `Error` for an unknown one.
std::string convert_to_utf8(std::string_view bytes, const char* encoding);

}  // namespace engine
