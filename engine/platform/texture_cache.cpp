#include "engine/platform/texture_cache.hpp"

#include "engine/platform/sdl.hpp"

namespace engine {

void Texture::Destroy::operator()(SDL_Texture* texture) const {
    SDL_DestroyTexture(texture);
}

Texture::Texture(SDL_Renderer& renderer, const Image& image)
    : size_(image.size()),
      opaque_(std::ranges::all_of(image.pixels(), [](Color pixel) { return pixel.alpha == 255; })) {
    // These two formats are the ones that the software renderer draws quickly.
    const Uint32 format = opaque_ ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888;
    const Surface pixels{checked(SDL_ConvertSurfaceFormat(surface_of(image).get(), format, 0))};
    handle_.reset(checked(
        SDL_CreateTexture(&renderer, format, SDL_TEXTUREACCESS_STATIC, size_.width, size_.height)));
    SDL_UpdateTexture(handle_.get(), nullptr, pixels->pixels, pixels->pitch);
}

const Texture& TextureCache::get(const std::string& key, const std::function<Image()>& paint) {
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        found = entries_.emplace(key, Entry{Texture(renderer_, paint())}).first;
    }
    found->second.used = true;
    return found->second.texture;
}

void TextureCache::end_frame(std::int64_t spare_pixels) {
    constexpr int overhead_in_pixels = 500;
    std::int64_t unused_pixels = 0;
    for (const auto& [key, entry] : entries_) {
        unused_pixels += entry.used ? 0 : entry.texture.size().area() + overhead_in_pixels;
    }
    if (unused_pixels > spare_pixels) {
        std::erase_if(entries_, [](const auto& pair) { return !pair.second.used; });
    }
    for (auto& [key, entry] : entries_) {
        entry.used = false;
    }
}

}  // namespace engine
