#include "game/player/player.hpp"

#include <algorithm>

#include "engine/core/text/strings.hpp"
#include "engine/core/text/text.hpp"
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

bool Player::is_called(std::string_view wanted) const {
    if (!name.empty()) {
        return engine::to_lower(name) == engine::to_lower(wanted);
    }
    return std::ranges::any_of(engine::Strings::languages(), [&](const std::string& language) {
        return engine::to_lower(engine::Strings(language).text(label())) ==
               engine::to_lower(wanted);
    });
}

bool Player::owns(const Prize& prize) const {
    return prize.is_present() ? classic.presents_opened.contains(std::string(prize.name))
                              : prize.stars <= total_stars();
}

void Player::start_classic_over() {
    classic = {};
    for (const Prize** const worn : {&settings.outfit.hat, &settings.outfit.collar}) {
        if (*worn != nullptr && !owns(**worn)) {
            *worn = nullptr;
        }
    }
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
    SharedReplay kept;
    in_section(*this, run->source, [&](const auto& progress) {
        kept = progress.last_played_at(progress.level_of(run->source));
    });
    const bool is_behind = kept && kept->commands.size() > run->commands.size();
    if ((kept && continues(*run, *kept)) || (moved && !is_behind)) {
        keep(run);
    }
}

void Player::finish(const SharedReplay& win) {
    in_section(*this, win->source, [&win](auto& progress) { progress.finish(win); });
}

}  // namespace catmaze
