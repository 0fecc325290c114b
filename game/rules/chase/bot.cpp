#include "game/rules/chase/bot.hpp"

#include "game/maze/basics/flood.hpp"

namespace catmaze {
namespace {

constexpr int never = 100'000;

/// For each tile, in how many ticks a dog could be there.
class Danger {
public:
    explicit Danger(const Field& field) : field_(field) {
        for (const ChaseDog& dog : field.dogs) {
            maps_.emplace_back(field.arena.grid, dog.body.nearest_tile());
        }
    }

    int at(Point place) const {
        int soonest = never;
        for (std::size_t index = 0; index < maps_.size(); ++index) {
            const ChaseDog& dog = field_.dogs[index];
            const int moves = maps_[index].at(place);
            const int walk = std::max(0, moves - 1) * parts_a_tile / field_.rules.dog_speed;
            if (moves == 0 && dog.state != ChaseDog::State::Frightened) {
                return 0;
            }
            const bool naps_first = dog.state == ChaseDog::State::Hunting && walk > dog.ticks_left;
            soonest =
                std::min(soonest, until_it_hunts(dog) + walk + (naps_first ? field_.rules.nap : 0));
        }
        return soonest;
    }

private:
    int until_it_hunts(const ChaseDog& dog) const {
        if (dog.state == ChaseDog::State::Hunting) {
            return 0;
        }
        return dog.ticks_left + (dog.state == ChaseDog::State::Waking ? 0 : field_.rules.warning);
    }

    const Field& field_;
    std::vector<DistanceMap> maps_;
};

/// What is to be had on a tile, from least wanted to most.
enum class Prize { Room, Catnip, Mouse };

/// A search, by time, of the tiles that a cat can reach before any dog could.
class Outlook {
public:
    Outlook(const Field& field, int player)
        : field_(field),
          grid_(field.arena.grid),
          cat_(field.cats[player].body),
          danger_(field),
          flood_(grid_.table_length()),
          first_turns_(grid_.table_length()) {}

    /// The first turn on the way to the tile with most appeal.
    std::optional<Direction> best_way() {
        begin();
        std::optional<Direction> best;
        std::pair most_appeal{Prize::Room, -never};
        while (const std::optional<int> reached = flood_.take()) {
            const Point place = grid_.place_of(*reached);
            const std::optional<Direction> first_turn = first_turns_[*reached];
            std::pair appeal = appeal_of(place, flood_.cost(*reached));
            // Turning round has to be clearly better, or the bot would dither.
            appeal.second -= first_turn == opposite(cat_.heading) ? ticks_for(4 * parts_a_tile) : 0;
            if (appeal > most_appeal) {
                most_appeal = appeal;
                best = first_turn;
            }
            for (const Direction way : grid_.exits(place)) {
                const int crossing = ticks_for(parts_a_tile) * slowness_of(grid_.at(place + way));
                offer(place + way, first_turn.value_or(way), flood_.cost(*reached) + crossing);
            }
        }
        return best;
    }

private:
    int ticks_for(int parts) const { return parts / field_.rules.cat_speed; }

    /// Between two tiles, the cat may go on to one with no turn, or turn round for the other.
    void begin() {
        if (cat_.on_tile()) {
            flood_.offer(grid_.index_of(cat_.tile), 0);
            return;
        }
        offer(cat_.next_tile(), std::nullopt, ticks_for(parts_a_tile - cat_.progress));
        offer(cat_.tile, opposite(cat_.heading), ticks_for(cat_.progress));
    }

    void offer(Point place, std::optional<Direction> first_turn, int ticks) {
        constexpr int least_lead = 4;
        const bool has_partner = std::ranges::any_of(field_.cats, [&](const ChaseCat& other) {
            return &other.body != &cat_ && other.body.nearest_tile() == place;
        });
        if (!has_partner && ticks + least_lead <= danger_.at(place) &&
            flood_.offer(grid_.index_of(place), ticks)) {
            first_turns_[grid_.index_of(place)] = first_turn;
        }
    }

    /// Of two prizes the sooner is better. Of bare tiles, the one farthest off and safest is.
    std::pair<Prize, int> appeal_of(Point place, int ticks) const {
        constexpr int lead_to_feel_safe = 22;
        constexpr int lead_to_feel_free = 120;
        const int lead = danger_.at(place) - ticks;
        const bool has_mouse = std::ranges::any_of(field_.mice, [place](const ChaseMouse& mouse) {
            return !mouse.caught && mouse.body.nearest_tile() == place;
        });
        if (has_mouse && lead >= lead_to_feel_safe) {
            return {Prize::Mouse, -ticks};
        }
        if (field_.catnip_ticks == 0 && std::ranges::count(field_.catnips, place) > 0) {
            return {Prize::Catnip, -ticks};
        }
        return {Prize::Room, ticks + 2 * std::min(lead, lead_to_feel_free)};
    }

    const Field& field_;
    const Grid& grid_;
    const Mover& cat_;
    Danger danger_;
    Flood<int> flood_;
    std::vector<std::optional<Direction>>
        first_turns_;  ///< Each tile keeps the first turn toward it.
};

}  // namespace

std::optional<Command> bot_command(const ChaseGame& game, int player) {
    constexpr int ticks_between_looks = 4;
    if (game.phase() != ChaseGame::Phase::Playing ||
        game.score().ticks % ticks_between_looks != 0) {
        return std::nullopt;
    }
    const std::optional<Direction> way = Outlook(game.field(), player).best_way();
    return way ? std::optional{move_command(*way)} : std::nullopt;
}

}  // namespace catmaze
