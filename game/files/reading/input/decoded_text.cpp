#include "game/files/reading/input/decoded_text.hpp"

#include <algorithm>

#include "engine/core/text/text.hpp"
#include "engine/platform/system/encodings.hpp"

namespace catmaze {
namespace {

bool has_three_zeros(std::string_view bytes) {
    return bytes.find(std::string_view("\0\0\0", 3)) != std::string_view::npos;
}

/// Empty for UTF-8.
std::string encoding_of(std::string_view bytes, const std::string& named) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return bytes.front() == '\xFF' ? "utf-16le" : "utf-16be";
    }
    // One name serves a map and a whole class's answers, of which some will be Unicode.
    const bool is_unicode = named.empty() || engine::without_bom(bytes).size() < bytes.size() ||
                            (engine::is_utf8(bytes) && bytes.find('\0') == std::string_view::npos);
    return is_unicode ? "" : engine::to_lower(named);
}

}  // namespace

bool is_full_of_controls(std::string_view text) {
    const auto is_control = [](unsigned char byte) {
        return byte < ' ' && (byte < '\t' || byte > '\r');
    };
    return 20 * std::ranges::count_if(text, is_control) > std::ssize(text) + 20;
}

bool is_binary(std::string_view bytes) {
    return has_three_zeros(bytes) && is_full_of_controls(bytes);
}

DecodedText::DecodedText(std::string_view bytes, const std::string& encoding)
    : text_(engine::without_bom(bytes)) {
    if (const std::string name = encoding_of(bytes, encoding); !name.empty()) {
        converted_ = engine::convert_to_utf8(bytes, name.c_str());
        text_ = engine::without_bom(converted_);
    }
}

void check_encoding(const std::string& encoding) {
    if (!encoding.empty()) {
        engine::convert_to_utf8("", engine::to_lower(encoding).c_str());
    }
}

bool is_decoded(std::string_view text) {
    return engine::is_utf8(text) && text.find("\uFFFD") == std::string_view::npos;
}

bool asks_for_encoding(const engine::Message& fault) {
    return !fault.is_literal() && (fault.key_or_text() == "error.name_encoding" ||
                                   std::ranges::any_of(fault.values(), asks_for_encoding));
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
