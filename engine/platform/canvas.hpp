#pragma once

#include <string_view>

#include "engine/core/sprite.hpp"
#include "engine/platform/fonts.hpp"
#include "engine/platform/texture_cache.hpp"

namespace engine {

/// A line round each letter, so that text can be read on any ground.
struct Rim {
    int pixels = 0;
    Color color;

    friend bool operator==(Rim, Rim) = default;
};

/// Draws in whole pixels. Sprites, text and curves are rasterised at the size shown, and so stay
/// sharp in any window.
class Canvas {
public:
    Canvas(Renderer& renderer, Fonts& fonts)
        : renderer_(renderer), fonts_(fonts), textures_(renderer) {}

    Size size() const { return renderer_.size(); }

    void fill(Rect area, Color color);
    void fill_rounded(Rect area, int radius, Color color);
    void outline_rounded(Rect area, int radius, int thickness, Color color);

    /// Draws the largest square of `sprite` that fits in the middle of `area`.
    void draw(const Sprite& sprite, Rect area, double opacity = 1);
    void draw_text(std::string_view line, Font font, Color color, Point corner, Rim rim = {});

    void draw_text_centred(std::string_view line, Font font, Color color, Point centre,
                           Rim rim = {});

    /// For what is drawn many times a frame: look the texture up once, then `draw` it.
    const Texture& texture(const Sprite& sprite, int side);
    const Texture& texture(const std::string& key, const std::function<Image()>& paint);
    void draw(const Texture& texture, Point corner, double opacity = 1);

    /// Stretches pixels that are not worth keeping over `area`, without smoothing.
    void draw_blocks(const Image& image, Rect area);

    /// What has been drawn since the last `present`.
    Image snapshot() const { return renderer_.snapshot(); }
    void present();

    TextureCache& textures() { return textures_; }

    /// Confines drawing to an area for as long as it lives.
    class Clip {
    public:
        Clip(Canvas& canvas, Rect area);
        ~Clip();
        Clip(const Clip&) = delete;
        Clip& operator=(const Clip&) = delete;

    private:
        Renderer& renderer_;
    };

private:
    void draw_corners(Rect area, int radius, int thickness, Color color);

    Renderer& renderer_;
    Fonts& fonts_;
    TextureCache textures_;
};

}  // namespace engine
