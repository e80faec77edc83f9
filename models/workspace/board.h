#pragma once

#include "analysis/incident/journal.h"
#include "analysis/scope.h"

// What the user arranges on timelines, as the case keeps it. Text that cannot be read counts as none.
namespace fabricscope {

struct LaneSpec
{
    QString signal;
    Scope::Part part = Scope::Part::Own;
    QString component; // if empty, it is of whatever the column is about
    int height = 0;    // zero to share the room
    LaneStyle style = LaneStyle::Band;

    QString key() const { return signal + ' ' + QString::number(static_cast<int>(part)) + ' ' + component; }
};

using Board = std::vector<LaneSpec>;

constexpr const char *jobBoardName = "board/job";
constexpr const char *timelinesBoardName = "board/timelines";

/// Without one, the usual lanes: from the job's progress down to its storage, hosts and cooling.
Board parseBoard(const QString &text);
QString boardText(const Board &board);
/// With that lane first.
QString withLane(const QString &text, const LaneSpec &lane);
QString titleOf(const Signal &signal, const LaneSpec &lane);

/// The scope's events and the notes, decisions and actions within its window, in order.
std::vector<Event> withNotes(const Scope &scope, const Journal &journal);

} // namespace fabricscope
