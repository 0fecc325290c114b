#include "game/rules/adventure/designer.hpp"

#include "engine/core/text/text.hpp"
#include "game/maze/basics/rng.hpp"
#include "game/maze/model/maze_text.hpp"
#include "game/rules/adventure/level_quality.hpp"

namespace catmaze {
namespace {

/// A level on its way. The pieces lie over the ground, so that moving one leaves no hole.
class Candidate {
public:
    Candidate(const Recipe& recipe, Rng& dice) : recipe_(&recipe), rows_(recipe.rows) {
        for (int y = 0; y < std::ssize(rows_); ++y) {
            for (int x = 0; x < std::ssize(rows_[y]); ++x) {
                const char symbol = rows_[y][x];
                if (symbol == '?' || symbol == '.') {
                    free_.push_back({x, y});
                }
                if (symbol == '?' || symbol == '+') {
                    slots_.push_back({x, y});
                    fill({x, y}, dice);
                }
            }
        }
        for (std::size_t count = 0; count < recipe.pieces.size(); ++count) {
            places_.push_back(dice.take(free_));
        }
    }

    void change(Rng& dice) {
        if (!places_.empty() && dice.percent(30)) {
            const std::size_t piece = dice.below(places_.size());
            std::swap(places_[piece], free_[dice.below(free_.size())]);
        } else {
            fill(slots_[dice.below(slots_.size())], dice);
        }
    }

    Maze maze() const {
        std::vector<std::string> rows = rows_;
        for (std::size_t index = 0; index < places_.size(); ++index) {
            rows[places_[index].y][places_[index].x] = recipe_->pieces[index];
        }
        std::string text;
        for (const std::string& row : rows) {
            text += row + '\n';
        }
        return read_level(text);
    }

private:
    void fill(Point slot, Rng& dice) {
        const std::string& outline = recipe_->rows[slot.y];
        const std::string& choices = outline[slot.x] == '?' ? recipe_->ground : recipe_->doorways;
        char symbol = choices[dice.below(choices.size())];
        if (symbol == '>') {
            const bool in_level_wall = outline[slot.x - 1] == '#';
            symbol = (in_level_wall ? "v^" : "<>")[dice.below(2)];
        }
        rows_[slot.y][slot.x] = symbol;
    }

    const Recipe* recipe_;
    std::vector<std::string> rows_;
    std::vector<Point> slots_;
    std::vector<Point> free_;
    std::vector<Point> places_;  ///< Of the recipe's pieces.
};

}  // namespace

Recipe read_recipe(std::string_view text) {
    Recipe recipe;
    for (const std::string_view line : engine::split_lines(text)) {
        const auto words = engine::split_words(line);
        if (words.size() == 1) {
            recipe.rows.emplace_back(line);
        } else if (line.starts_with("ground ")) {
            recipe.ground = words.at(1);
        } else if (line.starts_with("doorways ")) {
            recipe.doorways = words.at(1);
        } else if (line.starts_with("pieces ")) {
            recipe.pieces = words.at(1);
        } else if (line.starts_with("par ")) {
            recipe.par = engine::parse_number<int>(words.at(1)).value();
        }
    }
    return recipe;
}

class LevelDesigner::Workshop {
public:
    Workshop(Recipe recipe, std::uint64_t seed, int rounds)
        : recipe_(std::move(recipe)), dice_(seed), rounds_(rounds) {}

    std::optional<Design> step(const Progress& progress) {
        constexpr int rounds_a_step = 10;
        if (progress) {
            progress(Work::Searching, std::min(1.0, static_cast<double>(round_) / rounds_));
        }
        for (int done = 0; done < rounds_a_step; ++done, ++round_) {
            if (round_ >= rounds_ && best_) {
                return best_;
            }
            try_a_change();
        }
        return std::nullopt;
    }

private:
    static constexpr int worst = std::numeric_limits<int>::min() / 2;

    void try_a_change() {
        constexpr int most_positions_in_a_design = 6000;
        constexpr int most_changes_at_once = 3;
        constexpr int percent_lenient = 10;
        constexpr int leniency = 12;
        constexpr int flaw_penalty = 40;

        if (round_ > 0 && round_ % rounds_ == 0) {
            // All those rounds led to nothing sound, and a fresh start does better than more.
            current_ = Candidate(recipe_, dice_);
            current_quality_ = worst;
        }
        Candidate next = current_;
        for (int changes = 1 + dice_.below(most_changes_at_once); changes > 0; --changes) {
            next.change(dice_);
        }
        // Taking a slightly worse level now and then leads out of a rut.
        const int least_quality =
            current_quality_ - (dice_.percent(percent_lenient) ? leniency : 0);
        const TurnRules rules(std::make_shared<const Maze>(next.maze()));
        const std::optional<LevelMetrics> figures =
            measure_level(rules, most_positions_in_a_design);
        int quality = figures ? quality_of(rules, *figures, recipe_.par) : worst;
        if (figures && quality >= least_quality) {
            const int flaws = count_flaws(rules, *figures, recipe_);
            quality -= flaw_penalty * flaws;
            if (flaws == 0 && (!best_ || quality > best_->quality)) {
                best_ = {rules.maze(), *figures, quality};
            }
        }
        if (quality >= least_quality) {
            current_ = std::move(next);
            current_quality_ = quality;
        }
    }

    Recipe recipe_;
    Rng dice_;
    int rounds_;
    int round_ = 0;
    Candidate current_{recipe_, dice_};
    int current_quality_ = worst;
    std::optional<Design> best_;
};

LevelDesigner::LevelDesigner(Recipe recipe, std::uint64_t seed, int rounds)
    : workshop_(std::make_shared<Workshop>(std::move(recipe), seed, rounds)) {}

std::optional<Design> LevelDesigner::step(const Progress& progress) {
    return workshop_->step(progress);
}

Design LevelDesigner::finish(const Progress& progress) {
    for (;;) {
        if (std::optional<Design> design = step(progress)) {
            return std::move(*design);
        }
    }
}

}  // namespace catmaze
