#include "engine/platform/system/font_finder.hpp"

#include "engine/platform/system/font_faces.hpp"
#include "engine/platform/web/page.hpp"

namespace engine {

/// The Chinese font that comes with the page has only the characters of the game's own text.
struct FontFinder::Config {
    BundledFonts fonts{
        {"/fonts/regular.ttf"}, {.path = "/fonts/bold.ttf", .bold = true}, {"/fonts/chinese.ttf"}};
};

FontFinder::FontFinder() : config_(std::make_unique<Config>()) {}

FontFinder::~FontFinder() = default;

std::optional<FontFile> FontFinder::find(char32_t character, Weight weight) const {
    std::optional<FontFile> file = config_->fonts.find(character, weight);
    // Asking for the whole font starts its download, and the text is drawn again when that ends.
    if (file || !page_has_whole_font()) {
        return file;
    }
    const FontFace whole({"/fonts/whole.ttc"});
    return FT_Get_Char_Index(whole.handle(), character) != 0 ? std::optional{whole.file()}
                                                             : std::nullopt;
}

}  // namespace engine
