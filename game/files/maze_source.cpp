#include "game/files/maze_source.hpp"

#include "engine/core/message.hpp"
#include "engine/platform/files.hpp"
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

}  // namespace

MazeFile open_grid(const std::string& name, const Progress& progress) {
    if (const auto code = code_named(name)) {
        Maze maze = generate(*code, progress);
        return {std::move(maze.grid), maze.start, maze.goal};
    }
    const std::string text = name == "-"
                                 ? engine::read_standard_input(most_maze_bytes)
                                 : engine::read_file(engine::path_from_utf8(name), most_maze_bytes);
    return naming(name, [&text] { return read_native(text); });
}

Maze open_maze(const MazeRequest& request, const Progress& progress) {
    MazeFile file = open_grid(request.name, progress);
    return naming(request.name, [&] {
        const std::optional<Point> start = request.from ? request.from : file.start;
        const std::optional<Point> goal = request.to ? request.to : file.goal;
        if (!start || !goal) {
            throw engine::Error(start ? "error.no_goal" : "error.no_start");
        }
        check_ends(file.grid, *start, *goal);
        return Maze{std::move(file.grid), *start, *goal};
    });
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
