#include "engine/core/text/text.hpp"
#include "game/files/reading/guess/text/lines/wrappers.hpp"

namespace catmaze {
namespace {

using engine::message;

/// A place in the lines.
struct Cursor {
    std::size_t line = 0;
    std::size_t column = 0;
};

/// What lies between two brackets.
struct List {
    Cursor first;
    Cursor last;
    SymbolRow values;  ///< Its single values, with commas between.
    SymbolRows rows;   ///< Its strings, and its inner lists of values.
    int objects = 0;
    bool has_keys = false;
    bool has_lists = false;
    std::optional<engine::Message> fault;

    std::size_t size() const {
        return rows.size() * widest(rows) +
               weights::symbols_per_object * static_cast<std::size_t>(objects);
    }
};

/// Walks nested brackets, and keeps the largest list of rows.
class ArrayParser {
public:
    explicit ArrayParser(Rows lines) : lines_(lines) {
        for (; at_.line < lines_.size(); ++at_.line) {
            for (at_.column = 0; at_.column < text().size();) {
                read_piece();
            }
        }
        if (open_.size() > 1 &&
            std::ranges::any_of(open_.begin() + 1, open_.end(), &List::has_lists)) {
            List unclosed = std::ranges::max(open_, {}, &List::size);
            unclosed.last = {lines_.size() - 1, lines_.back().symbols.size()};
            unclosed.fault = message("error.literal_open", lines_.back().line);
            consider(std::move(unclosed));
        }
        // Printing each row of an array gives a list a line, with nothing round them.
        if (open_.front().rows.size() > 1) {
            consider(std::move(open_.front()));
        }
    }

    std::optional<List>& largest() { return largest_; }

private:
    std::string_view text() const { return lines_[at_.line].symbols; }
    int line() const { return lines_[at_.line].line; }

    /// Moves on to `column`, or to the end of the line, and returns what it passed.
    std::string_view take_until(std::size_t column) {
        const std::string_view taken = text().substr(at_.column, column - at_.column);
        at_.column += taken.size();
        return taken;
    }

    void read_piece() {
        const std::string_view rest = text().substr(at_.column);
        const char first = rest.front();
        constexpr std::size_t deepest = 32;
        if (in_comment_ || rest.starts_with("/*")) {
            const std::size_t end = text().find("*/", at_.column);
            in_comment_ = end == std::string_view::npos;
            take_until(in_comment_ ? end : end + 2);
        } else if (is_one_of(first, "[{") && open_.size() < deepest) {
            open_.push_back({.first = at_, .values = {line()}});
            ++at_.column;
        } else if (open_.size() == 1) {
            take_until(text().find_first_of("[{", at_.column));
        } else if (is_one_of(first, "]}")) {
            ++at_.column;
            close_list();
        } else if (is_one_of(first, "\"'")) {
            ++at_.column;
            add_item(take_until(text().find(first, at_.column)), true);
            ++at_.column;
        } else if (first == '#' || rest.starts_with("//")) {
            take_until(text().size());
        } else if (is_one_of(first, " \t,;:[{")) {
            open_.back().has_keys |= first == ':';
            ++at_.column;
        } else {
            add_item(take_until(text().find_first_of(" \t,;:[]{}", at_.column)), false);
        }
    }

    void add_item(std::string_view item, bool quoted) {
        List& list = open_.back();
        const std::optional<char> symbol = symbol_in_field(item);
        const bool is_key = quoted && text().substr(at_.column).find(':') == 1;
        if (is_key) {
            return;
        }
        if (quoted && item.size() > 1 && !(symbol && item.find(' ') == std::string_view::npos)) {
            const SymbolRow& source = lines_[at_.line];
            list.rows.push_back({line(), std::string(item), source.original,
                                 source.columns_cut + at_.column - item.size()});
            list.rows.back().trim();
            list.rows.back().quoted = true;
            return;
        }
        // In quotes it may be a T for the goal or part of a route, which the whole maze will show.
        if (!(symbol && (is_tile_symbol(*symbol) || (quoted && is_one_of(*symbol, "T+")))) &&
            !list.fault) {
            list.fault = message("error.not_a_value", line(), engine::excerpt(item));
        }
        list.values.symbols.append({symbol.value_or(symbol::other), ','});
    }

    void close_list() {
        List list = std::move(open_.back());
        open_.pop_back();
        list.last = at_;
        List& outer = open_.back();
        const bool is_outermost = open_.size() == 1;

        if (list.has_keys && !list.has_lists) {
            outer.objects += 1;
        } else if (list.rows.size() == 1 && !list.has_lists && !is_outermost) {
            add_row(outer, std::move(list.rows.front()), list);
        } else if (list.rows.empty() && !list.values.symbols.empty() && !list.has_lists) {
            list.values.symbols.pop_back();
            if (!is_outermost || (!list.fault && list.values.symbols.size() > 1)) {
                add_row(outer, std::move(list.values), list);
            }
        } else {
            outer.objects += list.has_keys ? 1 : list.objects;
            outer.has_lists = true;
            consider(std::move(list));
        }
    }

    void add_row(List& outer, SymbolRow row, const List& source) {
        if (open_.size() == 1) {
            outer.first = outer.rows.empty() ? source.first : outer.first;
            outer.last = source.last;
        }
        outer.fault = outer.has_lists && outer.fault ? outer.fault : source.fault;
        outer.has_lists = true;
        outer.rows.push_back(std::move(row));
    }

    void consider(List list) {
        if (list.objects >= weights::fewest_cells && !list.has_keys) {
            list.fault = message("error.objects", lines_[list.first.line].line);
        } else if (list.has_keys && (list.rows.size() < weights::smallest_side ||
                                     widest(list.rows) <= weights::smallest_side)) {
            return;  // Fields such as a start and a goal are no rows.
        } else {
            list.objects = 0;
        }
        if (list.size() > 0 && (!largest_ || list.size() > largest_->size())) {
            largest_ = std::move(list);
        }
    }

    Rows lines_;
    Cursor at_;
    bool in_comment_ = false;
    std::vector<List> open_{1};  ///< The first stands for the text outside all brackets.
    std::optional<List> largest_;
};

}  // namespace

std::optional<UnwrappedArray> unwrap_array(Rows lines) {
    std::optional<List> list = std::move(ArrayParser(lines).largest());
    if (!list) {
        return std::nullopt;
    }

    const Rows before = lines.first(list->first.line + 1);
    const Rows after = lines.subspan(list->last.line);
    UnwrappedArray array{{before.begin(), before.end()}, {before.size()}, list->fault};
    array.lines.back().symbols.erase(list->first.column);
    if (list->rows.empty()) {
        list->rows.push_back({before.back().line});
    }
    std::ranges::move(list->rows, std::back_inserter(array.lines));
    array.body.end = array.lines.size();
    array.lines.insert(array.lines.end(), after.begin(), after.end());
    array.lines[array.body.end].symbols.erase(0, list->last.column);
    return array;
}

}  // namespace catmaze
