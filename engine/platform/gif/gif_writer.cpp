#include <algorithm>
#include <optional>
#include <unordered_map>

#include <gif_lib.h>

#include "engine/core/owned.hpp"
#include "engine/core/text/message.hpp"
#include "engine/platform/gif/gif.hpp"

namespace engine {
namespace {

constexpr std::size_t palette_size = 256;

int append_gif_bytes(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::string*>(gif->UserData)
        ->append(reinterpret_cast<const char*>(bytes), static_cast<std::size_t>(count));
    return count;
}

void close_written_gif(GifFileType* gif) {
    EGifCloseFile(gif, nullptr);
}

void check_written(bool worked) {
    if (!worked) {
        throw Error("error.memory");
    }
}

std::uint32_t rgb_of(Color color) {
    return std::uint32_t{color.red} << 16U | std::uint32_t{color.green} << 8U | color.blue;
}

std::vector<GifColorType> commonest_colors(std::span<const Image> samples) {
    std::unordered_map<std::uint32_t, int> counts;
    for (const Image& sample : samples) {
        for (const Color pixel : sample.pixels()) {
            ++counts[rgb_of(pixel)];
        }
    }
    std::vector<std::pair<std::uint32_t, int>> ranked(counts.begin(), counts.end());
    std::ranges::sort(ranked, {}, [](const auto& entry) {
        return std::pair{-entry.second, entry.first};
    });
    ranked.resize(palette_size);

    std::vector<GifColorType> palette(palette_size);
    std::ranges::transform(ranked, palette.begin(), [](const auto& entry) {
        const Color color = Color::hex(entry.first);
        return GifColorType{color.red, color.green, color.blue};
    });
    return palette;
}

/// Never empty, since a frame must have a pixel.
Rect changed_part(const Image& before, const Image& after) {
    Point low{after.size().width - 1, after.size().height - 1};
    Point high;
    for (const auto [x, y] : points_in(after.size())) {
        if (before[{x, y}] != after[{x, y}]) {
            low = {std::min(low.x, x), std::min(low.y, y)};
            high = {std::max(high.x, x), std::max(high.y, y)};
        }
    }
    return {low.x, low.y, std::max(1, high.x - low.x + 1), std::max(1, high.y - low.y + 1)};
}

}  // namespace

struct GifWriter::Parts {
    GifByteType index_of(Color color) {
        const auto [entry, is_new] = nearest.try_emplace(rgb_of(color));
        if (is_new) {
            const auto distance = [color](GifColorType other) {
                return std::abs(other.Red - color.red) + std::abs(other.Green - color.green) +
                       std::abs(other.Blue - color.blue);
            };
            entry->second = static_cast<GifByteType>(
                std::ranges::min_element(palette, {}, distance) - palette.begin());
        }
        return entry->second;
    }

    std::vector<GifColorType> palette;
    std::unordered_map<std::uint32_t, GifByteType> nearest;
    std::optional<Image> last;
    std::string bytes;
    Owned<GifFileType, close_written_gif> gif;  ///< It writes to `bytes` until it is closed.
};

GifWriter::GifWriter(std::span<const Image> samples) : parts_(std::make_unique<Parts>()) {
    parts_->palette = commonest_colors(samples);
    parts_->gif.reset(EGifOpen(&parts_->bytes, append_gif_bytes, nullptr));
    GifFileType* const gif = parts_->gif.get();
    check_written(gif != nullptr);

    const Size size = samples.front().size();
    const ColorMapObject map{.ColorCount = palette_size,
                             .BitsPerPixel = 8,
                             .SortFlag = false,
                             .Colors = parts_->palette.data()};
    constexpr std::string_view looping = "NETSCAPE2.0";
    constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
    EGifSetGifVersion(gif, true);
    check_written(EGifPutScreenDesc(gif, size.width, size.height, 8, 0, &map) == GIF_OK);
    EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE);
    EGifPutExtensionBlock(gif, looping.size(), looping.data());
    EGifPutExtensionBlock(gif, for_ever.size(), for_ever.data());
    EGifPutExtensionTrailer(gif);
}

GifWriter::~GifWriter() = default;

void GifWriter::add(const Image& frame, int hundredths_of_a_second) {
    GifFileType* const gif = parts_->gif.get();
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths_of_a_second,
                                       NO_TRANSPARENT_COLOR};
    std::array<GifByteType, 4> packed{};
    EGifGCBToExtension(&control, packed.data());
    EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data());

    const Rect part = parts_->last ? changed_part(*parts_->last, frame)
                                   : Rect{0, 0, frame.size().width, frame.size().height};
    check_written(EGifPutImageDesc(gif, part.x, part.y, part.width, part.height, false, nullptr) ==
                  GIF_OK);
    std::vector<GifByteType> row(part.width);
    for (int y = part.y; y < part.bottom(); ++y) {
        for (int x = 0; x < part.width; ++x) {
            row[x] = parts_->index_of(frame[{part.x + x, y}]);
        }
        check_written(EGifPutLine(gif, row.data(), part.width) == GIF_OK);
    }
    parts_->last = frame;
}

std::string GifWriter::finish() {
    parts_->gif.reset();
    return std::move(parts_->bytes);
}

}  // namespace engine
