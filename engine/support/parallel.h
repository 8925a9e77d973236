#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace martlet {

/// Calls `work(state, index)` for each index below `count`, on as many threads as are worth starting. Each thread has
/// a state of its own, from `makeState()`. If any call throws, so does this, once all threads have stopped.
template <typename MakeState, typename Work>
void inParallel(std::size_t count, const MakeState& makeState, const Work& work) {
    constexpr std::size_t leastForAThread = 16;
    std::atomic<std::size_t> next = 0;
    const auto run = [&] {
        auto state = makeState();
        for (std::size_t index = next++; index < count; index = next++)
            work(state, index);
    };
    std::vector<std::future<void>> others;
    while (others.size() + 1 < std::min<std::size_t>(std::thread::hardware_concurrency(), count / leastForAThread))
        others.push_back(std::async(std::launch::async, run));
    run();
    for (std::future<void>& other : others)
        other.get();
}

/// The same for `work(index)`.
template <typename Work>
void inParallel(std::size_t count, const Work& work) {
    inParallel(count, [] { return 0; }, [&](int, std::size_t index) { work(index); });
}

} // namespace martlet
