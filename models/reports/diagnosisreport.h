#pragma once

#include "analysis/diagnosis/causewords.h"
#include "analysis/diagnosis/diagnosis.h"
#include "reports/document.h"

namespace fabricscope {

/// Puts a diagnosis into words.
class DiagnosisWords
{
public:
    DiagnosisWords(const Cloud &cloud, const Diagnosis &diagnosis, const QTimeZone &zone);

    /// How the run went, and the first suspect.
    Paragraph headline() const;
    /// The suspects with their evidence, then what was set aside, ruled out and not collected.
    Document details() const;

    QString summaryOf(const Suspect &suspect) const;
    QStringList evidenceFor(const Suspect &suspect) const;
    QStringList evidenceAgainst(const Suspect &suspect) const;
    QStringList ruledOut() const;
    QStringList notCollected() const;

private:
    QString paceText() const;
    QString textOf(const Symptom &symptom, std::size_t alike) const;
    QString clock(Time time) const;

    const Cloud &m_cloud;
    const Diagnosis &m_diagnosis;
    QTimeZone m_zone;
};

} // namespace fabricscope
