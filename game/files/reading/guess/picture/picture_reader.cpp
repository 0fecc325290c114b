#include "game/files/reading/guess/picture/picture_reader.hpp"

#include <numeric>

#include "game/files/reading/guess/picture/areas.hpp"

namespace catmaze {

using engine::message;
using engine::Rect;

PictureReader::PictureReader(engine::Image image, const std::optional<std::string>& wall)
    : image_(std::move(image)), tones_{Tone::Dark, Tone::Light}, trials_{[this] {
          find_colors();
      }} {
    if (wall) {
        tones_ = {wall == "dark" ? Tone::Dark : Tone::Light};
    }
}

std::optional<ParsedMaze> PictureReader::step(const Progress& progress) {
    // There is no telling how many trials a picture will take.
    ++trials_done_;
    report(progress, Work::Reading, trials_done_, trials_done_ + 5);
    if (!trials_.empty()) {
        const Trial trial = std::move(trials_.front());
        trials_.pop_front();
        trial();
        return std::nullopt;
    }
    ParsedMaze parsed = std::move(judge_).verdict(message("error.picture_no_grid"));
    check_tile_limit(parsed.grid().size().width, parsed.grid().size().height);
    return parsed;
}

void PictureReader::try_next(const std::vector<Trial>& trials) {
    trials_.insert(trials_.begin(), trials.begin(), trials.end());
}

double PictureReader::doubt_of(Tone walls) const {
    return walls == tones_.front() ? 0 : weights::light_walls;
}

void PictureReader::find_colors() {
    const std::vector<ShadePair> pairs = palette_.emplace(image_).likely_pairs();
    if (pairs.empty()) {
        throw engine::Error("error.picture_blank");
    }
    const double most_contrast = std::ranges::max(pairs, {}, &ShadePair::contrast).contrast();
    for (std::size_t rank = 0; rank < pairs.size(); ++rank) {
        double doubt = 0;
        if (rank > 0) {
            const bool is_faint = weights::faint_parts * pairs[rank].contrast() < most_contrast;
            doubt = weights::rarer_colors + weights::color_rank * static_cast<double>(rank) +
                    (is_faint ? weights::faint_pair : 0);
        }
        trials_.emplace_back([this, colors = pairs[rank], doubt] { look_at(colors, doubt); });
    }
    trials_.emplace_back([this, colors = pairs.front()] { count_pixels(colors); });
}

void PictureReader::look_at(ShadePair colors, double doubt) {
    if (!judge_.would_consider(doubt)) {
        return;
    }
    const TwoTone& picture = picture_.emplace(image_, *palette_, colors);
    const AreaEdges whole(picture, picture.whole());
    all_changes_ = whole.across.total_of_any_color() + whole.down.total_of_any_color();

    std::vector<Trial> trials;
    trials.reserve(tones_.size());
    for (const Tone walls : tones_) {
        trials.emplace_back(
            [this, walls, doubt] { look_for_walls(walls, doubt + doubt_of(walls), doubt > 0); });
    }
    try_next(trials);
}

void PictureReader::look_for_walls(Tone walls, double doubt, bool in_rarer_colors) {
    const TwoTone& picture = *picture_;
    const Rect drawn =
        judge_.would_consider(doubt) ? drawn_part(picture, walls, picture.whole()) : Rect{};
    if (drawn.empty()) {
        return;
    }
    areas_tried_.clear();
    const auto trial = [this, walls, doubt, in_rarer_colors](Rect area, bool is_cut_out,
                                                             double more) -> Trial {
        return [=, this] {
            offer_grid({*picture_, area, walls, is_cut_out, in_rarer_colors}, doubt + more);
        };
    };
    const auto cut_parts_out = [this, trial, walls, doubt, drawn] {
        if (!judge_.would_consider(doubt + weights::cut_out)) {
            return;
        }
        std::vector<Trial> trials;
        for (const Rect area : separate_drawings(*picture_, walls)) {
            trials.push_back(trial(area, true, weights::cut_out));
            trials.push_back(
                trial(between_long_lines(*picture_, walls, area), true, 2 * weights::cut_out));
        }
        trials.push_back(
            trial(between_long_lines(*picture_, walls, drawn), true, 2 * weights::cut_out));
        try_next(trials);
    };

    const Rect faint = faintly_drawn_part(picture, walls);
    const bool goes_on_faintly = drawn.grown(weights::blur).overlap(faint) != faint;
    try_next(
        {trial(goes_on_faintly ? faint : drawn, false, 0), trial(drawn, false, weights::cut_out),
         trial(has_margin(picture, drawn) ? drawn : picture.whole(), false, 0), cut_parts_out});
}

void PictureReader::offer_grid(const PictureArea& area, double doubt) {
    if (area.rect.empty() || !judge_.would_consider(doubt) ||
        std::ranges::count(areas_tried_, area.rect) > 0) {
        return;
    }
    areas_tried_.push_back(area.rect);
    const AreaEdges edges(area.picture, area.rect);
    const double left_out = std::clamp(1 - edges.total() / std::max(all_changes_, 1.0), 0.0, 1.0);
    if (left_out < weights::most_left_out &&
        judge_.would_consider(doubt + weights::all_left_out * left_out)) {
        offer_area(area, edges, doubt + weights::all_left_out * left_out, judge_);
    }
}

void PictureReader::count_pixels(ShadePair colors) {
    if (judge_.has_heard_anything()) {
        return;
    }
    const TwoTone& picture = picture_.emplace(image_, *palette_, colors);
    const AreaEdges edges(picture, picture.whole());
    const bool is_all_detail = share_of(edges.total(), image_.size().area()) > weights::all_detail;
    if (!picture.crisp() && !(is_all_detail && picture.clear())) {
        return;
    }
    // Edges that are all some whole tiles apart are those of a few blocks, and not of pixels.
    if (std::gcd(edges.across.pitch(), edges.down.pitch()) != 1) {
        throw engine::Error("error.picture_too_empty");
    }
    for (const Tone walls : tones_) {
        const Rect drawn = drawn_part(picture, walls, picture.whole());
        if (drawn.empty() || !judge_.would_consider(doubt_of(walls))) {
            continue;
        }
        const Rect walled = between_long_lines(picture, walls, drawn);
        offer_pixels({picture, walled, walls, true}, doubt_of(walls), judge_);
        const Rect all = has_margin(picture, drawn) ? drawn : picture.whole();
        if (all != walled || !judge_.has_maze()) {
            offer_pixels({picture, all, walls}, doubt_of(walls) + weights::cut_out, judge_);
        }
    }
}

}  // namespace catmaze
