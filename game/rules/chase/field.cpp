#include "game/rules/chase/field.hpp"

namespace catmaze {
namespace {

bool pushes_into(const Mover& from, const Mover& to, const Mover& other) {
    constexpr int elbow_room = parts_a_tile * 9 / 10;
    const int gap = gap_between(to, other);
    return &other != &from && gap < elbow_room && gap < gap_between(from, other);
}

}  // namespace

Field::Field(const ChaseSetup& setup, int wave)
    : rules(WaveRules::of(wave, setup.style.relaxed)),
      arena(Arena::of(setup.code, wave)),
      dice(setup.code.seed ^ static_cast<std::uint64_t>(wave)),
      cats(setup.style.players()),
      mice(arena.mice.size()),
      dogs(arena.dogs.size()),
      catnips(arena.catnips) {
    line_up();
}

void Field::line_up() {
    for (std::size_t index = 0; index < cats.size(); ++index) {
        cats[index] = {.body = {arena.cats[index]}};
    }
    for (std::size_t index = 0; index < mice.size(); ++index) {
        mice[index] = {.body = {arena.mice[index]}, .caught = mice[index].caught};
    }
    for (std::size_t index = 0; index < dogs.size(); ++index) {
        // They wake one after another, and so stay out of step.
        const int nap = rules.safe_start + static_cast<int>(index) * rules.warning;
        dogs[index] = {.body = {arena.dogs[index]}, .breed = all_breeds[index]};
        dogs[index].begin(ChaseDog::State::Napping, nap);
    }
    catnip_ticks = 0;
    measure();
}

void Field::measure() {
    for (std::size_t index = 0; index < cats.size(); ++index) {
        const Point place = cats[index].body.nearest_tile();
        if (index == scents_.size()) {
            scents_.push_back({place, {arena.grid, place}});
        } else if (scents_[index].source != place) {
            scents_[index] = {place, {arena.grid, place}};
        }
    }
}

int Field::moves_to_cat(Point place) const {
    return std::min(scents_.front().distances.at(place), scents_.back().distances.at(place));
}

const ChaseCat& Field::nearest_cat(Point place) const {
    return scents_.front().distances.at(place) == moves_to_cat(place) ? cats.front() : cats.back();
}

int Field::mice_left() const {
    return static_cast<int>(std::ranges::count(mice, false, &ChaseMouse::caught));
}

bool Field::bars_cat(const Mover& from, const Mover& to) const {
    const auto by_cat = [&](const ChaseCat& cat) { return pushes_into(from, to, cat.body); };
    const auto by_dog = [&](const ChaseDog& dog) {
        return dog.lies_still() && pushes_into(from, to, dog.body);
    };
    return std::ranges::any_of(cats, by_cat) || std::ranges::any_of(dogs, by_dog);
}

bool Field::bars_animal(const Mover& from, const Mover& to) const {
    const auto by_mouse = [&](const ChaseMouse& mouse) {
        return !mouse.caught && pushes_into(from, to, mouse.body);
    };
    const auto by_dog = [&](const ChaseDog& dog) { return pushes_into(from, to, dog.body); };
    return std::ranges::any_of(mice, by_mouse) || std::ranges::any_of(dogs, by_dog);
}

void Field::turn_from_cats(Mover& body) const {
    if (moves_to_cat(body.next_tile()) < moves_to_cat(body.tile)) {
        body.reverse();
    }
}

}  // namespace catmaze
