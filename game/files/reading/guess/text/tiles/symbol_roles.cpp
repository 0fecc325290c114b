#include "game/files/reading/guess/text/tiles/symbol_roles.hpp"

#include "game/files/reading/guess/text/tiles/alphabet.hpp"
#include "game/files/reading/guess/text/tiles/drawn_route.hpp"
#include "game/files/reading/guess/weights.hpp"
#include "game/maze/basics/limits.hpp"

namespace catmaze {
namespace {

using engine::message;

void replace_symbols(SymbolRows& rows, std::string_view symbols, char usual) {
    for (SymbolRow& row : rows) {
        std::ranges::replace_if(
            row.symbols, [symbols](char symbol) { return is_one_of(symbol, symbols); }, usual);
    }
}

/// The letter of a mark may stand for floor, as F does for "free" and E for "empty".
void take_letter_for_floor(TileRows& found) {
    const Alphabet alphabet(found.rows);
    const std::string marks = alphabet.all_marks();
    if (marks.empty() || (found.rows.size() < 2 && alphabet.walls().empty())) {
        return;
    }
    const auto count = [&alphabet](char symbol) { return alphabet.count(symbol); };
    const std::string letter{std::ranges::max(marks, {}, count)};
    const std::string floors = alphabet.used(floor_symbols);
    const std::string_view kind = count_of(letter, goal_symbols) > 0 ? goal_symbols : start_symbols;
    const bool is_spare = alphabet.used(kind).size() > 1;

    const std::size_t uses = count(letter.front());
    const bool is_floor = floors.empty()
                              ? uses > 1 && (is_spare || uses >= weights::many_marks)
                              : is_spare && !alphabet.walls().empty() &&
                                    uses >= weights::many_marks && uses > count(floors.front());
    // Digits for floor would pass for a matrix that has some other meaning.
    if (is_floor && is_letter(letter.front())) {
        replace_symbols(found.rows, letter, '.');
        found.guesses.push_back(message("guess.floor", letter));
    }
}

/// Returns the symbols that it was drawn in.
std::string leave_out_route(TileRows& found) {
    std::string route = find_drawn_route(found.rows);
    if (route.empty()) {
        return route;
    }
    const Alphabet alphabet(found.rows);
    std::string walls = alphabet.walls();
    std::erase(walls, route.front());
    if (walls.empty() && route.size() == 1 && route != "O" && is_letter(route.front()) &&
        route.front() != symbol::other) {
        found.fault = message("error.route_or_wall", route);
        return route;
    }

    std::string floors = alphabet.used(floor_symbols);
    std::erase_if(floors, [&route](char symbol) { return is_one_of(symbol, route); });
    const char floor = floors.empty() ? '.' : floors.front();
    replace_symbols(found.rows, route, floor);
    found.guesses.push_back(message("guess.route"));
    return route;
}

/// A letter that is used over and over beside the goal's is some kind of ground, such as B for a
/// block.
std::optional<engine::Message> fault_in_goal_letters(const Alphabet& alphabet) {
    const std::string goals = alphabet.used(goal_symbols);
    if (goals.size() < 2 || alphabet.count(goals.front()) < weights::many_marks) {
        return std::nullopt;
    }
    return message("error.two_goal_letters", std::string{goals[0]}, alphabet.first_line(goals[0]),
                   std::string{goals[1]}, alphabet.first_line(goals[1]));
}

}  // namespace

bool take_target_for_goal(SymbolRows& rows, std::vector<engine::Message>& guesses) {
    if (!any_row_has(rows, "T")) {
        return false;
    }
    const Alphabet alphabet(rows);
    if (alphabet.count('T') > 1 || alphabet.used(start_symbols).empty() ||
        !alphabet.used(goal_symbols).empty()) {
        return false;
    }
    replace_symbols(rows, "T", 'E');
    guesses.push_back(message("guess.target"));
    return true;
}

void settle_symbols(TileRows& found, Rows lines) {
    std::string explained(separators);
    if (!found.fault && std::max(widest(found.rows), found.rows.size()) <= most_tiles_a_side) {
        take_letter_for_floor(found);
        explained += take_target_for_goal(found.rows, found.guesses) ? "T" : "";
        explained += leave_out_route(found);
    }

    const auto belongs = [&explained](char symbol) {
        return is_tile_symbol(symbol) || is_one_of(symbol, explained);
    };
    if (std::optional<engine::Message> stray = first_stray(lines, belongs)) {
        found.fault = std::move(stray);
    } else if (!found.fault) {
        found.fault = fault_in_goal_letters(Alphabet(found.rows));
    }
}

}  // namespace catmaze
