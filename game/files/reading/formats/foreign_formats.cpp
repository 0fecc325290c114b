#include <algorithm>
#include <array>

#include "engine/core/text/text.hpp"
#include "game/files/reading/formats/exact_readers.hpp"
#include "game/files/reading/input/fields.hpp"
#include "game/maze/basics/limits.hpp"

namespace catmaze {
namespace {

std::optional<std::string_view> foreign_format_of(std::string_view text) {
    const std::string_view start = text.substr(0, bytes_that_show_a_format);
    // Tiled sorts the keys of its JSON, so those that mark it come last.
    const std::string_view end = text.substr(text.size() - start.size());
    const auto has = [&](std::string_view mark) {
        return start.find(mark) != std::string_view::npos ||
               end.find(mark) != std::string_view::npos;
    };
    if (has("<graphml")) {
        return "GraphML";
    }
    if ((has("<map") && has("tilewidth=")) || (has("\"tilewidth\"") && has("\"layers\""))) {
        return "Tiled";
    }
    for (const std::string_view line : engine::split_lines(start)) {
        Fields words = words_between(line, "{");
        std::erase(words, "strict");
        const bool opens_graph = !words.empty() && (words[0] == "graph" || words[0] == "digraph");
        if (opens_graph && line.find('=') > line.find('{') - 1 && has("{") &&
            (has("--") || has("->"))) {
            return "DOT";
        }
        constexpr std::array<std::string_view, 5> problems{"sp", "edge", "col", "max", "aux"};
        if (words.size() >= 4 && words[0] == "p" && std::ranges::count(problems, words[1]) > 0) {
            return "DIMACS";
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<ParsedMaze> refuse_foreign_format(MazeInput& input) {
    if (const std::optional<std::string_view> name = foreign_format_of(input.text())) {
        throw engine::Error("error.foreign_format", *name);
    }
    return std::nullopt;
}

}  // namespace catmaze
