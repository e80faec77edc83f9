#pragma once

#include "demo/world.h"

#include <string>

namespace fabricscope::demo {

/// From some time to its end, a run does less than it should.
struct Waste
{
    enum class Kind { None, Idle, Hung, Straggler, Network, Storage };

    Kind kind = Kind::None;
    Time since;
    double pace = 1;
};

/// One run of a job.
struct Run
{
    int id = 0;
    int tenant = 0;
    std::string name;
    const char *state = "RUNNING";
    Time submit;
    std::optional<Time> start;
    std::optional<Time> end;
    std::vector<int> nodes;
    int nodeCount = 0;
    int firstGpu = 0;
    int gpusOnEach = gpusPerNode;
    bool isRequeue = false;   // of the run before it
    bool isExclusive = false; // it has all its nodes' CPUs
    const char *reason = "None";
    Waste waste;

    bool isRunningAt(Time time) const { return start && *start <= time && (!end || time < *end); }
    const char *account() const;
    const char *user() const;
};

struct Downtime
{
    int node = 0;
    TimeRange during;
    const char *reason = "";
};

struct Booking
{
    int tenant = 0;
    std::vector<int> nodes;
    TimeRange during;
};

const char *accountOf(int tenant);

struct Schedule
{
    std::vector<Run> runs;
    std::vector<Downtime> downtimes; // these two on earlier days
    std::vector<Booking> bookings;
    Time firstWholeDay;
    std::size_t slowRun = 0; // crosses the link that goes bad
    std::size_t hotRun = 0;  // its first node has a GPU that overheats
    int lostNode = 0;        // a GPU fell off its bus, and its job was requeued
    int reservedNode = 0;
    bool isKubernetes = false;
};

/// The day of the story, and earlier days up to about 49 jobs a node.
Schedule makeSchedule(int nodeCount, Random &random);

} // namespace fabricscope::demo
