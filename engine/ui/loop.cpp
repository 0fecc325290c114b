#include "engine/ui/loop.hpp"

namespace engine {
namespace {

constexpr int most_catch_up = 15;

/// The loop wakes this often even when idle, to notice signals and news from other threads.
constexpr int longest_sleep = ticks_per_second / 2;

}  // namespace

void Loop::advance(Time now) {
    // Ticks that were slept through on purpose are owed in full; a stall's are not.
    clock_.limit_backlog(now, std::min(app_.idle_time().ticks(), longest_sleep) + most_catch_up);

    while (clock_.due() <= now && !app_.finished()) {
        const bool foretold = app_.idle_time() <= IdleTime::for_ticks(1);
        const Input& input = input_.take(clock_.due());
        clock_.tick();
        const bool surprise = app_.tick(input);
        settling_ = input.has_action();
        changed_ = changed_ || foretold || surprise || settling_ || input.pinch();
    }
}

void Loop::draw(Canvas& canvas, Time now) {
    app_.draw(canvas, clock_.between_ticks(now));
    changed_ = false;
}

Time Loop::next_tick() const {
    if (input_.busy() || settling_) {
        return clock_.due();
    }
    return clock_.due(std::clamp(app_.idle_time().ticks(), 1, longest_sleep));
}

WindowLoop::WindowLoop(Window& window, App& app) : window_(window), app_(app), loop_(app) {
    window_.show();
    draw_if_due();
}

void WindowLoop::frame() {
    const Time wake =
        wants_to_draw() ? std::min(loop_.next_tick(), next_frame_) : loop_.next_tick();
    for (const Event& event : window_.wait_for_events(wake - now())) {
        loop_.post(event, now());
    }
    loop_.advance(now());
    draw_if_due();
}

Time WindowLoop::now() const {
    return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - began_);
}

bool WindowLoop::wants_to_draw() const {
    return !app_.finished() && window_.visible() && loop_.needs_frame();
}

void WindowLoop::draw_if_due() {
    // The software renderer does not wait for the screen, so frames are paced here.
    if (wants_to_draw() && now() >= next_frame_) {
        next_frame_ = std::max(next_frame_ + window_.frame_interval(), now());
        loop_.draw(window_.canvas(), now());
        window_.canvas().present();
    }
}

}  // namespace engine
