#include "game/screens/maps/classic_map_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/screens/common/labels.hpp"

namespace catmaze {
namespace {

Land land_of_stretch(int stretch) {
    return all_lands[stretch % all_lands.size()];
}

Sprite showpiece_sprite(Land land) {
    constexpr int side = 20;
    const Mask cells = cells_of(showpiece_of(land), {side, side});
    Sprite figure;
    for (int y = 0; y < side; ++y) {
        for (int x = 0, run = 0; x <= side; ++x) {
            if (cells.has({x, y})) {
                ++run;
            } else if (run > 0) {
                figure.add("marks/square", fmt::format("translate({} {}) scale({:.2f} 0.065)",
                                                       5 * (x - run), 5 * y, 0.05 * run));
                run = 0;
            }
        }
    }
    return figure.tinted(style_of(land).wall);
}

}  // namespace

ClassicMapScreen::ClassicMapScreen(const Profile& profile, Audio& audio, std::optional<int> level)
    : LevelMapScreen(profile, audio, level.value_or(profile.classic().reached) - 1) {
    for (const Land land : all_lands) {
        showpieces_.push_back(showpiece_sprite(land));
    }
}

int ClassicMapScreen::stop_count() const {
    const int lands = (progress().reached - 1) / levels_a_land + 2;
    return std::clamp(progress().reached <= levels_a_lap ? 0 : lands * levels_a_land, levels_a_lap,
                      highest_level);
}

LevelMapScreen::Stop ClassicMapScreen::stop_at(int stop) const {
    const int level = stop + 1;
    const JourneyStop place = JourneyStop::of(level);
    Stop stone{fmt::format("level.{}", level), std::to_string(level), level <= progress().reached,
               level < progress().reached, progress().stars_at(level)};
    if (place.is_showpiece() && !profile().settings().plain_mazes) {
        stone.picture = showpieces_[static_cast<std::size_t>(place.land)];
    }
    return stone;
}

int ClassicMapScreen::cat_stop() const {
    return progress().reached - 1;
}

const SceneStyle& ClassicMapScreen::style_of_stretch(int stretch) const {
    return style_of(land_of_stretch(stretch));
}

Message ClassicMapScreen::name_of_stretch(int stretch) const {
    return land_label(land_of_stretch(stretch));
}

std::optional<Message> ClassicMapScreen::caption_at(int stop) const {
    const SharedReplay best = progress().record_at(stop + 1);
    return best ? std::optional{message("map.record", stop + 1, clock_text(best->score.ticks))}
                : std::nullopt;
}

Destination ClassicMapScreen::level_at(int stop) const {
    return go::Classic{stop + 1};
}

}  // namespace catmaze
