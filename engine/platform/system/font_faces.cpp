#include "engine/platform/system/font_faces.hpp"

#include "engine/core/text/message.hpp"

namespace engine {

FontFace::FontFace(FontFile file) : file_(std::move(file)) {
    FT_Library library = nullptr;
    FT_Init_FreeType(&library);
    library_.reset(library);

    const FT_Error failure =
        file_.bytes.empty()
            ? FT_New_Face(library, file_.path.c_str(), file_.face, &face_)
            : FT_New_Memory_Face(library, reinterpret_cast<const FT_Byte*>(file_.bytes.data()),
                                 static_cast<FT_Long>(file_.bytes.size()), file_.face, &face_);
    if (failure != 0) {
        throw Error("error.no_font");
    }
}

std::optional<FontFile> BundledFonts::find(char32_t character, Weight weight) const {
    for (const FontFace* font : {weight == Weight::Bold ? &bold_ : &regular_, &chinese_}) {
        if (FT_Get_Char_Index(font->handle(), character) != 0) {
            return font->file();
        }
    }
    return std::nullopt;
}

}  // namespace engine
