#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace catmaze {

/// Compresses text with zlib, and spells the result in the letters of base64url.
std::string pack(std::string_view text);

/// Empty if the letters are damaged or cut short, or stand for more than `most_bytes`.
std::optional<std::string> unpack(std::string_view letters, std::size_t most_bytes);

}  // namespace catmaze
