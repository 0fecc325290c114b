#include "engine/platform/system/font_finder.hpp"

#include <fontconfig/fontconfig.h>

#include "engine/core/owned.hpp"

namespace engine {
namespace {

using Pattern = Owned<FcPattern, FcPatternDestroy>;

Pattern wish_for(char32_t character, Weight weight) {
    Pattern pattern{FcPatternCreate()};
    // Quicksand's regular weight is too thin to read at small sizes.
    const char* const quicksand = weight == Weight::Bold ? "Quicksand" : "Quicksand Medium";
    for (const char* family : {quicksand, "WenQuanYi Micro Hei", "sans-serif"}) {
        FcPatternAddString(pattern.get(), FC_FAMILY, reinterpret_cast<const FcChar8*>(family));
    }
    FcPatternAddInteger(pattern.get(), FC_WEIGHT,
                        weight == Weight::Bold ? FC_WEIGHT_BOLD : FC_WEIGHT_REGULAR);
    FcPatternAddBool(pattern.get(), FC_SCALABLE, FcTrue);
    FcPatternAddBool(pattern.get(), FC_COLOR, FcFalse);

    const Owned<FcCharSet, FcCharSetDestroy> characters{FcCharSetCreate()};
    FcCharSetAddChar(characters.get(), character);
    FcPatternAddCharSet(pattern.get(), FC_CHARSET, characters.get());
    return pattern;
}

}  // namespace

struct FontFinder::Config {
    Owned<FcConfig, FcConfigDestroy> handle{FcInitLoadConfigAndFonts()};
};

FontFinder::FontFinder() : config_(std::make_unique<Config>()) {}

FontFinder::~FontFinder() = default;

std::optional<FontFile> FontFinder::find(char32_t character, Weight weight) const {
    const Pattern wish = wish_for(character, weight);
    FcConfigSubstitute(config_->handle.get(), wish.get(), FcMatchPattern);
    FcDefaultSubstitute(wish.get());
    FcResult result{};
    const Pattern match{FcFontMatch(config_->handle.get(), wish.get(), &result)};

    FcChar8* path = nullptr;
    FcCharSet* covered = nullptr;
    if (!match || FcPatternGetString(match.get(), FC_FILE, 0, &path) != FcResultMatch ||
        FcPatternGetCharSet(match.get(), FC_CHARSET, 0, &covered) != FcResultMatch ||
        FcCharSetHasChar(covered, character) == FcFalse) {
        return std::nullopt;
    }

    FontFile file{reinterpret_cast<const char*>(path)};
    FcPatternGetInteger(match.get(), FC_INDEX, 0, &file.face);
    FcBool needs_thickening = FcFalse;
    FcPatternGetBool(match.get(), FC_EMBOLDEN, 0, &needs_thickening);
    file.bold = weight == Weight::Bold && needs_thickening == FcFalse;
    return file;
}

}  // namespace engine
