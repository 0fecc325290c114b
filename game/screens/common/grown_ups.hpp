#pragma once

#include <functional>

#include "game/app/profile.hpp"
#include "game/screens/common/menu.hpp"

namespace catmaze {

// What keeps a small child out of harm's way.

/// For a little one it first sets a task that takes reading, and for anyone else it is `choice`.
std::function<Transition()> for_grown_ups(const Settings& settings,
                                          std::function<Transition()> choice);

/// One stray tap never quits. It has nothing to choose on a page, which cannot be quit.
MenuItem exit_item(const Ui& ui, const Settings& settings);

/// Asks in pictures whether the player is little, and then goes on to `next`.
Transition ask_if_little(Profile& profile, std::function<Transition()> next);

/// It also turns relaxed Chase on or off.
void set_little(Profile& profile, bool little);

}  // namespace catmaze
