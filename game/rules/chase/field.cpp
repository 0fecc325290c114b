#include "game/rules/chase/field.hpp"

namespace catmaze {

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
        cats[index] = {{arena.cats[index]}};
    }
    for (std::size_t index = 0; index < mice.size(); ++index) {
        mice[index] = {{arena.mice[index]}, mice[index].caught};
    }
    for (std::size_t index = 0; index < dogs.size(); ++index) {
        // They wake one after another, and so stay out of step.
        const int nap = rules.safe_start + static_cast<int>(index) * rules.warning;
        dogs[index] = {{arena.dogs[index]}, all_breeds[index], ChaseDog::State::Napping, nap};
    }
    catnip_ticks = 0;
    measure();
}

void Field::measure() {
    for (std::size_t index = 0; index < cats.size(); ++index) {
        const Point place = cats[index].body.nearest_tile();
        if (index == scents_.size()) {
            scents_.push_back({place, {arena.grid, place, DistanceMap::Count::Moves}});
        } else if (scents_[index].source != place) {
            scents_[index] = {place, {arena.grid, place, DistanceMap::Count::Moves}};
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

bool Field::is_barred(const Mover& from, const Mover& to) const {
    constexpr int elbow_room = parts_a_tile * 9 / 10;
    const auto pushes = [&](const Mover& other) {
        const int gap = gap_between(to, other);
        return &other != &from && gap < elbow_room && gap < gap_between(from, other);
    };
    const auto is_mover = [&from](const auto& creature) { return &creature.body == &from; };
    const bool is_cat = std::ranges::any_of(cats, is_mover);

    const auto cat_bars = [&](const ChaseCat& cat) { return is_cat && pushes(cat.body); };
    const auto mouse_bars = [&](const ChaseMouse& mouse) {
        return !is_cat && !mouse.caught && pushes(mouse.body);
    };
    const auto dog_bars = [&](const ChaseDog& dog) {
        const bool lies_still =
            dog.state == ChaseDog::State::Napping || dog.state == ChaseDog::State::Waking;
        return (!is_cat || lies_still) && pushes(dog.body);
    };
    return std::ranges::any_of(cats, cat_bars) || std::ranges::any_of(mice, mouse_bars) ||
           std::ranges::any_of(dogs, dog_bars);
}

}  // namespace catmaze
