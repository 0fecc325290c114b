#include "game/maze/recording/search_recording.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "engine/core/choices.hpp"

namespace catmaze {

class SearchRecording::Recorder final : public SearchWatcher {
public:
    Recorder(SearchRecording& recording, ProgressMeter meter)
        : to_(recording), meter_(std::move(meter)), newest_plain_(recording.newest_.size(), none) {}

    void opened(const Sighting& sighting) override {
        if (!to_.has_steps()) {
            return;
        }
        int& known = newest_for(sighting);
        if (known == none || to_.entries_[known].was_taken) {
            to_.open_counts_.back() += 1;
            to_.lifetimes_suffice_ =
                to_.lifetimes_suffice_ && known == none && sighting.goals_seen == 0;
        } else if (Entry& old = to_.entries_[known]; improves(sighting, old.sighting)) {
            old.went = to_.steps();
        } else {
            return;  // The solver will drop this offer itself, when its turn comes.
        }

        const std::size_t place = to_.number_of(sighting.place);
        to_.lifetimes_[place].seen = std::min(to_.lifetimes_[place].seen, to_.steps());
        to_.entries_.push_back({.sighting = sighting,
                                .came = to_.steps(),
                                .replaces = known,
                                .older = to_.newest_[place]});
        known = static_cast<int>(to_.entries_.size()) - 1;
        to_.newest_[place] = known;
    }

    void taken(SearchState state, bool is_goal) override {
        meter_.add();
        if (!to_.has_steps()) {
            to_.closed_in_the_end_[to_.number_of(state.place)] = true;
            return;
        }
        const int newest = newest_for(state);
        to_.taken_.push_back(newest);
        to_.open_counts_.push_back(to_.open_counts_.back() - 1);
        to_.entries_[newest].went = to_.steps();
        to_.entries_[newest].was_taken = true;
        to_.lifetimes_[to_.number_of(state.place)].taken = to_.steps();
        to_.goal_step_ = is_goal ? to_.steps() : to_.goal_step_;
    }

private:
    static bool improves(const Sighting& offer, const Sighting& known) {
        return std::tie(offer.priority, offer.g) < std::tie(known.priority, known.g);
    }

    int& newest_for(SearchState state) {
        const std::size_t place = to_.number_of(state.place);
        const std::uint64_t layer = 2U * state.goals_seen + (state.from_goal ? 1U : 0U);
        return layer == 0 ? newest_plain_[place]
                          : newest_other_.try_emplace(layer << 32U | place, none).first->second;
    }

    SearchRecording& to_;
    ProgressMeter meter_;
    std::vector<int> newest_plain_;
    std::unordered_map<std::uint64_t, int> newest_other_;
};

SearchRecording::SearchRecording(std::shared_ptr<const Maze> maze, const SearchChoice& choice,
                                 const Progress& progress)
    : maze_(std::move(maze)), choice_(choice), size_(maze_->table_size()), open_counts_{0} {
    if (size_.area() <= most_recorded_tiles) {
        lifetimes_.resize(size_.count());
        newest_.resize(size_.count(), none);
    } else {
        closed_in_the_end_.resize(size_.count());
    }

    Recorder recorder(*this, {progress, Work::Searching,
                              maze_->roads ? size_.area() : maze_->places().open_count()});
    finding_ = find_path(*maze_, choice, &recorder);

    last_to_go_.resize(entries_.size() / block_size + 1);
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        int& last = last_to_go_[index / block_size];
        last = std::max(last, entries_[index].went);
    }
}

TileState SearchRecording::state_at(Point place, int step) const {
    if (!size_.contains(place)) {
        return TileState::Unseen;
    }
    if (!has_steps()) {
        return closed_in_the_end_[number_of(place)] ? TileState::Closed : TileState::Unseen;
    }

    Lifetime life = lifetimes_[number_of(place)];
    if (!lifetimes_suffice_) {
        const Entry* const entry = entry_at(place, step);
        life = entry == nullptr ? Lifetime{}
                                : Lifetime{entry->came, entry->was_taken ? entry->went : never};
    }
    if (step < life.taken) {
        return step < life.seen ? TileState::Unseen : TileState::Open;
    }
    return step == life.taken ? TileState::Current : TileState::Closed;
}

