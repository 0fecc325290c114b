#pragma once

#include "game/app/audio.hpp"
#include "game/app/profile.hpp"
#include "game/app/screen.hpp"

namespace catmaze {

/// Three presses unwrap a present, and the cat puts it on.
class PresentScreen final : public DialogScreen {
public:
    PresentScreen(Profile& profile, Audio& audio);

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_above(Canvas& canvas, double between_ticks) const override;
    IdleTime idle_time() const override;

private:
    bool is_open() const;
    void tug();

    Profile& profile_;
    Audio& audio_;
    const Prize& prize_;
    int tugs_ = 0;
    int ticks_since_tug_ = 0;
    Point middle_;
    double density_ = 1;
};

}  // namespace catmaze
