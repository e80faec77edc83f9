#pragma once

#include "cloud/configs.h"

#include <QMap>

namespace fabricscope {

/// A difference that is known and meant.
struct Acceptance
{
    QString reason;
    Time until;
};

/// A time, or a length of time from now. Throws Failure.
Time readExpiry(const QString &text, const QTimeZone &zone);

/// What users have said of configs and findings. The case keeps each as an entry of its user data.
class DriftDecisions
{
public:
    using Entry = std::pair<QString, QString>;

    explicit DriftDecisions(QMap<QString, QString> userData = {});

    /// The tag "golden" marks it as such.
    QString tagOf(const ConfigVersion &version) const;
    bool isGolden(const ConfigVersion &version) const;
    /// Whether or not it has expired.
    std::optional<Acceptance> acceptanceOf(const QString &findingId) const;

    /// An empty tag, or no acceptance, takes it back. Both throw Failure.
    static Entry tagging(BatchId version, const QString &tag);
    static Entry accepting(const QString &findingId, const std::optional<Acceptance> &acceptance);

private:
    QMap<QString, QString> m_userData;
};

} // namespace fabricscope
