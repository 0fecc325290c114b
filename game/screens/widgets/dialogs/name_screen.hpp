#pragma once

#include <functional>

#include "engine/ui/forms/text_field.hpp"
#include "game/app/screen.hpp"

namespace catmaze {

/// Asks for the name of a player or of a level.
class NameScreen final : public Screen {
public:
    /// It may throw an `Error`, which is then shown beside the name.
    using Use = std::function<void(const std::string&)>;

    NameScreen(Message title, std::string name, int most_letters, Use use)
        : title_(std::move(title)),
          field_(std::move(name)),
          most_letters_(most_letters),
          use_(std::move(use)) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(title_); }

private:
    Transition accept();

    Message title_;
    engine::TextField field_;
    int most_letters_;
    Use use_;
    std::optional<Message> fault_;
};

}  // namespace catmaze
