#pragma once

#include "engine/core/choices.hpp"
#include "engine/ui/forms/column.hpp"
#include "engine/ui/screen.hpp"
#include "engine/ui/widgets.hpp"
#include "game/app/destination.hpp"

namespace catmaze {

using engine::Align;
using engine::Box;
using engine::Column;
using engine::cycled;
using engine::Dialog;
using engine::Emphasis;
using engine::finger_size;
using engine::Input;
using engine::message;
using engine::Message;
using engine::stepped;
using engine::Ui;
using engine::Weight;

using Transition = engine::Transition<Destination>;

/// A screen of this game.
class Screen : public engine::Screen<Destination> {
public:
    Destination destination_of(engine::Offer offer) const override {
        return go::Open{std::move(offer)};
    }
};

/// "SCREEN - Cat Maze".
inline Message screen_title(const Message& screen) {
    return message("window.screen", screen);
}

}  // namespace catmaze
