#pragma once

#include "game/app/audio.hpp"
#include "game/app/screen.hpp"
#include "game/view/art/scene_style.hpp"

namespace catmaze {

/// A short scene without words, which any key or tap skips. The cat follows the mouse out of one
/// land and into the next; or, at the end of a journey, all the cats celebrate.
class ArrivalScreen final : public Screen {
public:
    struct Script {
        const SceneStyle* from = nullptr;
        const SceneStyle* to = nullptr;
        std::vector<const SceneStyle*>
            parade;  ///< For a celebration: all the scenes that have been passed.
        Message title;
        std::function<Transition()> next;
        std::optional<Message> banner;
        Sprite emblem{"marks/star"};
    };

    ArrivalScreen(const Profile& profile, Audio& audio, Script script)
        : profile_(profile), audio_(audio), script_(std::move(script)) {}

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override;
    void draw_above(Canvas& canvas, double between_ticks) const override;
    IdleTime idle_time() const override { return IdleTime::none(); }
    std::optional<std::string_view> tune() const override {
        return celebrates() ? "title" : script_.to->name;
    }
    Message window_title() const override { return screen_title(script_.title); }

private:
    bool celebrates() const { return !script_.parade.empty(); }
    void show_land(Ui& ui, const SceneStyle& style, Box area, int time) const;
    void show_walk(Ui& ui, int time) const;
    void show_party(Ui& ui, int time) const;

    const Profile& profile_;
    Audio& audio_;
    Script script_;
    int age_ = 0;
    double density_ = 1;
};

}  // namespace catmaze
