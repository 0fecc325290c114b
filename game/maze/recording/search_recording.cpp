#include "game/maze/recording/search_recording.hpp"

#include <tuple>

namespace catmaze {

class SearchRecording::Recorder final : public SearchObserver {
public:
    Recorder(SearchRecording& recording, ProgressMeter meter)
        : to_(recording), meter_(std::move(meter)) {}

    void opened(const Visit& visit) override {
        if (!to_.has_steps()) {
            return;
        }
        int& newest = to_.newest_[visit.from_goal ? 1 : 0][to_.tile_number(visit.place)];
        if (newest == none) {
            to_.open_counts_.back() += 1;
        } else if (Entry& old = to_.entries_[newest]; improves(visit, old.visit)) {
            old.went = to_.steps();
        } else {
            return;  // The solver will drop this offer itself, when its turn comes.
        }
        int& seen = to_.lifetimes_[to_.tile_number(visit.place)].seen;
        seen = std::min(seen, to_.steps());
        to_.entries_.push_back({.visit = visit, .came = to_.steps(), .replaces = newest});
        newest = static_cast<int>(to_.entries_.size()) - 1;
    }

    void taken(Point place, bool from_goal) override {
        meter_.add();
        if (!to_.has_steps()) {
            to_.closed_in_the_end_[to_.tile_number(place)] = true;
            return;
        }
        const int newest = to_.newest_[from_goal ? 1 : 0][to_.tile_number(place)];
        to_.taken_.push_back(newest);
        to_.open_counts_.push_back(to_.open_counts_.back() - 1);
        to_.entries_[newest].went = to_.steps();
        to_.lifetimes_[to_.tile_number(place)].taken = to_.steps();
        if (place == to_.query_.goal) {
            to_.goal_step_ = to_.steps();
        }
    }

private:
    static bool improves(const Visit& offer, const Visit& known) {
        return std::tie(offer.priority, offer.g) < std::tie(known.priority, known.g);
    }

    SearchRecording& to_;
    ProgressMeter meter_;
};

SearchRecording::SearchRecording(const Solver& solver, Places places, const Query& query,
                                 const Progress& progress)
    : solver_(&solver), query_(query), size_(places.size()), open_counts_{0} {
    check_ends(places, query.start, query.goal);
    if (places.graph() != nullptr) {
        layout_ = places.graph()->shared_layout();
    }
    if (size_.area() <= most_recorded_tiles) {
        lifetimes_.resize(size_.count());
        newest_.fill(std::vector<int>(size_.count(), none));
    } else {
        closed_in_the_end_.resize(size_.count());
    }
    Recorder recorder(*this, {progress, Work::Searching, places.open_count()});
    solution_ = solver.search_watched(places, query, recorder);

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
        return closed_in_the_end_[tile_number(place)] ? TileState::Closed : TileState::Unseen;
    }
    const Lifetime life = lifetimes_[tile_number(place)];
    if (step < life.taken) {
        return step < life.seen ? TileState::Unseen : TileState::Open;
    }
    return step == life.taken ? TileState::Current : TileState::Closed;
}

std::optional<Visit> SearchRecording::visit_at(Point place, int step) const {
    const Entry* const entry = has_steps() ? entry_at(place, step) : nullptr;
    return entry != nullptr ? std::optional{entry->visit} : std::nullopt;
}

int SearchRecording::expanded_by(int step) const {
    if (step >= steps()) {
        return solution_.expanded;
    }
    return step >= goal_step_ ? step - 1 : step;
}

std::vector<Visit> SearchRecording::open_list(int step, std::size_t most) const {
    std::vector<int> open;
    for (std::size_t index = 0; index < entries_.size() && entries_[index].came <= step; ++index) {
        if (last_to_go_[index / block_size] <= step) {
            index += block_size - 1;
        } else if (entries_[index].went > step) {
            open.push_back(static_cast<int>(index));
        }
    }

    const auto rank = [this](int index) {
        const Visit& visit = entries_[index].visit;
        return std::tuple{visit.priority, visit.from_goal,
                          solver_->order == Order::Oldest ? index : -index};
    };
    std::vector<Visit> first(std::min(most, open.size()));
    const auto end = open.begin() + std::ssize(first);
    std::ranges::partial_sort(open, end, {}, rank);
    std::transform(open.begin(), end, first.begin(),
                   [this](int index) { return entries_[index].visit; });
    return first;
}

std::vector<SearchRecording::Opening> SearchRecording::opened_at(int step) const {
    std::vector<Opening> openings;
    auto entry = std::ranges::lower_bound(entries_, step, {}, &Entry::came);
    for (; entry != entries_.end() && entry->came == step; ++entry) {
        openings.push_back({entry->visit, std::nullopt});
        if (entry->replaces != none) {
            openings.back().before = entries_[entry->replaces].visit;
        }
    }
    return openings;
}

const SearchRecording::Entry* SearchRecording::entry_at(Point place, int step) const {
    if (!size_.contains(place)) {
        return nullptr;
    }
    // Where the two halves of a search meet, a tile has two entries. The closed one is shown.
    const Entry* shown = nullptr;
    for (const std::vector<int>& newest : newest_) {
        int index = newest[tile_number(place)];
        while (index != none && entries_[index].came > step) {
            index = entries_[index].replaces;
        }
        if (index != none && (shown == nullptr || entries_[index].went <= step)) {
            shown = &entries_[index];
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
