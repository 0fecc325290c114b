#include "engine/platform/fonts.hpp"

#include <deque>
#include <map>
#include <unordered_map>

#include <SDL_ttf.h>
#include <fmt/core.h>

#include "engine/core/text/text.hpp"
#include "engine/platform/sdl.hpp"

namespace engine {
namespace {

class TtfLibrary {
public:
    TtfLibrary() {
        if (TTF_Init() != 0) {
            throw Error("error.sdl", SDL_GetError());
        }
    }
    ~TtfLibrary() { TTF_Quit(); }
    TtfLibrary(const TtfLibrary&) = delete;
    TtfLibrary& operator=(const TtfLibrary&) = delete;
};

/// One open font file, resized on demand: opening it once for each size costs megabytes.
class Face {
public:
    explicit Face(FontFile file)
        : file_(std::move(file)),
          font_(checked(TTF_OpenFontIndexRW(open(file_).release(), 1, pixels_, file_.face))) {
        TTF_SetFontHinting(font_.get(), TTF_HINTING_LIGHT_SUBPIXEL);
    }

    const FontFile& file() const { return file_; }
    bool has(char32_t character) const {
        return TTF_GlyphIsProvided32(font_.get(), character) != 0;
    }

    TTF_Font* at_size(int pixels) {
        if (pixels != pixels_) {
            pixels_ = pixels;
            TTF_SetFontSize(font_.get(), pixels);
        }
        return font_.get();
    }

private:
    static Stream open(const FontFile& file) {
        return file.bytes.empty() ? Stream{checked(SDL_RWFromFile(file.path.c_str(), "rb"))}
                                  : stream_of(file.bytes);
    }

    FontFile file_;
    int pixels_ = 16;
    Owned<TTF_Font, TTF_CloseFont> font_;
};

struct TextRun {
    Face* face;
    std::string text;
};

/// Adds the coverage of `glyphs` to the alpha of `line`.
void stamp(Image& line, const Image& glyphs, Point corner, double strength) {
    for (const Point spot : points_in(glyphs.size())) {
        const Point pixel = corner + spot;
        if (line.size().contains(pixel)) {
            const int sum = line[pixel].alpha + round_to_int(glyphs[spot].alpha * strength);
            line[pixel].alpha = static_cast<std::uint8_t>(std::min(sum, 255));
        }
    }
}

}  // namespace

class Fonts::Faces {
public:
    /// Null when no installed font has the character.
    Face* face_for(char32_t character, Weight weight) {
        std::deque<Face>& faces = open_[weight];
        if (faces.empty()) {
            const auto first = finder_.find(U'a', weight);
            if (!first) {
                throw Error("error.no_font");
            }
            faces.emplace_back(*first);
        }
        const auto [entry, is_new] = chosen_.try_emplace({weight, character}, nullptr);
        if (is_new) {
            entry->second = search(faces, character, weight);
        }
        return entry->second;
    }

    std::vector<TextRun> runs(std::string_view line, Weight weight) {
        std::vector<TextRun> result;
        while (!line.empty()) {
            const std::string_view before = line;
            Face* face = face_for(take_character(line), weight);
            face = face != nullptr ? face : face_for(U'a', weight);
            if (result.empty() || result.back().face != face) {
                result.push_back({face, {}});
            }
            result.back().text += before.substr(0, before.size() - line.size());
        }
        return result;
    }

    /// Layout asks for the same widths on every tick, so they are remembered.
    int width(std::string_view line, Font font) {
        constexpr std::size_t most_remembered = 4000;
        if (widths_.size() > most_remembered) {
            widths_.clear();
        }
        const auto key = fmt::format("{} {} {}", font.pixels, static_cast<int>(font.weight), line);
        const auto [entry, is_new] = widths_.try_emplace(key, 0);
        if (is_new) {
            for (const TextRun& run : runs(line, font.weight)) {
                int run_width = 0;
                TTF_SizeUTF8(run.face->at_size(font.pixels), run.text.c_str(), &run_width, nullptr);
                entry->second += run_width;
            }
        }
        return entry->second;
    }

private:
    Face* search(std::deque<Face>& faces, char32_t character, Weight weight) {
        for (Face& face : faces) {
            if (face.has(character)) {
                return &face;
            }
        }
        const auto file = finder_.find(character, weight);
        return file ? &faces.emplace_back(*file) : nullptr;
    }

    TtfLibrary library_;
    FontFinder finder_;
    std::map<Weight, std::deque<Face>> open_;
    std::map<std::pair<Weight, char32_t>, Face*> chosen_;
    std::unordered_map<std::string, int> widths_;
};

Fonts::Fonts() : faces_(std::make_unique<Faces>()) {}

Fonts::~Fonts() = default;

void Fonts::reload() {
    faces_ = std::make_unique<Faces>();
}

int Fonts::width(std::string_view line, Font font) {
    return faces_->width(line, font);
}

Image Fonts::render(std::string_view line, Font font, Color color) {
    Image image({width(line, font) + 2, font.line_height()}, color.faded(0));
    const int baseline = round_to_int(font.pixels * 1.05);
    int x = 0;
    for (const TextRun& run : faces_->runs(line, font.weight)) {
        TTF_Font* const sized = run.face->at_size(font.pixels);
        const Surface drawn{TTF_RenderUTF8_Blended(sized, run.text.c_str(), {255, 255, 255, 255})};
        if (!drawn) {
            continue;  // A run of characters that have no width.
        }
        const Image glyphs = image_of(*drawn);
        const Point corner{x, baseline - TTF_FontAscent(sized)};
        stamp(image, glyphs, corner, 1);
        if (font.weight == Weight::Bold && !run.face->file().bold) {
            // A faint second strike. SDL2_ttf's own bold fills in dense Chinese characters.
            stamp(image, glyphs, corner + Point{1, 0}, std::min(1.0, font.pixels / 36.0));
        }
        x += drawn->w;
    }
    return image;
}

bool Fonts::covers(std::string_view text) {
    while (!text.empty()) {
        if (faces_->face_for(take_character(text), Weight::Regular) == nullptr) {
            return false;
        }
    }
    return true;
}

}  // namespace engine
