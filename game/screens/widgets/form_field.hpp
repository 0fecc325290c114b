#pragma once

#include "engine/ui/text_field.hpp"
#include "game/app/app_services.hpp"

namespace catmaze {

inline constexpr int form_control_width = 380;
inline constexpr int form_row_height = 42;

/// A labelled text field, with what is wrong with it said beneath.
struct FormField {
    struct Result {
        bool changed = false;
        bool entered = false;
    };

    // Each cuts its row off the top of `room`.

    /// With arrows that step from 1 to `most`, for those who have no keyboard.
    Result number_row(Ui& ui, Box& room, int most);
    Result text_row(Ui& ui, Box& room, const std::string& placeholder);

    /// Runs `read`, and keeps its complaint if it throws one.
    void check(const std::function<void()>& read);

    std::string id;
    engine::TextField field;
    std::optional<Message> fault;
    std::string label = id;  ///< A key in the string tables.
};

}  // namespace catmaze
