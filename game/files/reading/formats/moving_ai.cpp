#include "game/files/reading/formats/moving_ai.hpp"

#include "engine/core/text/message.hpp"
#include "engine/core/text/text.hpp"
#include "game/files/native/fault_place.hpp"

namespace catmaze {
namespace {

using engine::Error;

constexpr int header_lines = 4;

/// Height and width may come in either order.
std::int64_t header_number(std::span<const std::string_view> lines, std::string_view name) {
    for (const std::string_view line : lines.subspan(1, 2)) {
        const auto words = engine::split_words(line);
        if (words.size() == 2 && words[0] == name) {
            if (const auto value = engine::parse_number<std::int64_t>(words[1]); value > 0) {
                return *value;
            }
        }
    }
    throw Error("error.map_header");
}

Tile map_tile(std::string_view row, int x, int line) {
    // S is swamp, and no start.
    if (std::string_view(".GS@OTW").find(row[x]) == std::string_view::npos) {
        throw Error("error.symbol", line, x + 1, engine::first_character(row.substr(x)),
                    ". G S @ O T W");
    }
    return row[x] == '.' || row[x] == 'G' || row[x] == 'S' ? Tile::Floor : Tile::Wall;
}

/// The map's name may have spaces in it, so the columns are counted from the end.
ScenarioLine read_query(std::string_view line, const Grid& map) {
    constexpr int columns = 9;
    const auto words = engine::split_words(line);
    const auto number = [&words](int column) {
        const auto value = std::ssize(words) >= columns
                               ? engine::parse_number<int>(words[words.size() - columns + column])
                               : std::nullopt;
        if (!value) {
            throw Error("error.scenario_line");
        }
        return *value;
    };

    const Size size{number(2), number(3)};
    const ScenarioLine query{
        {number(4), number(5)}, {number(6), number(7)}, parse_decimal(words.back())};
    if (size != map.size()) {
        throw Error("error.scenario_size", size.width, size.height, map.size().width,
                    map.size().height);
    }
    check_ends(map, query.start, query.goal);
    return query;
}

bool is_type_line(std::string_view line) {
    const auto words = engine::split_words(line);
    return words.size() == 2 && words.front() == "type";
}

bool is_fence_or_empty(std::string_view line) {
    line = engine::trim(line);
    return line.empty() || line == "```" || line == "~~~";
}

}  // namespace

bool is_moving_ai_map(std::string_view text) {
    constexpr std::size_t longest_title = 400;
    const auto lines = engine::split_lines(text.substr(0, longest_title));
    const auto type = std::ranges::find_if(lines, is_type_line);
    return type != lines.end() && (type->find("octile") != std::string_view::npos ||
                                   std::all_of(lines.begin(), type, is_fence_or_empty));
}

ParsedMaze read_moving_ai_map(std::string_view text) {
    std::vector<std::string_view> lines = engine::split_lines(text);
    const auto title_lines =
        static_cast<int>(std::ranges::find_if(lines, is_type_line) - lines.begin());
    lines.erase(lines.begin(), lines.begin() + title_lines);
    while (!lines.empty() && is_fence_or_empty(lines.back())) {
        lines.pop_back();
    }
    const int first_row_line = title_lines + header_lines + 1;
    if (lines.size() < header_lines || engine::trim(lines[header_lines - 1]) != "map") {
        throw Error("error.map_header");
    }
    const std::int64_t width = header_number(lines, "width");
    const std::int64_t height = header_number(lines, "height");
    check_tile_limit(width, height);

    // The rows must all be there before anything is allocated for them.
    if (std::ssize(lines) - header_lines != height) {
        throw Error("error.map_rows", height, lines.size() - header_lines);
    }
    for (int y = 0; y < height; ++y) {
        if (const auto length = std::ssize(engine::trim(lines[header_lines + y]));
            length != width) {
            throw Error("error.row_length", first_row_line + y, length, width);
        }
    }

    Grid grid({static_cast<int>(width), static_cast<int>(height)}, Tile::Wall);
    for (int y = 0; y < height; ++y) {
        const std::string_view row = engine::trim(lines[header_lines + y]);
        for (int x = 0; x < width; ++x) {
            grid.set({x, y}, map_tile(row, x, first_row_line + y));
        }
    }
    return {std::move(grid)};
}

std::vector<ScenarioLine> read_scenario(std::string_view text, const Grid& map) {
    const std::vector<std::string_view> lines = engine::split_lines(engine::without_bom(text));
    const auto first = engine::split_words(lines.empty() ? "" : lines.front());
    if (first.size() != 2 || first[0] != "version" || (first[1] != "1" && first[1] != "1.0")) {
        throw Error("error.scenario_version");
    }

    std::vector<ScenarioLine> queries;
    for (std::size_t index = 1; index < lines.size(); ++index) {
        if (!engine::trim(lines[index]).empty()) {
            const auto read = [&] { return read_query(lines[index], map); };
            queries.push_back(placing_faults(read, "error.on_line", index + 1));
        }
    }
    return queries;
}

}  // namespace catmaze
