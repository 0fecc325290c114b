#include "game/files/reading/guess/text/lines/stated_numbers.hpp"

#include "engine/core/text/text.hpp"

namespace catmaze {
namespace {

/// With a blank for each symbol that is no part of a word or a number.
std::string without_punctuation(std::string text) {
    const auto is_digit = [](char symbol) { return symbol >= '0' && symbol <= '9'; };
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool is_decimal_point =
            text[at] == '.' && at > 0 && is_digit(text[at - 1]) && is_digit(text[at + 1]);
        text[at] = is_digit(text[at]) || is_letter(text[at]) || is_decimal_point ? text[at] : ' ';
    }
    return text;
}

/// A program may write 3 as 3.0. Any other fraction is the place of no tile.
std::optional<int> coordinate_in(std::string_view word) {
    const std::size_t point = std::min(word.find('.'), word.size());
    const std::optional<int> whole = engine::parse_number<int>(word.substr(0, point));
    return whole && word.find_first_not_of(".0", point) != std::string_view::npos ? -1 : whole;
}

struct NumberLines {
    std::vector<int> numbers;
    std::vector<int> lines;  ///< One for each number.
};

/// The lines of numbers that lie next to the body, above it or below.
NumberLines number_lines(Rows lines, bool above) {
    constexpr std::size_t most_numbers = 6;
    NumberLines found;
    for (std::size_t gone = 0; gone < lines.size(); ++gone) {
        const SymbolRow& row = lines[above ? lines.size() - 1 - gone : gone];
        const std::vector<int> numbers = numbers_in(row.symbols);
        if (count_visible(row.symbols) == 0) {
            continue;
        }
        if (numbers.empty() || numbers.size() == 3 ||
            found.numbers.size() + numbers.size() > most_numbers) {
            break;
        }
        found.numbers.insert(above ? found.numbers.begin() : found.numbers.end(), numbers.begin(),
                             numbers.end());
        found.lines.insert(above ? found.lines.begin() : found.lines.end(), numbers.size(),
                           row.line);
    }
    return found;
}

struct LabelledPlace {
    NumberPair numbers{};
    bool x_first = false;
    int line = 0;
    std::vector<int> later_lines;  ///< Indented JSON has one for each number.
};

bool is_among(std::string_view word, std::string_view words) {
    return std::ranges::count(engine::split_words(words), word) > 0;
}

/// The first two numbers that follow one of the `labels`, with only the names of axes between.
std::optional<LabelledPlace> labelled_place(Rows lines, std::string_view labels) {
    constexpr std::string_view fillers =
        "X Y R C ROW COL COLUMN POS POSITION POINT NODE CELL AT IS";
    std::optional<LabelledPlace> place;
    std::size_t numbers_seen = 0;
    for (const SymbolRow& row : lines) {
        const std::string text = without_punctuation(row.symbols);
        for (const std::string_view word : engine::split_words(text)) {
            const std::optional<int> number = coordinate_in(word);
            if (place && number) {
                place->numbers.at(numbers_seen) = *number;
                if (row.line != place->line) {
                    place->later_lines.push_back(row.line);
                }
                if (++numbers_seen == 2) {
                    return place;
                }
            } else if (number) {
                continue;
            } else if (is_among(word, labels)) {
                place = place.value_or(LabelledPlace{.line = row.line});
            } else if (place && is_among(word, fillers)) {
                place->x_first |= numbers_seen == 0 && is_among(word, "X C COL COLUMN");
            } else {
                place.reset();
                numbers_seen = 0;
            }
        }
    }
    return std::nullopt;
}

void take_labelled_ends(Rows above, Rows below, StatedNumbers& stated) {
    const auto find = [&](std::string_view labels) {
        const std::optional<LabelledPlace> place = labelled_place(above, labels);
        return place ? place : labelled_place(below, labels);
    };
    // The last label of each is 起点 or 终点, in symbols.
    const auto start = find("START SOURCE SRC BEGIN ENTRY ENTRANCE S\4 S\4\4");
    const auto goal = find("END GOAL EXIT FINISH TARGET DEST DESTINATION E\4 E\4\4");
    if (start && goal) {
        stated.ends = {start->numbers, goal->numbers, start->x_first, start->line};
        stated.ends_lines = start->later_lines;
        std::ranges::copy(goal->later_lines, std::back_inserter(stated.ends_lines));
    }
}

}  // namespace

StatedNumbers numbers_round(const Page& page, Body body) {
    const Rows above = page.lines().first(body.first);
    const Rows below = page.lines().subspan(body.end);
    StatedNumbers stated;
    const auto take_ends = [&stated](NumberLines& from) {
        const auto last = std::span(from.numbers).last(4);
        stated.ends_lines.assign(from.lines.end() - 4, from.lines.end());
        stated.ends = {{last[0], last[1]}, {last[2], last[3]}, false, stated.ends_lines.front()};
        from.numbers.resize(from.numbers.size() - 4);
        from.lines.resize(from.numbers.size());
    };

    NumberLines before = number_lines(above, true);
    NumberLines after = number_lines(below, false);
    if (before.numbers.size() >= 4) {
        take_ends(before);
    } else if (after.numbers.size() == 4) {
        take_ends(after);
    } else {
        take_labelled_ends(above, below, stated);
    }

    if (const std::size_t count = before.numbers.size(); count > 0) {
        stated.size_is_one_number = count == 1;
        stated.size = {before.numbers[count == 1 ? 0 : count - 2], before.numbers.back()};
        stated.size_lines = before.lines;
    }
    return stated;
}

double mark_stated_ends(ParsedMaze& maze, const StatedEnds& ends, bool size_is_width_first) {
    const bool usually_x_first = ends.x_first || size_is_width_first;
    for (const bool x_first : {usually_x_first, !usually_x_first}) {
        for (const int first_number : {0, 1}) {
            const auto place_of = [&](NumberPair pair) {
                const Point place = x_first ? Point{pair[0], pair[1]} : Point{pair[1], pair[0]};
                return place - Point{first_number, first_number};
            };
            const Point start = place_of(ends.start);
            const Point goal = place_of(ends.goal);
            if (maze.grid().is_open(start) && maze.grid().is_open(goal)) {
                maze.unknown_ends.reset();
                maze.starts = {{start, ends.line}};
                maze.goals = {{goal, ends.line}};
                maze.guesses.push_back(engine::message(
                    x_first ? "guess.ends_by_x" : "guess.ends_by_row", ends.line, first_number));
                return x_first == usually_x_first && first_number == 0 ? 0
                                                                       : weights::unusual_counting;
            }
        }
    }
    maze.unknown_ends = engine::message("error.stated_ends", ends.line);
    return weights::ends_in_walls;
}

}  // namespace catmaze
