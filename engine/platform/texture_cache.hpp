#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>

#include "engine/core/image.hpp"
#include "engine/platform/system/renderer.hpp"

namespace engine {

/// A picture that the renderer can draw.
struct Texture {
    std::shared_ptr<const Renderer::Picture> picture;
    Size size;
};

/// Owns every texture, each made on first use. Because any of them can be made again, `clear` is
/// all that it takes to recover from a reset of the graphics device.
class TextureCache {
public:
    explicit TextureCache(Renderer& renderer) : renderer_(renderer) {}

    /// The reference is good until the frame ends.
    const Texture& get(const std::string& key, const std::function<Image()>& paint);

    /// Drops what this frame did not use, once that amounts to more than `spare_pixels`.
    void end_frame(std::int64_t spare_pixels);
    void clear() { entries_.clear(); }
    std::size_t size() const { return entries_.size(); }

private:
    struct Entry {
        Texture texture;
        bool used = true;
    };

    Renderer& renderer_;
    std::unordered_map<std::string, Entry> entries_;
};

}  // namespace engine
