#include "engine/platform/system/encodings.hpp"

#include "engine/core/text/message.hpp"
#include "engine/platform/sdl.hpp"

namespace engine {

std::string convert_to_utf8(std::string_view bytes, const char* encoding) {
    SDL_iconv_t opened = SDL_iconv_open("UTF-8", encoding);
    if (reinterpret_cast<std::intptr_t>(opened) == -1) {
        throw Error("error.unknown_encoding", encoding);
    }
    const Owned<std::remove_pointer_t<SDL_iconv_t>, SDL_iconv_close> converter{opened};

    // No character takes more than three times as many bytes in UTF-8.
    std::string text(3 * bytes.size(), '\0');
    const char* in = bytes.data();
    std::size_t in_left = bytes.size();
    char* out = text.data();
    std::size_t out_left = text.size();
    const std::size_t unit = std::string_view(encoding).starts_with("utf-16") ? 2 : 1;
    while (in_left > 0) {
        SDL_iconv(converter.get(), &in, &in_left, &out, &out_left);
        if (out_left < 3) {
            break;
        }
        if (const std::size_t bad = std::min(unit, in_left); bad > 0) {
            in += bad;
            in_left -= bad;
            out = std::ranges::copy(std::string_view("\uFFFD"), out).out;
            out_left -= 3;
        }
    }
    text.resize(text.size() - out_left);
    return text;
}

}  // namespace engine
