#pragma once

#include "game/screens/common/form_field.hpp"
#include "game/screens/common/form_picker.hpp"

namespace catmaze {

/// A form for a maze of any shape and size. A code typed in the seed's field fills in all the rest.
class CustomMazeScreen final : public DialogScreen {
public:
    explicit CustomMazeScreen(AppServices& app)
        : DialogScreen("custom.title"), app_(app), picker_(app, FormPicker::Range::Own) {}

    Transition lay_out(Ui& ui) override;

    Destination destination_of(engine::Offer offer) const override {
        return go::Open{std::move(offer),
                        picker_.wants_picture() ? Purpose::Outline : Purpose::Play};
    }

private:
    void shape_row(Ui& ui, Column& column, Menu& menu);
    void show_size(Size cells);
    bool side_row(Ui& ui, Column& column, FormField& entry);
    bool seed_row(Ui& ui, Column& column);
    void choice_rows(Ui& ui, Column& column);
    void read_sides();
    void read_seed();
    /// Keeps only the seed of a typed code, once another field no longer agrees with it.
    void forget_typed_code();
    Transition play(Ui& ui);

    static constexpr Size usual_size{15, 12};

    AppServices& app_;
    FormField width_{"custom.width", engine::TextField(std::to_string(usual_size.width))};
    FormField height_{"custom.height", engine::TextField(std::to_string(usual_size.height))};
    FormField seed_{"custom.seed", engine::TextField()};
    FormPicker picker_;
    MazeCode code_;
    bool size_is_chosen_ = false;  ///< Until then, it follows the shape.
    bool holds_code_ = false;
};

}  // namespace catmaze
