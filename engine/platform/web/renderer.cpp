#include "engine/platform/system/renderer.hpp"

#include "engine/platform/web/page.hpp"

namespace engine {

// The browser's own 2D canvas uses the graphics card where there is one, and is quicker than SDL's
// renderers where there is none. The page has only one, so there is nothing to keep here.
// NOLINTBEGIN(readability-convert-member-functions-to-static)

struct Renderer::Picture {
    explicit Picture(const Image& image)
        : id(page_upload(image.pixels().data(), image.size().width, image.size().height,
                         image.opaque())) {}
    ~Picture() { page_discard(id); }
    Picture(const Picture&) = delete;
    Picture& operator=(const Picture&) = delete;

    int id;
};

struct Renderer::Parts {};

Renderer::Renderer(SDL_Window& /*window*/, bool /*software*/) {}

Renderer::~Renderer() = default;

Size Renderer::size() const {
    return {page_width(), page_height()};
}

// The browser asks for each frame when it is due.
Time Renderer::frame_interval() const {
    return {};
}

std::shared_ptr<const Renderer::Picture> Renderer::upload(const Image& image) {
    return std::make_shared<const Picture>(image);
}

void Renderer::fill(Rect area, Color color) {
    page_fill(area.x, area.y, area.width, area.height, color.red, color.green, color.blue,
              color.alpha / 255.0);
}

void Renderer::copy(const Picture& picture, Rect from, Rect to, double opacity) {
    page_copy(picture.id, from.x, from.y, from.width, from.height, to.x, to.y, to.width, to.height,
              opacity);
}

void Renderer::set_clip(std::optional<Rect> area) {
    if (area) {
        page_clip(area->x, area->y, area->width, area->height);
    } else {
        page_unclip();
    }
}

Image Renderer::snapshot() const {
    Image image(size(), Color{});
    page_snapshot(image.pixels().data());
    return image;
}

void Renderer::present() {
    page_present();
}

// NOLINTEND(readability-convert-member-functions-to-static)

}  // namespace engine
