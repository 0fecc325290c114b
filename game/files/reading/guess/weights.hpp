#pragma once

// Every number that decides between readings of a file. Those left in the code are facts of a form,
// simple majorities, or limits on work.
//
// A doubt is how much a reading leaves unexplained. Skipping one symbol of a text costs 1.
// A share runs from 0 to 1, and `_parts` says into how many parts a whole is divided.

namespace catmaze {

/// For comparing with a weight. Dividing is exact at the boundary, where multiplying may not be.
constexpr double share_of(auto part, auto whole) {
    return static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace catmaze

namespace catmaze::weights {

inline constexpr double margin = 1;  ///< A reading wins only if it leads by more doubt than this.

// Doubts about a text. A title that is taken for a row must cost more than skipping it does, and a
// real row less.

inline constexpr double lost_tile = 4;         ///< Skipped, though its line looks like a row.
inline constexpr double outside_the_wall = 4;  ///< A symbol beyond the top or the bottom wall.
inline constexpr double foreign_symbol = 2;    ///< In a row that is mostly such, or in a mere rule.
inline constexpr double uneven_row = 2;        ///< A row of tiles that is not of the usual length.
inline constexpr double uneven_line = 1;       ///< The same in a drawing.
inline constexpr double fault = 2;           ///< So that a reading which avoids the fault can win.
inline constexpr double fault_in_array = 1;  ///< Less, since its brackets show what was meant.
inline constexpr double stated_line = 1.25;  ///< A line that gives the size or the ends.
inline constexpr double most_stated = 24;    ///< The most that such lines can save over skipping.
inline constexpr double unusual_counting = 2;  ///< Stated ends that need swapping, or count from 1.
inline constexpr double ends_in_walls = 6;     ///< Stated ends that are never on floor.
inline constexpr double unlikely_digit = 3;    ///< The digit that looks less like the wall.
inline constexpr double underline_or_row = 0.5;  ///< Under the margin, for it may be either.

// Telling rows from the lines round them, in symbols or lines.

inline constexpr int smallest_side = 3;       ///< Fewer rows or columns show no pattern.
inline constexpr int shortest_word = 3;       ///< Also the shortest rule, and the longest label.
inline constexpr int longest_title = 80;      ///< A longer line of only tiles is no title.
inline constexpr int most_title_lines = 12;   ///< Above the labels of a table.
inline constexpr int letters_of_prose = 4;    ///< This many stray ones are prose among any tiles.
inline constexpr int fewest_fields = 4;       ///< Of a table's row that has a word in it.
inline constexpr int fewest_cells = 4;        ///< Of a list of objects that is meant as a maze.
inline constexpr int symbols_per_object = 8;  ///< Weighs such a list against one of rows.
inline constexpr int telltale_label = 3;    ///< As tiles, 2 and 3 would be a start beside the goal.
inline constexpr int slack_of_a_wall = 2;   ///< A rule whose length is further off is no top wall.
inline constexpr double solid_row = 0.8;    ///< The share of wall in a top or a bottom wall.
inline constexpr int longest_lone_row = 8;  ///< A longer row of digits is a flattened matrix.
inline constexpr int narrowest_doubled = 4;  ///< Two tiles of two symbols each.
inline constexpr int widest_cell = 8;        ///< In a drawing of underscores.

// What the symbols of a grid stand for.

inline constexpr int many_marks = 3;  ///< A letter that is used so often may be ground or a route.
inline constexpr double sparse_walls = 0.4;  ///< An open field has a smaller share of wall.
inline constexpr int telltale_lines = 7;  ///< Fewer columns or rows may be evenly spaced by chance.
inline constexpr int widest_spacing = 3;  ///< In such a field, tiles further apart are not spaced.

// A table of wall bits with a few faults is refused for them, and with more is no such table.

inline constexpr int wrong_cells = 3;        ///< Cells that disagree with a neighbour,
inline constexpr int wrong_cell_parts = 16;  ///< and one more in each this many.
inline constexpr int ragged_row_parts = 4;   ///< A row may be off by one value, and by one part.

// Whether 0 is the wall of a matrix. Each describes the maze that it would then be.

inline constexpr int small_field = 8;      ///< Up to this side, two gaps in the edge may be chance.
inline constexpr double thin_walls = 0.1;  ///< The most places that begin a 2 by 2 block of wall.
inline constexpr double whole_cave = 0.8;  ///< The least of a cave's floor that is in one piece.
inline constexpr double roomy_cave = 0.3;  ///< The least of a cave that is floor.
inline constexpr double lone_obstacle = 0.25;  ///< With less floor, the ones lie in an open field.

// Doubts about a picture: first of where to look, and then of what is found there.

inline constexpr double light_walls = 1.5;   ///< Paid again if there is no outer wall.
inline constexpr double rarer_colors = 1.5;  ///< Any pair of colours but the main one,
inline constexpr double color_rank = 0.1;    ///< and more for each pair that comes before it.
inline constexpr double faint_pair = 3;      ///< For colours that may be two shades of one thing:
inline constexpr double faint_parts = 3;     ///< they have under one part of the widest contrast.
inline constexpr double cut_out = 1.25;      ///< Each time that some of the drawing is cut away.
inline constexpr double all_left_out = 6;    ///< Times the share of edges outside the area.
inline constexpr double no_outer_wall = 5;
inline constexpr double only_grid_lines = 2;  ///< In place of that, if a grid shows the extent.
inline constexpr double blank_edge_left_out = 1.5;  ///< The floor may go on past the area.
inline constexpr double walled_with_no_ends = 3;
inline constexpr double broken_wall = 3.5;   ///< It has more than two gaps, or is off the picture.
inline constexpr double margin_as_wall = 5;  ///< The outer wall is really a margin or a frame.
inline constexpr double marks_not_joined = 4;  ///< No route leads to the painted goal.
inline constexpr double marks_on_posts = 3;    ///< As when a maze is turned inside out.
inline constexpr double too_few_tiles = 6;     ///< A few tiles can be made of almost anything.
inline constexpr double enough_tiles = 48;     ///< That doubt falls evenly to 0 at this many.
inline constexpr double unreadable = 7;        ///< A plain grid whose tiles cannot be made out.

// Colours. Distances are between `Shade`s, in which black is 433 from white.

inline constexpr double brightness = 1.7;  ///< It counts more than tint, which JPEG blurs.
inline constexpr int light_ink = 600;  ///< Red, green and blue of a line that needs a black ground,
inline constexpr int light_ink_lead = 8;  ///< if it is this many times as common as darker ink.
inline constexpr double faintest = 20;    ///< Closer colours are one, and a lesser tint is grey.
inline constexpr double rarest_color = 0.004;  ///< The least share of a third or fourth colour.
inline constexpr double grey_walls = 4;    ///< Walls are grey more often than routes and marks are.
inline constexpr double blend_parts = 12;  ///< A blend strays by one part of its colours' distance,
inline constexpr double least_stray = 14;  ///< or by this,
inline constexpr double most_stray = 30;   ///< but by no more. Further off, it is paint.
inline constexpr int noisy_colors = 100;   ///< A picture with more may have been a JPEG.
inline constexpr double smeared_tint = 10;  ///< The least tint that JPEG smears.
inline constexpr double smear_reach = 110;  ///< How far a smeared tint may overshoot.
inline constexpr double smear_parts = 5;    ///< It also strays sideways, by one part of its length.
inline constexpr double crisp_blends = 0.002;   ///< A crisp picture has a smaller share of blends,
inline constexpr double clear_halfway = 0.005;  ///< and a clear one of those near halfway.

// Where in a picture to look.

inline constexpr double faint_ink = 1.0 / 7;  ///< Of the way from floor to wall, as in a pale grid.
inline constexpr int blur = 4;  ///< Pixels by which faint ink may spread from what is drawn.
inline constexpr double least_drawing = 0.125;  ///< Of the outline of the largest drawing.
inline constexpr double long_line = 0.6;        ///< Of the longest. An outer wall is at least this.
inline constexpr double most_left_out = 0.8;    ///< Of the picture's edges.
inline constexpr double all_detail = 0.25;      ///< Edges to a pixel, where each pixel is a tile.

// Finding stripes. Their strength is the share of the edges that they account for.

inline constexpr int stray_edge_parts = 16;  ///< A line counts if it has one part of the busiest's.
inline constexpr double weakest_stripes = 0.55;
inline constexpr double weakest_rival = 0.6;  ///< Of the strongest stripes on the same axis.
inline constexpr double untuned = 0.85;  ///< A peak shows this much of its strength before tuning.
inline constexpr double strong_stripes = 0.85;  ///< These are plain with only a few repeats,
inline constexpr double fewest_repeats = 2.8;   ///< namely this many.
inline constexpr double beyond_chance = 6;      ///< Others are if strength² times repeats is more.
inline constexpr double snap = 0.9;  ///< Pixels by which a band may move to meet an edge.

// Making a lattice of them.

inline constexpr double same_period = 0.01;    ///< Periods that differ by a smaller share are one.
inline constexpr double most_stretch = 3.5;    ///< The longer side of a tile, over the shorter.
inline constexpr double narrowest_band = 0.5;  ///< In pixels.
inline constexpr double same_dark_share = 0.12;  ///< How much the two axes may differ in it.
inline constexpr double line_share = 0.36;       ///< A band with less of its period is a line.
inline constexpr double wall_off_area = 0.3;  ///< Periods by which an outer line may lie outside.
inline constexpr double squareness = 1.5;     ///< Its weight against size, in ranking lattices.
inline constexpr double alternation = 0.05;   ///< Ranks alternating bands just before equal tiles.
inline constexpr double coarser = 1.4;  ///< Stripes with this many times the period are a rival.
inline constexpr double better_fit = 0.15;     ///< Stripes of a like period that lead by this win.
inline constexpr double like_period = 1.7;     ///< Periods are alike up to this ratio.
inline constexpr double finest_grid = 2.1;     ///< The least period of a plain grid, in pixels.
inline constexpr double straight_edges = 0.6;  ///< Their least share in a plain grid.

// Reading tiles, and telling a lattice that fits from one that does so by chance.

inline constexpr int tile_edge_parts = 5;  ///< One part at each side of a tile is its blurred edge.
inline constexpr int room_for_a_letter = 36;        ///< Pixels in the middle of a tile.
inline constexpr double unclear_small_tile = 0.08;  ///< Nearer to halfway, it is of neither tone.
inline constexpr double unclear_tile = 0.15;        ///< The same, where there is room for a letter.
inline constexpr int few_smudges = 2;     ///< A lettered start and goal. Each is also a doubt of 1.
inline constexpr int smudge_parts = 200;  ///< A large maze may have one smudge in this many tiles,
inline constexpr double sure_lattice = 0.8;   ///< and one with stripes this strong any number.
inline constexpr double most_repeated = 0.3;  ///< A lattice that is too fine repeats more rows.
inline constexpr int fewest_open_bands = 7;   ///< Of thin walls that have no outer wall.
inline constexpr double most_supposed = 4;  ///< Edges that the tiles make, for each that is there.
inline constexpr int few_walls = 20;        ///< A field with fewer tiles of wall is nearly empty,
inline constexpr double few_walls_share = 0.2;  ///< unless they are this much of it.
inline constexpr int few_edges = 6;  ///< So is one whose tone changes at fewer lines, either way.
inline constexpr double exact_stripes = 0.95;  ///< The strength that such a field needs.
inline constexpr int equal_tiles = 2;          ///< Pixels by which they may differ.

// Thin lines. A line that falls between two pixels has only half its ink in each.

inline constexpr double surely_bare = 0.22;   ///< Of the way from the faintest line to the darkest.
inline constexpr double surely_drawn = 0.36;  ///< Between the two, the picture is unclear.
inline constexpr double faintest_post = 0.2;  ///< Blur spreads a lone post both ways.
inline constexpr int contrast_parts = 4;      ///< Lines differ if by one part of black to white.
inline constexpr int outlier_parts = 100;     ///< One part at each end of that range is ignored.
inline constexpr double darkest_bare = 0.4;   ///< If the faintest line has more ink, all are drawn.
inline constexpr double broken_grid = 0.02;   ///< A grid with more gaps in its lines is walls.
inline constexpr double least_unpainted = 0.25;   ///< Of a line that can still be measured.
inline constexpr double wall_under_paint = 0.75;  ///< With less ink, the paint crosses a gap.
inline constexpr int room_to_stray = 6;       ///< Pixels between lines, for one to be a pixel off.
inline constexpr double losable_width = 1.3;  ///< Shrinking may drop lines thinner than this,
inline constexpr double whole_period = 0.02;  ///< unless the period is this near a whole number.
inline constexpr int short_line = 15;  ///< Tiles. So short a line may have no wall by chance.

// Painted marks.

inline constexpr double same_hue = 0.9;      ///< The cosine between two tints.
inline constexpr double flat_paint = 30;     ///< The distance between neighbours within a spot.
inline constexpr double same_paint = 45;     ///< Spots this close in colour are not marks.
inline constexpr double cells_a_side = 16;   ///< Supposed, where each pixel is a tile.
inline constexpr double longest_mark = 1.6;  ///< In cells.
inline constexpr double mark_stretch = 2.5;  ///< Its longer side, over its shorter.
inline constexpr double mark_fill = 0.25;    ///< The least share of its box that it covers.
inline constexpr double speck = 0.25;  ///< A spot with less of the largest mark's area is noise,
inline constexpr double speck_parts = 60;  ///< and so, in a blurred picture, is one part of a cell.

}  // namespace catmaze::weights
