#include "engine/platform/system/font_finder.hpp"

#include "engine/platform/system/font_faces.hpp"
#include "engine/platform/windows/win32.hpp"

namespace engine {
namespace {

/// The build puts the fonts among the program's resources.
FontFile resource_font(const char* name, bool bold = false) {
    HRSRC found = FindResourceA(nullptr, name, RT_RCDATA);
    const auto* const bytes = static_cast<const char*>(LockResource(LoadResource(nullptr, found)));
    return {.path = name, .bold = bold, .bytes = {bytes, SizeofResource(nullptr, found)}};
}

}  // namespace

struct FontFinder::Config {
    BundledFonts fonts{resource_font("REGULAR"), resource_font("BOLD", true),
                       resource_font("CHINESE")};
};

FontFinder::FontFinder() : config_(std::make_unique<Config>()) {}

FontFinder::~FontFinder() = default;

std::optional<FontFile> FontFinder::find(char32_t character, Weight weight) const {
    return config_->fonts.find(character, weight);
}

}  // namespace engine
