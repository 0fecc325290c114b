#include "game/maze/recording/carve_recording.hpp"

#include "game/maze/generators/generate.hpp"

namespace catmaze {

class CarveRecording::Recorder final : public CarveObserver {
public:
    explicit Recorder(CarveRecording& recording) : to_(recording) {}

    void changed(Point place, Tile tile) override {
        to_.changes_.push_back({place, to_.grid_.at(place), tile});
        to_.grid_.set(place, tile);
        to_.applied_ += 1;
    }

    void cleared() override {
        for (int y = 1; y + 1 < to_.grid_.size().height; ++y) {
            for (int x = 1; x + 1 < to_.grid_.size().width; ++x) {
                changed({x, y}, Tile::Floor);
            }
        }
    }

    void stepped(CarveStep step, Point cell) override {
        to_.steps_.push_back({step, cell, to_.changes_.size()});
    }

private:
    CarveRecording& to_;
};

CarveRecording::CarveRecording(const MazeCode& code)
    : grid_(tiles_for(code.cells), Tile::Wall), result_(record(code)) {
    seek(0);
}

Maze CarveRecording::record(const MazeCode& code) {
    Recorder recorder(*this);
    Maze maze = generate({code.generator, code.cells, code.seed}, recorder);
    recorder.changed(maze.start, Tile::Floor);
    recorder.changed(maze.goal, Tile::Floor);
    return maze;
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
        grid_.set(changes_[applied_].place, changes_[applied_].after);
    }
    for (; applied_ > wanted; --applied_) {
        grid_.set(changes_[applied_ - 1].place, changes_[applied_ - 1].before);
    }
}

}  // namespace catmaze
