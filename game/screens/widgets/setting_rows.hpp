#pragma once

#include "game/app/app_services.hpp"

namespace catmaze {

// The settings that more than one screen offers. An `id` is also the key of a row's label.

/// Returns -1 or 1 when the user steps the value, and otherwise 0.
int stepper_row(Ui& ui, Box row, const char* id, const Message& value);

void number_row(Ui& ui, AppServices& app, Box row, const char* id, int Settings::*member,
                std::span<const int> choices, const char* unit);
void autoplay_speed_row(Ui& ui, AppServices& app, Box row);
void wasd_switch(Ui& ui, AppServices& app, Box box);

}  // namespace catmaze
