#include "engine/platform/texture_cache.hpp"

namespace engine {

const Texture& TextureCache::get(const std::string& key, const std::function<Image()>& paint) {
    auto found = entries_.find(key);
    if (found == entries_.end()) {
        const Image image = paint();
        found = entries_.emplace(key, Entry{{renderer_.upload(image), image.size()}}).first;
    }
    found->second.used = true;
    return found->second.texture;
}

void TextureCache::end_frame(std::int64_t spare_pixels) {
    constexpr int overhead_in_pixels = 500;
    std::int64_t unused_pixels = 0;
    for (const auto& [key, entry] : entries_) {
        unused_pixels += entry.used ? 0 : entry.texture.size.area() + overhead_in_pixels;
    }
    if (unused_pixels > spare_pixels) {
        std::erase_if(entries_, [](const auto& pair) { return !pair.second.used; });
    }
    for (auto& [key, entry] : entries_) {
        entry.used = false;
    }
}

}  // namespace engine
