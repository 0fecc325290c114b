#include "game/screens/play/butterfly.hpp"

#include <cstdlib>

namespace catmaze {

Butterfly::Butterfly(const Run& run)
    : is_wanted_(run.puzzle().campaign().saved_in == SaveSection::Classic),
      visited_(run.board().size()) {}

void Butterfly::tick(PlayController& controller, const Settings& settings) {
    // An older player may just be thinking.
    const int patience = (settings.little ? 8 : 15) * engine::ticks_per_second;
    constexpr int steps_of_straying = 8;
    const Run& run = controller.run();
    calm_ = settings.reduced_motion;
    if (!is_wanted_) {
        return;
    }

    const bool needs_no_help = controller.hint_shown() || controller.autoplaying() || run.won();
    if (visited_.at(run.cat()) == 0 || needs_no_help || flight_) {
        visited_.set(run.cat(), 1);
        ticks_to_wait_ = patience;
    }

    if (flight_) {
        flight_->tick();
        const int steps = std::abs(run.score().steps - steps_at_takeoff_);
        if (needs_no_help || run.cat() == flight_->end() ||
            steps > flight_->moves() + steps_of_straying) {
            flight_.reset();
        }
    } else if (--ticks_to_wait_ == 0) {
        ticks_to_wait_ = patience;
        steps_at_takeoff_ = run.score().steps;
        if (std::vector<Point> way = controller.way_to_next_fork(); way.size() > 1) {
            flight_.emplace(run.board(), std::move(way));
        }
    }
}

std::optional<Figure> Butterfly::figure() const {
    if (!flight_) {
        return std::nullopt;
    }
    return is_perched() ? flight_->figure_at(1) : flight_->figure().value_or(flight_->figure_at(1));
}

IdleTime Butterfly::idle_time() const {
    if (flight_) {
        return is_perched() ? IdleTime::until_input() : flight_->idle_time();
    }
    return is_wanted_ ? IdleTime::for_ticks(ticks_to_wait_) : IdleTime::until_input();
}

/// It stops flying in the end, so that a game that has been left draws few frames.
bool Butterfly::is_perched() const {
    constexpr int most_flights = 2;
    return calm_ || flight_->showings() >= most_flights;
}

}  // namespace catmaze
