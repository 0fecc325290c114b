#pragma once

#include "game/screens/lab/searches/panels.hpp"

namespace catmaze {

/// The open list in order; and once the route is being traced, x, y, g, h and f along that.
class SearchTable {
public:
    void lay_out(Ui& ui, Box box, Panels& panels, int step);
    /// In place of the table.
    bool shows_code() const { return shows_code_; }

private:
    void show_route(Ui& ui, Box room, const SearchStory& story, int step);

    int page_ = 0;
    bool shows_code_ = false;
};

/// What the three kinds of square mean.
void show_key(Ui& ui, Box row);

}  // namespace catmaze
