#pragma once

#include <string>
#include <string_view>

#include "engine/core/text/message.hpp"

namespace catmaze {

/// Whether the bytes are text in no encoding. This is quick, where decoding takes much memory.
bool is_binary(std::string_view bytes);

/// A stray control character is no reason to refuse a text, but one in twenty is.
bool is_full_of_controls(std::string_view text);

/// The one place where bytes become text, which is UTF-8 without a byte-order mark. What does not
/// decode stays in it, for a reader to skip or to refuse.
class DecodedText {
public:
    /// `encoding`, unless it is empty, is for bytes that are not Unicode. They must outlive this.
    DecodedText(std::string_view bytes, const std::string& encoding);
    DecodedText(const DecodedText&) = delete;
    DecodedText& operator=(const DecodedText&) = delete;

    std::string_view text() const { return text_; }

private:
    std::string converted_;
    std::string_view text_;
};

/// Throws an `Error` if this system does not know the encoding.
void check_encoding(const std::string& encoding);

/// Whether no part of the text failed to decode.
bool is_decoded(std::string_view text);

/// Whether naming an encoding may mend this fault.
bool asks_for_encoding(const engine::Message& fault);

/// Chinese is typed with punctuation of its own, and word processors curl quotes and lengthen a
/// minus sign.
std::string with_plain_punctuation(std::string_view text);

}  // namespace catmaze
