#pragma once

#include <memory>

namespace engine {

template <auto destroy>
struct Destroyer {
    void operator()(auto* handle) const { destroy(handle); }
};

/// Owns a handle of a C library, and calls `destroy` on it at the end.
template <class Handle, auto destroy>
using Owned = std::unique_ptr<Handle, Destroyer<destroy>>;

}  // namespace engine
