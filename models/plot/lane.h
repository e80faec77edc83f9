#pragma once

#include "core/units.h"
#include "plot/crowd.h"

namespace fabricscope {

struct SeriesName
{
    QString name;
    QString key; // what picking it selects
};

struct Line : SeriesName
{
    Curve curve;
    std::vector<Mark> marks;
    bool isAlarming = false;
};

/// What one row of a timeline shows: a few series as lines or, of many, those that stand out over the crowd of all.
struct Lane
{
    QString subject; // "128 GPUs"
    Unit unit = Unit::None;
    std::vector<Line> lines;
    std::shared_ptr<const Crowd> crowd;
    std::vector<SeriesName> rowNames;
    std::vector<Mark> crowdMarks;

    bool isEmpty() const { return lines.empty() && !crowd; }
    Extent extentIn(TimeRange view) const;
};

enum class LaneStyle { Band, Heat };

/// The rows of a crowd that stand well clear of the rest, at most `most`.
std::vector<std::size_t> outliersOf(const Crowd &crowd, std::size_t most);

/// A round range for an axis that holds the extent.
Extent axisRangeFor(Extent extent, Unit unit);

struct Statistics
{
    std::size_t count = 0;
    double lowest = noReading;
    double p5 = noReading;
    double median = noReading;
    double mean = noReading;
    double p95 = noReading;
    double highest = noReading;
};

Statistics statisticsOf(const Curve &curve, TimeRange range);
/// Over every cell of every row.
Statistics statisticsOf(const Crowd &crowd, TimeRange range);

/// Something that happened, drawn across all lanes.
struct Event
{
    enum class Kind { JobStart, JobEnd, Xid, LinkChange, Alert, Capture, Note, Onset, Slowdown, ConfigChange };

    Kind kind;
    Time time;
    QString text;
    QString key;   // what picking it selects
    int code = 0;  // of an Xid
    QString alert; // its name
};

} // namespace fabricscope
