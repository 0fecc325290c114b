#include "game/player/save_data.hpp"

#include <utility>

namespace catmaze {
namespace {

/// Calls `use` with the progress that keeps the runs on this maze, if any does.
void in_section(auto& data, const MazeSource& source, auto use) {
    switch (campaign_of(source).saved_in) {
        case SaveSection::Classic:
            use(data.classic);
            break;
        case SaveSection::Adventure:
            use(data.adventure);
            break;
        case SaveSection::None:
            break;
    }
}

}  // namespace

void SaveData::import_from(const SaveData& other) {
    const Settings before = std::exchange(settings, other.settings);
    settings.window = before.window;
    settings.fullscreen = before.fullscreen;
    add_progress(other);
    if (other.chase.unfinished) {
        chase.add(other.chase.unfinished);
    }
}

void SaveData::add_progress(const SaveData& other) {
    classic.add(other.classic);
    adventure.add(other.adventure);
    for (const SharedChaseReplay& game : other.chase.all()) {
        chase.add(game);
    }
}

SavedRuns SaveData::runs_on(const MazeSource& source) const {
    SavedRuns runs;
    in_section(*this, source, [&](const auto& progress) {
        const auto level = progress.level_of(source);
        runs = {progress.unfinished_at(level), progress.record_at(level)};
    });
    return runs;
}

void SaveData::keep(const SharedReplay& run) {
    in_section(*this, run->source, [&run](auto& progress) { progress.keep(run); });
}

void SaveData::carry_on(const SharedReplay& run, bool moved) {
    const SharedReplay kept = runs_on(run->source).unfinished;
    const bool is_behind = kept && kept->commands.size() > run->commands.size();
    const bool continues_it =
        kept && !is_behind && kept->source.name() == run->source.name() &&
        std::equal(kept->commands.begin(), kept->commands.end(), run->commands.begin());
    if (continues_it || (moved && !is_behind)) {
        keep(run);
    }
}

void SaveData::finish(const SharedReplay& win) {
    in_section(*this, win->source, [&win](auto& progress) { progress.finish(win); });
}

}  // namespace catmaze
