#include "game/files/maze_source.hpp"

#include "engine/core/message.hpp"
#include "engine/platform/files.hpp"
#include "game/files/moving_ai.hpp"
#include "game/maze/generate.hpp"

namespace catmaze {
namespace {

/// Room for the largest maze, with its line endings.
constexpr std::size_t most_maze_bytes = std::size_t{300} << 20U;

/// A file of that name wins over a code.
std::optional<MazeCode> code_named(const std::string& name) {
    std::error_code ignored;
    if (looks_like_code(name) && !std::filesystem::exists(engine::path_from_utf8(name), ignored)) {
        return parse_code(name);
    }
    return std::nullopt;
}

std::string shown_name(const std::string& name) {
    return name == "-" ? "standard input" : name;
}

/// Runs `work`, and puts the maze's name before any complaint.
auto naming(const std::string& name, auto work) {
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

MazeFile load_named(const std::string& name, const Progress& progress) {
    if (const auto code = code_named(name)) {
        Maze maze = generate(*code, progress);
        return {std::move(maze.grid), maze.start, maze.goal};
    }
    const std::string text = read_named(name);
    return naming(name, [&text] {
        return is_moving_ai_map(text) ? MazeFile{read_moving_ai_map(text)} : read_native(text);
    });
}

}  // namespace

MazeFile open_grid(const MazeRequest& request, const Progress& progress) {
    MazeFile file = load_named(request.name, progress);
    file.start = request.from ? request.from : file.start;
    file.goal = request.to ? request.to : file.goal;
    naming(request.name, [&file] { check_ends(file.grid, file.start, file.goal); });
    return file;
}

Maze open_maze(const MazeRequest& request, const Progress& progress) {
    MazeFile file = open_grid(request, progress);
    if (!file.start || !file.goal) {
        throw engine::Error("error.in_file", shown_name(request.name),
                            engine::message(file.start ? "error.no_goal" : "error.no_start"));
    }
    return {std::move(file.grid), *file.start, *file.goal};
}

std::vector<Query> open_scenario(const std::string& name, const Grid& map) {
    const std::string text = read_named(name);
    return naming(name, [&] { return read_scenario(text, map); });
}

Origin open_origin(const MazeRequest& request, const Progress& progress) {
    if (const auto code = code_named(request.name); code && !request.from && !request.to) {
        return {*code};
    }
    const std::string name =
        engine::to_utf8(engine::path_from_utf8(shown_name(request.name)).filename());
    return {NamedMaze{name, std::make_shared<const Maze>(open_maze(request, progress))}};
}

}  // namespace catmaze
