#pragma once

#include "tests/support/sandbox.h"

#include <QTimer>

#include <benchmark/benchmark.h>

namespace fabricscope::bench {

/// The demo at the reference cloud's size, made on first use: its files, with the tables unpacked, and its case.
struct ReferenceCloud
{
    test::Sandbox box;
    QString slowJob;

    static const ReferenceCloud &get();
};

/// Of processor time.
double secondsOfThisThread();
double secondsFor(const std::function<void()> &work);
/// The whole process, with its output thrown away. Aborts if it ends with another status.
double secondsToRun(const QString &program, const QStringList &arguments, int status = 0);

/// Takes turns between the two, and reports our time with the peer's beside it.
void compare(benchmark::State &state, const std::function<double()> &ours, const std::function<double()> &peer = {});

/// For BENCHMARK(...)->Apply().
void inFiveTurns(benchmark::internal::Benchmark *benchmark);
void once(benchmark::internal::Benchmark *benchmark);

/// Watches this thread's event loop for as long as it lives.
class StallMeter
{
public:
    StallMeter();

    /// The longest stretch of processor time without a turn of the loop, in seconds.
    double longest() const { return m_longest; }

private:
    QTimer m_tick;
    double m_longest = 0;
};

} // namespace fabricscope::bench
