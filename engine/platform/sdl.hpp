#pragma once

// Private to engine/platform: no header that the rest of the program includes may include this.

#include <memory>

#include <SDL.h>

#include "engine/core/geometry.hpp"
#include "engine/core/image.hpp"
#include "engine/core/owned.hpp"
#include "engine/core/text/message.hpp"

namespace engine {

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;
using Stream = Owned<SDL_RWops, SDL_RWclose>;

/// Passes on what an SDL function made, or throws SDL's reason for making nothing.
template <class Handle>
Handle* checked(Handle* handle) {
    if (handle == nullptr) {
        throw Error("error.sdl", SDL_GetError());
    }
    return handle;
}

/// Reads from `bytes`, which must outlive it.
inline Stream stream_of(std::string_view bytes) {
    return Stream{checked(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())))};
}

inline SDL_Rect to_sdl(Rect rect) {
    return {rect.x, rect.y, rect.width, rect.height};
}

/// Keeps one of SDL's subsystems running, if it can be started.
class Subsystem {
public:
    explicit Subsystem(Uint32 flag) : flag_(flag), running_(SDL_InitSubSystem(flag) == 0) {}
    ~Subsystem() {
        if (running_) {
            SDL_QuitSubSystem(flag_);
        }
    }
    Subsystem(const Subsystem&) = delete;
    Subsystem& operator=(const Subsystem&) = delete;

    bool running() const { return running_; }

private:
    Uint32 flag_;
    bool running_;
};

/// A surface that borrows the pixels of `image`, to be read only.
Surface surface_of(const Image& image);

Image image_of(SDL_Surface& surface);

}  // namespace engine
