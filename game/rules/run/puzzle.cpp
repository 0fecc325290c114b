#include "game/rules/run/puzzle.hpp"

#include "game/maze/basics/rng.hpp"

namespace catmaze {

namespace {

std::optional<Puzzle> solved(const MazeSource& source, std::shared_ptr<const Maze> made,
                             const Progress& progress) {
    Puzzle puzzle{.source = source, .maze = std::move(made), .serial = system_seed()};
    const Maze& maze = *puzzle.maze;
    if (maze.is_only_for_study()) {
        throw engine::Error("error.only_for_study");
    }
    const TurnRules rules(puzzle.maze);
    if (maze.is_level()) {
        if (const auto route = solve_level_fully(rules, {rules.start()}, progress).route) {
            puzzle.plan = std::make_shared<const Plan>(plan_of(*route));
        }
    } else if (auto route = cheapest_route(maze.board(), maze.start, maze.goal(), progress)) {
        puzzle.best = std::make_shared<const Route>(std::move(*route));
    }
    if (!puzzle.best && !puzzle.plan) {
        return std::nullopt;
    }
    if (puzzle.campaign().saved_in == SaveSection::Classic) {
        puzzle.hidden = hide_things(rules, source.code()->seed, source.kitten().has_value());
    }
    puzzle.has_mud = maze.board().count(Tile::Mud) > 0;
    return puzzle;
}

}  // namespace

std::optional<Puzzle> prepare(const MazeSource& source, const Progress& progress) {
    const NamedMaze* const named = source.named();
    return solved(
        source,
        named != nullptr ? named->maze : std::make_shared<const Maze>(coded_maze(source, progress)),
        progress);
}

PuzzleMaker::PuzzleMaker(MazeSource source) : source_(std::move(source)) {
    if (const Date* const date = std::get_if<Date>(source_.level_code())) {
        designer_ = daily_designer(*date);
    }
}

std::optional<Puzzle> PuzzleMaker::step(const Progress& progress) {
    std::optional<Puzzle> puzzle;
    if (!designer_) {
        progress(source_.named() == nullptr ? Work::Carving : Work::Searching, 0);
        puzzle = prepare(source_, progress);
    } else if (std::optional<Design> design = designer_->step(progress)) {
        puzzle = solved(source_, std::make_shared<const Maze>(std::move(design->maze)), progress);
    } else {
        return std::nullopt;
    }
    if (!puzzle) {
        throw engine::Error("error.no_route");
    }
    return puzzle;
}

}  // namespace catmaze
