#include "engine/core/text/assets.hpp"
#include "engine/platform/images.hpp"
#include "game/view/art/creatures.hpp"
#include "game/view/art/tile_art.hpp"
#include "tests/support/test.hpp"

namespace catmaze::test {
namespace {

engine::Image picture_of(const Sprite& sprite) {
    return engine::rasterise(sprite.svg(), 48);
}

TEST(Art, EveryCatAndPoseLooksDifferent) {
    std::vector<engine::Image> seen;
    for (const CatName& row : all_cats) {
        for (const Pose& pose :
             {Pose{}, Pose{.mood = Mood::Blinking}, Pose{.mood = Mood::Happy},
              Pose{Direction::Left}, Pose{Direction::Right}, Pose{Direction::Up},
              Pose{Direction::Right, 2}, Pose{Direction::Right, 0, Mood::Awake, 20},
              Pose{.pastime = Pastime::Sniffing}, Pose{.pastime = Pastime::Washing},
              Pose{.pastime = Pastime::Dozing}}) {
            const engine::Image picture = picture_of(cat_sprite({row.cat}, pose));
            EXPECT_EQ(std::ranges::count(seen, picture), 0) << row.name;
            seen.push_back(picture);
        }
    }
}

TEST(Art, EveryPrizeShowsOnACatFromTheFrontAndTheSide) {
    for (const Pose& pose : {Pose{}, Pose{Direction::Left}, Pose{.pastime = Pastime::Dozing}}) {
        std::vector<engine::Image> seen{picture_of(cat_sprite({}, pose))};
        for (const Prize& prize : all_prizes) {
            const engine::Image picture =
                picture_of(cat_sprite({.outfit = Outfit{}.toggled(prize)}, pose));
            EXPECT_EQ(std::ranges::count(seen, picture), 0) << prize.name;
            seen.push_back(picture);
        }
    }
}

TEST(Art, ASolidBlockOfHedgeHasNoHoles) {
    const engine::Image picture =
        picture_of(tile_sprite(TileLook::at(Grid({3, 3}, Tile::Wall), {1, 1})));
    for (const Point corner : {Point{0, 0}, Point{47, 0}, Point{0, 47}, Point{47, 47}}) {
        EXPECT_EQ(picture[corner], colors::hedge);
    }
}

TEST(Art, TilesAreOpaqueAtEverySize) {
    for (int side = 8; side < 130; ++side) {
        const engine::Image picture = engine::rasterise(tile_sprite({}).svg(), side);
        EXPECT_EQ(std::ranges::count(picture.pixels(), 255, &Color::alpha), side * side);
    }
}

TEST(Art, UsesNothingThatSdlDrawsWrongly) {
    for (const engine::Asset& file : engine::all_assets()) {
        for (const char* feature :
             {"<use", "<text", "<pattern", "<mask", "clipPath", "filter=", "rgba("}) {
            EXPECT_EQ(file.text.find(feature), std::string_view::npos) << file.name;
        }
    }
}

}  // namespace
}  // namespace catmaze::test
