#include "analysis/incident/journal.h"

#include "core/containers.h"
#include "core/text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fabricscope {

namespace {

constexpr const char *incidentPrefix = "incident/";
constexpr const char *entryPrefix = "entry/";

QJsonValue toJson(std::optional<Time> time)
{
    return time ? QJsonValue(qint64{msOf(*time)}) : QJsonValue();
}

std::optional<Time> timeIn(const QJsonValue &value)
{
    return value.isDouble() ? std::optional(timeFromMs(value.toInteger())) : std::nullopt;
}

template <class Enum>
QString nameOf(Enum value, const QStringList &names)
{
    return names.at(static_cast<qsizetype>(value));
}

template <class Enum>
Enum enumIn(const QJsonValue &value, const QStringList &names)
{
    return Enum(std::max<qsizetype>(0, names.indexOf(value.toString())));
}

QJsonObject toJson(const Incident &incident)
{
    QJsonObject fields{{"title", storable(incident.title)},
                       {"public_title", storable(incident.publicTitle)},
                       {"severity", incident.severity},
                       {"state", nameOf(incident.state, stateNames())},
                       {"from", toJson(incident.from)},
                       {"to", toJson(incident.to)},
                       {"scope", QJsonArray::fromStringList(incident.scope)},
                       {"cause", incident.cause ? QJsonValue(nameOf(*incident.cause, causeNames())) : QJsonValue()},
                       {"verification", storable(incident.verification)},
                       {"detected", toJson(incident.detected)},
                       {"scoped", toJson(incident.scoped)},
                       {"closed", toJson(incident.closed)}};
    for (std::size_t i = 0; i < Incident::layers.size(); ++i)
        fields[Incident::layers.at(i)] = incident.owners.at(i);
    return fields;
}

Incident incidentIn(const QString &id, const QJsonObject &fields)
{
    Incident incident{.id = id,
                      .title = fields["title"].toString(),
                      .publicTitle = fields["public_title"].toString(),
                      .severity = fields["severity"].toInt(),
                      .state = enumIn<Incident::State>(fields["state"], stateNames()),
                      .from = timeIn(fields["from"]),
                      .to = timeIn(fields["to"]),
                      .scope = fields["scope"].toVariant().toStringList(),
                      .verification = fields["verification"].toString(),
                      .detected = timeIn(fields["detected"]),
                      .scoped = timeIn(fields["scoped"]),
                      .closed = timeIn(fields["closed"])};
    if (fields["cause"].isString())
        incident.cause = enumIn<PublicCause>(fields["cause"], causeNames());
    for (std::size_t i = 0; i < Incident::layers.size(); ++i)
        incident.owners.at(i) = fields[Incident::layers.at(i)].toString();
    // One copy may have resolved it while another took the verification back.
    if (incident.state == Incident::State::Resolved && incident.verification.isEmpty())
        incident.state = Incident::State::Recovered;
    return incident;
}

Entry entryIn(const QString &id, Time written, const QJsonObject &fields)
{
    return {id,
            fields["incident"].toString(),
            enumIn<Entry::Kind>(fields["kind"], entryKindNames()),
            timeIn(fields["time"]).value_or(written),
            fields["text"].toString(),
            fields["tenants"].toVariant().toStringList(),
            fields["subjects"].toVariant().toStringList(),
            fields["passed"].toBool(),
            enumIn<Decision>(fields["decision"], decisionNames()),
            fields["removed"].toBool(),
            fields["by"].toString(),
            written};
}

bool isOfJournal(const QString &name)
{
    return name.startsWith(incidentPrefix) || name.startsWith(entryPrefix) || name.startsWith(filedPrefix);
}

} // namespace

Journal::Journal(UserData data)
    : m_data(std::move(data))
{
    for (const Folded &each : foldRows(m_data, incidentPrefix))
        m_incidents.push_back(incidentIn(each.id, each.fields));
    for (auto row = m_data.cbegin(); row != m_data.cend(); ++row) {
        if (const QString id = row.key().section('/', 1, 1); row.key().startsWith(entryPrefix) && !row->isEmpty())
            m_histories[id].push_back(
                entryIn(id, writtenAt(row.key()), QJsonDocument::fromJson(row->toUtf8()).object()));
    }
    for (const auto &[id, history] : m_histories) {
        if (history.back().isRemoved)
            continue;
        Entry &entry = m_entries.emplace_back(history.back());
        std::tie(entry.author, entry.written) = std::pair(history.front().author, history.front().written);
    }
    std::ranges::stable_sort(m_entries, {}, [](const Entry &entry) { return std::pair(entry.time, entry.written); });
}

