#include "game/files/reading/streamed_text.hpp"

#include <array>
#include <fstream>

#include "engine/core/text/text.hpp"
#include "engine/platform/system/files.hpp"
#include "game/maze/basics/limits.hpp"

namespace catmaze {
namespace {

/// What all the lines must have in common with the first.
struct RowPattern {
    std::string ending;
    std::string separator;
    bool in_digits = false;
    int width = 0;

    std::size_t step() const { return 1 + separator.size(); }
    std::size_t symbols_end() const { return width * step() - separator.size(); }
    std::size_t bytes() const { return symbols_end() + ending.size(); }
};

std::optional<RowPattern> pattern_of(std::string_view start) {
    const std::size_t end = start.find_first_of("\r\n");
    if (end == std::string_view::npos || end < 5) {
        return std::nullopt;
    }
    RowPattern pattern{.ending = start.substr(end).starts_with("\r\n") ? "\r\n" : "\n",
                       .separator = start[1] == ',' || start[1] == ';' ? std::string{start[1]} : "",
                       .in_digits = start.find_first_of("01") < end};
    pattern.width = static_cast<int>((end + pattern.separator.size()) / pattern.step());
    // Digits without separators may be the bits of walls.
    return pattern.in_digits && pattern.separator.empty() ? std::nullopt : std::optional{pattern};
}

/// Returns false if the line does not fit the pattern.
bool take_streamed_row(std::string_view line, int y, const RowPattern& pattern,
                       ParsedMaze& parsed) {
    const char wall = pattern.in_digits ? '1' : '#';
    const char floor = pattern.in_digits ? '0' : '.';
    const std::size_t step = pattern.step();
    for (int x = 0; x < pattern.width; ++x) {
        const char symbol = line[x * step];
        parsed.grid().set({x, y}, symbol == wall ? Tile::Wall : Tile::Floor);
        if (symbol == '~') {
            parsed.grid().set({x, y}, Tile::Mud);
        } else if (symbol == 'S' || symbol == 'E') {
            (symbol == 'S' ? parsed.starts : parsed.goals).push_back({{x, y}, y + 1});
        } else if ((symbol == wall) == (symbol == floor)) {
            return false;
        }
        if (step == 2 && x > 0 && line[x * step - 1] != pattern.separator.front()) {
            return false;
        }
    }
    return line.ends_with(pattern.ending) && parsed.starts.size() <= 1 && parsed.goals.size() <= 1;
}

}  // namespace

std::optional<ParsedMaze> read_streamed_text(const std::filesystem::path& path,
                                             const Progress& progress) {
    const std::uintmax_t bytes = engine::size_unless_special(path).value_or(0);
    if (bytes == 0) {
        return std::nullopt;
    }
    std::ifstream file(path, std::ios::binary);
    const std::uintmax_t room_for_a_line = 2 * most_tiles_a_side + 8;
    std::string line(static_cast<std::size_t>(std::min(bytes, room_for_a_line)), '\0');
    file.read(line.data(), std::ssize(line));
    const std::size_t mark = line.size() - engine::without_bom(line).size();
    const std::optional<RowPattern> pattern = pattern_of(engine::without_bom(line));
    if (!pattern || (bytes - mark) % pattern->bytes() != 0 ||
        std::max<std::uintmax_t>(pattern->width, (bytes - mark) / pattern->bytes()) >
            most_tiles_a_side) {
        return std::nullopt;
    }

    const auto height = static_cast<int>((bytes - mark) / pattern->bytes());
    ParsedMaze parsed{Grid({pattern->width, height}, Tile::Wall)};
    line.resize(pattern->bytes());
    file.seekg(static_cast<std::streamoff>(mark));
    for (int y = 0; y < height; ++y) {
        if (!file.read(line.data(), std::ssize(line)) ||
            !take_streamed_row(line, y, *pattern, parsed)) {
            return std::nullopt;
        }
        report(progress, Work::Reading, y, height);
    }

    if (parsed.starts.empty() || parsed.goals.empty()) {
        return std::nullopt;
    }
    if (pattern->in_digits) {
        parsed.guesses.push_back(engine::message("guess.digit", 1, 0));
    }
    const std::array doors{parsed.starts.front().place, parsed.goals.front().place};
    return !pattern->in_digits || is_walled_in(parsed.grid(), doors)
               ? std::optional{std::move(parsed)}
               : std::nullopt;
}

}  // namespace catmaze
