#pragma once

#include <utility>
#include <vector>

namespace catmaze {

/// Keeps track of which of the numbers 0 to `count` - 1 have been joined (union-find).
class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : links_(count, -1) {}

    /// The member that stands for the whole of an item's set.
    int leader(int item) {
        while (links_[item] >= 0) {
            // Skipping every other link keeps later searches short.
            const int parent = links_[item];
            if (links_[parent] >= 0) {
                links_[item] = links_[parent];
            }
            item = links_[item];
        }
        return item;
    }

    int parent(int item) const { return links_[item] < 0 ? item : links_[item]; }
    [[gnu::always_inline]] void prefetch(int item) const { __builtin_prefetch(&links_[item]); }

    /// Returns false if the two were in one set already.
    bool join(int a, int b) {
        int larger = leader(a);
        int smaller = leader(b);
        if (larger == smaller) {
            return false;
        }
        if (links_[larger] > links_[smaller]) {
            std::swap(larger, smaller);
        }
        links_[larger] += links_[smaller];
        links_[smaller] = larger;
        return true;
    }

private:
    std::vector<int> links_;  ///< An item's parent, or for a leader minus the size of its set.
};

}  // namespace catmaze
