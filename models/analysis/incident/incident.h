#pragma once

#include "core/timestamp.h"
#include "evidence/runbook.h"

#include <QStringList>

#include <array>

namespace fabricscope {

/// A cause in the terms that a customer is told.
enum class PublicCause { Gpu, Server, NetworkLink, NetworkSwitch, Network, Storage, Cooling, Power };

struct Incident
{
    enum class State { Open, Mitigating, Recovered, Resolved };
    static constexpr std::array layers{"server", "fabric", "scheduler", "security", "application"};

    QString id;
    QString title;
    QString publicTitle; // the only one that tenants see
    int severity = 3;    // from 1, the gravest, to 4
    State state = State::Open;
    std::optional<Time> from;
    std::optional<Time> to;
    QStringList scope; // jobs, components and facilities; none for the whole cloud
    std::array<QString, layers.size()> owners;
    std::optional<PublicCause> cause; // once a person has confirmed it
    QString verification;
    std::optional<Time> detected;
    std::optional<Time> scoped;
    std::optional<Time> closed;

    bool operator==(const Incident &) const = default;
    bool isClosed() const { return state >= State::Recovered; }
};

/// What a person put on a timeline.
struct Entry
{
    enum class Kind { Note, Decision, Action, Chart, Diff, Comparison, Step };

    QString id;
    QString incident; // none for a note that was made on a timeline before any was opened
    Kind kind = Kind::Note;
    Time time;
    QString text;
    QStringList tenants; // who may read it; it is internal without any
    /// A chart's subject and signal; a diff's two versions; a comparison's two nodes; a runbook step's id and node.
    QStringList subjects;
    bool hasPassed = false; // of a step
    Decision decision = Decision::Continue;
    bool isRemoved = false;
    QString author; // of this version
    Time written;

    bool isText() const { return kind <= Kind::Action; }
    bool isPin() const { return !isText() && kind != Kind::Step; }
};

// The names in cases, on the command line and in JSON, in the order of each enum.
QStringList causeNames();
QStringList stateNames();
QStringList entryKindNames();

} // namespace fabricscope
