#include "game/teaching/answer_words.hpp"

#include <algorithm>

#include "engine/core/text/message.hpp"
#include "engine/core/text/text.hpp"

namespace catmaze {
namespace {

using Kind = HandedRoute::Kind;

constexpr std::string_view route_separators = " \t,;|()[]{}'\"<>.=";

/// In the order of `Direction`.
constexpr std::array<std::array<std::string_view, 6>, 4> move_words{
    {{"right", "east", "右", "东", "→", "➡"},
     {"down", "south", "下", "南", "↓", "⬇"},
     {"left", "west", "左", "西", "←", "⬅"},
     {"up", "north", "上", "北", "↑", "⬆"}}};

std::vector<std::string_view> tokens_of(std::string_view line, std::string_view separators) {
    std::vector<std::string_view> tokens;
    for (std::size_t begin = line.find_first_not_of(separators); begin != std::string_view::npos;) {
        const std::size_t end = std::min(line.find_first_of(separators, begin), line.size());
        if (line.substr(begin, end - begin) != "-") {
            tokens.push_back(line.substr(begin, end - begin));
        }
        begin = line.find_first_not_of(separators, end);
    }
    return tokens;
}

/// A token that is nothing but words for moves, such as "North" or "up-left".
std::vector<Point> moves_in_words(std::string_view token) {
    std::string rest = engine::to_lower(token);
    std::erase_if(rest, [](char letter) { return letter == '-' || letter == '_'; });
    std::vector<Point> moves;
    for (std::string_view left = rest; !left.empty();) {
        const std::size_t before = left.size();
        for (const Direction direction : all_directions) {
            for (const std::string_view word : move_words[index_of(direction)]) {
                if (left.size() == before && left.starts_with(word)) {
                    moves.push_back(offset(direction));
                    left.remove_prefix(word.size());
                }
            }
        }
        if (left.size() == before) {
            return {};
        }
    }
    return moves;
}

/// Letters of one alphabet and one case, so that a name such as Lulu is not a route.
std::vector<Point> moves_in_letters(std::string_view token) {
    std::string letters(token);
    std::erase(letters, '-');
    for (const std::string_view compass : {"RDLU", "rdlu", "ESWN", "eswn"}) {
        if (letters.find_first_not_of(compass) == std::string::npos) {
            std::vector<Point> moves;
            for (const char letter : letters) {
                moves.push_back(offset(all_directions.at(compass.find(letter))));
            }
            return moves;
        }
    }
    return {};
}

HandedRoute read_moves(const std::vector<std::string_view>& tokens, bool diagonals) {
    HandedRoute route{Kind::Moves};
    for (const std::string_view token : tokens) {
        std::vector<Point> moves = moves_in_words(token);
        moves = moves.empty() ? moves_in_letters(token) : moves;
        if (moves.empty() && token.find_first_not_of('-') != std::string_view::npos) {
            throw engine::Error("check.word", engine::excerpt(token));
        }
        // NE, or up-right. Without diagonals, letters that stand together are still two moves.
        const bool is_pair = moves.size() == 2 && (moves[0].x == 0) != (moves[1].x == 0);
        const bool is_compound = token.size() > 4 &&
                                 static_cast<unsigned char>(token.front()) < 0x80 &&
                                 tokens.size() > 1;
        if (is_pair && (diagonals || is_compound)) {
            moves = {moves[0] + moves[1]};
        }
        for (const Point move : moves) {
            route.items.push_back(move);
            route.written.emplace_back(
                moves.size() == 1 ? std::string(token)
                                  : std::string(1, letter_of(direction_between({}, move))));
        }
    }
    return route;
}

HandedRoute read_coordinates(const std::vector<std::string_view>& tokens) {
    HandedRoute route{Kind::Coordinates};
    std::vector<int> numbers;
    for (std::string_view token : tokens) {
        // The tail of an arrow.
        token = token.substr(0, token.find_last_not_of('-') + 1);
        if (const auto number = engine::parse_number<std::int16_t>(token)) {
            numbers.push_back(*number);
        } else if (!token.empty() && token != "bridge" && token != "→") {
            throw engine::Error("check.word", engine::excerpt(token));
        }
    }
    if (numbers.size() % 2 != 0) {
        throw engine::Error("check.odd");
    }
    for (std::size_t index = 0; index < numbers.size(); index += 2) {
        route.items.push_back({numbers[index], numbers[index + 1]});
        route.written.push_back(std::to_string(numbers[index]) + ',' +
                                std::to_string(numbers[index + 1]));
    }
    return route;
}

/// Drops the names of the two ends, and what NumPy and Java print round a number.
std::vector<std::string_view> without_trimmings(std::vector<std::string_view> tokens) {
    std::erase_if(tokens, [](std::string_view token) {
        constexpr std::array<std::string_view, 12> words{"start", "goal", "end",   "起点",
                                                         "终点",  "np",   "int32", "int64",
                                                         "java",  "awt",  "point", "x"};
        return token == "y" || std::ranges::count(words, engine::to_lower(token)) > 0;
    });
    // S and E would be south and east, but not among the letters R, D, L and U.
    const auto is_a_letter_of_rdlu = [](std::string_view token) {
        return token.find_first_not_of("RDLU") == std::string_view::npos;
    };
    if (tokens.size() > 2 && tokens.front() == "S" &&
        (tokens.back() == "E" || tokens.back() == "G") &&
        std::all_of(tokens.begin() + 1, tokens.end() - 1, is_a_letter_of_rdlu)) {
        return {tokens.begin() + 1, tokens.end() - 1};
    }
    return tokens;
}

/// A program may print 3 as 3.0. Any other fraction is no coordinate.
std::string without_zero_fractions(std::string_view line) {
    const auto is_digit = [line](std::size_t at) {
        return at < line.size() && line[at] >= '0' && line[at] <= '9';
    };
    std::string whole;
    for (std::size_t at = 0; at < line.size(); ++at) {
        if (line[at] != '.' || !is_digit(at - 1) || !is_digit(at + 1)) {
            whole += line[at];
            continue;
        }
        const std::size_t end = std::min(line.find_first_not_of('0', at + 1), line.size());
        if (is_digit(end)) {
            throw engine::Error("check.word", line.substr(at - 1, end - at + 2));
        }
        at = end - 1;
    }
    return whole;
}

/// The longest name wins, so that "New York" is not taken for "New".
HandedRoute read_names(std::string_view line, const RoadMap& map) {
    constexpr std::string_view between_names = " \t,;|()[]{}'\"<>.=-";
    constexpr std::string_view arrow = "→";
    const std::string lower = engine::to_lower(line);
    HandedRoute route{Kind::Places};
    for (std::string_view rest = lower; !rest.empty();) {
        std::size_t longest = 0;
        for (int index = 0; index < std::ssize(map.places); ++index) {
            const std::string name = engine::to_lower(map.places[index].name);
            const bool ends_there =
                rest.size() <= name.size() ||
                std::isalnum(static_cast<unsigned char>(rest[name.size()])) == 0;
            if (name.size() > longest && rest.starts_with(name) && ends_there) {
                route.items.resize(route.written.size());
                route.items.push_back({index, 0});
                longest = name.size();
            }
        }

        if (longest > 0) {
            route.written.push_back(map.places[route.items.back().x].name);
        } else if (rest.starts_with(arrow) ||
                   between_names.find(rest.front()) != std::string_view::npos) {
            longest = engine::first_character(rest).size();
        } else {
            throw engine::Error("check.name",
                                engine::excerpt(line.substr(line.size() - rest.size(),
                                                            rest.find_first_of(between_names))));
        }
        rest.remove_prefix(longest);
    }
    return route;
}

}  // namespace

HandedRoute read_route_line(std::string_view line, const Maze& maze, bool diagonals) {
    if (maze.roads()) {
        return read_names(line, *maze.roads());
    }
    const std::string plain = without_zero_fractions(line);
    const std::vector<std::string_view> tokens =
        without_trimmings(tokens_of(plain, route_separators));
    const bool has_digits = !tokens.empty() && tokens.front().find_first_not_of("-0123456789") ==
                                                   std::string_view::npos;
    return has_digits ? read_coordinates(tokens) : read_moves(tokens, diagonals);
}

}  // namespace catmaze
