#pragma once

#include <QStringList>

#include <array>
#include <numeric>

namespace fabricscope {

/// Where a GPU's time went.
enum class Spent {
    Productive,
    Idle,
    Hung,
    Straggler,
    Network,
    Storage,
    Failed,
    Reserved,
    Down,
    Stranded,
    Free,
    Unknown
};

constexpr std::size_t spentCount = static_cast<std::size_t>(Spent::Unknown) + 1;

/// As JSON and the command line have them.
QStringList spentNames();

inline bool isLoss(Spent spent)
{
    return spent > Spent::Productive && spent < Spent::Free;
}

/// GPU-hours, or shares of one.
struct Hours
{
    std::array<double, spentCount> values{};

    double &operator[](Spent spent) { return values[static_cast<std::size_t>(spent)]; }
    double operator[](Spent spent) const { return values[static_cast<std::size_t>(spent)]; }
    bool operator==(const Hours &) const = default;

    double total() const { return std::accumulate(values.begin(), values.end(), 0.0); }
    double lost() const { return std::accumulate(values.begin() + 1, values.end() - 2, 0.0); }

    void add(const Hours &more, double factor = 1)
    {
        for (std::size_t i = 0; i < spentCount; ++i)
            values[i] += factor * more.values[i];
    }
};

} // namespace fabricscope
