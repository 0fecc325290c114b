#pragma once

#include <array>

#include "game/files/reading/input/symbol_rows.hpp"

namespace catmaze {

/// Which symbols some rows use for wall, for floor and for the ends.
class Alphabet {
public:
    explicit Alphabet(Rows rows);

    bool has(char symbol) const { return use_of(symbol).first_line != 0; }
    int first_line(char symbol) const { return use_of(symbol).first_line; }

    std::size_t count(char symbol) const { return use_of(symbol).in_all; }

    /// Those of `choices` that the rows have, the most used first.
    std::string used(std::string_view choices) const;

    /// Those that could be the wall, with 1 among them.
    std::string walls() const { return used(std::string(wall_symbols) + '1'); }

    /// Those that could be a start or a goal.
    std::string all_marks() const { return used(start_symbols) + used(goal_symbols); }

    /// Those that are no tile.
    std::string strays() const;

    /// Whether floor is left blank. If so, a short or empty row may have lost only blanks.
    bool floor_is_blank() const;

    /// The main wall, the main floor and any mud, without the blank.
    std::string ground() const;

    /// The main start and the main goal.
    std::string marks() const;

private:
    struct Use {
        /// A row of one symbol may be a rule, so it says less about what the maze is made of.
        std::size_t in_mixed_rows = 0;
        std::size_t in_all = 0;
        int first_line = 0;
    };

    const Use& use_of(char symbol) const { return uses_.at(static_cast<unsigned char>(symbol)); }

    std::array<Use, 128> uses_{};
};

/// Whether the rows have few walls, and none along the top or the bottom. Such a field may fit a
/// pattern by chance. `spacing` is the distance between tiles that stand apart.
bool is_open_field(Rows rows, std::size_t spacing = 1);

/// How badly the rows fit together: symbols that the others lack, and uneven lengths. A title that
/// was taken for a row scores more here than skipping it does, and a real row scores less.
double misfit_of(Rows rows, const Alphabet& alphabet);

}  // namespace catmaze
