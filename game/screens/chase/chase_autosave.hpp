#pragma once

#include "game/app/profile.hpp"

namespace catmaze {

/// Keeps a game of Chase in the save, however the program ends.
class ChaseAutosave {
public:
    explicit ChaseAutosave(Profile& profile) : profile_(profile) {}

    /// Call after each tick. It saves whenever the points change, or the bot takes over.
    void watch(const ChaseGame& game);

    /// Enters the game for the top ten, once, and returns it.
    SharedChaseReplay finish(const ChaseGame& game);

private:
    SharedChaseReplay replay_of(const ChaseGame& game) const;

    Profile& profile_;
    ChaseScore saved_;
    SharedChaseReplay finished_;
};

}  // namespace catmaze
