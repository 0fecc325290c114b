#pragma once

#include <functional>

#include "engine/ui/forms/text_field.hpp"
#include "game/app/screen.hpp"

namespace catmaze {

/// Asks for a few words or numbers, such as the name of a player or the cost of a road.
class AskingScreen final : public DialogScreen {
public:
    struct Blank {
        const char* label;  ///< It may be null.
        std::string text;
    };
    /// It may throw an `Error`, which is then shown below the blanks.
    using Use = std::function<void(const std::vector<std::string>&)>;

    AskingScreen(Message title, const std::vector<Blank>& blanks, Use use);

    Transition lay_out(Ui& ui) override;

private:
    Transition accept();

    std::vector<std::pair<const char*, engine::TextField>> fields_;
    Use use_;
    std::optional<Message> fault_;
};

Transition ask_for_a_name(Message title, const std::string& name, int longest,
                          std::function<void(const std::string&)> use);

}  // namespace catmaze
