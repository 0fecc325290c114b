#include "engine/core/text/text.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <memory>
#include <sstream>

#include <utf8proc.h>

namespace engine {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// The length of the first character, or less than 1 if it is not UTF-8.
utf8proc_ssize_t decode_first(std::string_view text, utf8proc_int32_t& character) {
    character = bytes_of(text)[0];
    return character < 0x80 ? 1 : utf8proc_iterate(bytes_of(text), std::ssize(text), &character);
}

bool is_control(char32_t character) {
    return character < 0x20 || (character >= 0x7F && character < 0xA0);
}

}  // namespace

bool is_utf8(std::string_view text) {
    for (utf8proc_int32_t character = 0; !text.empty();) {
        const utf8proc_ssize_t length = decode_first(text, character);
        if (length < 1) {
            return false;
        }
        text.remove_prefix(static_cast<std::size_t>(length));
    }
    return true;
}

char32_t take_character(std::string_view& text) {
    utf8proc_int32_t character = 0;
    const utf8proc_ssize_t length = decode_first(text, character);
    text.remove_prefix(length < 1 ? 1 : static_cast<std::size_t>(length));
    return length < 1 ? replacement_character : static_cast<char32_t>(character);
}

int count_characters(std::string_view text) {
    int count = 0;
    for (; !text.empty(); take_character(text)) {
        ++count;
    }
    return count;
}

std::string_view first_character(std::string_view text) {
    std::string_view rest = text;
    take_character(rest);
    return text.substr(0, text.size() - rest.size());
}

std::string_view without_bom(std::string_view text) {
    constexpr std::string_view mark = "\uFEFF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

void drop_last_character(std::string& text) {
    const auto begins_a_character = [](unsigned char byte) { return (byte & 0xC0U) != 0x80; };
    const auto last = std::find_if(text.rbegin(), text.rend(), begins_a_character);
    text.erase(last == text.rend() ? text.begin() : std::prev(last.base()), text.end());
}

std::string folded(std::string_view text) {
    constexpr auto options = static_cast<utf8proc_option_t>(
        UTF8PROC_COMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | UTF8PROC_LUMP);

    utf8proc_uint8_t* bytes = nullptr;
    const utf8proc_ssize_t length = utf8proc_map(bytes_of(text), std::ssize(text), &bytes, options);
    const std::unique_ptr<void, decltype(&std::free)> owner(bytes, &std::free);
    return length < 0 ? to_lower(text) : std::string(bytes, bytes + length);
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const std::string_view before = text;
        const char32_t character = take_character(text);
        if (is_control(character) || character == replacement_character) {
            result += "\uFFFD";
        } else {
            result += before.substr(0, before.size() - text.size());
        }
    }
    return result;
}

std::string excerpt(std::string_view text) {
    constexpr int most_characters = 60;
    std::string_view rest = text;
    for (int count = 0; count < most_characters && !rest.empty(); ++count) {
        take_character(rest);
    }
    return std::string(text.substr(0, text.size() - rest.size())) + (rest.empty() ? "" : "…");
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    if (first == std::string_view::npos) {
        return {};
    }
    return text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::string to_lower(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> parts;
    for (;;) {
        const std::size_t end = text.find(separator);
        parts.push_back(text.substr(0, end));
        if (end == std::string_view::npos) {
            return parts;
        }
        text.remove_prefix(end + 1);
    }
}

std::vector<std::string_view> split_words(std::string_view text) {
    std::vector<std::string_view> words;
    for (text = trim(text); !text.empty(); text = trim(text)) {
        words.push_back(text.substr(0, text.find_first_of(" \t")));
        text.remove_prefix(words.back().size());
    }
    return words;
}

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        const auto ends_line = [](char byte) { return byte == '\n' || byte == '\r'; };
        lines.emplace_back(text.begin(), std::ranges::find_if(text, ends_line));
        text.remove_prefix(lines.back().size());
        const std::size_t ending = text.starts_with("\r\n") ? 2 : 1;
        text.remove_prefix(std::min(ending, text.size()));
    }
    return lines;
}

bool needs_shaping(char32_t code) {
    constexpr std::array<std::pair<char32_t, char32_t>, 5> scripts{
        {{0x0590, 0x0DFF}, {0x0F00, 0x109F}, {0x1780, 0x18AF}, {0xFB1D, 0xFDFF}, {0xFE70, 0xFEFC}}};
    return std::ranges::any_of(
        scripts, [code](auto script) { return code >= script.first && code <= script.second; });
}

template <>
std::optional<double> parse_number<double>(std::string_view text) {
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double value = 0;
    return stream >> std::noskipws >> value && stream.eof() ? std::optional{value} : std::nullopt;
}

}  // namespace engine
