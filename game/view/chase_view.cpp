#include "game/view/chase_view.hpp"

#include "engine/core/easing.hpp"
#include "game/view/art/creatures.hpp"
#include "game/view/art/tile_art.hpp"

namespace catmaze {
namespace {

using Trace = ChaseView::Trace;
using DogState = ChaseDog::State;

void trace(std::vector<Trace>& traces, const auto& creatures, Transpose transpose) {
    traces.resize(creatures.size());
    for (std::size_t index = 0; index < traces.size(); ++index) {
        const Vec2 now = transpose(creatures[index].body.centre());
        const Vec2 step = now - traces[index].now;
        const bool jumped = std::hypot(step.x, step.y) > 0.75;
        traces[index] = {jumped ? now : traces[index].now, now};
    }
}

/// One frame.
class ChasePainter {
public:
    ChasePainter(MazePainter& painter, const ChaseGame& game, const ChaseView::Options& options,
                 Transpose transpose, double between_ticks)
        : painter_(painter),
          game_(game),
          field_(game.field()),
          options_(options),
          transpose_(transpose),
          between_(between_ticks) {}

    /// Each breed has its own lane, so that routes which share a path all show.
    void route(const ChaseDog& dog) const {
        const auto breed = static_cast<int>(dog.breed);
        const Vec2 lane = Vec2{0.27, 0.27} * (breed == 2 ? -1.0 : breed);
        for (std::size_t index = 1; index + 1 < dog.route.size(); ++index) {
            const Direction way = direction_between(dog.route[index], dog.route[index + 1]);
            painter_.badge(
                paw_sprite(angle_step(to_vec2(offset(transpose_(way)))), color_of(dog.breed)),
                centre_of(transpose_(dog.route[index])) + lane, 0.62);
        }
        if (!dog.route.empty()) {
            painter_.badge(Sprite("marks/hoop").tinted(color_of(dog.breed)),
                           centre_of(transpose_(dog.route.back())), 1.1 + 0.16 * breed);
        }
    }

    void mouse(const ChaseMouse& mouse, const Trace& trace) const {
        const Vec2 centre = trace.at(between_);
        const Sprite sprite =
            mouse_sprite(trace.moving() && walk_frame(4 * (centre.x + centre.y)) < walk_frames / 2);
        const bool faces_right =
            mouse.body.heading == Direction::Right || mouse.body.heading == Direction::Down;
        painter_.creature(faces_right ? mirrored(sprite) : sprite, centre, mouse_tiles);
        if (mouse.winded > 0) {
            painter_.badge(Sprite("marks/sweat"), centre + Vec2{0.2, -0.55}, 0.5);
        } else if (mouse.alarmed) {
            painter_.badge(Sprite("marks/alarm").tinted(colors::blue), centre + Vec2{0, -0.6}, 0.4);
        }
    }

    void dog(const ChaseDog& dog, const Trace& trace) const {
        Vec2 centre = trace.at(between_);
        Pose pose = walking(dog.body, trace);
        if (dog.state == DogState::Napping) {
            pose = {.mood = Mood::Blinking, .squash = 22};
        } else if (dog.state == DogState::Frightened) {
            pose.mood = Mood::Wincing;
        } else if (dog.state == DogState::Waking && !options_.calm) {
            centre.y -= 0.2 * engine::there_and_back(dog.ticks_left % 18 / 18.0);
        }
        painter_.creature(dog_sprite(dog.breed, pose), centre, dog_tiles,
                          dog.state == DogState::Frightened ? 0.55 : 1);

        if (dog.state == DogState::Napping) {
            painter_.badge(Sprite("marks/sleep"), centre + Vec2{0.5, -0.5}, 0.75);
        } else if (dog.state == DogState::Waking) {
            painter_.badge(Sprite("marks/alarm").tinted(colors::warning),
                           centre + Vec2{0.55, -0.65}, 0.85);
        } else if (dog.state == DogState::Frightened) {
            painter_.badge(Sprite("marks/sweat"), centre + Vec2{0.45, -0.6}, 0.85);
        }
    }