std::optional<Sighting> SearchRecording::sighting_at(Point place, int step) const {
    const Entry* const entry = has_steps() ? entry_at(place, step) : nullptr;
    return entry != nullptr ? std::optional{entry->sighting} : std::nullopt;
}

unsigned SearchRecording::goals_seen_by(int step) const {
    return steps() == 0 ? 0 : taken_at(std::clamp(step, 1, steps())).goals_seen;
}

int SearchRecording::expanded_by(int step) const {
    if (step >= steps()) {
        return finding_.expanded;
    }
    return step >= goal_step_ ? step - 1 : step;
}

std::vector<Sighting> SearchRecording::open_list(int step, std::size_t most) const {
    std::vector<int> open;
    for (std::size_t index = 0; index < entries_.size() && entries_[index].came <= step; ++index) {
        if (last_to_go_[index / block_size] <= step) {
            index += block_size - 1;
        } else if (entries_[index].went > step) {
            open.push_back(static_cast<int>(index));
        }
    }

    // The quick searches break some ties in ways of their own, so what was really taken next goes
    // first.
    const Ties ties = choice_.tie_rule();
    const int next = step < steps() ? taken_[step] : none;
    const auto rank = [&](int index) {
        const Sighting& sighting = entries_[index].sighting;
        return std::tuple{index != next, sighting.priority, sighting.from_goal,
                          ties == Ties::LowH ? sighting.h : 0,
                          ties == Ties::Oldest ? index : -index};
    };
    std::vector<Sighting> first(std::min(most, open.size()));
    const auto end = open.begin() + std::ssize(first);
    std::ranges::partial_sort(open, end, {}, rank);
    std::transform(open.begin(), end, first.begin(),
                   [this](int index) { return entries_[index].sighting; });
    return first;
}

std::vector<SearchRecording::Opening> SearchRecording::opened_at(int step) const {
    std::vector<Opening> openings;
    auto entry = std::ranges::lower_bound(entries_, step, {}, &Entry::came);
    for (; entry != entries_.end() && entry->came == step; ++entry) {
        openings.push_back({entry->sighting});
        if (entry->replaces != none) {
            openings.back().before = entries_[entry->replaces].sighting;
            openings.back().reopens = entries_[entry->replaces].was_taken;
        }
    }
    return openings;
}

const SearchRecording::Entry* SearchRecording::entry_at(Point place, int step) const {
    if (!size_.contains(place)) {
        return nullptr;
    }
    // A move onto a goal leads into the next state, whose entry belongs to this picture too.
    const unsigned seen = goals_seen_by(step);
    const auto goal =
        engine::index_in(choice_.tours(*maze_) ? maze_->all_goals() : std::vector<Point>{}, place);
    const unsigned wanted = goal ? seen | 1U << *goal : seen;

    // Where the two halves of a search meet, a place has two entries. The closed one is shown.
    const Entry* shown = nullptr;
    for (int index = newest_[number_of(place)]; index != none; index = entries_[index].older) {
        const Entry& entry = entries_[index];
        const bool is_closed_twin = shown != nullptr &&
                                    shown->sighting.from_goal != entry.sighting.from_goal &&
                                    entry.was_taken && entry.went <= step;
        if (entry.came <= step && entry.sighting.goals_seen == wanted &&
            (shown == nullptr || is_closed_twin)) {
            shown = &entry;
        }
    }
    return shown;
}

std::optional<int> first_difference(const SearchRecording& a, const SearchRecording& b) {
    const int shared = std::min(a.steps(), b.steps());
    for (int step = 1; step <= shared; ++step) {
        if (a.taken_at(step).place != b.taken_at(step).place) {
            return step;
        }
    }
    return a.steps() == b.steps() ? std::nullopt : std::optional{shared + 1};
}

}  // namespace catmaze
