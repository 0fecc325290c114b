#include "game/audio/sound_cues.hpp"

namespace catmaze {

Sound sound_of(const ChaseEvent& event) {
    // In the order of the kinds.
    constexpr std::array sounds{Sound::Squeak, Sound::Hint, Sound::Pop,  Sound::Bark,
                                Sound::Whoosh, Sound::Tick, Sound::Yowl, Sound::Win};
    return event.combo > 1 ? Sound::Combo : sounds[static_cast<std::size_t>(event.kind)];
}

std::optional<Sound> sound_of(const Outcome& outcome, const TurnRules& rules, int steps) {
    using Kind = Outcome::Kind;
    if (outcome.kind == Kind::Nothing) {
        return std::nullopt;
    }
    if (outcome.kind == Kind::Blocked) {
        return Sound::Bump;
    }
    if (outcome.after.over()) {
        return outcome.after.won() ? Sound::Meow : Sound::Bark;
    }
    if (outcome.found) {
        return outcome.found == Find::Kitten ? Sound::Mew : Sound::Found;
    }
    if (outcome.after.taken > outcome.before.taken) {
        const Piece::Kind item = rules.piece_at(outcome.before, outcome.to()).value().kind;
        if (item == Piece::Kind::Fish) {
            return Sound::Munch;
        }
        return item == Piece::Kind::Key ? Sound::Jingle : Sound::Creak;
    }
    if (outcome.jumped() || outcome.slid()) {
        return outcome.jumped() ? Sound::Pop : Sound::Slide;
    }
    return steps % 2 == 0 ? Sound::Step : Sound::OtherStep;
}

}  // namespace catmaze
