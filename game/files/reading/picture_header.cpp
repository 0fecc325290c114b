#include "game/files/reading/picture_header.hpp"

#include "engine/core/message.hpp"
#include "game/maze/grid.hpp"

namespace catmaze {
namespace {

constexpr std::string_view png_signature = "\x89PNG\r\n\x1a\n";
constexpr std::string_view jpeg_signature = "\xFF\xD8\xFF";
constexpr std::size_t not_found = std::string_view::npos;

enum class Endian { Big, Little };

struct Stated {
    std::int64_t width = 0;
    std::int64_t height = 0;
    bool complete = false;
};

std::int64_t number_at(std::string_view bytes, std::size_t at, std::size_t length, Endian order) {
    if (at + length > bytes.size()) {
        throw engine::Error("error.picture_cut_short");
    }
    std::int64_t value = 0;
    for (std::size_t index = 0; index < length; ++index) {
        const std::size_t next = order == Endian::Big ? index : length - 1 - index;
        value = value * 256 + static_cast<unsigned char>(bytes[at + next]);
    }
    return value;
}

/// Text can begin with "BM" too, so the reserved zeros are looked at as well.
bool is_bmp(std::string_view bytes) {
    return bytes.starts_with("BM") && bytes.size() > 18 &&
           bytes.substr(15, 3) == std::string_view("\0\0\0", 3);
}

bool is_gif(std::string_view bytes) {
    return bytes.starts_with("GIF87a") || bytes.starts_with("GIF89a");
}

Stated bmp_size(std::string_view bytes) {
    const auto little = [bytes](std::size_t at, std::size_t length) {
        return number_at(bytes, at, length, Endian::Little);
    };
    const bool complete = little(2, 4) <= std::ssize(bytes);
    if (little(14, 4) == 12) {
        return {little(18, 2), little(20, 2), complete};
    }
    // A picture that is stored top row first has a negative height.
    return {little(18, 4), std::abs(std::int64_t{static_cast<std::int32_t>(little(22, 4))}),
            complete};
}

/// The first frame has a size of its own, and that is what gets allocated.
Stated gif_size(std::string_view bytes) {
    const auto little = [bytes](std::size_t at, std::size_t length) {
        return number_at(bytes, at, length, Endian::Little);
    };
    const auto flags = static_cast<unsigned>(little(10, 1));
    std::size_t at = 13 + ((flags & 0x80U) != 0 ? 6U << (flags & 7U) : 0);
    while (little(at, 1) == '!') {
        for (at += 2; little(at, 1) != 0;) {
            at += 1 + static_cast<std::size_t>(little(at, 1));
        }
        ++at;
    }
    if (little(at, 1) != ',') {
        return {};
    }
    return {little(at + 5, 2), little(at + 7, 2), bytes.ends_with(std::string_view("\0;", 2))};
}

Stated jpeg_size(std::string_view bytes) {
    const auto big = [bytes](std::size_t at, std::size_t length) {
        return number_at(bytes, at, length, Endian::Big);
    };
    for (std::size_t at = 2; big(at, 1) == 0xFF;) {
        const std::int64_t marker = big(at + 1, 1);
        const bool is_frame =
            marker >= 0xC0 && marker <= 0xCF && marker != 0xC4 && marker != 0xC8 && marker != 0xCC;
        if (is_frame) {
            return {big(at + 7, 2), big(at + 5, 2), bytes.find("\xFF\xD9", at) != not_found};
        }
        if (marker < 0xC0 || (marker >= 0xD0 && marker <= 0xDA)) {
            break;  // These have no length, or come only after the frame.
        }
        at += marker == 0xFF ? 1 : 2 + static_cast<std::size_t>(big(at + 2, 2));
    }
    return {};
}

Stated stated_by(std::string_view bytes) {
    if (bytes.starts_with(png_signature)) {
        const bool header_first = bytes.size() > 16 && bytes.substr(12, 4) == "IHDR";
        return {number_at(bytes, 16, 4, Endian::Big), number_at(bytes, 20, 4, Endian::Big),
                header_first && bytes.rfind("IEND") != not_found};
    }
    if (is_bmp(bytes)) {
        return bmp_size(bytes);
    }
    return is_gif(bytes) ? gif_size(bytes) : jpeg_size(bytes);
}

}  // namespace

bool is_picture(std::string_view bytes) {
    return bytes.starts_with(png_signature) || bytes.starts_with(jpeg_signature) || is_gif(bytes) ||
           is_bmp(bytes);
}

Size check_picture_header(std::string_view bytes) {
    const Stated stated = stated_by(bytes);
    if (std::max(stated.width, stated.height) > most_tiles_a_side) {
        throw engine::Error("error.too_many_pixels", stated.width, stated.height,
                            most_tiles_a_side);
    }
    if (!stated.complete || stated.width == 0 || stated.height == 0) {
        throw engine::Error("error.picture_cut_short");
    }
    return {static_cast<int>(stated.width), static_cast<int>(stated.height)};
}

}  // namespace catmaze
