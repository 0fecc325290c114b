#pragma once

#include <freetype/freetype.h>
#include <ft2build.h>

#include "engine/core/owned.hpp"
#include "engine/platform/system/font_finder.hpp"

namespace engine {

/// A font file, opened by FreeType.
class FontFace {
public:
    /// Throws an `Error` if the file is no font.
    explicit FontFace(FontFile file);

    const FontFile& file() const { return file_; }
    FT_Face handle() const { return face_; }

private:
    FontFile file_;
    Owned<FT_LibraryRec_, FT_Done_FreeType> library_;
    FT_Face face_ = nullptr;  ///< The library closes it.
};

/// The fonts that a port carries with it.
class BundledFonts {
public:
    BundledFonts(FontFile regular, FontFile bold, FontFile chinese)
        : regular_(std::move(regular)), bold_(std::move(bold)), chinese_(std::move(chinese)) {}

    std::optional<FontFile> find(char32_t character, Weight weight) const;

private:
    FontFace regular_;
    FontFace bold_;
    FontFace chinese_;
};

}  // namespace engine
