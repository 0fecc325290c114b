#include "engine/ui/notices.hpp"

namespace engine {
namespace {

constexpr int ticks_of_an_answer = 3 * ticks_per_second;
constexpr int ticks_of_a_warning = 9 * ticks_per_second;
constexpr int edge_gap = 6;

std::vector<Rect> words_on(const DisplayList& screen, Fonts& fonts) {
    std::vector<Rect> areas;
    for (const auto& item : screen) {
        if (const auto* const text = std::get_if<TextItem>(&item)) {
            areas.push_back({text->corner.x, text->corner.y, fonts.width(text->line, text->font),
                             text->font.line_height()});
        }
    }
    return areas;
}

/// Where the top of `pill` hides the fewest words. The middle of the screen is for the action, so
/// a place near the top or the bottom is better.
int clearest_top(const Ui& ui, Box pill, std::span<const Rect> words) {
    const int lowest = ui.screen().height - pill.height - edge_gap;
    const auto harm_at = [&](int top) {
        constexpr int harm_a_unit_inward = 4;
        const Rect area = ui.to_pixels({pill.x, top, pill.width, pill.height});
        double hidden = 0;
        for (const Rect line : words) {
            const Rect both = line.overlap(area);
            hidden += both.empty() ? 0 : static_cast<double>(both.size().area());
        }
        return hidden / (ui.pixels_per_unit() * ui.pixels_per_unit()) +
               harm_a_unit_inward * std::min(top, lowest + 2 * edge_gap - top);
    };
    std::vector<int> tops;
    for (int top = edge_gap; top < lowest; top += edge_gap) {
        tops.push_back(top);
    }
    tops.push_back(lowest);
    return std::ranges::min(tops, {}, harm_at);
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
    if (!queue_.empty() && queue_.front().warning &&
        queue_.front().ticks_left < ticks_of_a_warning - ticks_of_an_answer) {
        queue_.pop_front();
    }
}

void Notices::screen_changed() {
    for (Notice& notice : queue_) {
        notice.top.reset();
    }
}

bool Notices::tick(const UiSetting& setting, const DisplayList& beneath) {
    if (!queue_.empty() && --queue_.front().ticks_left <= 0) {
        queue_.pop_front();
    }

    const DisplayList before = widgets_.display;
    const Input no_input;
    Ui ui(setting, widgets_, no_input);
    if (!queue_.empty()) {
        Notice& notice = queue_.front();
        const Palette& palette = ui.palette();
        const std::string words = ui.text(notice.message);
        const TextStyle style{17, Weight::Bold, Align::Centre, palette.card};
        const int width = std::min(ui.width_of(words, style), 620);
        Box pill = ui.screen().centred(width + 44, ui.height_of(words, style, width) + 20);
        if (!notice.top) {
            notice.top = clearest_top(ui, pill, words_on(beneath, setting.fonts));
        }
        pill.y = *notice.top;

        ui.fill(pill, 20, palette.ink);
        ui.outline(pill, 20, 2, notice.warning ? palette.accent : palette.card);
        ui.paragraph(pill.inset(22, 10), words, style);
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
