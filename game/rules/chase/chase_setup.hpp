#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/rules/basics/help_topic.hpp"

namespace catmaze {

/// Written `chase-SEED`.
struct ChaseCode {
    std::uint64_t seed = 0;

    friend bool operator==(ChaseCode, ChaseCode) = default;
};

std::string to_string(ChaseCode code);
bool looks_like_chase_code(std::string_view text);

/// `chase` alone draws a seed. Throws an `Error` that says what is allowed.
ChaseCode parse_chase_code(std::string_view text);

/// A way to play. Each has a top ten of its own.
struct ChaseStyle {
    bool relaxed = false;
    bool two_players = false;

    friend bool operator==(ChaseStyle, ChaseStyle) = default;

    int players() const { return two_players ? 2 : 1; }
    HelpTopic help() const { return two_players ? HelpTopic::ChaseForTwo : HelpTopic::Chase; }
};

/// With the players' commands, this decides a whole game.
struct ChaseSetup {
    ChaseCode code;
    ChaseStyle style;

    friend bool operator==(const ChaseSetup&, const ChaseSetup&) = default;
};

}  // namespace catmaze
