#include "engine/core/sprite.hpp"

#include <fmt/core.h>

#include "engine/core/text/assets.hpp"

namespace engine {
namespace {

/// What is inside the root element of an SVG file, or the whole of a style sheet.
std::string_view content_of(std::string_view path) {
    const std::string_view text = asset(fmt::format("art/{}", path));
    if (!path.ends_with(".svg")) {
        return text;
    }
    const std::size_t start = text.find('>', text.find("<svg")) + 1;
    return text.substr(start, text.rfind("</svg>") - start);
}

}  // namespace

Sprite& Sprite::style(std::string_view sheet) {
    recipe_.append("<style>{").append(sheet).append(".css}</style>");
    return *this;
}

Sprite& Sprite::add(std::string_view drawing, std::string_view transform) {
    if (!transform.empty()) {
        recipe_.append("<g transform=\"").append(transform).append("\">");
    }
    recipe_.append("{").append(drawing).append(".svg}");
    if (!transform.empty()) {
        recipe_.append("</g>");
    }
    return *this;
}

Sprite& Sprite::group(const Sprite& content, std::string_view attributes) {
    recipe_.append("<g ").append(attributes).append(">").append(content.recipe_).append("</g>");
    return *this;
}

Sprite Sprite::tinted(Color color) const {
    const std::string hex = fmt::format("#{:02x}{:02x}{:02x}", color.red, color.green, color.blue);
    return Sprite().group(*this, fmt::format(R"(fill="{0}" stroke="{0}" stroke-width="0")", hex));
}

Sprite Sprite::transformed(std::string_view transform) const {
    return Sprite().group(*this, fmt::format(R"(transform="{}")", transform));
}

std::string Sprite::svg() const {
    std::string document =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width="100" height="100" viewBox="0 0 100 100">)";
    std::string_view rest = recipe_;
    for (std::size_t open = rest.find('{'); open != std::string_view::npos; open = rest.find('{')) {
        const std::size_t close = rest.find('}', open);
        document += rest.substr(0, open);
        document += content_of(rest.substr(open + 1, close - open - 1));
        rest.remove_prefix(close + 1);
    }
    return document.append(rest).append("</svg>");
}

}  // namespace engine
