#include "game/player/player.hpp"

#include <algorithm>

#include "game/rules/run/campaign.hpp"

namespace catmaze {
namespace {

/// Calls `use` with the progress that keeps the runs on this maze, if any does.
void in_section(auto& player, const MazeSource& source, auto use) {
    switch (campaign_of(source).saved_in) {
        case SaveSection::Classic:
            use(player.classic);
            break;
        case SaveSection::Adventure:
            use(player.adventure);
            break;
        case SaveSection::None:
            break;
    }
}

}  // namespace

engine::Message Player::label() const {
    return name.empty() ? engine::message("players.numbered", 1) : engine::Message::literal(name);
}

void Player::add_progress(const Player& other) {
    classic.add(other.classic);
    adventure.add(other.adventure);
    lessons_done.insert(other.lessons_done.begin(), other.lessons_done.end());
}

SavedRuns Player::runs_on(const MazeSource& source) const {
    SavedRuns runs;
    in_section(*this, source, [&](const auto& progress) {
        const auto level = progress.level_of(source);
        runs = {progress.unfinished_at(level), progress.record_at(level)};
    });
    return runs;
}

void Player::keep(const SharedReplay& run) {
    in_section(*this, run->source, [&run](auto& progress) { progress.keep(run); });
}

void Player::carry_on(const SharedReplay& run, bool moved) {
    const SharedReplay kept = runs_on(run->source).unfinished;
    const bool is_behind = kept && kept->commands.size() > run->commands.size();
    const bool continues_it =
        kept && !is_behind && kept->source.name() == run->source.name() &&
        std::equal(kept->commands.begin(), kept->commands.end(), run->commands.begin());
    if (continues_it || (moved && !is_behind)) {
        keep(run);
    }
}

void Player::finish(const SharedReplay& win) {
    in_section(*this, win->source, [&win](auto& progress) { progress.finish(win); });
}

}  // namespace catmaze
