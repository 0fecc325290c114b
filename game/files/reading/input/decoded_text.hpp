#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text/message.hpp"

namespace catmaze {

/// Whether the bytes are text in no encoding. This is quick, where decoding takes much memory.
bool is_binary(std::string_view bytes);

/// The one place where bytes become text, which is UTF-8 without a byte-order mark.
class DecodedText {
public:
    struct Version {
        std::string_view text;
        std::optional<engine::Message> guess;  ///< Names the encoding, if that was a guess.
    };

    /// `bytes` must outlive this.
    explicit DecodedText(std::string_view bytes);
    DecodedText(const DecodedText&) = delete;
    DecodedText& operator=(const DecodedText&) = delete;

    /// In the encoding that the bytes seem to have.
    std::string_view text() const { return text_; }

    /// In each encoding that they could have, UTF-8 first.
    const std::vector<Version>& versions() const { return versions_; }

    /// Whether the encoding is beyond doubt.
    bool is_certain() const { return is_certain_; }

private:
    std::string converted_;
    std::string_view text_;
    std::vector<Version> versions_;
    bool is_certain_ = false;
};

/// Chinese is typed with punctuation of its own, and word processors curl quotes and lengthen a
/// minus sign.
std::string with_plain_punctuation(std::string_view text);

}  // namespace catmaze
