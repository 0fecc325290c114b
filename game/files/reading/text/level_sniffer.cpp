#include "game/files/reading/text/level_sniffer.hpp"

#include "engine/core/text/text.hpp"
#include "game/maze/grid/maze_text.hpp"

namespace catmaze {
namespace {

bool holds(std::string_view text, char symbol) {
    return text.find(symbol) != std::string_view::npos;
}

/// The symbols that, in this text, only a level would have.
std::string telltale_symbols(std::string_view text) {
    // Other forms mark a goal with f, b, B or 3, a start with 2 and walls with 1; but not in lower
    // case beside a capital S, and not at all beside both S and E. d, m and 4 are likely slips.
    std::string symbols{running_mouse_symbol};
    symbols += holds(text, 'S') ? "fbdm4" : "";
    symbols += holds(text, 'S') && holds(text, 'E') ? "B123" : "";
    for (const PieceInfo& row : all_pieces) {
        symbols += holds("fbB123", row.symbol) ? "" : std::string{row.symbol};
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
    const bool is_spaced_out = 2 * spaces + 1 >= std::ssize(row);
    const bool is_underline = row.find_first_not_of("=0123456789") == std::string_view::npos;
    return slips <= (holds(row, '#') ? 1 : 0) && !is_spaced_out && !is_underline;
}

}  // namespace

bool looks_like_level(std::string_view text) {
    const bool is_matrix = !holds(text, '#') && std::ranges::count(text, '1') > 2;
    if (is_matrix) {
        return false;
    }

    const std::string telltales = telltale_symbols(text);
    const std::vector<std::string_view> lines = engine::split_lines(text);
    const std::size_t longest = std::ranges::max(lines, {}, &std::string_view::size).size();
    return std::ranges::any_of(lines, [&](std::string_view line) {
        const std::string_view row = engine::trim(line);
        const bool is_short_like_a_title = 2 * row.size() <= longest;
        return !is_short_like_a_title && row.find_first_of(telltales) != std::string_view::npos &&
               could_be_level_row(row);
    });
}

}  // namespace catmaze
