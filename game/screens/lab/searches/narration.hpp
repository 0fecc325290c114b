#pragma once

#include "game/app/app_services.hpp"
#include "game/maze/recording/wording.hpp"
#include "game/screens/lab/searches/race.hpp"

namespace catmaze {

/// What the Lab says about a step: a sentence, and one that follows from it.
struct Narration {
    Message first;
    Message second;
};

Message route_figures(const Finding& finding);

Narration narrate(const SearchStory& story, int step);

/// The same for one of a race, except that both are told of at the step where they part.
Narration narrate(const Race& race, const SearchStory& subject, int step);

/// How the race ended. It must have results.
Narration verdict(const Race& race);

/// How high it has to be, so that the controls stay put as the words change.
int narration_height(int width);

void show_narration(Ui& ui, Box box, const Narration& narration);

}  // namespace catmaze
