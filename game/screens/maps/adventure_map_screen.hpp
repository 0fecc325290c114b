#pragma once

#include "game/screens/maps/level_map_screen.hpp"

namespace catmaze {

/// Adventure's path through its five worlds, and the way to the daily puzzle.
class AdventureMapScreen final : public LevelMapScreen {
public:
    /// The focus starts on `from`, or else on the next level to play.
    AdventureMapScreen(const Profile& profile, Audio& audio,
                       const std::optional<LevelCode>& from = {});

    Message window_title() const override { return screen_title(message("adventure.title")); }

private:
    int stop_count() const override;
    Stop stop_at(int stop) const override;
    int cat_stop() const override;
    const SceneStyle& style_of_stretch(int stretch) const override;
    Message name_of_stretch(int stretch) const override;
    std::optional<Message> caption_at(int stop) const override;
    Destination level_at(int stop) const override;
    HelpTopic help_topic() const override { return HelpTopic::Levels; }
    void show_extras(Ui& ui, Menu& menu, Box bar) const override;

    const AdventureProgress& progress() const { return profile().adventure(); }

    Date today_ = engine::today();
};

}  // namespace catmaze
