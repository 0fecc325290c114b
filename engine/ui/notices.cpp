#include "engine/ui/notices.hpp"

namespace engine {
namespace {

constexpr int ticks_of_an_answer = 3 * ticks_per_second;
constexpr int ticks_of_a_warning = 9 * ticks_per_second;
constexpr int edge_gap = 6;

/// How many pixels of words and controls lie under `area`.
std::int64_t hidden_by(Rect area, const UiState& screen, Fonts& fonts) {
    std::int64_t hidden = 0;
    const auto count = [&](Rect thing) {
        const Rect both = thing.overlap(area);
        hidden += both.empty() ? 0 : both.size().area();
    };
    for (const auto& item : screen.display) {
        if (const auto* const text = std::get_if<TextItem>(&item)) {
            count({text->corner.x, text->corner.y, fonts.width(text->line, text->font),
                   text->font.line_height()});
        }
    }
    for (const Hotspot& control : screen.hotspots) {
        count(control.area);
    }
    return hidden;
}

}  // namespace

void Notices::say(Message message) {
    std::erase_if(queue_, [](const Notice& notice) { return !notice.warning; });
    queue_.push_front({std::move(message), ticks_of_an_answer, false});
}

void Notices::warn(Message message) {
    // One that is on show has been seen, and need not hold up the next for long.
    if (!queue_.empty() && !widgets_.display.empty()) {
        queue_.front().ticks_left = std::min(queue_.front().ticks_left, ticks_per_second / 2);
    }
    queue_.push_back({std::move(message), ticks_of_a_warning, true});
}

void Notices::make_way() {
    if (queue_.empty()) {
        return;
    }
    const Notice& shown = queue_.front();
    const int whole = shown.warning ? ticks_of_a_warning : ticks_of_an_answer;
    if (shown.ticks_left < whole * 2 / 3) {
        queue_.pop_front();
    }
}

void Notices::screen_changed() {
    for (Notice& notice : queue_) {
        notice.at_bottom.reset();
    }
}

bool Notices::tick(const UiContext& context, const UiState& beneath) {
    if (!queue_.empty() && --queue_.front().ticks_left <= 0) {
        queue_.pop_front();
    }

    const DisplayList before = widgets_.display;
    const Input no_input;
    Ui ui(context, widgets_, no_input);
    if (!queue_.empty()) {
        Notice& notice = queue_.front();
        const Palette& palette = ui.palette();
        const std::string words = ui.text(notice.message);
        const TextStyle style{17, Weight::Bold, Align::Centre, palette.card};
        const int width = std::min(ui.width_of(words, style), 620);
        Box pill = ui.screen().centred(width + 44, ui.height_of(words, style, width) + 20);
        const Box at_top = pill.moved(0, edge_gap - pill.y);
        const Box at_bottom = pill.moved(0, ui.screen().height - edge_gap - pill.bottom());
        if (!notice.at_bottom.has_value()) {
            notice.at_bottom = hidden_by(ui.to_pixels(at_bottom), beneath, context.fonts) <
                               hidden_by(ui.to_pixels(at_top), beneath, context.fonts);
        }
        pill = *notice.at_bottom ? at_bottom : at_top;

        ui.fill(pill, 20, palette.ink);
        ui.outline(pill, 20, 2, notice.warning ? palette.accent : palette.card);
        ui.paragraph(pill.inset(22, 10), words, style);
    }
    return widgets_.display != before;
}

void Notices::draw(Canvas& canvas) const {
    engine::draw(canvas, widgets_.display);
}

IdleTime Notices::idle_time() const {
    return queue_.empty() ? IdleTime::until_input()
                          : IdleTime::for_ticks(queue_.front().ticks_left);
}

}  // namespace engine
