#include "tests/bench/harness.h"
#include "tests/bench/specimens.h"

namespace fabricscope::bench {

namespace {

/// A command, or with "window", options of the window. JOB, NODE and PORT stand for the subject's.
void timing(benchmark::State &state, const Specimen &(*subjectOf)(), const QString &line)
{
    const Specimen &subject = subjectOf();
    QStringList words = QString(line)
                            .replace("JOB", subject.job)
                            .replace("NODE", subject.node)
                            .replace("PORT", subject.port)
                            .replace("OUT", subject.path + ".out")
                            .split(' ');
    const bool isWindow = words.front() == "window";
    words = isWindow ? QStringList{subject.path, "--screenshot", subject.path + ".bmp"} + words.mid(1)
                     : QStringList{words.front(), subject.path} + words.mid(1);
    compare(state, [&] { return secondsToRun(isWindow ? "fabricscope" : "fabricscope-cli", words); });
}

const bool isRegistered = [] {
    const QStringList few{"window --view jobs", "window --view fabric", "job JOB", "impact PORT"};
    const QStringList more{"diagnose --job JOB", "review"};
    const QStringList busy{"capacity --review", "export --tenant kestrel -o OUT.html", "window --job JOB"};
    const QStringList rest{"info",
                           "jobs",
                           "evidence",
                           "series NODE",
                           "find NODE",
                           "events",
                           "changes",
                           "ports",
                           "compare NODE",
                           "drift",
                           "configs",
                           "capacity --gpus 64",
                           "watch",
                           "rule hot",
                           "runbook",
                           "engineering-record -o OUT",
                           "window --view today",
                           "window --view timelines",
                           "window --view compare --select NODE",
                           "window --view drift",
                           "window --view impact --select PORT",
                           "window --view capacity",
                           "window --view incident",
                           "window --view evidence"};
    for (const auto &[name, subject, lines] : {std::tuple("survey/drill/", &drill, few + more + busy + rest),
                                               {"survey/demo/", &demo, few + more + busy + rest},
                                               {"survey/reference/", &reference, few + more + busy + rest},
                                               {"growth/tenfold/", &tenfold, few + more},
                                               {"growth/wide/", &wide, few},
                                               {"growth/ragged/", &ragged, few},
                                               {"odd/jittered/", &jittered, few + more + busy},
                                               {"odd/huge/", &oneHugeJob, few + more + busy},
                                               {"odd/tiny/", &tinyJobs, few + more + busy}}) {
        for (const QString &line : lines)
            benchmark::RegisterBenchmark(qPrintable(name + line), timing, subject, line)->Apply(once);
    }
    return true;
}();

} // namespace

} // namespace fabricscope::bench
