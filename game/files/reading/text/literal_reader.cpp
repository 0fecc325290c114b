#include <utility>

#include "engine/core/text/text.hpp"
#include "game/files/reading/text/text_readers.hpp"

namespace catmaze {
namespace {

/// Walks a nested array. Each innermost list is a row, or a list of strings that are rows.
class LiteralParser {
public:
    LiteralParser(std::string_view text, std::optional<char32_t> wall) : wall_(wall), rest_(text) {}

    /// Brackets in a title, or in `int maze[5][7] =`, are passed over until some hold rows.
    std::optional<SymbolRows> parse() {
        SymbolRows lone_lists;
        for (skip(rest_.find_first_of("[{")); !rest_.empty(); skip(rest_.find_first_of("[{"))) {
            rows_.clear();
            fits_ = true;
            do {
                read_piece();
            } while (depth_ > 0 && !rest_.empty());

            if (depth_ > 0 && !rows_.empty()) {
                throw engine::Error("error.literal_open", line_);
            }
            if (nested_ && !rows_.empty()) {
                return std::move(rows_);
            }
            // Printing each row of a list gives one list to a line, with nothing round them.
            if (fits_ && rows_.size() == 1 && rows_.front().symbols.size() > 1) {
                lone_lists.push_back(std::move(rows_.front()));
            }
            nested_ = false;
        }
        return lone_lists.size() > 1 ? std::optional{std::move(lone_lists)} : std::nullopt;
    }

private:
    struct Item {
        std::string_view text;
        int line;
        bool quoted;
    };

    std::string_view skip(std::size_t count) {
        const std::string_view passed = rest_.substr(0, count);
        line_ += static_cast<int>(std::ranges::count(passed, '\n'));
        rest_.remove_prefix(passed.size());
        return passed;
    }

    void read_piece() {
        const char first = rest_.front();
        if (first == '[' || first == '{') {
            nested_ = nested_ || depth_ > 0;
            ++depth_;
            items_.clear();
            innermost_ = true;
            skip(1);
        } else if (first == ']' || first == '}') {
            --depth_;
            if (std::exchange(innermost_, false)) {
                close_list();
            }
            skip(1);
        } else if (first == '"' || first == '\'') {
            skip(1);
            items_.push_back({skip(rest_.find(first)), line_, true});
            skip(1);
        } else if (first == '#' || rest_.starts_with("//")) {
            skip(rest_.find_first_of("\r\n"));
        } else if (rest_.starts_with("/*")) {
            skip(rest_.find("*/"));
            skip(2);
        } else if (const std::size_t length = rest_.find_first_of(" \t\r\n,;:[]{}"); length > 0) {
            items_.push_back({skip(length), line_, false});
        } else {
            skip(1);
        }
    }

    void close_list() {
        const auto is_row = [this](const Item& item) {
            return item.quoted && to_symbols(item.text, wall_).size() > 1;
        };
        if (!items_.empty() && std::ranges::all_of(items_, is_row)) {
            nested_ = nested_ || items_.size() > 1;
            for (const Item& item : items_) {
                rows_.push_back({item.line, to_symbols(item.text, wall_), item.text});
            }
            return;
        }

        SymbolRow row{line_};
        for (const Item& item : items_) {
            const std::optional<char> symbol = symbol_in_field(to_symbols(item.text, wall_));
            if (symbol && is_tile_symbol(*symbol)) {
                row.symbols += *symbol;
            } else if (depth_ > 0) {
                throw engine::Error("error.not_a_value", item.line, engine::excerpt(item.text));
            } else {
                fits_ = false;
            }
        }
        if (!row.symbols.empty()) {
            rows_.push_back(std::move(row));
        }
    }

    std::optional<char32_t> wall_;
    std::string_view rest_;
    int line_ = 1;
    int depth_ = 0;
    bool innermost_ = false;
    bool nested_ = false;
    bool fits_ = true;
    std::vector<Item> items_;
    SymbolRows rows_;
};

}  // namespace

std::optional<TileRows> rows_of_literal(std::string_view text, std::optional<char32_t> wall) {
    std::optional<SymbolRows> rows = LiteralParser(text, wall).parse();
    if (!rows) {
        return std::nullopt;
    }
    for (const SymbolRow& row : *rows) {
        if (const auto bad = std::ranges::find_if_not(row.symbols, is_tile_symbol);
            bad != row.symbols.end()) {
            refuse_symbol(row, static_cast<std::size_t>(bad - row.symbols.begin()));
        }
    }
    return TileRows{std::move(*rows)};
}

std::optional<char> symbol_in_field(std::string_view field) {
    field = engine::trim(field);
    if (field.size() >= 2 && field.front() == field.back() &&
        (field.front() == '"' || field.front() == '\'')) {
        field = engine::trim(field.substr(1, field.size() - 2));
    }
    const bool whole_decimal = field.size() >= 2 && field[0] >= '0' && field[0] <= '9' &&
                               field[1] == '.' &&
                               field.find_first_not_of('0', 2) == std::string_view::npos;
    if (field.size() > 1 && !whole_decimal) {
        return std::nullopt;
    }
    return field.empty() ? ' ' : field.front();
}

}  // namespace catmaze
