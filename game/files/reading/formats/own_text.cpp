#include <array>
#include <fstream>

#include "engine/core/text/text.hpp"
#include "engine/platform/system/files.hpp"
#include "game/files/native/native_format.hpp"
#include "game/files/reading/formats/exact_readers.hpp"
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
    std::size_t bytes() const { return width * step() - separator.size() + ending.size(); }

    char native_symbol(char symbol) const {
        if (in_digits && (symbol == '1' || symbol == '0')) {
            return symbol == '1' ? '#' : '.';
        }
        return in_digits && (symbol == '#' || symbol == '.') ? '?' : symbol;
    }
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
    const std::size_t step = pattern.step();
    for (int x = 0; x < pattern.width; ++x) {
        const char symbol = pattern.native_symbol(line[x * step]);
        if (!take_native_tile(parsed, symbol, {x, y}, y + 1)) {
            return false;
        }
        if (step == 2 && x > 0 && line[x * step - 1] != pattern.separator.front()) {
            return false;
        }
    }
    return line.ends_with(pattern.ending) && parsed.starts.size() <= 1 && parsed.goals.size() <= 1;
}

}  // namespace

std::optional<ParsedMaze> read_own_text(MazeInput& input) {
    const std::filesystem::path& path = input.path();
    const std::uintmax_t bytes = path.empty() ? 0 : engine::size_unless_special(path).value_or(0);
    if (bytes == 0 || input.hints().terrain) {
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
    ParsedMaze parsed{Grid({pattern->width, height}, Tile::Floor)};
    line.resize(pattern->bytes());
    file.seekg(static_cast<std::streamoff>(mark));
    for (int y = 0; y < height; ++y) {
        if (!file.read(line.data(), std::ssize(line)) ||
            !take_streamed_row(line, y, *pattern, parsed)) {
            return std::nullopt;
        }
        report(input.progress(), Work::Reading, y, height);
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
