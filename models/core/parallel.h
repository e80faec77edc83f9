#pragma once

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace fabricscope {

inline std::size_t coreCount()
{
    static const std::size_t count = std::max(std::thread::hardware_concurrency(), 1U);
    return count;
}

/// Calls `work` with each number below `count`, on all cores, and returns when all are done. Exceptions come through.
/// Work that waits for others may have more threads.
template <class Work>
void parallelFor(std::size_t count, const Work &work, std::size_t threads = coreCount())
{

    std::atomic<std::size_t> next = 0;
    const auto drain = [&] {
        for (std::size_t i = next++; i < count; i = next++)
            work(i);
    };
    std::vector<std::future<void>> helpers;
    while (helpers.size() + 1 < std::min(threads, count))
        helpers.push_back(std::async(std::launch::async, drain));
    drain();
    for (std::future<void> &helper : helpers)
        helper.get();
}

} // namespace fabricscope
