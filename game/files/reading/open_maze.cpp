#include "game/files/reading/open_maze.hpp"

#include "engine/core/text/text.hpp"
#include "engine/platform/system/files.hpp"
#include "game/files/links/link.hpp"
#include "game/files/reading/read_maze.hpp"
#include "game/files/reading/text/moving_ai.hpp"
#include "game/rules/run/maze_source.hpp"

namespace catmaze {
namespace {

std::string shown_name(const std::string& name) {
    return name == "-" ? "standard input" : name;
}

/// Runs `work`, and puts the maze's name before any complaint.
auto naming(const std::string& name, const auto& work) {
    try {
        return work();
    } catch (const engine::Error& error) {
        throw engine::Error("error.in_file", shown_name(name), error.message());
    }
}

std::string read_named(const std::string& name) {
    return name == "-" ? engine::read_standard_input(most_maze_bytes)
                       : engine::read_file(engine::path_from_utf8(name), most_maze_bytes);
}

NamedMaze named_maze(MazeFile file, const std::string& name) {
    if (!file.missing_end) {
        std::vector<engine::Message> guesses = std::move(file.guesses);
        return {name, std::make_shared<const Maze>(with_ends(std::move(file), name)),
                std::move(guesses)};
    }

    const std::span<const Tile> tiles = file.grid.padded();
    const auto is_open = [](Tile tile) { return tile != Tile::Wall; };
    const auto first = std::ranges::find_if(tiles, is_open) - tiles.begin();
    const auto last = tiles.rend() - std::find_if(tiles.rbegin(), tiles.rend(), is_open) - 1;
    if (first >= last) {
        throw engine::Error("error.in_file", name, engine::message("error.no_floor"));
    }

    const Point top = file.grid.place_of(static_cast<int>(first));
    const Point bottom = file.grid.place_of(static_cast<int>(last));
    const Point start = file.start.value_or(file.goal == top ? bottom : top);
    const Point goal = file.goal.value_or(start == bottom ? top : bottom);
    return {name,
            std::make_shared<const Maze>(
                Maze{std::move(file.grid), start, goal, std::move(file.pieces)}),
            std::move(file.guesses), false};
}

}  // namespace

std::optional<MazeSource> code_named(const std::string& name) {
    std::error_code ignored;
    if (std::filesystem::exists(engine::path_from_utf8(name), ignored)) {
        return std::nullopt;
    }
    if (looks_like_link(name)) {
        if (std::optional<MazeSource> source = read_link(name).source) {
            return source;
        }
        throw engine::Error("link.no_maze");
    }
    return looks_like_any_code(name) ? std::optional{parse_any_code(name)} : std::nullopt;
}

std::string short_name(const std::string& name) {
    return engine::to_utf8(engine::path_from_utf8(shown_name(name)).filename());
}

ParsedMaze open_parsed(const MazeRequest& request, const Progress& progress) {
    if (const auto code = code_named(request.name)) {
        return ParsedMaze::of(code->named() != nullptr ? *code->named()->maze
                                                       : coded_maze(*code, progress));
    }
    const std::string bytes = read_named(request.name);
    return naming(request.name, [&] { return read_maze(bytes, request.wall); });
}

MazeFile open_file(const MazeRequest& request, const Progress& progress) {
    ParsedMaze parsed = open_parsed(request, progress);
    return naming(request.name,
                  [&] { return settle_ends(std::move(parsed), request.from, request.to); });
}

Maze with_ends(MazeFile file, const std::string& name) {
    if (file.missing_end) {
        throw engine::Error("error.in_file", shown_name(name), *file.missing_end);
    }
    return {std::move(file.grid),   file.start.value(),    file.goal.value(),
            std::move(file.pieces), std::move(file.graph), file.scene};
}

MazeSource open_source(const MazeRequest& request, const Progress& progress) {
    if (const auto code = code_named(request.name); code && !request.from && !request.to) {
        return *code;
    }
    return {named_maze(open_file(request, progress), short_name(request.name))};
}

std::function<std::optional<MazeSource>()> open_file_in_steps(
    const std::string& path, const std::optional<std::string>& wall) {
    return [path, wall, read = std::function<std::optional<ParsedMaze>()>()]() mutable
           -> std::optional<MazeSource> {
        if (!read) {
            const std::string bytes = read_named(path);
            read = naming(path, [&] { return read_maze_in_steps(bytes, wall); });
            return std::nullopt;
        }
        std::optional<ParsedMaze> parsed = naming(path, read);
        if (!parsed) {
            return std::nullopt;
        }
        MazeFile file = naming(path, [&] { return settle_ends(std::move(*parsed)); });
        return MazeSource{named_maze(std::move(file), short_name(path))};
    };
}

MazeSource pasted_source(std::string_view text, const std::string& name,
                         const std::optional<std::string>& wall) {
    const std::string_view word = engine::trim(text);
    if (word.find_first_of(" \r\n") == std::string_view::npos &&
        looks_like_any_code(engine::to_lower(word))) {
        return parse_any_code(word);
    }
    return {named_maze(naming(name, [&] { return settle_ends(read_maze(text, wall)); }), name)};
}

std::vector<Query> open_scenario(const std::string& name, const Grid& map) {
    const std::string text = read_named(name);
    return naming(name, [&] { return read_scenario(text, map); });
}

}  // namespace catmaze
