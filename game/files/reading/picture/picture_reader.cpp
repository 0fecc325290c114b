#include "game/files/reading/picture/picture_reader.hpp"

#include "game/files/reading/judge/judge.hpp"
#include "game/files/reading/picture/area_reading.hpp"
#include "game/files/reading/picture/areas.hpp"
#include "game/files/reading/picture/own_picture.hpp"

namespace catmaze {
namespace {

using engine::message;
using engine::Rect;

// How unlikely each choice is, before anything has been read.
constexpr double light_walls = 1.5;
constexpr double rarer_colors = 1.5;
constexpr double cut_out = 1.25;
constexpr double all_left_out = 6;

/// Tries pairs of colours, tones of wall and areas, the likeliest first, until the judge is sure.
class PictureReader {
public:
    PictureReader(const engine::Image& image, std::optional<Tone> walls)
        : image_(image), palette_(image) {
        tones_ = walls ? std::vector{*walls} : std::vector{Tone::Dark, Tone::Light};
    }

    ParsedMaze read() && {
        const std::vector<ShadePair> pairs = palette_.likely_pairs();
        if (pairs.empty()) {
            throw engine::Error("error.picture_blank");
        }
        const TwoTone likeliest(image_, palette_, pairs.front());
        look_for_grids(likeliest, 0);
        for (std::size_t rank = 1; rank < pairs.size() && judge_.would_consider(rarer_colors);
             ++rank) {
            look_for_grids(TwoTone(image_, palette_, pairs[rank]),
                           rarer_colors + 0.1 * static_cast<double>(rank));
        }
        if (!judge_.has_heard_anything()) {
            count_pixels(likeliest);
        }
        return std::move(judge_).verdict(message("error.picture_no_grid"));
    }

private:
    double doubt_of(Tone walls) const { return walls == tones_.front() ? 0 : light_walls; }

    void look_for_grids(const TwoTone& picture, double doubt) {
        const Texture whole(picture, picture.whole());
        const double all_changes =
            whole.across.total_of_any_colour() + whole.down.total_of_any_colour();
        for (const Tone walls : tones_) {
            const double prior = doubt + doubt_of(walls);
            std::vector<Rect> tried;
            const auto try_area = [&](Rect area, bool needs_outer_wall, double more = 0) {
                if (!area.empty() && judge_.would_consider(prior) &&
                    std::ranges::count(tried, area) == 0) {
                    tried.push_back(area);
                    offer_grid({picture, area, walls, needs_outer_wall, doubt > 0}, prior + more,
                               all_changes);
                }
            };

            const Rect drawn =
                judge_.would_consider(prior) ? drawn_part(picture, walls, picture.whole()) : Rect{};
            const Rect faint = drawn.empty() ? drawn : faintly_drawn_part(picture, walls);
            constexpr int blur = 4;
            const bool goes_on_faintly = drawn.grown(blur).overlap(faint) != faint;
            try_area(goes_on_faintly ? faint : drawn, false);
            try_area(drawn, false, cut_out);
            if (drawn.empty() || !judge_.would_consider(prior + cut_out)) {
                continue;
            }
            try_area(has_margin(picture, drawn) ? drawn : picture.whole(), false);
            for (const Rect area : separate_drawings(picture, walls)) {
                try_area(area, true, cut_out);
                try_area(between_long_lines(picture, walls, area), true, 2 * cut_out);
            }
        }
    }

    void offer_grid(const Area& area, double prior, double all_changes) {
        const Texture texture(area.picture, area.rect);
        const double left_out =
            std::clamp(1 - texture.total() / std::max(all_changes, 1.0), 0.0, 1.0);
        const double doubt = prior + all_left_out * left_out;
        if (left_out < 0.8 && judge_.would_consider(doubt)) {
            offer_area(area, texture, doubt, judge_);
        }
    }

    void count_pixels(const TwoTone& picture) {
        const bool is_all_detail = 4 * Texture(picture, picture.whole()).total() >
                                   static_cast<double>(image_.size().area());
        if (!picture.crisp() && !is_all_detail) {
            return;
        }
        for (const Tone walls : tones_) {
            const Rect drawn = drawn_part(picture, walls, picture.whole());
            if (!drawn.empty() && judge_.would_consider(doubt_of(walls))) {
                const Rect walled = between_long_lines(picture, walls, drawn);
                offer_pixels({picture, walled, walls, true}, doubt_of(walls), judge_);
                const Rect all = has_margin(picture, drawn) ? drawn : picture.whole();
                if (all != walled || !judge_.has_maze()) {
                    offer_pixels({picture, all, walls}, doubt_of(walls) + cut_out, judge_);
                }
            }
        }
    }

    const engine::Image& image_;
    Palette palette_;
    std::vector<Tone> tones_;
    Judge judge_;
};

}  // namespace

ParsedMaze read_picture(const engine::Image& image, std::optional<Tone> walls) {
    std::optional<ParsedMaze> own = read_own_picture(image);
    ParsedMaze parsed = own ? std::move(*own) : PictureReader(image, walls).read();
    check_tile_limit(parsed.grid.size().width, parsed.grid.size().height);
    return parsed;
}

}  // namespace catmaze
