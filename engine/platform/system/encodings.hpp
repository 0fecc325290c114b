#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace engine {

/// `encoding` is "GBK", "UTF-16LE" or "UTF-16BE". Empty if the bytes are not in it.
std::optional<std::string> convert_to_utf8(std::string_view bytes, const char* encoding);

}  // namespace engine
