#include "engine/platform/system/renderer.hpp"

#include <algorithm>

#include "engine/platform/sdl.hpp"

namespace engine {

struct Renderer::Picture {
    Owned<SDL_Texture, SDL_DestroyTexture> texture;
    bool opaque = false;
};

struct Renderer::Parts {
    SDL_Window& window;
    Owned<SDL_Renderer, SDL_DestroyRenderer> handle;
};

Renderer::Renderer(SDL_Window& window, bool software) : parts_(new Parts{window}) {
    if (!software) {
        parts_->handle.reset(SDL_CreateRenderer(&window, -1, SDL_RENDERER_PRESENTVSYNC));
    }
    if (!parts_->handle) {
        parts_->handle.reset(checked(SDL_CreateRenderer(&window, -1, SDL_RENDERER_SOFTWARE)));
    }
}

Renderer::~Renderer() = default;

Size Renderer::size() const {
    Size size;
    SDL_GetRendererOutputSize(parts_->handle.get(), &size.width, &size.height);
    return size;
}

Time Renderer::frame_interval() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(&parts_->window), &mode);
    return Time{std::chrono::seconds{1}} / std::max(mode.refresh_rate, ticks_per_second);
}

std::shared_ptr<const Renderer::Picture> Renderer::upload(const Image& image) {
    auto picture = std::make_shared<Picture>();
    picture->opaque = image.opaque();

    // These two formats are the ones that the software renderer draws quickly.
    const Uint32 format = picture->opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    const Surface pixels{checked(SDL_ConvertSurfaceFormat(surface_of(image).get(), format, 0))};
    picture->texture.reset(checked(SDL_CreateTexture(
        parts_->handle.get(), format, SDL_TEXTUREACCESS_STATIC, pixels->w, pixels->h)));
    SDL_UpdateTexture(picture->texture.get(), nullptr, pixels->pixels, pixels->pitch);
    return picture;
}

void Renderer::fill(Rect area, Color color) {
    SDL_Renderer* const handle = parts_->handle.get();
    const SDL_Rect target = to_sdl(area);
    SDL_SetRenderDrawBlendMode(handle,
                               color.alpha == 255 ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(handle, color.red, color.green, color.blue, color.alpha);
    SDL_RenderFillRect(handle, &target);
}

void Renderer::copy(const Picture& picture, Rect from, Rect to, double opacity) {
    const bool covers = picture.opaque && opacity >= 1;
    const SDL_Rect source = to_sdl(from);
    const SDL_Rect target = to_sdl(to);
    SDL_SetTextureBlendMode(picture.texture.get(),
                            covers ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
    SDL_SetTextureAlphaMod(picture.texture.get(), Color{}.faded(opacity).alpha);
    SDL_RenderCopy(parts_->handle.get(), picture.texture.get(), &source, &target);
}

void Renderer::set_clip(std::optional<Rect> area) {
    const SDL_Rect clip = to_sdl(area.value_or(Rect{}));
    SDL_RenderSetClipRect(parts_->handle.get(), area ? &clip : nullptr);
}

Image Renderer::snapshot() const {
    Image image(size(), Color{});
    SDL_RenderReadPixels(parts_->handle.get(), nullptr, SDL_PIXELFORMAT_RGBA32,
                         image.pixels().data(),
                         image.size().width * static_cast<int>(sizeof(Color)));
    return image;
}

void Renderer::present() {
    SDL_RenderPresent(parts_->handle.get());
}

}  // namespace engine
