#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>

#include "engine/core/image.hpp"

struct SDL_Renderer;
struct SDL_Texture;

namespace engine {

/// A picture that the renderer can draw.
class Texture {
public:
    Texture(SDL_Renderer& renderer, const Image& image);

    SDL_Texture* handle() const { return handle_.get(); }
    Size size() const { return size_; }
    bool opaque() const { return opaque_; }

private:
    struct Destroy {
        void operator()(SDL_Texture* texture) const;
    };

    std::unique_ptr<SDL_Texture, Destroy> handle_;
    Size size_;
    bool opaque_;
};

/// Owns every texture, each made on first use. Because any of them can be made again, `clear` is
/// all that it takes to recover from a reset of the graphics device.
class TextureCache {
public:
    explicit TextureCache(SDL_Renderer& renderer) : renderer_(renderer) {}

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

    SDL_Renderer& renderer_;
    std::unordered_map<std::string, Entry> entries_;
};

}  // namespace engine
