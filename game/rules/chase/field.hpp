#pragma once

#include <vector>

#include "game/maze/basics/rng.hpp"
#include "game/maze/tiles/distance_map.hpp"
#include "game/rules/basics/breed.hpp"
#include "game/rules/chase/arena.hpp"
#include "game/rules/chase/mover.hpp"
#include "game/rules/chase/wave_rules.hpp"

namespace catmaze {

struct ChaseCat {
    Mover body;
    std::optional<Direction> wanted;  ///< The last way asked for. It waits until it fits.
    bool walking = false;
    bool halts = false;  ///< It has been asked to stop on the next tile.
};

struct ChaseMouse {
    Mover body;
    bool caught = false;
    bool alarmed = false;
    int fled = 0;    ///< For how many ticks, since it was last winded.
    int winded = 0;  ///< For how many ticks more.
};

struct ChaseDog {
    /// Only a hunting dog can catch a cat.
    enum class State { Napping, Waking, Hunting, Frightened };

    Mover body;
    Breed breed = Breed::Hound;
    State state = State::Napping;
    int ticks_left = 0;        ///< In this state.
    std::vector<Point> route;  ///< As A* last found it, from the dog to its aim.
    int stuck = 0;             ///< For how many ticks another creature has barred its way.
    bool was_close = false;    ///< To a cat, in this hunt.

    void begin(State next, int ticks) {
        state = next;
        ticks_left = ticks;
        route.clear();
    }

    bool lies_still() const { return state == State::Napping || state == State::Waking; }
};

/// Creatures that are nearer than this, in parts, touch. To miss each other, two would have to
/// close by twice this in one tick, and no speed comes near that.
inline constexpr int touching_gap = parts_a_tile * 6 / 10;

/// The maze of a wave, and all that is in it.
struct Field {
    Field(const ChaseSetup& setup, int wave);

    /// Puts everyone who is left at the start, with the dogs asleep.
    void line_up();

    /// Call when a cat has moved.
    void measure();

    /// By the paths, to the nearest cat.
    int moves_to_cat(Point place) const;
    const ChaseCat& nearest_cat(Point place) const;
    int mice_left() const;

    /// Whether a step would push into another creature. `from` is the creature's own body. A cat
    /// may run into a mouse or a dog that is up and about, and they into it: that is a catch.
    bool bars_cat(const Mover& from, const Mover& to) const;
    bool bars_animal(const Mover& from, const Mover& to) const;

    /// Turns a mouse or a dog round, if it is on its way toward a cat.
    void turn_from_cats(Mover& body) const;

    WaveRules rules;
    Arena arena;
    Rng dice;
    std::vector<ChaseCat> cats;
    std::vector<ChaseMouse> mice;
    std::vector<ChaseDog> dogs;
    std::vector<Point> catnips;
    int catnip_ticks = 0;

private:
    struct Scent {
        Point source;
        DistanceMap distances;
    };
    std::vector<Scent> scents_;  ///< One for each cat.
};

// One tick of each creature.
void move_cat(Field& field, ChaseCat& cat);
void move_mouse(Field& field, ChaseMouse& mouse);
void move_dog(Field& field, ChaseDog& dog);

}  // namespace catmaze
