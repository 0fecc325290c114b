#include "engine/platform/canvas.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/distance_field.hpp"
#include "engine/platform/images.hpp"

namespace engine {
namespace {

/// A smooth ring, or a disc when `thickness` reaches `radius`.
Image ring(int radius, int thickness, Color color) {
    Image image({2 * radius, 2 * radius}, color);
    for (const auto [x, y] : points_in(image.size())) {
        const double depth = radius - std::hypot(x + 0.5 - radius, y + 0.5 - radius);
        const double inside = thickness >= radius ? 1 : thickness - depth + 0.5;
        image[{x, y}] = color.faded(std::clamp(std::min(depth + 0.5, inside), 0.0, 1.0));
    }
    return image;
}

Color solid(Color color) {
    return {color.red, color.green, color.blue};
}

std::string key_of(Color color) {
    return fmt::format("{},{},{}", color.red, color.green, color.blue);
}

int fitting_radius(Rect area, int radius) {
    return std::max(0, std::min({radius, area.width / 2, area.height / 2}));
}

}  // namespace

void Canvas::fill(Rect area, Color color) {
    if (!area.empty() && color.alpha > 0) {
        renderer_.fill(area, color);
    }
}

void Canvas::fill_rounded(Rect area, int radius, Color color) {
    radius = fitting_radius(area, radius);
    const int between = area.width - 2 * radius;
    draw_corners(area, radius, radius, color);
    fill({area.x + radius, area.y, between, radius}, color);
    fill({area.x, area.y + radius, area.width, area.height - 2 * radius}, color);
    fill({area.x + radius, area.bottom() - radius, between, radius}, color);
}

void Canvas::outline_rounded(Rect area, int radius, int thickness, Color color) {
    radius = fitting_radius(area, std::max(radius, thickness));
    const int across = area.width - 2 * radius;
    const int down = area.height - 2 * radius;
    draw_corners(area, radius, thickness, color);
    fill({area.x + radius, area.y, across, thickness}, color);
    fill({area.x + radius, area.bottom() - thickness, across, thickness}, color);
    fill({area.x, area.y + radius, thickness, down}, color);
    fill({area.right() - thickness, area.y + radius, thickness, down}, color);
}

void Canvas::draw_corners(Rect area, int radius, int thickness, Color color) {
    if (radius == 0) {
        return;
    }
    const Texture& circle = texture(fmt::format("ring {} {} {}", radius, thickness, key_of(color)),
                                    [&] { return ring(radius, thickness, solid(color)); });
    for (const Point corner : {Point{0, 0}, Point{1, 0}, Point{0, 1}, Point{1, 1}}) {
        const Rect from{corner.x * radius, corner.y * radius, radius, radius};
        const Rect to{area.x + corner.x * (area.width - radius),
                      area.y + corner.y * (area.height - radius), radius, radius};
        renderer_.copy(*circle.picture, from, to, color.alpha / 255.0);
    }
}

void Canvas::draw(const Sprite& sprite, Rect area, double opacity) {
    const int side = std::min(area.width, area.height);
    if (side > 0) {
        draw(texture(sprite, side), Rect::around(area.centre(), {side, side}).corner(), opacity);
    }
}

void Canvas::draw_text(std::string_view line, Font font, Color color, Point corner, Rim rim) {
    const std::string key =
        fmt::format("text {} {} {} {} {} {}", font.pixels, static_cast<int>(font.weight),
                    key_of(color), rim.pixels, key_of(rim.color), line);
    const auto paint = [&] {
        const Image letters = fonts_.render(line, font, solid(color));
        return rim.pixels > 0 ? with_rim(letters, rim.pixels, rim.color) : letters;
    };
    draw(texture(key, paint), corner - Point{rim.pixels, rim.pixels}, color.alpha / 255.0);
}

void Canvas::draw_text_centred(std::string_view line, Font font, Color color, Point centre,
                               Rim rim) {
    draw_text(line, font, color,
              Rect::around(centre, {fonts_.width(line, font), font.line_height()}).corner(), rim);
}

const Texture& Canvas::texture(const Sprite& sprite, int side) {
    return texture(std::to_string(side) + sprite.recipe(),
                   [&] { return rasterise(sprite.svg(), side); });
}

const Texture& Canvas::texture(const std::string& key, const std::function<Image()>& paint) {
    return textures_.get(key, paint);
}

void Canvas::draw(const Texture& texture, Point corner, double opacity) {
    const Rect whole{0, 0, texture.size.width, texture.size.height};
    renderer_.copy(*texture.picture, whole, whole.moved(corner), opacity);
}

void Canvas::draw_blocks(const Image& image, Rect area) {
    renderer_.copy(*renderer_.upload(image), {0, 0, image.size().width, image.size().height}, area,
                   1);
}

void Canvas::present() {
    renderer_.present();
    textures_.end_frame(size().area());
}

Canvas::Clip::Clip(Canvas& canvas, Rect area) : renderer_(canvas.renderer_) {
    renderer_.set_clip(area);
}

Canvas::Clip::~Clip() {
    renderer_.set_clip(std::nullopt);
}

}  // namespace engine
