#pragma once

#include <optional>

#include "game/screens/boards/play_controller.hpp"
#include "game/screens/play/glide.hpp"

namespace catmaze {

/// In Classic it comes to a cat that has been nowhere new for a while, whether lost or still, and
/// flies ahead to the next fork. That costs nothing.
class Butterfly {
public:
    explicit Butterfly(const Run& run);

    void tick(PlayController& controller, const Settings& settings);
    std::optional<Figure> figure() const;
    IdleTime idle_time() const;

private:
    bool is_perched() const;

    bool is_wanted_;
    bool calm_ = false;
    SparseTiles visited_;
    int ticks_to_wait_ = 1;
    std::optional<Glide> flight_;
    int steps_at_takeoff_ = 0;
};

}  // namespace catmaze
