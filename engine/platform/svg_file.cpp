#include <SDL_image.h>

#include "engine/core/text/text.hpp"
#include "engine/platform/images.hpp"
#include "engine/platform/sdl.hpp"

namespace engine {
namespace {

/// SDL2_image follows a style sheet's rules for classes, but not one such as `line { stroke: red
/// }`. This copies such a rule into each of its elements, where the element's own style still wins.
std::string with_rules_inline(std::string_view svg) {
    const std::size_t sheet_start = svg.find("<style");
    const std::string_view sheet =
        sheet_start == std::string::npos
            ? ""
            : svg.substr(sheet_start, svg.find("</style", sheet_start) - sheet_start);

    std::string text(svg);
    for (const std::string_view rule : split(sheet, '}')) {
        const std::size_t brace = rule.find('{');
        const std::string_view head = trim(rule.substr(0, brace));
        const std::string tag =
            '<' + std::string(head.substr(head.find_last_of(" \t\r\n>[") + 1)) + ' ';
        if (brace == std::string::npos ||
            (tag != "<line " && tag != "<path " && tag != "<rect " && tag != "<polyline ")) {
            continue;
        }
        constexpr std::size_t longest_rule = 200;
        const std::string styled =
            tag + "style=\"" + std::string(rule.substr(brace + 1, longest_rule)) + "\" ";
        std::string changed;
        std::size_t done = 0;
        for (std::size_t at = text.find(tag);
             at != std::string::npos && text.size() < 64 * svg.size(); at = text.find(tag, done)) {
            changed.append(text, done, at - done).append(styled);
            done = at + tag.size();
        }
        text = changed.append(text, done);
    }
    return text;
}

}  // namespace

bool is_svg(std::string_view bytes) {
    constexpr std::size_t longest_preamble = 4096;
    const std::string_view start = trim(without_bom(bytes.substr(0, longest_preamble)));
    return start.starts_with('<') && start.find("<svg") != std::string::npos;
}

Image draw_svg(std::string_view bytes, int most_a_side) {
    if (bytes.rfind("</svg") == std::string::npos) {
        throw Error("error.picture_cut_short");
    }
    // A maze with twice as many cells a side takes about four times the bytes.
    const int wanted = round_to_int(4 * std::sqrt(static_cast<double>(bytes.size())));
    const int side = std::min(std::max(wanted, 1000), most_a_side);
    const std::string svg = with_rules_inline(bytes);
    const Stream source = stream_of(svg);
    const Surface drawn{IMG_LoadSizedSVG_RW(source.get(), side, side)};
    if (!drawn || drawn->w == 0 || drawn->h == 0) {
        throw Error("error.picture_damaged", SDL_GetError());
    }
    return image_of(*drawn);
}

}  // namespace engine
