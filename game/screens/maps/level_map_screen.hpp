#pragma once

#include <optional>
#include <string>

#include "game/app/audio.hpp"
#include "game/screens/common/menu.hpp"
#include "game/view/scenes/winding_path.hpp"

namespace catmaze {

/// A map: a path through several scenes, with a stone for each level. Stops count from 0.
class LevelMapScreen : public Screen {
public:
    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override;
    IdleTime idle_time() const override { return wildlife_.idle_time(); }
    std::optional<std::string_view> tune() const override { return "title"; }

protected:
    struct Stop {
        std::string id;
        std::string number;
        bool open = false;
        bool won = false;
        int stars = 0;
        std::optional<Sprite>
            picture;  ///< It makes a larger stone, and a surprise until that is open.
    };

    /// The path is first shown at `pointed`.
    LevelMapScreen(const Profile& profile, Audio& audio, int pointed)
        : profile_(profile), audio_(audio), pointed_(pointed) {}

    const Profile& profile() const { return profile_; }

private:
    virtual int stop_count() const = 0;
    virtual Stop stop_at(int stop) const = 0;
    virtual int cat_stop() const = 0;
    virtual const SceneStyle& style_of_stretch(int stretch) const = 0;
    virtual Message name_of_stretch(int stretch) const = 0;
    virtual std::optional<Message> caption_at(int stop) const = 0;
    virtual Destination level_at(int stop) const = 0;
    virtual HelpTopic help_topic() const = 0;

    /// What else is in the row of buttons.
    virtual void show_extras(Ui& /*ui*/, Menu& /*menu*/, Box /*bar*/) const {}

    void follow_keys(Ui& ui);
    void show_sign(Ui& ui, int stretch) const;
    void show_stop(Ui& ui, Menu& menu, int index);
    void show_caption(Ui& ui) const;

    const Profile& profile_;
    Audio& audio_;
    WindingPath path_;
    Wildlife wildlife_;
    int pointed_;
    Size laid_out_for_;
};

}  // namespace catmaze
