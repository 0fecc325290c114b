#include "game/rules/basics/turn_rules.hpp"

#include <bit>

namespace catmaze {
namespace {

/// The dog and the mouse both try sideways first.
constexpr std::array sideways_first{Direction::Right, Direction::Left, Direction::Down,
                                    Direction::Up};

bool is_kind(std::optional<Piece> piece, Piece::Kind kind) {
    return piece && piece->kind == kind;
}

}  // namespace

TurnRules::TurnRules(std::shared_ptr<const Maze> maze) : maze_(std::move(maze)) {
    squares_.resize(maze_->is_level() ? maze_->grid().padded().size() : 0);
    std::uint32_t next_bit = 1;
    for (const auto& [place, piece] : maze_->pieces().placed()) {
        Square& square = squares_[maze_->grid().index_of(place)];
        if (piece.kind != Piece::Kind::Dog) {
            square.piece = piece;
        }
        if (piece.is_item()) {
            square.item_bit = next_bit;
            next_bit <<= 1U;
        }

        if (piece.kind == Piece::Kind::Fish) {
            fish_bits_ |= square.item_bit;
        } else if (piece.kind == Piece::Kind::Key) {
            key_bits_[piece.variant] |= square.item_bit;
        } else if (piece.kind == Piece::Kind::Door) {
            door_bits_[piece.variant] |= square.item_bit;
        } else if (piece.kind == Piece::Kind::Box) {
            const std::vector<Point> pair = maze_->pieces().places_of(piece);
            square.twin = pair.front() == place ? pair.back() : pair.front();
        }
    }
}

Position TurnRules::start() const {
    Position position{maze_->start, maze_->goal()};
    for (const Point dog : maze_->pieces().places_of({Piece::Kind::Dog})) {
        position.dog = dog;
    }
    return position;
}

Outcome TurnRules::play(const Position& position, Command command) const {
    Outcome outcome = Outcome::at(position);
    if (position.over()) {
        return outcome;
    }
    if (!maze_->is_level()) {
        const std::optional<Exit> exit = exit_of(command);
        return exit ? walk(position, *exit) : outcome;
    }
    const std::optional<Direction> move = direction_of(command);
    if (!move && command != Command::Wait) {
        return outcome;
    }

    outcome.direction = move;
    if (const auto obstacle = move ? obstacle_to(position, *move) : std::nullopt) {
        outcome.kind = Outcome::Kind::Blocked;
        outcome.obstacle = *obstacle;
        return outcome;
    }

    Position& now = outcome.after;
    outcome.cost = floor_cost;
    if (move) {
        move_cat(outcome, *move);
    }
    if (maze_->pieces().mouse_runs && !now.over()) {
        now.mouse = mouse_step(now);
    }
    if (now.dog && !now.over()) {
        now.dog = dog_step(now);
        outcome.dog_midway = now.dog;
        now.dog = dog_step(now);
    }

    outcome.kind = Outcome::Kind::Moved;
    if (now.over()) {
        outcome.kind = now.won() ? Outcome::Kind::Won : Outcome::Kind::Caught;
    }
    return outcome;
}

Outcome TurnRules::walk(const Position& position, Exit exit) const {
    const Board& board = maze_->board();
    Outcome outcome = Outcome::at(position);
    if (index_of(exit) >= board.sides(position.cat)) {
        return outcome;
    }
    outcome.direction = engine::nearest_direction(board.heading(position.cat, exit));
    if (!board.has_way(position.cat, exit)) {
        outcome.kind = Outcome::Kind::Blocked;
        return outcome;
    }
    const Way way = board.way(position.cat, exit);
    outcome.step = way;
    outcome.after.cat = way.to;
    outcome.walk_end = way.to;
    outcome.cost = cost_to_enter(board.at(way.to));
    outcome.kind = outcome.after.won() ? Outcome::Kind::Won : Outcome::Kind::Moved;
    return outcome;
}

std::optional<Piece> TurnRules::piece_at(const Position& position, Point place) const {
    const Square square = square_at(place);
    return (position.taken & square.item_bit) != 0 ? std::nullopt : square.piece;
}

int TurnRules::fish_left(const Position& position) const {
    return std::popcount(fish_bits_ & ~position.taken);
}

int TurnRules::keys_held(const Position& position, int color) const {
    return std::popcount(key_bits_[color] & position.taken) -
           std::popcount(door_bits_[color] & position.taken);
}

TurnRules::Square TurnRules::square_at(Point place) const {
    return squares_.empty() ? Square{} : squares_[maze_->grid().index_of(place)];
}

std::optional<Obstacle> TurnRules::obstacle_to(const Position& position, Direction move) const {
    const Point next = position.cat + move;
    if (!maze_->grid().is_open(next)) {
        return Obstacle::Wall;
    }
    const std::optional<Piece> ahead = piece_at(position, next);
    for (const std::optional<Piece> piece : {piece_at(position, position.cat), ahead}) {
        if (is_kind(piece, Piece::Kind::Flap) && piece->way() != move) {
            return Obstacle::Flap;
        }
    }
    if (is_kind(ahead, Piece::Kind::Door) && keys_held(position, ahead->variant) == 0) {
        return Obstacle::LockedDoor;
    }
    if (next == position.mouse && fish_left(position) > 0) {
        return Obstacle::FishFirst;
    }
    return std::nullopt;
}

void TurnRules::move_cat(Outcome& outcome, Direction move) const {
    Position& now = outcome.after;
    do {
        now.cat = now.cat + move;
    } while (is_kind(piece_at(now, now.cat), Piece::Kind::Ice) && !now.over() &&
             !obstacle_to(now, move));

    outcome.walk_end = now.cat;
    if (!outcome.slid()) {
        outcome.step = square_way(outcome.before.cat, move);
    }
    outcome.cost = cost_to_enter(maze_->grid().at(now.cat));
    now.taken |= square_at(now.cat).item_bit;
    now.cat = landing(now.cat);
}

/// Doors, flaps and boxes are for cats only. Neither animal slides, or takes anything.
bool TurnRules::lets_animal_in(const Position& position, Point place) const {
    if (!maze_->grid().is_open(place) || place == position.mouse || place == position.dog) {
        return false;
    }
    const std::optional<Piece> piece = piece_at(position, place);
    return !is_kind(piece, Piece::Kind::Door) && !is_kind(piece, Piece::Kind::Flap) &&
           !is_kind(piece, Piece::Kind::Box);
}

Point TurnRules::mouse_step(const Position& position) const {
    const int gap = manhattan(position.mouse, position.cat);
    for (const Direction move : sideways_first) {
        const Point next = position.mouse + move;
        if (gap <= mouse_hearing && manhattan(next, position.cat) > gap &&
            lets_animal_in(position, next)) {
            return next;
        }
    }
    return position.mouse;
}

Point TurnRules::dog_step(const Position& position) const {
    const Point dog = position.dog.value();
    for (const Direction move : sideways_first) {
        const Point next = dog + move;
        if (manhattan(next, position.cat) < manhattan(dog, position.cat) &&
            lets_animal_in(position, next)) {
            return next;
        }
    }
    return dog;
}

}  // namespace catmaze
