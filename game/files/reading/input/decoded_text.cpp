#include "game/files/reading/input/decoded_text.hpp"

#include <algorithm>

#include "engine/core/text/text.hpp"
#include "engine/platform/system/encodings.hpp"

namespace catmaze {
namespace {

/// Null for UTF-8. Without a byte-order mark, UTF-16 shows by the zero in each ASCII character.
const char* encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return bytes.front() == '\xFF' ? "UTF-16LE" : "UTF-16BE";
    }
    if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos) {
        return zero % 2 == 1 ? "UTF-16LE" : "UTF-16BE";
    }
    return engine::is_utf8(bytes) ? nullptr : "GBK";
}

/// A stray control character is no reason to refuse a text, but one in twenty is.
bool is_full_of_controls(std::string_view text) {
    const auto is_control = [](unsigned char byte) {
        return byte < ' ' && (byte < '\t' || byte > '\r');
    };
    return 20 * std::ranges::count_if(text, is_control) > std::ssize(text) + 20;
}

bool has_three_zeros(std::string_view bytes) {
    return bytes.find(std::string_view("\0\0\0", 3)) != std::string_view::npos;
}

}  // namespace

bool is_binary(std::string_view bytes) {
    return has_three_zeros(bytes) && is_full_of_controls(bytes);
}

DecodedText::DecodedText(std::string_view bytes) : text_(engine::without_bom(bytes)) {
    // One bad byte in a title can make UTF-8 look like something else, so it is always a version.
    if (!is_full_of_controls(bytes)) {
        versions_.push_back({text_});
    }
    const char* const encoding = encoding_of(bytes);
    if (encoding == nullptr) {
        is_certain_ = !versions_.empty();
        return;
    }

    converted_ = engine::convert_to_utf8(bytes, encoding);
    text_ = engine::without_bom(converted_);
    if (has_three_zeros(bytes)) {
        return;
    }
    is_certain_ = text_.size() < converted_.size();
    if (!is_full_of_controls(converted_)) {
        const engine::Message guess = engine::message("guess.encoding", encoding);
        versions_.push_back({text_, is_certain_ ? std::nullopt : std::optional{guess}});
    }
}

std::string with_plain_punctuation(std::string_view text) {
    constexpr std::u32string_view fancy = U"，、；：（）。“”‘’−–\u3000\u00A0．０１２３４５６７８９";
    constexpr std::string_view usual = ",,;:().\"\"''--  .0123456789";
    std::string plain;
    while (!text.empty()) {
        const std::string_view bytes = engine::first_character(text);
        const std::size_t index = fancy.find(engine::take_character(text));
        plain += index == std::u32string_view::npos ? bytes : usual.substr(index, 1);
    }
    return plain;
}

}  // namespace catmaze
