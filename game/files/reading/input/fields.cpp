#include "game/files/reading/input/fields.hpp"

#include <algorithm>
#include <array>
#include <cctype>

#include "engine/core/text/text.hpp"
#include "game/files/reading/input/decoded_text.hpp"
#include "game/maze/roads/road_map.hpp"

namespace catmaze {

Fields split_fields(std::string_view line, char separator, Quotes quotes) {
    Fields fields;
    bool is_hidden = false;
    std::size_t begin = 0;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] == '"' && quotes == Quotes::HideSeparators) {
            is_hidden = !is_hidden;
        } else if (line[at] == separator && !is_hidden) {
            fields.push_back(line.substr(begin, at - begin));
            begin = at + 1;
        }
    }
    fields.push_back(line.substr(begin));
    return fields;
}

std::string_view unquoted(std::string_view field, std::string_view quotes) {
    field = engine::trim(field);
    const bool is_quoted = field.size() >= 2 && field.front() == field.back() &&
                           quotes.find(field.front()) != std::string_view::npos;
    return is_quoted ? engine::trim(field.substr(1, field.size() - 2)) : field;
}

Fields words_between(std::string_view line, std::string_view punctuation) {
    const auto is_gap = [punctuation](char symbol) {
        return symbol == ' ' || symbol == '\t' || std::ranges::count(punctuation, symbol) > 0;
    };
    Fields words;
    while (!line.empty()) {
        const std::string_view word(line.begin(), std::ranges::find_if(line, is_gap));
        if (!word.empty()) {
            words.push_back(word);
        }
        line.remove_prefix(std::max<std::size_t>(word.size(), 1));
    }
    return words;
}

void replace_each(std::string& text, std::string_view old_text, std::string_view new_text) {
    std::string result;
    std::size_t begin = 0;
    for (auto at = text.find(old_text); at != std::string::npos; at = text.find(old_text, begin)) {
        result.append(text, begin, at - begin).append(new_text);
        begin = at + old_text.size();
    }
    text.replace(0, begin, result);
}

std::string cell_text(std::string_view field) {
    field = engine::trim(field);
    std::string text(unquoted(field, "\"'"));
    if (field.starts_with('"')) {
        replace_each(text, "\"\"", "\"");
    } else if (field.starts_with("“") && field.ends_with("”")) {
        text = field.substr(3, field.size() - 6);
    }
    const std::string plain = with_plain_punctuation(text);
    return is_figure(plain) ? plain : text;
}

bool is_unit(std::string_view word) {
    constexpr std::array<std::string_view, 13> units{"km",    "Km",  "KM",   "m",       "mi",
                                                     "miles", "min", "mins", "minutes", "公里",
                                                     "千米",  "米",  "分钟"};
    return std::ranges::count(units, word) > 0;
}

Quantity quantity_in(std::string_view field) {
    const std::size_t end = field.find_last_of("0123456789") + 1;
    const std::string_view unit = engine::trim(field.substr(end));
    return end > 0 && is_unit(unit) ? Quantity{field.substr(0, end), unit} : Quantity{field, {}};
}

bool is_figure(std::string_view field) {
    field = quantity_in(field).number;
    const std::size_t digit = field.find_first_of("0123456789");
    const bool has_only_digits =
        field.find_first_not_of("0123456789+-.,eE") == std::string_view::npos;
    return (has_only_digits && digit < field.find_first_of("eE")) || spells_infinity(field);
}

bool is_only_digits(std::string_view field) {
    return !field.empty() && field.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_lettered(std::string_view field) {
    // Past the arrows and the blocks that mazes are drawn with.
    constexpr char32_t first_symbol = 0x2000;
    constexpr char32_t last_symbol = 0x2BFF;
    for (std::string_view rest = field; !rest.empty();) {
        const char32_t code = engine::take_character(rest);
        if (code < 0x80 ? std::isalpha(static_cast<int>(code)) != 0
                        : code < first_symbol || code > last_symbol) {
            return !is_figure(field);
        }
    }
    return false;
}

bool could_be_tiles(std::string_view field) {
    std::string symbols = engine::to_lower(field);
    replace_each(symbols, "起", "s");
    replace_each(symbols, "终", "e");
    return symbols.find_first_not_of("segftabpxow01#*%@.-_~ ") == std::string::npos;
}

}  // namespace catmaze
