#pragma once

#include "tests/support/sandbox.h"

#include <random>

namespace fabricscope::test {

/// A few nodes of mixed types in leaf groups, with random jobs, drains and reservations from ten o'clock on.
struct SmallCloud
{
    struct Node
    {
        int gpus = 0;
        bool isH100 = false;
        int leaf = 0;
        bool isDrained = false;
        std::optional<int> reservedFrom; // minutes from ten o'clock, for an hour
    };

    struct Job
    {
        std::vector<int> nodes;
        int gpusEach = 0;
        int start = 0; // minutes, likewise
        int limit = 0;
    };

    explicit SmallCloud(std::uint32_t seed);

    int below(int limit) { return static_cast<int>(m_random() % static_cast<std::uint32_t>(limit)); }
    static QByteArray timeText(int minutes);
    /// All its jobs run at ten o'clock.
    QList<QByteArray> files() const;

    std::vector<Node> nodes;
    std::vector<Job> jobs; // numbered from 1

private:
    std::mt19937 m_random;
};

} // namespace fabricscope::test
