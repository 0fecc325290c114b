#include "game/maze/generators/carve_recording.hpp"

#include "game/maze/generators/generate.hpp"

namespace catmaze {

class CarveRecording::Recorder final : public CarveObserver {
public:
    explicit Recorder(CarveRecording& recording) : to_(recording) {}

    void changed(Point place, Tile tile) override { add({place, to_.board().at(place), tile}); }

    void linked(Point cell, Way way) override { add({.place = cell, .passage = way}); }

    void cleared() override {
        for (const Point tile : points_in(to_.shown_.grid().interior())) {
            changed(tile, Tile::Floor);
        }
    }

    void stepped(CarveStep step, Point cell) override {
        to_.steps_.push_back(
            {step, to_.shown_.cells() ? cell : tile_of(cell), to_.changes_.size()});
    }

private:
    void add(const Change& change) {
        to_.changes_.push_back(change);
        to_.apply(change, true);
        to_.applied_ += 1;
    }

    CarveRecording& to_;
};

CarveRecording::CarveRecording(const MazeCode& code) : result_(generate(code)) {
    // The first making shows how large the maze is and where its bridges are, and the second is
    // watched.
    if (result_.cells()) {
        shown_.ground = CellGraph(result_.cells()->shared_layout(), Tile::Wall);
    } else {
        shown_.grid() = Grid(result_.grid().size(), Tile::Wall);
        shown_.grid().set_outlined(result_.grid().is_outlined());
    }
    Recorder recorder(*this);
    generate(code, recorder);
    recorder.changed(result_.start, Tile::Floor);
    recorder.changed(result_.goal(), Tile::Floor);
    seek(0);
}

void CarveRecording::apply(const Change& change, bool forward) {
    const Tile tile = forward ? change.after : change.before;
    if (change.passage) {
        shown_.cells()->set_passage(change.place, *change.passage, forward);
    } else if (shown_.cells()) {
        shown_.cells()->set(change.place, tile);
    } else {
        shown_.grid().set(change.place, tile);
    }
}

std::optional<CarveRecording::Step> CarveRecording::step_at(int step) const {
    return step > 0 && step < length() ? std::optional{steps_[step - 1]} : std::nullopt;
}

void CarveRecording::seek(int step) {
    std::size_t wanted = step == 0 ? 0 : changes_.size();
    if (const auto between = step_at(step)) {
        wanted = between->changes_made;
    }
    for (; applied_ < wanted; ++applied_) {
        apply(changes_[applied_], true);
    }
    for (; applied_ > wanted; --applied_) {
        apply(changes_[applied_ - 1], false);
    }
}

}  // namespace catmaze
