#pragma once

#include <QString>

namespace fabricscope::bench {

/// A case, and names that are in it.
struct Specimen
{
    QString path;
    QString job;
    QString node;
    QString port;
};

// Each is made on first use.
const Specimen &drill();
const Specimen &demo();
const Specimen &reference();
/// The reference cloud after nine earlier copies of its samples, each scraped at other moments, and of its jobs.
const Specimen &tenfold();
/// Three tiers of Ethernet under 163,840 GPUs, as LLDP has them, with a job on every tenth node. It has no telemetry.
const Specimen &wide();
/// That, with one cable in 500 between switches missing.
const Specimen &ragged();
/// The reference cloud of another seed and fault, with each scrape up to 200 ms late.
const Specimen &jittered();
/// The reference cloud with one more job, on all its GPUs.
const Specimen &oneHugeJob();
/// The reference cloud with 100,000 more jobs, of one GPU each, that ran while it was measured.
const Specimen &tinyJobs();

} // namespace fabricscope::bench
