#pragma once

#include <array>
#include <vector>

#include "game/app/audio.hpp"
#include "game/player/classic_progress.hpp"
#include "game/screens/common/menu.hpp"

namespace catmaze {

/// The kittens that have been found, who live on the title screen, and a present that is waiting.
class Lawn {
public:
    /// How many places it would like.
    static int residents(const ClassicProgress& progress);

    void tick();
    /// With too few places, the newest kittens get them.
    void lay_out(Ui& ui, Menu& menu, Audio& audio, const ClassicProgress& progress,
                 const std::vector<Box>& places);
    IdleTime idle_time() const;

private:
    /// `plays` for the one whose turn it is.
    void show_kitten(Ui& ui, Audio& audio, Box place, int kitten, bool plays);

    int age_ = 0;
    bool is_lively_ = false;
    std::array<int, kitten_count> ticks_of_joy_{};
};

}  // namespace catmaze
