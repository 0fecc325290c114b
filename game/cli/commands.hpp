#pragma once

// Each subcommand's options, as they were typed, and the function that carries it out.

#include <optional>
#include <string>
#include <variant>

#include "game/cli/console.hpp"
#include "game/files/maze_source.hpp"
#include "game/rules/launch.hpp"

namespace catmaze {

/// A command either finishes, or asks for the window.
using CommandResult = std::variant<ExitStatus, Launch>;

using Typed = std::optional<std::string>;

struct MazeOptions {
    std::string name;
    Typed from;
    Typed to;

    MazeRequest request() const;
};

struct PlayOptions {
    MazeOptions maze;
    Typed level;
    Typed cat;
    bool autoplay = false;
};
CommandResult play_command(const PlayOptions& options, Console& console);

Launch lab_command(const MazeOptions& options, Console& console);

struct GenerateOptions {
    std::string size = "10";
    std::string algorithm{default_generator().name};
    Typed seed;
    std::string loops = "0";
    std::string mud = "0";
    std::string output;
};
ExitStatus generate_command(const GenerateOptions& options, Console& console);

struct SolveOptions {
    MazeOptions maze;
    std::string solver = "astar";
    Typed heuristic;
    Typed weight;
    std::string scenario;
    bool steps = false;
    bool json = false;
    std::string output;
};
ExitStatus solve_command(const SolveOptions& options, Console& console);

struct StatsOptions {
    MazeOptions maze;
    bool json = false;
};
ExitStatus stats_command(const StatsOptions& options, Console& console);

struct ReplayOptions {
    std::string file;
    bool verify = false;
};
CommandResult replay_command(const ReplayOptions& options, Console& console);

ExitStatus list_command(bool json, Console& console);

}  // namespace catmaze
