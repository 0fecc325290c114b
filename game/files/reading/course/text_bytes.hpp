#pragma once

#include <string>
#include <string_view>

namespace catmaze {

/// Null for UTF-8. Without a byte-order mark, UTF-16 shows by the zero in each ASCII character.
const char* encoding_of(std::string_view bytes);

/// As UTF-8, without a byte-order mark.
std::string decoded_text(std::string_view bytes);

/// Chinese is typed with punctuation of its own, and word processors curl quotes and lengthen a
/// minus sign.
std::string with_plain_punctuation(std::string_view text);

}  // namespace catmaze