std::optional<Incident> Journal::findIncident(const QString &id) const
{
    if (id.isEmpty())
        return m_incidents.empty() ? std::nullopt : std::optional(m_incidents.back());
    const auto isMeant = [&id](const Incident &incident) { return incident.id.startsWith(id); };
    if (std::ranges::count_if(m_incidents, isMeant) != 1)
        refuse(Tr::tr("\"%1\" is not the id of one incident. The incidents command lists them.").arg(id));
    return *std::ranges::find_if(m_incidents, isMeant);
}

std::vector<Entry> Journal::entriesOf(const std::optional<Incident> &incident) const
{
    std::vector<Entry> entries;
    std::ranges::copy_if(m_entries, std::back_inserter(entries), [&](const Entry &entry) {
        return entry.incident.isEmpty() || (incident && entry.incident == incident->id);
    });
    return entries;
}

const std::vector<Entry> &Journal::historyOf(const QString &entryId) const
{
    const auto found = m_histories.find(entryId);
    if (found == m_histories.end())
        refuse(Tr::tr("The case has no entry \"%1\". The incident command lists their ids.").arg(entryId));
    return found->second;
}

JournalRow Journal::record(Incident incident, const QString &author) const
{
    if (incident.title.trimmed().isEmpty())
        refuse(Tr::tr("An incident needs a title."));
    if (incident.from && incident.to && incident.to <= incident.from)
        refuse(Tr::tr("The incident's window ends before it starts."));
    if (incident.state == Incident::State::Resolved && incident.verification.trimmed().isEmpty())
        refuse(Tr::tr("It is resolved only with a verification: say what was run, and what it showed. Without one, "
                      "close it as recovered."));
    incident.detected = incident.detected.value_or(now());
    incident.scoped = incident.scoped || incident.scope.isEmpty() ? incident.scoped : now();
    incident.closed = incident.isClosed() ? std::optional(incident.closed.value_or(now())) : std::nullopt;
    const QJsonObject before = incident.id.isEmpty() ? QJsonObject() : toJson(findIncident(incident.id).value());
    return rowFor(m_data, incidentPrefix, incident.id, changedFields(before, toJson(incident)), author);
}

/// An entry is written whole, so that a merge never shows a tenant a text that was not marked for it.
JournalRow Journal::record(const Entry &entry, const QString &author) const
{
    if (entry.isText() && entry.text.trimmed().isEmpty())
        refuse(Tr::tr("There is no text."));
    if (!entry.isText() && !entry.tenants.isEmpty())
        refuse(Tr::tr("Only notes, decisions and actions can be shown to tenants."));
    return rowFor(m_data, entryPrefix, entry.id,
                  {{"incident", entry.incident},
                   {"kind", nameOf(entry.kind, entryKindNames())},
                   {"time", toJson(entry.time)},
                   {"text", storable(entry.text)},
                   {"tenants", QJsonArray::fromStringList(entry.tenants)},
                   {"subjects", QJsonArray::fromStringList(entry.subjects)},
                   {"passed", entry.hasPassed},
                   {"decision", nameOf(entry.decision, decisionNames())},
                   {"removed", entry.isRemoved}},
                  author);
}

UserData Journal::missingFrom(const UserData &other) const
{
    UserData missing;
    for (auto row = other.begin(); row != other.end(); ++row) {
        if (isOfJournal(row.key()) && !row->isEmpty() && !m_data.contains(row.key()))
            missing.insert(row.key(), row.value());
    }
    return missing;
}

QString currentAuthor()
{
    return qEnvironmentVariable("FABRICSCOPE_AUTHOR", qEnvironmentVariable("USER", QDir::home().dirName()));
}

} // namespace fabricscope
