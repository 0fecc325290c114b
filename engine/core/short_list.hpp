#pragma once

#include <array>

namespace engine {

/// A list of up to `most` items that allocates nothing.
template <class Item, unsigned most>
class ShortList {
public:
    constexpr void add(Item item) { items_[size_++] = item; }
    /// Quicker than an `if` where `wanted` is as good as random. The list must not be full.
    constexpr void add_if(bool wanted, Item item) {
        items_[size_] = item;
        size_ += wanted ? 1 : 0;
    }
    constexpr bool empty() const { return size_ == 0; }
    constexpr unsigned size() const { return size_; }
    constexpr Item operator[](unsigned index) const { return items_[index]; }
    constexpr const Item* begin() const { return items_.data(); }
    constexpr const Item* end() const { return items_.data() + size_; }

private:
    std::array<Item, most> items_{};
    unsigned size_ = 0;
};

}  // namespace engine
