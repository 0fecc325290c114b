#pragma once

#include <memory>
#include <optional>

#include "engine/core/clock.hpp"
#include "engine/core/image.hpp"

struct SDL_Window;

namespace engine {

/// The few ways of drawing that all the others are made of.
class Renderer {
public:
    /// A picture that has been handed to the system.
    struct Picture;

    Renderer(SDL_Window& window, bool software);
    ~Renderer();

    /// In real pixels, of which a dense screen has more than the window's size.
    Size size() const;

    /// The least time from one frame to the next.
    Time frame_interval() const;

    std::shared_ptr<const Picture> upload(const Image& image);

    void fill(Rect area, Color color);

    /// Stretches without smoothing, if the two sizes differ.
    void copy(const Picture& picture, Rect from, Rect to, double opacity);

    void set_clip(std::optional<Rect> area);

    /// What has been drawn since the last `present`.
    Image snapshot() const;
    void present();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace engine
