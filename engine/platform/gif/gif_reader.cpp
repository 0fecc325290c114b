#include <gif_lib.h>

#include "engine/core/owned.hpp"
#include "engine/core/text/message.hpp"
#include "engine/platform/gif/gif.hpp"

namespace engine {
namespace {

int read_gif_bytes(GifFileType* gif, GifByteType* into, int count) {
    auto& rest = *static_cast<std::string_view*>(gif->UserData);
    const std::size_t copied =
        rest.copy(reinterpret_cast<char*>(into), static_cast<std::size_t>(count));
    rest.remove_prefix(copied);
    return static_cast<int>(copied);
}

void close_gif(GifFileType* gif) {
    DGifCloseFile(gif, nullptr);
}

void check_gif(bool worked, int code) {
    if (!worked) {
        const char* const cause = GifErrorString(code);
        throw Error("error.picture_damaged", cause != nullptr ? cause : "GIF");
    }
}

/// Reads up to the first frame. Returns the index of the colour that is transparent, if any is.
int skip_to_frame(GifFileType& gif) {
    const auto check = [&gif](int result) { check_gif(result == GIF_OK, gif.Error); };
    GraphicsControlBlock control{.TransparentColor = NO_TRANSPARENT_COLOR};
    GifRecordType record{};
    for (check(DGifGetRecordType(&gif, &record)); record == EXTENSION_RECORD_TYPE;
         check(DGifGetRecordType(&gif, &record))) {
        int code = 0;
        GifByteType* block = nullptr;
        check(DGifGetExtension(&gif, &code, &block));
        if (code == GRAPHICS_EXT_FUNC_CODE && block != nullptr) {
            check(DGifExtensionToGCB(block[0], block + 1, &control));
        }
        while (block != nullptr) {
            check(DGifGetExtensionNext(&gif, &block));
        }
    }
    check_gif(record == IMAGE_DESC_RECORD_TYPE, D_GIF_ERR_NO_IMAG_DSCR);
    check(DGifGetImageDesc(&gif));
    return control.TransparentColor;
}

/// An interlaced picture sends every eighth row first, and then fills in between.
std::vector<int> row_order(int height, bool interlaced) {
    using Passes = std::vector<std::pair<int, int>>;
    std::vector<int> rows;
    for (const auto& [first, step] :
         interlaced ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
        for (int row = first; row < height; row += step) {
            rows.push_back(row);
        }
    }
    return rows;
}

/// `bytes` is used up as the file is read, and so must outlive it.
Owned<GifFileType, close_gif> open_gif(std::string_view& bytes) {
    int failure = 0;
    Owned<GifFileType, close_gif> gif{DGifOpen(&bytes, read_gif_bytes, &failure)};
    check_gif(gif != nullptr, failure);
    return gif;
}

}  // namespace

Size gif_size(std::string_view bytes) {
    const auto gif = open_gif(bytes);
    skip_to_frame(*gif);
    return {gif->Image.Width, gif->Image.Height};
}

Image decode_gif(std::string_view bytes) {
    const auto gif = open_gif(bytes);
    const int transparent = skip_to_frame(*gif);

    const GifImageDesc& frame = gif->Image;
    const ColorMapObject* const palette =
        frame.ColorMap != nullptr ? frame.ColorMap : gif->SColorMap;
    check_gif(palette != nullptr, D_GIF_ERR_NO_COLOR_MAP);

    Image image({frame.Width, frame.Height}, Color{.alpha = 0});
    std::vector<GifPixelType> indices(frame.Width);
    for (const int y : row_order(frame.Height, frame.Interlace)) {
        const bool read = DGifGetLine(gif.get(), indices.data(), frame.Width) == GIF_OK;
        check_gif(read, gif->Error);
        for (int x = 0; x < frame.Width; ++x) {
            check_gif(indices[x] < palette->ColorCount, D_GIF_ERR_IMAGE_DEFECT);
            if (indices[x] != transparent) {
                const GifColorType color = palette->Colors[indices[x]];
                image[{x, y}] = {color.Red, color.Green, color.Blue};
            }
        }
    }
    return image;
}

}  // namespace engine
