#include <stb_image.h>

#include "engine/core/text/message.hpp"
#include "engine/platform/gif/gif.hpp"
#include "engine/platform/images.hpp"
#include "engine/platform/sdl.hpp"

// stb will not measure what it could not decode itself, such as the largest PNGs and run-length
// BMPs. Those two formats state their size in a fixed place, so it is read from there.

namespace engine {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";
constexpr std::string_view jpeg_signature = "\xFF\xD8\xFF";
constexpr std::size_t not_found = std::string_view::npos;

struct Header {
    Size size;  ///< Zero if it cannot be read.
    bool complete = false;
};

/// Text can begin with "BM" too, so the reserved zeros are looked at as well.
bool is_bmp(std::string_view bytes) {
    return bytes.starts_with("BM") && bytes.size() > 18 &&
           bytes.substr(15, 3) == std::string_view("\0\0\0", 3);
}

bool is_gif(std::string_view bytes) {
    return bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a");
}

Header png_header(std::string_view bytes) {
    const Stream stream = stream_of(bytes);
    SDL_RWseek(stream.get(), 16, RW_SEEK_SET);
    const auto side = [&stream] { return static_cast<int>(SDL_ReadBE32(stream.get())); };
    return {{side(), side()}, bytes.find("IHDR") == 12 && bytes.rfind("IEND") != not_found};
}

Header bmp_header(std::string_view bytes) {
    const Stream stream = stream_of(bytes);
    SDL_RWseek(stream.get(), 2, RW_SEEK_SET);
    const bool complete = SDL_ReadLE32(stream.get()) <= bytes.size();

    SDL_RWseek(stream.get(), 14, RW_SEEK_SET);
    const bool is_oldest_kind = SDL_ReadLE32(stream.get()) == 12;
    const auto side = [&] {
        const Uint32 stated =
            is_oldest_kind ? SDL_ReadLE16(stream.get()) : SDL_ReadLE32(stream.get());
        // A picture that is stored top row first has a negative height.
        return static_cast<int>(std::min(stated, 0U - stated));
    };
    return {{side(), side()}, complete};
}

/// A JPEG begins with blocks of notes, which may hold a thumbnail with an end marker of its own.
std::size_t after_thumbnails(std::string_view bytes) {
    const Stream stream = stream_of(bytes);
    SDL_RWseek(stream.get(), 2, RW_SEEK_SET);
    while ((SDL_ReadBE16(stream.get()) & 0xFFF0U) == 0xFFE0U) {
        SDL_RWseek(stream.get(), std::max(0, SDL_ReadBE16(stream.get()) - 2), RW_SEEK_CUR);
    }
    return static_cast<std::size_t>(SDL_RWtell(stream.get()));
}

Header jpeg_header(std::string bytes) {
    Header header{.complete = bytes.find("\xFF\xD9", after_thumbnails(bytes)) != not_found};
    // Arithmetic coding has frame markers of its own, which stb does not know.
    for (std::size_t at = 1; at < bytes.size(); ++at) {
        if (bytes[at - 1] == '\xFF' && (bytes[at] == '\xC9' || bytes[at] == '\xCA')) {
            bytes[at] = '\xC1';
        }
    }

    stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()),
                          static_cast<int>(bytes.size()), &header.size.width, &header.size.height,
                          nullptr);
    return header;
}

/// Exif's number from 1 to 8, of which 1 is upright. It is the only tag that the game needs.
int orientation_of(std::string_view jpeg) {
    constexpr std::string_view signature("Exif\0\0", 6);
    const std::size_t start = jpeg.find(signature);
    if (!jpeg.starts_with("\xFF\xD8") || start == std::string_view::npos ||
        start + 16 > jpeg.size()) {
        return 1;
    }
    const std::string_view notes = jpeg.substr(start + signature.size());
    const Stream stream = stream_of(notes);
    const auto read16 = notes.starts_with("II") ? SDL_ReadLE16 : SDL_ReadBE16;
    const auto read32 = notes.starts_with("II") ? SDL_ReadLE32 : SDL_ReadBE32;

    constexpr Uint16 orientation_tag = 0x112;
    SDL_RWseek(stream.get(), 4, RW_SEEK_SET);
    SDL_RWseek(stream.get(), read32(stream.get()), RW_SEEK_SET);
    for (int left = read16(stream.get()); left > 0; --left) {
        const Uint16 tag = read16(stream.get());
        SDL_RWseek(stream.get(), 6, RW_SEEK_CUR);
        const Uint16 value = read16(stream.get());
        SDL_RWseek(stream.get(), 2, RW_SEEK_CUR);
        if (tag == orientation_tag) {
            return value;
        }
    }
    return 1;
}

Header header_of(std::string_view bytes) {
    if (bytes.starts_with(png_signature)) {
        return png_header(bytes);
    }
    if (is_gif(bytes)) {
        return {gif_size(bytes), true};  // giflib notices a missing end by itself.
    }
    return is_bmp(bytes) ? bmp_header(bytes) : jpeg_header(std::string(bytes));
}

}  // namespace

bool is_picture(std::string_view bytes) {
    return bytes.starts_with(png_signature) || bytes.starts_with(jpeg_signature) || is_gif(bytes) ||
           is_bmp(bytes);
}

Size check_picture_header(std::string_view bytes, int most_a_side) {
    const auto [size, complete] = header_of(bytes);
    if (std::max(size.width, size.height) > most_a_side) {
        throw Error("error.too_many_pixels", size.width, size.height, most_a_side);
    }
    if (!complete || size.width <= 0 || size.height <= 0) {
        throw Error("error.picture_cut_short");
    }
    return size;
}

Image turned_upright(Image stored, std::string_view jpeg) {
    const int orientation = orientation_of(jpeg);
    if (orientation < 2 || orientation > 8) {
        return stored;
    }
    const bool swaps_axes = orientation >= 5;
    const bool mirrors_x =
        orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool mirrors_y =
        orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;

    const Size size = stored.size();
    Image upright(swaps_axes ? Size{size.height, size.width} : size, Color{});
    for (const auto [x, y] : points_in(size)) {
        const Point place{mirrors_x ? size.width - 1 - x : x, mirrors_y ? size.height - 1 - y : y};
        upright[swaps_axes ? Point{place.y, place.x} : place] = stored[{x, y}];
    }
    return upright;
}

}  // namespace engine
