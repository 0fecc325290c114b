#pragma once

#include <vector>

#include "game/maze/distance_map.hpp"
#include "game/maze/rng.hpp"
#include "game/rules/breed.hpp"
#include "game/rules/chase/mover.hpp"
#include "game/rules/chase/wave.hpp"

namespace catmaze {

struct ChaseCat {
    Mover body;
    std::optional<Direction> wanted;  ///< The last way asked for. It waits until it fits.
    bool walking = false;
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
};

/// Creatures that are nearer than this, in parts, touch. Even at full speed two close by less than
/// this in a tick, so they cannot miss each other.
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

    /// `from` is a creature's own body. Whether its step to `to` would push into another creature.
    /// A cat and a mouse, or a cat and a dog that is hunting or frightened, are let touch instead.
    bool is_barred(const Mover& from, const Mover& to) const;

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