    void cat(std::size_t player, const Trace& trace) const {
        const Vec2 centre = trace.at(between_);
        Pose pose = walking(field_.cats[player].body, trace);
        if (game_.phase() == ChaseGame::Phase::Cleared) {
            pose = {.mood = Mood::Happy};
        } else if (!game_.under_way()) {
            pose = {.mood = Mood::Wincing};
        }

        if (field_.catnip_ticks > 0) {
            // The ring fades in its last second, as a warning.
            const double left = engine::progress(field_.catnip_ticks, 0, engine::ticks_per_second);
            painter_.badge(Sprite("marks/hoop").tinted(colors::catnip), centre, 1.6,
                           0.2 + 0.8 * left);
        } else if (game_.in_safe_start()) {
            painter_.badge(Sprite("marks/hoop").tinted(colors::white), centre, 1.6);
        }
        painter_.creature(cat_sprite(options_.cats.at(player), pose), centre, cat_tiles);
        if (game_.phase() == ChaseGame::Phase::Ready) {
            // The cats start side by side, so these go toward the middle of the arena.
            const Vec2 inward = transpose_(Vec2{0, -1});
            const Sprite pointer =
                Sprite().add("marks/pointer", transpose_.on ? turned(Direction::Up) : "");
            painter_.badge(pointer.tinted(colors::accent), centre + inward * 1.15, 0.7);
            if (field_.cats.size() > 1) {
                painter_.caption(std::to_string(player + 1), centre + inward * 1.9, colors::white);
            }
        }
    }

private:
    Pose walking(const Mover& body, const Trace& trace) const {
        const Vec2 centre = trace.at(between_);
        return trace.moving() ? Pose{transpose_(body.heading), walk_frame(centre.x + centre.y)}
                              : Pose{};
    }

    MazePainter& painter_;
    const ChaseGame& game_;
    const Field& field_;
    const ChaseView::Options& options_;
    Transpose transpose_;
    double between_;
};

/// A red frame, which beats once a second.
void warn_of_the_clock(Canvas& canvas, const View& view, double density, int clock, bool calm) {
    const double beat =
        calm ? 1
             : 0.25 + 0.75 * ((clock - 1) % engine::ticks_per_second) / engine::ticks_per_second;
    const auto pixels = [density](int units) { return engine::round_to_int(units * density); };
    const Rect frame = view.world_pixels().overlap(view.viewport).grown(pixels(board_margin + 3));
    canvas.outline_rounded(frame.overlap({0, 0, canvas.size().width, canvas.size().height}),
                           pixels(23), pixels(9), colors::warning.faded(beat));
}

}  // namespace

ChaseView::ChaseView(const ChaseGame& game, Transpose transpose) : transpose_(transpose) {
    follow(game, {});
}

void ChaseView::follow(const ChaseGame& game, std::span<const ChaseEvent> events) {
    trace(cats_, game.field().cats, transpose_);
    trace(mice_, game.field().mice, transpose_);
    trace(dogs_, game.field().dogs, transpose_);
    std::vector<ChaseEvent> shown(events.begin(), events.end());
    for (ChaseEvent& event : shown) {
        event.place = transpose_(event.place);
    }
    effects_.tick(shown);
}

void ChaseView::draw(Canvas& canvas, const View& view, double density, const ChaseGame& game,
                     const Options& options, double between_ticks) const {
    const Field& field = game.field();
    {
        const Grid grid = transpose_(field.arena.grid);
        MazePainter painter(canvas, view, density, grid, {&style_of(game), false});
        const ChasePainter paint(painter, game, options, transpose_, between_ticks);
        painter.ground();
        if (options.target) {
            painter.badge(Sprite("marks/hoop").tinted(colors::accent),
                          centre_of(transpose_(*options.target)), 0.8);
        }
        for (const Point catnip : field.catnips) {
            painter.badge(Sprite("pieces/catnip"), centre_of(transpose_(catnip)), 1.25);
        }
        for (const ChaseDog& dog : field.dogs) {
            if (options.routes) {
                paint.route(dog);
            }
        }
        for (std::size_t index = 0; index < mice_.size(); ++index) {
            if (!field.mice[index].caught) {
                paint.mouse(field.mice[index], mice_[index]);
            }
        }
        for (std::size_t index = 0; index < dogs_.size(); ++index) {
            paint.dog(field.dogs[index], dogs_[index]);
        }
        for (std::size_t index = 0; index < cats_.size(); ++index) {
            paint.cat(index, cats_[index]);
        }
        effects_.draw(painter, options.calm, options.with_points, between_ticks);
    }
    if (game.phase() == ChaseGame::Phase::Playing && game.seconds_left() <= last_seconds) {
        warn_of_the_clock(canvas, view, density, game.clock(), options.calm);
    }
}

const SceneStyle& style_of(const ChaseGame& game) {
    return style_of(all_lands[(game.score().wave - 1) % all_lands.size()]);
}

Color color_of(Breed breed) {
    constexpr std::array collars{Color::hex(0xd62f45), Color::hex(0x7b3fcf), Color::hex(0x1f9e8e)};
    return collars[static_cast<std::size_t>(breed)];
}

}  // namespace catmaze
