#include "game/view/find_view.hpp"

#include <algorithm>
#include <string>

#include "engine/core/easing.hpp"
#include "game/view/scenes/wildlife.hpp"

namespace catmaze {

Sprite find_sprite(Find what, const Puzzle& puzzle, Mood mood) {
    if (what == Find::Kitten) {
        return kitten_sprite(puzzle.source.kitten().value(), {.mood = mood});
    }
    return Sprite("treasures/" + std::string(style_of(puzzle).name));
}

std::vector<Sprite> tally_of_finds(const Run& run) {
    std::vector<Sprite> tally;
    const std::vector<Hidden>& hidden = run.puzzle().hidden;
    int treasures_found = run.score().found;
    for (std::size_t index = 0; index < hidden.size(); ++index) {
        // Treasures are all alike, so they fill up from the left.
        const bool is_found =
            hidden[index].what == Find::Kitten ? run.has_found(index) : treasures_found > 0;
        treasures_found -= is_found ? 1 : 0;
        const Sprite sprite = find_sprite(hidden[index].what, run.puzzle());
        tally.push_back(is_found ? sprite : Sprite().group(sprite, R"(opacity="0.16")"));
    }
    return tally;
}

void draw_finds(MazePainter& painter, const Run& run, const TurnMotion& motion,
                double between_ticks) {
    const std::optional<Surprise>& surprise = motion.surprise();
    for (std::size_t index = 0; index < run.puzzle().hidden.size(); ++index) {
        const auto [place, what] = run.puzzle().hidden[index];
        const bool is_reached =
            run.has_found(index) && !(surprise && surprise->place == place && surprise->ticks == 0);
        if (!is_reached) {
            painter.creature(find_sprite(what, run.puzzle(), Mood::Wincing),
                             run.board().centre(place), 1);
        } else if (what == Find::Kitten) {
            const Figure kitten = motion.follower(between_ticks);
            painter.creature(kitten_sprite(run.puzzle().source.kitten().value(), kitten.pose),
                             kitten.centre, 1);
        }
    }
}

void draw_surprise(MazePainter& painter, const Run& run, const TurnMotion& motion) {
    const std::optional<Surprise>& surprise = motion.surprise();
    if (!surprise || surprise->ticks == 0) {
        return;
    }
    const double done = 1.0 * surprise->ticks / Surprise::length;
    const double flown = motion.lively() ? engine::ease_out(done) : 0.6;
    const double opacity = 1 - engine::progress(done, 0.7, 0.3);
    const Vec2 source = run.board().centre(surprise->place);
    const bool is_kitten = surprise->what == Find::Kitten;

    const Sprite flier = is_kitten ? Sprite("marks/heart") : critter_of(style_of(run.puzzle()));
    for (const Vec2 flight : {Vec2{-1.7, -0.6}, Vec2{-1, -1.7}, Vec2{1, -1.7}, Vec2{1.7, -0.6}}) {
        painter.creature(flight.x < 0 ? mirrored(flier) : flier, source + flight * flown, 0.75,
                         opacity);
    }
    if (!is_kitten) {
        painter.creature(find_sprite(Find::Treasure, run.puzzle()), source + Vec2{0, -1.1 * flown},
                         1.3, opacity);
    }
}

}  // namespace catmaze
