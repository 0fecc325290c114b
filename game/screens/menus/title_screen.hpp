#pragma once

#include <vector>

#include "engine/core/date.hpp"
#include "game/screens/common/menu.hpp"
#include "game/screens/menus/lawn.hpp"
#include "game/view/scenes/scenery.hpp"

namespace catmaze {

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(AppServices& app) : app_(app) {}

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override;
    IdleTime idle_time() const override;
    std::optional<std::string_view> tune() const override { return "title"; }
    Message window_title() const override { return message("game.name"); }

private:
    void show_bar(Ui& ui, Menu& menu, Box& bar) const;
    void show_badge(Ui& ui, Menu& menu, Box box) const;
    void show_name(Ui& ui, Box box) const;

    /// Returns the room that they take.
    Box show_cats(Ui& ui, Box room);
    void show_cat(Ui& ui, Box box, Cat cat);
    void choose(Cat cat);
    /// The same choice, once a new player has said whether they are little.
    std::function<Transition()> after_asking(std::function<Transition()> choice) const;
    void show_start_button(Ui& ui, Menu& menu, Box box) const;
    void show_modes(Ui& ui, Menu& menu, const std::vector<Box>& cards) const;

    AppServices& app_;
    Date today_ = engine::today();
    Scenery scenery_;
    Lawn lawn_;
    int horizon_ = 0;
    double density_ = 1;
    int age_ = 0;
    int beaming_ticks_ = 0;
};

}  // namespace catmaze
