#pragma once

#include <optional>

#include "game/app/profile.hpp"
#include "game/screens/play/glide.hpp"
#include "game/view/run_view.hpp"

namespace catmaze {

/// A hand that shows each of Classic's ideas until the player has tried it: dragging the cat,
/// taking the key to its gate, going through a flap, and a mouse that runs away.
class GuidingHand {
public:
    /// It shows nothing unless the run has something that is new to the player.
    GuidingHand(Profile& profile, const Run& run);

    void tick(const Run& run, const Outcome& outcome);
    void add_to(RunPicture& picture) const;
    IdleTime idle_time() const;

private:
    bool is_calm() const { return profile_.settings().reduced_motion; }

    Profile& profile_;
    Twist idea_ = Twist::None;
    std::optional<Glide> glide_;
    std::optional<Sprite> in_hand_;
};

}  // namespace catmaze
