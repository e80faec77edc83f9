#include "workspace/daily/retention.h"

#include "analysis/daily/plans.h"
#include "casefile/caseupdate.h"
#include "casefile/userdata.h"
#include "core/spans.h"
#include "workspace/daily/samplesummary.h"

namespace fabricscope {

using namespace std::chrono_literals;

namespace {

std::vector<TimeRange> pinnedIn(const UserData &data)
{
    const TimeRange always = TimeRange::always();
    const Journal journal(data);
    std::vector<TimeRange> pinned;
    // An incident without a start reads all the telemetry before it.
    for (const Incident &incident : journal.incidents())
        pinned.push_back(
            {incident.from.value_or(always.from), incident.to.value_or(incident.closed.value_or(always.to))});
    for (const Entry &entry : journal.entries()) {
        if (entry.isPin())
            pinned.push_back({entry.time - 12h, entry.time + 12h});
    }
    for (const ChangeRecord &change : filed<ChangeRecord>(data)) {
        if (change.at)
            pinned.push_back({*change.at - change.window, change.restored.value_or(*change.at) + change.window});
    }
    return pinned;
}

/// Raw samples, and forwarding tables that a later capture has replaced. Age is counted from the latest sample, so
/// that a case which was put aside loses nothing by it.
std::vector<const Batch *> expiredIn(const Revision &revision, Duration kept, const std::vector<TimeRange> &pinned,
                                     Time sparedFrom)
{
    Time latest;
    for (const Batch &batch : revision.batches())
        latest = std::max(latest, std::min(now(), batch.lastSample.value_or(Time())));
    std::map<const Batch *, bool> isRaw;
    for (const BlockInfo &block : revision.blocks()) {
        bool &holds = isRaw.try_emplace(block.batch, true).first->second;
        holds = holds && !isRollup(block.metric) && block.span.from != undated;
    }
    std::vector<const Batch *> expired;
    for (const Batch &batch : revision.batches()) {
        std::optional<TimeRange> span;
        if (batch.lastSample && valueOr(isRaw, &batch) && revision.original(batch.id).empty())
            span = {batch.first.value_or(*batch.lastSample), *batch.lastSample};
        for (const Batch &other : batch.info.format == "forwarding-tables" && batch.info.observed
                 ? std::span(revision.batches())
                 : std::span<const Batch>()) {
            if (other.info.source == batch.info.source && other.info.isWhole()
                && other.info.observed > batch.info.observed && (!span || other.info.observed < span->to))
                span = {*batch.info.observed, other.info.observed.value()};
        }
        if (span && span->to < latest - kept && batch.info.received < sparedFrom
            && std::ranges::none_of(pinned, [&span](TimeRange each) { return each.overlaps(*span); }))
            expired.push_back(&batch);
    }
    return expired;
}

} // namespace

std::optional<Duration> readRetention(const QString &length)
{
    if (length.trimmed().isEmpty() || length.trimmed() == "off")
        return std::nullopt;
    const Duration kept = orFail(readDuration(length));
    if (kept < 24h)
        refuse(Tr::tr("Samples are kept for a day at least, as a review needs that."));
    return kept;
}

std::optional<Duration> retentionIn(const UserData &data)
{
    return attempt([&] { return readRetention(data.value(retentionName)); }).value_or(std::nullopt);
}

std::int64_t setRetention(const QString &casePath, const QString &length)
{
    readRetention(length);
    openRevision(casePath);
    CaseUpdate update(casePath);
    writeUserData(casePath, retentionName, length.trimmed());
    return applyRetention(update, TimeRange::always().to);
}

QString retentionText(std::optional<Duration> kept, std::int64_t removed)
{
    const QString text
        = kept ? Tr::tr("Samples are kept for %1.").arg(durationText(*kept)) : Tr::tr("Everything is kept.");
    return removed == 0 ? text
                        : text + ' '
            + counted(removed, Tr::tr("%1 older piece of evidence was deleted."),
                      Tr::tr("%1 older pieces of evidence were deleted."));
}

std::int64_t applyRetention(CaseUpdate &update, Time sparedFrom)
{
    const UserData data = readUserData(update.path());
    const std::optional<Duration> kept = retentionIn(data);
    if (!kept)
        return 0;
    const Cloud cloud(update.preview());
    const std::vector<const Batch *> expired = expiredIn(cloud.revision(), *kept, pinnedIn(data), sparedFrom);
    std::vector<TimeRange> spans;
    for (const Batch *batch : expired) {
        update.remove(batch->id);
        if (batch->lastSample)
            spans.push_back({batch->first.value_or(*batch->lastSample), *batch->lastSample});
    }
    for (const Spans joined(spans); const TimeRange span : joined.ranges())
        keepSummaryOf(cloud, span, update);
    update.commit();
    return std::ssize(expired);
}

} // namespace fabricscope
