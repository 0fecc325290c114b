#include "game/screens/play/guiding_hand.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "game/view/art/pieces.hpp"

namespace catmaze {
namespace {

/// Adventure's demonstrations are remembered in the same list.
std::string name_of_showing(Twist idea) {
    return "hand-" + std::string(name_of(idea));
}

bool steps_on(Piece::Kind kind, const TurnRules& rules, const Outcome& turn) {
    const std::optional<Piece> piece = rules.piece_at(turn.before, turn.after.cat);
    return piece && piece->kind == kind;
}

bool tries_idea(Twist idea, const TurnRules& rules, const Outcome& turn) {
    if (idea == Twist::Runner) {
        return turn.after.mouse != turn.before.mouse;
    }
    const Piece::Kind piece = idea == Twist::Key ? Piece::Kind::Key : Piece::Kind::Flap;
    return turn.moved() && (idea == Twist::None || steps_on(piece, rules, turn));
}

std::vector<Point> places_to_show(Twist idea, const Run& run) {
    constexpr std::size_t most_places = 5;
    std::vector<Point> places;
    if (idea == Twist::None) {
        places = places_along(run.board(), *run.puzzle().best, run.maze().start);
    } else {
        for (const Outcome& turn :
             outcomes_of(run.rules(), run.rules().start(), *run.puzzle().plan)) {
            if (steps_on(Piece::Kind::Key, run.rules(), turn) ||
                steps_on(Piece::Kind::Door, run.rules(), turn)) {
                places.push_back(turn.after.cat);
            } else if (steps_on(Piece::Kind::Flap, run.rules(), turn)) {
                return {turn.before.cat, turn.after.cat + *turn.direction};
            } else if (turn.after.mouse != turn.before.mouse) {
                places.push_back(turn.before.mouse);
            }
        }
    }
    places.resize(std::min(places.size(), most_places));
    return places;
}

std::optional<Sprite> thing_to_show(Twist idea, const Run& run, const Settings& settings) {
    switch (idea) {
        case Twist::Key:
            return piece_sprite({Piece::Kind::Key, run.maze().pieces().placed()[0].piece.variant});
        case Twist::Flap:
            return cat_face(settings.dressed_cat());
        case Twist::Runner:
            return running_mouse_sprite();
        case Twist::None:
            break;
    }
    return std::nullopt;
}

}  // namespace

GuidingHand::GuidingHand(Profile& profile, const Run& run) : profile_(profile) {
    const MazeSource& source = run.puzzle().source;
    if (run.puzzle().campaign().saved_in != SaveSection::Classic) {
        return;
    }
    idea_ = run.maze().is_level() ? source.code()->twist : Twist::None;
    const bool is_new =
        idea_ == Twist::None
            ? source.classic_level == 1 && profile.classic().reached == 1 && !run.can_undo()
            : !profile.adventure().pieces_shown.contains(name_of_showing(idea_));
    if (std::vector<Point> places = is_new ? places_to_show(idea_, run) : std::vector<Point>{};
        places.size() > 1) {
        glide_.emplace(run.board(), std::move(places));
        in_hand_ = thing_to_show(idea_, run, profile.settings());
    }
}

void GuidingHand::tick(const Run& run, const Outcome& outcome) {
    if (!glide_) {
        return;
    }
    glide_->tick();
    if (run.won() || tries_idea(idea_, run.rules(), outcome)) {
        glide_.reset();
    }
    if (!glide_ && idea_ != Twist::None && run.score().aid != Aid::Autoplay) {
        profile_.change_player([name = name_of_showing(idea_)](Player& player) {
            player.adventure.pieces_shown.insert(name);
        });
    }
}

void GuidingHand::add_to(RunPicture& picture) const {
    if (!glide_) {
        return;
    }
    if (const auto figure = is_calm() ? glide_->figure_at(0.5) : glide_->figure()) {
        picture.hand = figure->centre;
        picture.in_hand = in_hand_;
    }
}

IdleTime GuidingHand::idle_time() const {
    return glide_ && !is_calm() ? glide_->idle_time() : IdleTime::until_input();
}

}  // namespace catmaze
