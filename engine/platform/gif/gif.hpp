#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "engine/core/image.hpp"

namespace engine {

/// The first frame of a GIF, by giflib: SDL2_image 2.6's own decoder corrupts the heap on some
/// damaged files. Throws an `Error` for those.
Image decode_gif(std::string_view bytes);

/// The size of that frame, which need not be the size that the file begins by stating.
Size gif_size(std::string_view bytes);

/// Writes a moving picture that loops, a frame at a time. Each frame stores only the part that has
/// changed.
class GifWriter {
public:
    /// The commonest colours of the samples make the palette. All frames have the size of the
    /// first.
    explicit GifWriter(std::span<const Image> samples);
    ~GifWriter();

    void add(const Image& frame, int hundredths_of_a_second);
    /// The bytes of the file.
    std::string finish();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace engine
