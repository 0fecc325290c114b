#include "game/files/reading/course/text_bytes.hpp"

#include "engine/core/text/text.hpp"
#include "engine/platform/system/encodings.hpp"

namespace catmaze {

const char* encoding_of(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return bytes.front() == '\xFF' ? "UTF-16LE" : "UTF-16BE";
    }
    if (const std::size_t zero = bytes.find('\0'); zero != std::string_view::npos) {
        return zero % 2 == 1 ? "UTF-16LE" : "UTF-16BE";
    }
    return engine::is_utf8(bytes) ? nullptr : "GBK";
}

std::string decoded_text(std::string_view bytes) {
    const char* const encoding = encoding_of(bytes);
    return std::string(engine::without_bom(
        encoding == nullptr ? std::string(bytes) : engine::convert_to_utf8(bytes, encoding)));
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
