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
        changed_ = changed_ || foretold || surprise || settling_;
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

void run(Window& window, App& app) {
    const auto began = std::chrono::steady_clock::now();
    const auto now = [began] {
        return std::chrono::duration_cast<Time>(std::chrono::steady_clock::now() - began);
    };

    Loop loop(app);
    Time next_frame{};
    window.show();
    while (!app.finished()) {
        // The software renderer does not wait for the screen, so frames are paced here.
        if (window.visible() && loop.needs_frame() && now() >= next_frame) {
            next_frame = std::max(next_frame + window.frame_interval(), now());
            loop.draw(window.canvas(), now());
            window.canvas().present();
        }

        Time wake = loop.next_tick();
        if (window.visible() && loop.needs_frame()) {
            wake = std::min(wake, next_frame);
        }
        for (Event& event : window.wait_for_events(wake - now())) {
            loop.post(std::move(event), now());
        }
        loop.advance(now());
    }
}

}  // namespace engine
