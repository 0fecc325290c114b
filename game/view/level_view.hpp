#pragma once

#include "game/rules/adventure/needs.hpp"
#include "game/rules/basics/turn_rules.hpp"
#include "game/view/art/pieces.hpp"
#include "game/view/maze_painter.hpp"
#include "game/view/turn_motion.hpp"

namespace catmaze {

/// A disc with an arrow or a pause sign, to be tinted.
Sprite turn_sprite(Command turn);

/// Ice lies under the hint's paw prints, and the other pieces stand over them.
enum class Layer { Ground, Things };

/// The pieces that are left in `position`.
void draw_pieces(MazePainter& painter, const TurnRules& rules, const Position& position,
                 Layer layer);

/// The cat carries them at its side.
void draw_keys_held(MazePainter& painter, const TurnRules& rules, const Position& position,
                    Vec2 cat);

/// Small bubbles over the mouse, with the fish and the key that the cat still lacks.
void draw_needs(MazePainter& painter, const Needs& needs, Vec2 mouse);

/// For each turn that the cat could take, where the dog and the mouse would then go: a ghost of
/// each, with the keys that send it there. A cross marks a step that gets the cat caught.
void draw_preview(MazePainter& painter, const TurnRules& rules, const Position& position);

}  // namespace catmaze
