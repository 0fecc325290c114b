#include "game/files/reading/input/fields.hpp"

#include <algorithm>

#include "engine/core/text/text.hpp"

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

}  // namespace catmaze
