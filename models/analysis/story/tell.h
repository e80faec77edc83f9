#pragma once

#include "analysis/incident/journal.h"
#include "analysis/story/identifiers.h"
#include "analysis/story/story.h"

namespace fabricscope {

class Cloud;

struct StoryRequest
{
    QString tenant;
    QString incident; // without one, the latest; without any, the case's window
    QTimeZone zone;   // unless the site gives the tenant's
    bool isZoneChosen = false;
};

/// A story, and what only the provider may know of it.
struct Draft
{
    struct Redaction
    {
        QString found;
        QString standIn;

        bool operator==(const Redaction &) const = default;
    };

    Story story;
    std::vector<Redaction> redactions;
    std::shared_ptr<const Identifiers> identifiers;
    QStringList pseudonymised; // nodes, in the order of their pseudonyms
};

/// The one way from a case to a tenant. Throws Failure.
Draft tellStory(const Cloud &cloud, const UserData &data, const StoryRequest &request);

/// Throws Failure if what `render` makes of the story has a name that its own wording does not account for.
void checkOutput(const Draft &draft, const std::function<QString(const Story &)> &render);

/// In the user data, the nodes behind a tenant's pseudonyms, a line each.
QString pseudonymsName(const QString &tenant);
/// "Machine A". Letters, so that it is never a real node's name.
QString pseudonymAt(qsizetype index);

} // namespace fabricscope
