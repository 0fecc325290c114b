#pragma once

#include <functional>
#include <memory>

namespace engine {

/// Runs a function without holding up the caller. It must not throw.
class BackgroundCall {
public:
    explicit BackgroundCall(std::function<void()> function);

    /// Waits for the function to end.
    ~BackgroundCall();
    BackgroundCall(const BackgroundCall&) = delete;
    BackgroundCall& operator=(const BackgroundCall&) = delete;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

}  // namespace engine
