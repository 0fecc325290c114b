#include "game/screens/boards/play_input.hpp"

#include "game/rules/basics/corridors.hpp"

namespace catmaze {
namespace {

std::optional<Direction> move_of(const Controls& controls, const engine::KeyPress& press) {
    const std::optional<Action> action = controls.action_for(press);
    return action ? direction_of(*action) : std::nullopt;
}

/// Shift, or a gamepad's A, asks for the other of walking and running. Where every turn counts,
/// only Shift runs.
bool runs(const Settings& settings, const Input& input, const Run& run, bool shift) {
    const bool pad_runs = std::ranges::any_of(
        input.held, [](const engine::HeldKey& key) { return key.press.key == Key::PadA; });
    return run.style().every_turn_counts ? shift : (shift || pad_runs) != settings.always_run;
}

/// Between cells a stick points straight at its way, and the arrow that it also presses only counts
/// as held.
bool aims_by_stick(const Input& input, const Run& run) {
    return run.maze().cells() != nullptr && length(input.stick) > 0.5;
}

void steer_by_keys(const Settings& settings, const Controls& controls, const Input& input,
                   PlayController& controller) {
    const Run& run = controller.run();
    const auto pressed =
        input.press && !aims_by_stick(input, run) ? move_of(controls, *input.press) : std::nullopt;
    if (pressed) {
        controller.set_autoplay(false);
    }

    std::vector<HeldDirection> held;
    for (const engine::HeldKey& key : input.held) {
        if (const auto move = move_of(controls, key.press); move && !controller.autoplaying()) {
            held.push_back({*move, key.ticks, runs(settings, input, run, key.press.shift)});
        }
    }
    controller.steering().hold(std::move(held));
    if (pressed) {
        controller.steering().tap(*pressed, runs(settings, input, run, input.press->shift));
    }
}

/// Where a dog or the mouse answers each step, which way round a corner is the player's to choose.
std::optional<std::vector<Exit>> moves_in_level(const Maze& maze, Point cat, Point target) {
    auto moves = moves_in_line(maze.grid(), cat, target);
    if (!moves && !maze.pieces().has_movers() && maze.grid().is_open(target)) {
        moves = moves_round_a_corner(maze.grid(), cat, target);
    }
    return moves;
}

/// To wherever a click can reach that looks nearest to `aim`, which solves nothing.
std::optional<std::vector<Exit>> moves_part_of_the_way(const Board& board, Point cat, Vec2 aim) {
    const auto gap_from = [&](Point place) { return length(board.centre(place) - aim); };
    const Point nearest = std::ranges::min(places_to_click(board, cat), {}, gap_from);
    return nearest != cat ? moves_to_click(board, cat, board.centre(nearest)) : std::nullopt;
}

std::vector<Point> places_in_reach(const Run& run) {
    if (!run.style().every_turn_counts) {
        return places_to_click(run.board(), run.cat());
    }

    std::vector<Point> places;
    const Size size = run.maze().grid().size();
    constexpr int farthest = 40;
    const Rect near = Rect{run.cat().x, run.cat().y, 1, 1}.grown(farthest).overlap(
        {0, 0, size.width, size.height});
    for (int y = near.y; y < near.bottom(); ++y) {
        for (int x = near.x; x < near.right(); ++x) {
            const auto moves = moves_in_level(run.maze(), run.cat(), {x, y});
            if (moves && std::ssize(*moves) == manhattan(run.cat(), {x, y})) {
                places.push_back({x, y});
            }
        }
    }
    return places;
}

}  // namespace

void PlayInput::steer(const Settings& settings, Audio& audio, const Controls& controls,
                      const Input& input, const PlayBoard& board, PlayController& controller) {
    if (--ticks_lit_ <= 0 || controller.motion().sliding()) {
        lit_.clear();
        ticks_lit_ = 0;
    }

    steer_by_keys(settings, controls, input, controller);
    steer_by_stick(aims_by_stick(input, controller.run()) ? input.stick : Vec2{},
                   runs(settings, input, controller.run(), false), controller);
    const TouchSteering::Gestures gestures =
        touch_.read(input, board, controller.motion().centre(1));
    for (const TouchSteering::Swipe& swipe : gestures.swipes) {
        controller.set_autoplay(false);
        if (controller.run().style().every_turn_counts) {
            controller.steering().tap(swipe.way, false);
        } else {
            controller.steering().point(swipe.aim, true);
        }
    }
    steer_by_pointer(settings, audio, gestures.pointer, board, controller);
}

void PlayInput::steer_by_stick(Vec2 stick, bool run, PlayController& controller) {
    // A stick that is still swinging round passes ways that it does not mean.
    constexpr double steadiest_swing = 0.12;
    constexpr double cosine_of_a_new_aim = 0.9;
    const bool is_steady = length(stick - std::exchange(last_stick_, stick)) < steadiest_swing;
    if (stick == Vec2{}) {
        stick_aim_.reset();
    } else if (is_steady && (!stick_aim_ || dot(unit(stick), *stick_aim_) < cosine_of_a_new_aim)) {
        stick_aim_ = unit(stick);
        controller.set_autoplay(false);
        controller.steering().point(stick, run);
    }
}

void PlayInput::steer_by_pointer(const Settings& settings, Audio& audio,
                                 const engine::Pointer& pointer, const PlayBoard& board,
                                 PlayController& controller) {
    const std::optional<Vec2> aim = board.under(pointer.position);
    const bool careful = controller.run().style().every_turn_counts;
    const Point cat = controller.run().cat();
    // Ice or a box takes the cat past the pointer, which must not pull it straight back.
    const bool got_away = drag_ && careful && manhattan(std::exchange(drag_->cat, cat), cat) > 1;
    if (pointer.pressed && aim) {
        drag_ = Drag{pointer.position, cat};
    } else if (!pointer.down || got_away) {
        drag_.reset();
    }
    if (!drag_ || !aim) {
        return;
    }

    // The maze may scroll under a still pointer. A brief click must not chase it; a long hold does.
    constexpr int ticks_until_drag = 20;
    const bool dragged = manhattan(pointer.position, drag_->aimed_pixel) > board.view().scale / 3;
    if (!pointer.pressed && !dragged && ++drag_->ticks < ticks_until_drag) {
        return;
    }

    // In a level it would slide the cat back and forth over ice, or into the dog.
    if (!pointer.pressed && !dragged && careful) {
        return;
    }

    drag_->aimed_pixel = pointer.position;
    const Maze& maze = controller.run().maze();
    auto moves = careful ? moves_in_level(maze, cat, board.view().tile_at(pointer.position))
                         : moves_to_click(maze.board(), cat, *aim);
    if (!moves && !careful && pointer.pressed && settings.little) {
        moves = moves_part_of_the_way(maze.board(), cat, *aim);
    }
    if (moves) {
        controller.set_autoplay(false);
        controller.steering().walk(*moves);
        if (pointer.pressed && length(*aim - maze.board().centre(cat)) < 0.6 &&
            !controller.motion().sliding()) {
            controller.stroke_cat();
            audio.play(Sound::Purr);
        }
    } else if (pointer.pressed) {
        lit_ = places_in_reach(controller.run());
        std::ranges::sort(lit_, {}, [](Point place) { return std::pair{place.x, place.y}; });
        lit_.erase(std::unique(lit_.begin(), lit_.end()), lit_.end());
        std::erase(lit_, cat);
        ticks_lit_ = engine::ticks_per_second * 3 / 2;
        audio.play(Sound::Bump);
    }
}

}  // namespace catmaze
