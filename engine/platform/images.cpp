#include "engine/platform/images.hpp"

#include <SDL_image.h>

#include "engine/platform/gif/gif.hpp"
#include "engine/platform/sdl.hpp"

namespace engine {
namespace {

constexpr int pixel_bytes = sizeof(Color);

}  // namespace

Surface surface_of(const Image& image) {
    const Size size = image.size();
    auto* const pixels = const_cast<Color*>(image.pixels().data());
    return Surface{checked(SDL_CreateRGBSurfaceWithFormatFrom(
        pixels, size.width, size.height, 32, size.width * pixel_bytes, SDL_PIXELFORMAT_RGBA32))};
}

Image image_of(SDL_Surface& surface) {
    Image image({surface.w, surface.h}, Color{});
    SDL_ConvertPixels(surface.w, surface.h, surface.format->format, surface.pixels, surface.pitch,
                      SDL_PIXELFORMAT_RGBA32, image.pixels().data(), surface.w * pixel_bytes);
    return image;
}

Image rasterise(const std::string& svg, int side) {
    const Stream source = stream_of(svg);
    const Surface drawn{checked(IMG_LoadSizedSVG_RW(source.get(), side, side))};

    // SDL2_image rounds its scale, so the picture may come out a pixel too large.
    const Image whole = image_of(*drawn);
    Image exact({side, side}, Color{.alpha = 0});
    for (const Point pixel : points_in(Size{std::min(side, drawn->w), std::min(side, drawn->h)})) {
        exact[pixel] = whole[pixel];
    }
    return exact;
}

Image decode_picture(std::string_view bytes) {
    if (bytes.starts_with("GIF")) {
        return decode_gif(bytes);
    }
    const Stream source = stream_of(bytes);
    const Surface stored{IMG_Load_RW(source.get(), 0)};
    if (!stored) {
        throw Error("error.picture_damaged", SDL_GetError());
    }
    if (stored->format->format == SDL_PIXELFORMAT_RGB24 &&
        SDL_HasColorKey(stored.get()) == SDL_FALSE) {
        return turned_upright(image_of(*stored), bytes);
    }
    // This conversion applies a palette and a transparent colour, at the price of another copy.
    const Surface converted{
        checked(SDL_ConvertSurfaceFormat(stored.get(), SDL_PIXELFORMAT_RGBA32, 0))};
    return turned_upright(image_of(*converted), bytes);
}

std::string encode_png(const Image& image) {
    // SDL has no growing stream. This is more than PNG needs for pixels that do not compress.
    const std::size_t raw = image.pixels().size_bytes();
    std::string bytes(raw + raw / 4 + 4096, '\0');
    const Stream sink{checked(SDL_RWFromMem(bytes.data(), static_cast<int>(bytes.size())))};
    if (IMG_SavePNG_RW(surface_of(image).get(), sink.get(), 0) != 0) {
        throw Error("error.sdl", SDL_GetError());
    }
    bytes.resize(static_cast<std::size_t>(SDL_RWtell(sink.get())));
    return bytes;
}

}  // namespace engine
