#include "game/screens/play/play_input.hpp"

#include "game/rules/basics/corridors.hpp"

namespace catmaze {
namespace {

std::optional<Direction> move_of(const Controls& controls, const engine::KeyPress& press) {
    const std::optional<Action> action = controls.action_for(press);
    return action ? direction_of(*action) : std::nullopt;
}

void steer_by_keys(const AppServices& app, const Input& input, PlayController& controller) {
    const Controls controls = app.controls();
    // Shift, or a gamepad's A, asks for the other of walking and running.
    // Where every turn counts, only Shift runs.
    const bool careful = controller.run().style().every_turn_counts;
    const bool pad_runs = std::ranges::any_of(
        input.held, [](const engine::HeldKey& key) { return key.press.key == Key::PadA; });
    const auto runs = [&](const engine::KeyPress& press) {
        return careful ? press.shift : (press.shift || pad_runs) != app.settings().always_run;
    };

    if (const auto move = input.press ? move_of(controls, *input.press) : std::nullopt) {
        controller.set_autoplay(false);
        controller.steering().tap(*move, runs(*input.press));
    }

    std::vector<HeldDirection> held;
    for (const engine::HeldKey& key : input.held) {
        if (const auto move = move_of(controls, key.press); move && !controller.autoplaying()) {
            held.push_back({*move, key.ticks, runs(key.press)});
        }
    }
    controller.steering().hold(std::move(held));
}

/// Where a dog or the mouse answers each step, which way round a corner is the player's to choose.
std::optional<std::vector<Direction>> moves_in_level(const Maze& maze, Point cat, Point target) {
    auto moves = moves_in_line(maze.grid, cat, target);
    if (!moves && !maze.pieces.has_movers() && maze.grid.is_open(target)) {
        moves = moves_round_a_corner(maze.grid, cat, target);
    }
    return moves;
}

}  // namespace

void PlayInput::steer(AppServices& app, const Input& input, const Board& board,
                      PlayController& controller) {
    steer_by_keys(app, input, controller);
    const TouchSteering::Gestures gestures =
        touch_.read(input, board, controller.motion().centre(1));
    for (const TouchSteering::Swipe& swipe : gestures.swipes) {
        controller.set_autoplay(false);
        if (controller.run().style().every_turn_counts) {
            controller.steering().tap(swipe.way, false);
        } else {
            controller.steering().swipe(swipe.way);
        }
    }
    steer_by_pointer(app, gestures.pointer, board, controller);
}

void PlayInput::steer_by_pointer(AppServices& app, const engine::Pointer& pointer,
                                 const Board& board, PlayController& controller) {
    const std::optional<Vec2> aim = board.under(pointer.position);
    if (pointer.pressed && aim) {
        drag_ = Drag{pointer.position};
    } else if (!pointer.down) {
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
    const bool careful = controller.run().style().every_turn_counts;
    if (!pointer.pressed && !dragged && careful) {
        return;
    }

    drag_->aimed_pixel = pointer.position;
    const Maze& maze = controller.run().maze();
    const Point cat = controller.run().cat();
    if (const auto moves = careful
                               ? moves_in_level(maze, cat, board.view().tile_at(pointer.position))
                               : moves_to_click(maze.grid, cat, *aim)) {
        controller.set_autoplay(false);
        controller.steering().walk(*moves);
    } else if (pointer.pressed) {
        app.notices().say(message(careful ? "notice.not_in_line" : "notice.too_far"));
    }
}

}  // namespace catmaze
