#pragma once

#include "engine/ui/forms/text_field.hpp"
#include "game/app/screen.hpp"

namespace catmaze {

/// A labelled text field, with what is wrong with it said beneath.
struct FormField {
    struct Result {
        bool changed = false;
        bool entered = false;
    };

    /// With arrows that step from 1 to `most`, for those who have no keyboard.
    Result number_row(Ui& ui, Column& column, int most);
    Result text_row(Ui& ui, Column& column, const std::string& placeholder);

    /// Runs `read`, and keeps its complaint if it throws one.
    void check(const std::function<void()>& read);

    std::string id;
    engine::TextField field;
    std::optional<Message> fault;
    std::string label = id;  ///< A key in the string tables.
};

}  // namespace catmaze
