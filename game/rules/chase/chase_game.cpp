#include "game/rules/chase/chase_game.hpp"

#include "engine/core/clock.hpp"

namespace catmaze {
namespace {

constexpr int points_a_mouse = 100;
constexpr int points_a_catnip = 50;
constexpr int points_a_dog = 200;
constexpr int points_a_spare_second = 10;
constexpr int highest_combo = 5;

constexpr int ticks_to_get_ready = 2 * engine::ticks_per_second;
constexpr int ticks_to_look_back = 3 * engine::ticks_per_second / 2;

}  // namespace

ChaseGame::ChaseGame(const ChaseSetup& setup, int first_wave)
    : setup_(setup), score_{.wave = first_wave}, field_(setup, first_wave) {
    enter(Phase::Ready);
}

void ChaseGame::apply(Command command, int player) {
    if (over() || player >= setup_.style.players()) {
        return;
    }
    const std::optional<Direction> way = direction_of(command);
    bool changed = false;
    if (way || command == Command::Wait) {
        ChaseCat& cat = field_.cats[player];
        changed = cat.wanted != way;
        cat.wanted = way;
        cat.halts = !way;
    } else if (command == Command::Autoplay) {
        changed = std::exchange(score_.aid, Aid::Autoplay) != Aid::Autoplay;
    }
    if (changed) {
        commands_.push_back({score_.ticks, command, static_cast<std::uint8_t>(player)});
    }
}

std::span<const ChaseEvent> ChaseGame::tick() {
    events_.clear();
    if (over()) {
        return events_;
    }
    ++score_.ticks;
    if (phase_ == Phase::Playing) {
        play();
    } else if (--pause_ticks_ == 0) {
        end_pause();
    }
    return events_;
}

int ChaseGame::seconds_left() const {
    return (clock_ + engine::ticks_per_second - 1) / engine::ticks_per_second;
}

int ChaseGame::next_combo() const {
    return combo_ticks_ > 0 ? std::min(combo_ + 1, highest_combo) : 1;
}

void ChaseGame::enter(Phase phase) {
    phase_ = phase;
    pause_ticks_ = phase == Phase::Ready ? ticks_to_get_ready : ticks_to_look_back;
    if (phase == Phase::Ready) {
        clock_ = field_.rules.clock;
        combo_ticks_ = 0;
    }
}

void ChaseGame::end_pause() {
    if (phase_ == Phase::Ready) {
        enter(Phase::Playing);
    } else if (phase_ == Phase::Cleared) {
        field_ = Field(setup_, ++score_.wave);
        enter(Phase::Ready);
    } else if (lives_ > 0) {
        field_.line_up();
        enter(Phase::Ready);
    } else {
        enter(Phase::Over);
    }
}

void ChaseGame::play() {
    --clock_;
    combo_ticks_ = std::max(0, combo_ticks_ - 1);
    field_.catnip_ticks = std::max(0, field_.catnip_ticks - 1);

    for (ChaseCat& cat : field_.cats) {
        move_cat(field_, cat);
    }
    field_.measure();
    for (ChaseMouse& mouse : field_.mice) {
        if (!mouse.caught) {
            move_mouse(field_, mouse);
        }
    }
    move_dogs();

    // The player has the benefit of a tie: the last mouse or a catnip counts before a dog.
    for (const ChaseCat& cat : field_.cats) {
        catch_mice(cat);
        eat_catnip(cat);
    }
    const Mover& first_cat = field_.cats.front().body;
    if (field_.mice_left() == 0) {
        announce({ChaseEvent::Kind::WaveCleared, first_cat.centre(),
                  points_a_spare_second * seconds_left()});
        enter(Phase::Cleared);
        return;
    }
    for (const ChaseCat& cat : field_.cats) {
        meet_dogs(cat);
    }

    if (clock_ == 0) {
        lose_life(Phase::OutOfTime, first_cat);
    } else if (clock_ % engine::ticks_per_second == 0 && seconds_left() <= last_seconds) {
        announce({ChaseEvent::Kind::LastSecond, first_cat.centre()});
    }
}

void ChaseGame::move_dogs() {
    // A near miss is a hunting dog that comes `close`, in moves, and is then left `clear` behind.
    constexpr int close = 2;
    constexpr int clear = 4;
    for (ChaseDog& dog : field_.dogs) {
        const ChaseDog::State before = dog.state;
        move_dog(field_, dog);
        if (dog.state == ChaseDog::State::Waking && before != dog.state) {
            announce({ChaseEvent::Kind::DogWakes, dog.body.centre()});
        }

        const Point place = dog.body.nearest_tile();
        if (dog.state == ChaseDog::State::Hunting && field_.moves_to_cat(place) < clear) {
            dog.was_close = dog.was_close || field_.moves_to_cat(place) <= close;
        } else if (std::exchange(dog.was_close, false)) {
            announce({ChaseEvent::Kind::NearMiss, field_.nearest_cat(place).body.centre()});
        }
    }
}

void ChaseGame::catch_mice(const ChaseCat& cat) {
    for (ChaseMouse& mouse : field_.mice) {
        if (!mouse.caught && gap_between(cat.body, mouse.body) < touching_gap) {
            mouse.caught = true;
            ++tallies_.at(&cat - field_.cats.data());
            combo_ = next_combo();
            combo_ticks_ = field_.rules.combo_time;
            announce({ChaseEvent::Kind::MouseCaught, mouse.body.centre(), points_a_mouse * combo_,
                      combo_});
        }
    }
}

void ChaseGame::eat_catnip(const ChaseCat& cat) {
    if (std::erase(field_.catnips, cat.body.nearest_tile()) == 0) {
        return;
    }
    announce({ChaseEvent::Kind::CatnipEaten, cat.body.centre(), points_a_catnip});
    field_.catnip_ticks = field_.rules.catnip_time;
    for (ChaseDog& dog : field_.dogs) {
        dog.begin(ChaseDog::State::Frightened, field_.rules.catnip_time);
        dog.was_close = false;
    }
}

void ChaseGame::meet_dogs(const ChaseCat& cat) {
    for (ChaseDog& dog : field_.dogs) {
        if (gap_between(cat.body, dog.body) >= touching_gap) {
            continue;
        }
        if (dog.state == ChaseDog::State::Frightened) {
            shoo(dog);
        } else if (dog.state == ChaseDog::State::Hunting) {
            lose_life(Phase::Caught, cat.body);
        }
    }
}

/// The dog bolts to the free tile that is farthest from the cats, and sleeps it off.
void ChaseGame::shoo(ChaseDog& dog) {
    announce({ChaseEvent::Kind::DogShooed, dog.body.centre(), points_a_dog});
    const Grid& grid = field_.arena.grid;
    Point refuge = dog.body.nearest_tile();
    for (int index = 0; index < std::ssize(grid.padded()); ++index) {
        const Point place = grid.place_of(index);
        const bool is_farther =
            grid.is_open(place) && field_.moves_to_cat(place) > field_.moves_to_cat(refuge);
        if (is_farther && !field_.bars_animal(dog.body, {place})) {
            refuge = place;
        }
    }
    dog.body = {refuge};
    dog.begin(ChaseDog::State::Napping, field_.catnip_ticks + field_.rules.nap);
}

void ChaseGame::lose_life(Phase how, const Mover& where) {
    if (phase_ == Phase::Playing) {
        --lives_;
        announce({ChaseEvent::Kind::LifeLost, where.centre()});
        enter(how);
    }
}

void ChaseGame::announce(ChaseEvent event) {
    score_.points += event.points;
    events_.push_back(event);
}

}  // namespace catmaze
