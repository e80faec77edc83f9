#pragma once

#include <QString>

#include <functional>
#include <map>
#include <set>
#include <vector>

namespace fabricscope {

enum class Identifier { Tenant, JobId, JobName, Node, Switch, Place, Guid, Address, Serial, Path, Credential };

/// Where a text has one.
struct Sighting
{
    qsizetype from = 0;
    qsizetype to = 0;
    Identifier kind = Identifier::Tenant;
    QString name;       // as the case spells it, else as the text does
    bool isOwn = false; // the reader's own, such as its node
};

/// Names that a text must not give away, and the shapes of addresses and credentials.
class Identifiers
{
public:
    enum class Reach {
        Prose,  // any spelling, and whatever looks like a path or an id
        Log,    // names as programs write them, since figures and paths are the evidence
        Output, // the same, in a finished file
    };

    /// `name` is what it stands for, if it is an alias.
    void add(Identifier kind, const QString &spelling, const QString &name = {});
    /// It covers the names that lie within it.
    void addOwn(Identifier kind, const QString &spelling, const QString &name = {});

    /// In order, with those that overlap joined. Case, accents and separators make no difference.
    std::vector<Sighting> findIn(const QString &text, Reach reach, const std::set<Identifier> &except = {}) const;

private:
    void addKnown(const QString &text, Reach reach, std::vector<Sighting> &found) const;

    std::map<QString, Sighting> m_known;      // by their letters and digits
    std::map<QString, Identifier> m_literals; // those with too few
};

/// Credentials masked, and without the characters that could hide a name or steer a terminal.
QString plainForm(const QString &text);

QString replaced(const QString &text, const std::vector<Sighting> &sightings,
                 const std::function<QString(const Sighting &)> &standIn);

} // namespace fabricscope
