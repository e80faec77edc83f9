#pragma once

#include "core/timestamp.h"

#include <random>
#include <span>

namespace fabricscope::demo {

using namespace std::chrono_literals;

constexpr int gpusPerNode = 8; // and as many adapters and rails

constexpr const char *storageExport = "10.40.0.10:/datasets";

constexpr Time today = std::chrono::sys_days(std::chrono::year(2026) / 11 / 17);
constexpr TimeRange telemetrySpan{today + 9h, today + 11h};
constexpr Duration scrapeInterval = 30s;
constexpr Time fabricCaptured = today + 8h + 55min;
constexpr Time fabricCapturedAgain = today + 10h + 36min;
constexpr Time storageTuned = today + 9h + 18min;
constexpr Time gpuLost = today + 9h + 34min;
constexpr Time overheating = today + 9h + 51min;
constexpr Time faultOnset = today + 10h + 17min + 30s;

/// The standard's distributions differ between libraries, and its engine does not.
class Random
{
public:
    explicit Random(std::uint64_t seed)
        : m_engine(seed)
    {
    }

    std::uint64_t bits() { return m_engine(); }
    int below(int limit) { return static_cast<int>(bits() % static_cast<std::uint64_t>(limit)); }
    double between(double low, double high)
    {
        return low + (high - low) * static_cast<double>(bits() >> 11U) * 0x1p-53;
    }
    /// Near 1, within `spread` of it.
    double jitter(double spread) { return between(1 - spread, 1 + spread); }

    template <class T>
    void shuffle(std::span<T> items)
    {
        for (std::size_t i = items.size(); i > 1; --i)
            std::swap(items[i - 1], items[bits() % i]);
    }

private:
    std::mt19937_64 m_engine;
};

} // namespace fabricscope::demo
