#pragma once

#include "game/rules/basics/help_topic.hpp"
#include "game/rules/basics/score.hpp"
#include "game/rules/run/maze_source.hpp"

namespace catmaze {

struct Puzzle;

/// How a run is played, scored and shown. Campaigns of plain mazes share one style, and campaigns
/// of levels another.
struct PlayStyle {
    bool can_wait = false;
    bool every_turn_counts =
        false;  ///< Steering then takes no step that was not plainly asked for.
    bool can_be_lost = false;
    bool undo_is_help = false;
    bool lays_trail = false;
    HelpTopic help = HelpTopic::Mazes;

    // Keys in the string tables.
    const char* best_label;

    const char* hinted_advice;

    engine::Message (*result)(const Puzzle& puzzle, const Score& score);
};

/// The part of the save that keeps a campaign's runs and records.
enum class SaveSection : std::uint8_t { None, Classic, Adventure };

/// What a maze is called in the window's title, and in the two lines above the board.
struct Caption {
    engine::Message title;
    engine::Message heading;
    engine::Message detail;
};

/// A row of the table of ways to play a maze. Screens read the row, and never ask where a maze
/// came from.
struct Campaign {
    bool (*includes)(const MazeSource& source);
    const PlayStyle& style;
    Caption (*caption)(const Puzzle& puzzle);
    SaveSection saved_in = SaveSection::None;
    Leeway leeway;
    bool by_lantern = false;

    /// What New maze gives. Null if the campaign has none.
    MazeSource (*another)(const MazeSource& source, MazeDraw draw) = nullptr;

    /// What a win leads to, if anything.
    std::optional<MazeSource> (*next)(const MazeSource& source, MazeDraw draw) = nothing_next;

    static std::optional<MazeSource> nothing_next(const MazeSource& /*source*/, MazeDraw /*draw*/) {
        return std::nullopt;
    }
};

const Campaign& campaign_of(const MazeSource& source);

}  // namespace catmaze
