#include "game/cli/flags.hpp"

#include "engine/core/text/text.hpp"

namespace catmaze {

CLI::Option* add_maze(CLI::App& command, MazeOptions& maze) {
    CLI::Option* const name = command.add_option("MAZE", maze.name,
                                                 "A file, - for standard input, or a code such "
                                                 "as prim-20x15-42, adventure-2-5 or chase-7");
    command
        .add_option("--from", maze.from, "The start, in tiles from the top left, or a place's name")
        ->type_name("X,Y")
        ->needs(name);
    command.add_option("--to", maze.to, "The goal; give it again for another that will do")
        ->type_name("X,Y")
        ->allow_extra_args(false)
        ->needs(name);
    command
        .add_option("--wall", maze.wall, "The character that is wall; for a picture, dark or light")
        ->type_name("CHAR")
        ->needs(name);
    command.add_option("--with", maze.with, "A file of h values or of positions, for a road map")
        ->type_name("FILE")
        ->allow_extra_args(false)
        ->needs(name);
    add_reading(command, maze);
    return name;
}

void add_code(CLI::App& command, CodeOptions& code) {
    command.add_option("--size", code.size, "In cells; N is N by N, or N rings")->type_name("WxH");
    command.add_option("--shape", code.shape, engine::list_names(all_shapes))->type_name("NAME");
    command
        .add_option("--outline", code.outline,
                    "A silhouette picture, or " + engine::list_names(all_outlines))
        ->type_name("NAME|PICTURE");
    command.add_option("--letters", code.letters, "Make the maze in the shape of these letters")
        ->type_name("TEXT")
        ->excludes("--outline");
    command.add_option("--algorithm", code.algorithm, engine::list_names(all_generators()))
        ->type_name("NAME");
    command.add_option("--seed", code.seed, "The same seed gives the same maze")->type_name("N");
    command.add_option("--loops", code.loops, "Open P% of the dead ends")->type_name("P");
    command.add_option("--mud", code.mud, "Make about P% of the floor mud")->type_name("P");
    command
        .add_option("--ends", code.ends, "From 1 up, each N puts the start and the goal elsewhere")
        ->type_name("N");
}

CLI::Option* add_output(CLI::App& command, std::string& path, const std::string& purpose) {
    return command
        .add_option("-o,--output", path, purpose + ": " + engine::list_names(all_formats()))
        ->type_name("FILE");
}

void add_reading(CLI::App& command, MazeOptions& maze) {
    command
        .add_option("--encoding", maze.encoding,
                    "For text that is not Unicode, such as gbk or windows-1252")
        ->type_name("NAME");
    command.add_flag("--terrain", maze.terrain,
                     "Digits 1 to 9 in the file are the costs of entering tiles");
    command.add_flag("--directed", maze.directed, "The roads of a road map are one-way")
        ->excludes("--terrain");
    if (CLI::Option* const wall = command.get_option_no_throw("--wall")) {
        wall->excludes("--terrain", "--directed");
    }
}

void add_moves(CLI::App& command, SearchOptions& search, MazeOptions& maze) {
    command.add_option("--moves", search.values["moves"], "8 allows diagonals")->type_name("4|8");
    command.add_flag("--cut-corners", search.cut_corners,
                     "One open tile beside a diagonal is enough");
    command
        .add_option("--step-costs", search.values["step-costs"],
                    "A straight and a diagonal step (default: 1 and the root of 2)")
        ->type_name("10,14");
    CLI::Option* const all_goals = command.add_flag(
        "--all-goals", maze.all_goals, "Visit every goal or dot, in the cheapest order");
    if (command.get_option_no_throw("--to") != nullptr) {
        all_goals->excludes("--to");
    }
}

void add_search(CLI::App& command, SearchOptions& search, MazeOptions& maze) {
    add_moves(command, search, maze);
    command
        .add_option("--heuristic", search.values["heuristic"], engine::list_names(all_heuristics))
        ->type_name("NAME");
    command
        .add_option("--weight", search.values["weight"],
                    "Multiply h by this; above 1 the route may not be the cheapest")
        ->type_name("W");
    command.add_option("--ties", search.values["ties"], "Which of equal entries is taken first")
        ->type_name("newest|oldest|low-h");
    command
        .add_option("--order", search.values["order"],
                    "The order in which the straight neighbours are examined")
        ->type_name("RDLU");
}

void add_solver(CLI::App& command, SearchOptions& search) {
    command.add_option("--solver", search.values["solver"], engine::list_names(all_solvers()))
        ->type_name("NAME");
}

}  // namespace catmaze
