#include "engine/ui/notices.hpp"

namespace engine {

void Notices::say(Message message) {
    std::erase_if(queue_, [](const Notice& notice) { return !notice.warning; });
    queue_.push_front({std::move(message), 3 * ticks_per_second, false});
}

void Notices::warn(Message message) {
    // One that is on show has been seen, and need not hold up the next for long.
    if (!queue_.empty() && !widgets_.display.empty()) {
        queue_.front().ticks_left = std::min(queue_.front().ticks_left, ticks_per_second / 2);
    }
    queue_.push_back({std::move(message), 9 * ticks_per_second, true});
}

bool Notices::tick(const UiSetting& setting) {
    if (!queue_.empty() && --queue_.front().ticks_left <= 0) {
        queue_.pop_front();
    }

    const DisplayList before = widgets_.display;
    const Input no_input;
    Ui ui(setting, widgets_, no_input);
    if (!queue_.empty()) {
        const Palette& palette = ui.palette();
        const std::string words = ui.text(queue_.front().message);
        const TextStyle style{17, Weight::Bold, Align::Centre, palette.card};
        const int width = std::min(ui.width_of(words, style), 620);
        const int height = ui.height_of(words, style, width);

        const Box text_box{(ui.screen().width - width) / 2, 108, width, height};
        const Box pill = text_box.inset(-22, -10);
        ui.fill(pill, 20, palette.ink);
        ui.outline(pill, 20, 2, queue_.front().warning ? palette.accent : palette.card);
        ui.paragraph(text_box, words, style);
    }
    return widgets_.display != before;
}

void Notices::draw(Canvas& canvas) const {
    engine::draw(canvas, widgets_.display);
}

Rest Notices::rest() const {
    return queue_.empty() ? Rest::until_input() : Rest::for_ticks(queue_.front().ticks_left);
}

}  // namespace engine
