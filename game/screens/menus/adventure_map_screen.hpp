#pragma once

#include "game/app/app_services.hpp"

namespace catmaze {

/// The map: a path of eight stones through each world, with the stars won on them.
class AdventureMapScreen final : public Screen {
public:
    /// The focus starts on `from`, or else on the next level to play.
    explicit AdventureMapScreen(AppServices& app, const std::optional<LevelCode>& from = {});

    Transition lay_out(Ui& ui) override;
    Message window_title() const override { return screen_title(message("adventure.title")); }

private:
    std::optional<AdventureLevel> show_world(Ui& ui, Box band, World world);
    bool show_stone(Ui& ui, Box box, AdventureLevel level);
    Message caption() const;

    AppServices& app_;
    Date today_ = engine::today();
    std::string first_focus_;
    AdventureLevel pointed_;  ///< The level that the caption is about.
};

}  // namespace catmaze
