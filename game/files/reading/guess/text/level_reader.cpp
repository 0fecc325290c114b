#include "engine/core/text/text.hpp"
#include "game/files/reading/guess/text/text_readers.hpp"
#include "game/files/reading/guess/text/tiles/drawn_route.hpp"
#include "game/maze/model/maze_text.hpp"

namespace catmaze {
namespace {

/// The symbols that, in this text, only a level would have.
std::string telltale_symbols(std::string_view text) {
    // Other forms mark a goal with f, b, B or 3, a start with 2 and walls with 1; but not in lower
    // case beside a capital S, and not at all beside both S and E. d, m and 4 are likely slips.
    std::string symbols{running_mouse_symbol};
    symbols += is_one_of('S', text) ? "fbdm4" : "";
    symbols += is_one_of('S', text) && is_one_of('E', text) ? "B123" : "";
    for (const PieceInfo& row : all_pieces) {
        symbols += is_one_of(row.symbol, "fbB123") ? "" : std::string{row.symbol};
    }
    return symbols;
}

/// Such as `#S.?.E#`, with its one slip; but not the title `Maze 2`, the underline `=====`, or the
/// spaced-out `# S . B #`.
bool could_be_level_row(std::string_view row) {
    const auto spaces = std::ranges::count(row, ' ');
    const auto strangers = std::ssize(row) - spaces - std::ranges::count_if(row, is_level_symbol);
    // Spaces that were meant as floor are one slip, however many.
    const auto slips = strangers + (spaces > 0 ? 1 : 0);
    const auto neighbours = [](char one, char next) { return one != ' ' && next != ' '; };
    const bool is_spaced_out = std::ranges::adjacent_find(row, neighbours) == row.end();
    const bool is_underline = row.find_first_not_of("=0123456789") == std::string_view::npos;
    return slips <= (is_one_of('#', row) ? 1 : 0) && !is_spaced_out && !is_underline;
}

bool looks_like_level(std::string_view text) {
    const bool is_matrix = !is_one_of('#', text) && std::ranges::count(text, '1') > 2;
    if (is_matrix || text.empty()) {
        return false;
    }

    const std::string telltales = telltale_symbols(text);
    const std::vector<std::string_view> lines = engine::split_lines(text);
    const std::size_t longest = std::ranges::max(lines, {}, &std::string_view::size).size();
    return std::ranges::any_of(lines, [&](std::string_view row) {
        const bool is_short_like_a_title = 2 * row.size() <= longest;
        return !is_short_like_a_title && count_of(row, telltales) > 0 && could_be_level_row(row);
    });
}

/// The line as it was typed, since a level's letters differ by case.
std::string_view typed(const SymbolRow& row) {
    const std::string_view text =
        row.original.substr(std::min(row.columns_cut, row.original.size()));
    return engine::trim(text.substr(0, row.symbols.size()));
}

/// Whether a first or last line lies outside the level. `inner` is the line next to it.
bool is_title(const SymbolRow& row, const SymbolRow* inner) {
    const std::string_view text = typed(row);
    const bool has_ground = count_of(text, "#.") > 0;
    if (!std::ranges::all_of(text, is_level_symbol)) {
        return !has_ground || is_prose(row);
    }
    const bool lines_up = inner == nullptr || typed(*inner).size() == text.size();
    const bool underlines = is_rule(row) && inner != nullptr && is_rule(*inner);
    return text.empty() || (!has_ground && (!lines_up || underlines));
}

}  // namespace

std::optional<ParsedMaze> find_level(Rows lines) {
    Rows rows = lines;
    std::vector<engine::Message> guesses;
    const auto skip = [&guesses](const SymbolRow& row, const char* guess) {
        if (!row.symbols.empty() && (guesses.empty() || guesses.back().key_or_text() != guess)) {
            guesses.push_back(engine::message(guess, row.line));
        }
    };
    while (!rows.empty() && is_title(rows.front(), rows.size() > 1 ? &rows[1] : nullptr)) {
        skip(rows.front(), "guess.title");
        rows = rows.subspan(1);
    }
    while (rows.size() > 1 && is_title(rows.back(), &rows[rows.size() - 2])) {
        skip(rows.back(), "guess.caption");
        rows = rows.first(rows.size() - 1);
    }
    if (rows.empty()) {
        return std::nullopt;
    }

    std::string text;
    for (const SymbolRow& row : rows) {
        text.append(typed(row)).push_back('\n');
    }
    if (!looks_like_level(text)) {
        return std::nullopt;
    }
    // Arrows over blank floor, which no level has, may be a route.
    if (is_one_of(' ', text) && !find_drawn_route(rows).empty()) {
        return std::nullopt;
    }
    // Empty lines take the title's place, so that a fault is reported at its own line.
    text.insert(0, static_cast<std::size_t>(rows.front().line - 1), '\n');
    ParsedMaze level = ParsedMaze::of(read_level(text));
    level.guesses = std::move(guesses);
    return level;
}

}  // namespace catmaze
