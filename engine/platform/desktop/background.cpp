#include "engine/platform/system/background.hpp"

#include <thread>

namespace engine {

struct BackgroundCall::Parts {
    std::jthread thread;
};

BackgroundCall::BackgroundCall(std::function<bool()> step) : parts_(std::make_unique<Parts>()) {
    parts_->thread = std::jthread([step = std::move(step)] {
        while (!step()) {
        }
    });
}

BackgroundCall::~BackgroundCall() = default;

}  // namespace engine
