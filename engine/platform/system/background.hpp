#pragma once

#include <functional>
#include <memory>

namespace engine {

/// Calls a function again and again until it returns true, without holding up the caller. A desktop
/// gives it a thread. A page calls it between frames, so each call must be short. It must not
/// throw.
class BackgroundCall {
public:
    explicit BackgroundCall(std::function<bool()> step);

    /// Waits for the last call to end. A page cannot wait, and makes no further calls.
    ~BackgroundCall();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace engine
