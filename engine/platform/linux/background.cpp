#include "engine/platform/system/background.hpp"

#include <thread>

namespace engine {

struct BackgroundCall::Parts {
    std::jthread thread;
};

BackgroundCall::BackgroundCall(std::function<void()> function) : parts_(std::make_unique<Parts>()) {
    parts_->thread = std::jthread(std::move(function));
}

BackgroundCall::~BackgroundCall() = default;

}  // namespace engine
