#pragma once

#include "analysis/incident/incident.h"
#include "analysis/incident/journalrows.h"

#include <QMap>

namespace fabricscope {

/// A case's incidents and entries. Each change is a row of its own that is never rewritten, so that the history stays,
/// and two copies of a case merge by taking the rows of both.
class Journal
{
public:
    explicit Journal(UserData data);

    /// In the order in which they were opened.
    const std::vector<Incident> &incidents() const { return m_incidents; }
    /// By the start of its id; for no id, the latest, if there is any. Throws Failure.
    std::optional<Incident> findIncident(const QString &id) const;
    /// Those of that incident and those of none, in order of time, each as it now reads and under its first author.
    std::vector<Entry> entriesOf(const std::optional<Incident> &incident) const;
    const std::vector<Entry> &entries() const { return m_entries; }
    /// Every version, oldest first. Throws Failure.
    const std::vector<Entry> &historyOf(const QString &entryId) const;

    /// The row that records it, which is new if it has no id. These throw Failure for what breaks a rule.
    JournalRow record(Incident incident, const QString &author) const;
    JournalRow record(const Entry &entry, const QString &author) const;
    /// The rows of another copy that this one lacks.
    UserData missingFrom(const UserData &other) const;

private:
    UserData m_data;
    std::vector<Incident> m_incidents;
    std::vector<Entry> m_entries;
    std::map<QString, std::vector<Entry>> m_histories;
};

/// FABRICSCOPE_AUTHOR, else the login name.
QString currentAuthor();

} // namespace fabricscope
