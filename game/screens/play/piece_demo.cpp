#include "game/screens/play/piece_demo.hpp"

#include <algorithm>

#include "game/maze/model/maze_text.hpp"
#include "game/view/art/pieces.hpp"
#include "game/view/art/tile_art.hpp"

namespace catmaze {
namespace {

Puzzle demo_puzzle(const PieceIdea& idea) {
    return prepare({NamedMaze{"", std::make_shared<const Maze>(read_level(idea.row))}}).value();
}

}  // namespace

PieceDemo::PieceDemo(const PieceIdea& idea)
    : idea_(&idea), run_(demo_puzzle(idea)), motion_(run_.board(), run_.position()) {}

void PieceDemo::tick() {
    motion_.tick();
    if (--ticks_left_ > 0) {
        return;
    }
    ticks_left_ = ticks_a_turn;
    const std::size_t turn = turn_++;
    if (turn < idea_->turns.size()) {
        const Outcome outcome =
            run_.apply(static_cast<Command>(command_letters.find(idea_->turns[turn])));
        // Mud takes as much longer as it costs more.
        ticks_left_ *= std::max(1, outcome.cost);
        motion_.begin(outcome, 0.8 * ticks_left_);
    } else if (turn > idea_->turns.size()) {
        run_ = Run(run_.puzzle());
        motion_ = TurnMotion(run_.board(), run_.position());
        turn_ = 0;
        ++showings_;
    }
}

void PieceDemo::lay_out(Ui& ui, Box& room, const DressedCat& cat) const {
    const Grid& grid = run_.maze().grid();
    const int length = grid.size().width;
    const int side = std::min(room.height - 8, room.width * 2 / 5 / length);
    const Box stage = room.cut_left(length * side, 10).centred(length * side, side);
    const auto box_at = [&](Vec2 centre) {
        return Box{stage.x + engine::round_to_int((centre.x - 0.5) * side), stage.y, side, side};
    };

    ui.fill(stage.inset(-2), 8, colors::floor);
    for (Point tile; tile.x < length; ++tile.x) {
        if (!grid.is_open(tile)) {
            ui.fill(box_at(centre_of(tile)), 8, colors::hedge);
        } else if (grid.at(tile) == Tile::Mud) {
            ui.sprite(Sprite("tiles/mud"), box_at(centre_of(tile)));
        } else if (const auto piece = run_.rules().piece_at(motion_.shown(), tile)) {
            ui.sprite(piece_sprite(*piece), box_at(centre_of(tile)));
        }
    }
    if (!motion_.shown().won()) {
        ui.sprite(mouse_sprite(), box_at(motion_.mouse(0).centre));
    }
    if (const std::optional<Figure> dog = motion_.dog(0)) {
        ui.sprite(dog_sprite(Breed::Hound, dog->pose), box_at(dog->centre));
    }
    ui.sprite(cat_sprite(cat, motion_.pose(0)), box_at(motion_.centre(0)));
}

}  // namespace catmaze
