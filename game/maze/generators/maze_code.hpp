#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "game/maze/cells/shape_size.hpp"
#include "game/maze/generators/generator.hpp"
#include "game/maze/generators/twist.hpp"
#include "game/maze/outlines/outline.hpp"

namespace catmaze {

/// All that it takes to make a maze, written as in `prim-20x15-42-loops30`, `hex-prim-12x9-42`,
/// `prim-24x24-42-cat` or `prim-8x6-42-key`.
struct MazeCode {
    const Generator* generator = &default_generator();
    Size cells{10, 10};  ///< A round maze has its rings as both.
    std::uint64_t seed = 0;
    int loops = 0;  ///< The percentage of dead ends that are opened.
    int mud = 0;    ///< The percentage of the floor that is mud.
    int ends = 0;   ///< 0 for the usual start and goal. Each other number draws a pair at random.
    Shape shape = Shape::Square;
    const Outline* outline = nullptr;  ///< For a square maze only.
    Twist twist = Twist::None;

    bool is_plain_rectangle() const { return shape == Shape::Square && outline == nullptr; }
    /// How large the maze is drawn, in tiles.
    Size extent() const { return extent_of(shape, cells); }

    friend bool operator==(const MazeCode&, const MazeCode&) = default;
};

std::string to_string(const MazeCode& code);

bool has_room_for_a_twist(const MazeCode& code);

/// Not counting bridges, and as if an outline filled its rectangle.
std::int64_t cell_count(const MazeCode& code);

/// Whether `text` was meant as a code, right or wrong, rather than as the name of a file.
bool looks_like_code(std::string_view text);

/// In lower case, up to the first hyphen. Empty if `text` looks like the name of a file.
std::string first_word_of_code(std::string_view text);

// Each of these throws an `Error` that says what is allowed.
MazeCode parse_code(std::string_view text);
const Generator& parse_generator(std::string_view name);
int parse_side(std::string_view text, int most = most_cells_a_side);
/// "WxH", or "N" for a square.
Size parse_size(std::string_view text);
std::uint64_t parse_seed(std::string_view text);
int parse_percentage(std::string_view text, std::string_view name);
int parse_ends(std::string_view text);
const Outline& parse_outline(std::string_view name);
void check_size(const Generator& generator, Size cells);
void check_needs_no_rows(const Generator& generator);
/// Whether the generator, the shape, the outline and the size go together.
void check_code(const MazeCode& code);

}  // namespace catmaze
