#pragma once

#include <deque>
#include <functional>

#include "game/files/reading/guess/picture/area_reading.hpp"
#include "game/maze/basics/progress.hpp"

namespace catmaze {

/// Finds the walls and the grid in a picture. It tries pairs of colours, tones of wall and areas,
/// the likeliest first, until the judge is sure. A sharp picture that has no grid is read at a
/// pixel a tile.
class PictureReader {
public:
    /// `wall` is "dark" or "light", if the user has said which the walls are.
    PictureReader(engine::Image image, const std::optional<std::string>& wall);
    PictureReader(const PictureReader&) = delete;
    PictureReader& operator=(const PictureReader&) = delete;

    /// Does one trial, and returns the maze after the last. Throws an `Error` if no reading fits.
    std::optional<ParsedMaze> step(const Progress& progress);

private:
    using Trial = std::function<void()>;

    /// Puts trials ahead of all that are waiting.
    void try_next(const std::vector<Trial>& trials);
    void find_colors();
    void look_at(ShadePair colors, double doubt);
    void look_for_walls(Tone walls, double doubt, bool in_rarer_colors);
    void offer_grid(const PictureArea& area, double doubt);
    void count_pixels(ShadePair colors);
    double doubt_of(Tone walls) const;

    engine::Image image_;
    std::vector<Tone> tones_;
    std::deque<Trial> trials_;
    int trials_done_ = 0;
    Judge judge_;
    std::optional<Palette> palette_;

    // For the pair of colours that is being tried.
    std::optional<TwoTone> picture_;
    double all_changes_ = 0;
    std::vector<engine::Rect> areas_tried_;
};

}  // namespace catmaze
