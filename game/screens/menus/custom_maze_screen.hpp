#pragma once

#include "game/screens/widgets/form_field.hpp"

namespace catmaze {

/// A form for a maze of any size. A code typed in the seed's field fills in all the rest.
class CustomMazeScreen final : public Screen {
public:
    explicit CustomMazeScreen(AppServices& app) : app_(app) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("custom.title")); }

private:
    bool side_row(Ui& ui, Box& room, FormField& entry);
    bool seed_row(Ui& ui, Box& room);
    void choice_rows(Ui& ui, Box& room);
    void read_sides();
    void read_seed();
    /// Keeps only the seed of a typed code, once another field no longer agrees with it.
    void forget_typed_code();
    Transition play(Ui& ui);

    AppServices& app_;
    FormField width_{"custom.width", engine::TextField("15")};
    FormField height_{"custom.height", engine::TextField("12")};
    FormField seed_{"custom.seed", engine::TextField()};
    MazeCode code_;
    bool holds_code_ = false;
};

}  // namespace catmaze
