#include "engine/platform/images.hpp"
#include "game/files/reading/guess/picture/picture_reader.hpp"
#include "tests/fuzz/checks.hpp"

namespace catmaze::fuzz {
namespace {

/// Checksums and compression would keep nearly every mutation from the code that finds the grid,
/// so the bytes are also taken as pixels: a width, two band widths, and then a level for each tile.
engine::Image as_pixels(std::span<const std::uint8_t> bytes) {
    const int across = 1 + bytes[0] % 16;
    const int thin = 1 + bytes[1] % 4;
    const int wide = 1 + bytes[2] % 8;
    const auto levels = bytes.subspan(3, std::min<std::size_t>(bytes.size() - 3, 256));
    const auto pixels_for = [&](int tiles) { return tiles / 2 * (thin + wide) + tiles % 2 * thin; };
    const auto tile_at = [&](int pixel) {
        return pixel / (thin + wide) * 2 + (pixel % (thin + wide) < thin ? 0 : 1);
    };

    const int down = std::min(16, static_cast<int>(levels.size()) / across + 1);
    engine::Image image({pixels_for(across), pixels_for(down)}, {});
    for (int y = 0; y < image.size().height; ++y) {
        for (int x = 0; x < image.size().width; ++x) {
            const std::uint8_t level = levels[(tile_at(y) * across + tile_at(x)) % levels.size()];
            image[{x, y}] = {level, level, static_cast<std::uint8_t>(level * 2),
                             static_cast<std::uint8_t>(level == 7 ? 0 : 255)};
        }
    }
    return image;
}

}  // namespace
}  // namespace catmaze::fuzz

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace catmaze;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    if (engine::is_picture(bytes)) {
        fuzz::check_reader([bytes] {
            // A picture near the limit is allowed its gigabyte, which would look like a fault here.
            constexpr int most_pixels = 100'000;
            if (engine::check_picture_header(bytes, most_tiles_a_side).area() > most_pixels) {
                throw engine::Error("error.memory");
            }
            return read_maze(bytes);
        });
    } else if (size > 3) {
        fuzz::check_reader([=] {
            PictureReader reader(fuzz::as_pixels({data, size}), std::nullopt);
            return finish_reading(
                [&reader](const Progress& progress) { return reader.step(progress); }, {});
        });
    }
    return 0;
}
