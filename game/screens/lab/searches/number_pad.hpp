#pragma once

#include "game/app/screen.hpp"

namespace catmaze {

/// A number that is typed, or tapped in on keys that are always in sight.
class NumberPad {
public:
    /// Takes digits from the keyboard, wherever the focus is.
    /// Returns whether the number has changed.
    bool take_keys(Ui& ui);
    void show_keys(Ui& ui, Column& column);
    void show_number(Ui& ui, Box box) const;

    std::optional<double> value() const;
    void clear() { text_.clear(); }

private:
    void type(char symbol);

    std::string text_;
};

}  // namespace catmaze
