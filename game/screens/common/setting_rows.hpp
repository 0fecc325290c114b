#pragma once

#include "game/app/audio.hpp"
#include "game/app/screen.hpp"
#include "game/rules/basics/side.hpp"

namespace catmaze {

// The settings that more than one screen offers. An `id` is also the key of a row's label.

/// Returns -1 or 1 when the user steps the value, and otherwise 0.
int stepper_row(Ui& ui, Box row, const char* id, const Message& value);

template <class Owner>
void number_row(Ui& ui, Profile& profile, Box row, const char* id, int Owner::*member,
                std::span<const int> choices, const char* unit) {
    const int value = profile.get(member);
    if (const int step = stepper_row(ui, row, id, message(unit, value))) {
        profile.set(member, stepped(choices, value, step));
    }
}
void autoplay_speed_row(Ui& ui, Profile& profile, Box row);
void wasd_switch(Ui& ui, Profile& profile, Box box);

/// The cat of one of two players, between two arrows. It skips the cat that the other has.
void cat_picker(Ui& ui, Profile& profile, Audio& audio, Box box, Side side);

}  // namespace catmaze
