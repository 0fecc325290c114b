#include "game/view/art/theme.hpp"

#include <array>

#include <fmt/core.h>

namespace catmaze {

void draw_table(Canvas& canvas, double density) {
    constexpr std::array angles{-25, 10, 30, -5, 20};
    const int spacing = engine::round_to_int(92 * density);
    const int side = engine::round_to_int(42 * density);
    const engine::Size size = canvas.size();
    canvas.fill({0, 0, size.width, size.height}, colors::table);

    std::array<const engine::Texture*, angles.size()> paws{};
    for (std::size_t index = 0; index < angles.size(); ++index) {
        const Sprite paw =
            Sprite().add("marks/paw", fmt::format("rotate({} 50 50)", angles[index]));
        paws[index] = &canvas.texture(paw.tinted(colors::table_paws), side);
    }
    for (int row = 0; row * spacing < size.height + side; ++row) {
        for (int column = 0; column * spacing < size.width + side; ++column) {
            const engine::Point corner{column * spacing + row % 2 * spacing / 2 - side / 2,
                                       row * spacing - side / 4};
            canvas.draw(*paws[(column * 2 + row * 3) % paws.size()], corner);
        }
    }
}

}  // namespace catmaze
