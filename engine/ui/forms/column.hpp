#pragma once

#include <string_view>
#include <vector>

#include "engine/ui/ui.hpp"

namespace engine {

/// Rows, one below the other, which scroll when they are more than fit.
class Column {
public:
    static constexpr int usual_gap = 6;

    Column(Ui& ui, Box viewport);

    /// The height at which the rows would not have to scroll.
    static int height_wanted(const Ui& ui) { return ui.measured_height(); }

    int width() const { return rest_.width; }

    Box row(int height = finger_size, int gap = usual_gap);

    /// Equal boxes in reading order, in as few rows as keep them `least_width` wide.
    std::vector<Box> cells(int count, int least_width, int height = finger_size,
                           int gap = usual_gap);

    /// Takes a box off the right, beside all the rows that follow.
    Box set_aside(int width, int height);

    /// A row that is as high as its words need.
    void paragraph(std::string_view words, const TextStyle& style);

    /// The same with room for a picture before the words. Returns that room.
    Box explained(int picture_width, int least_height, std::string_view words);

    /// Call after the last row.
    void end();

private:
    Ui& ui_;
    Box viewport_;
    Box rest_;
    int height_ = 0;
    int last_gap_ = 0;
    int least_height_ = 0;
};

/// A card in the middle of a dimmed screen: a title, a column of rows, and one more row that stays
/// in sight.
class Dialog : public Column {
public:
    Dialog(Ui& ui, int width, std::string_view title);

    /// Ends the column, and returns the row below it.
    Box footer();

private:
    struct Frame {
        Box body;
        Box footer;
    };

    Dialog(Ui& ui, Frame frame) : Column(ui, frame.body), footer_(frame.footer) {}
    static Frame show_frame(Ui& ui, int width, std::string_view title);

    Box footer_;
};

}  // namespace engine
