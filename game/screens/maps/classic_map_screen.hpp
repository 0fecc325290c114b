#pragma once

#include <vector>

#include "game/screens/maps/level_map_screen.hpp"

namespace catmaze {

/// Classic's journey, as far as the land after the one that the player has reached.
class ClassicMapScreen final : public LevelMapScreen {
public:
    ClassicMapScreen(const Profile& profile, Audio& audio, std::optional<int> level);

    Message window_title() const override { return screen_title(message("map.title")); }

private:
    int stop_count() const override;
    Stop stop_at(int stop) const override;
    int cat_stop() const override;
    const SceneStyle& style_of_stretch(int stretch) const override;
    Message name_of_stretch(int stretch) const override;
    std::optional<Message> caption_at(int stop) const override;
    Destination level_at(int stop) const override;
    HelpTopic help_topic() const override { return HelpTopic::Mazes; }

    const ClassicProgress& progress() const { return profile().classic(); }

    std::vector<Sprite> showpieces_;
};

}  // namespace catmaze
