#include "analysis/drift/decisions.h"

#include <QRegularExpression>

namespace fabricscope {

Time readExpiry(const QString &text, const QTimeZone &zone)
{
    if (text.trimmed().isEmpty())
        refuse(Tr::tr("Give an expiry: a time, or a length such as 30d."));
    const Result<Duration> length = readDuration(text);
    return length ? now() + *length : orFail(TimeReader(zone).readArgument(text));
}

DriftDecisions::DriftDecisions(QMap<QString, QString> userData)
    : m_userData(std::move(userData))
{
}

DriftDecisions::Entry DriftDecisions::tagging(BatchId version, const QString &tag)
{
    static const QRegularExpression word(
        R"(\A(?:(?!(?:running|saved|intended|previous|consensus|now)\z)\pL[\w.-]{0,59})?\z)",
        QRegularExpression::UseUnicodePropertiesOption);
    if (!word.match(tag).hasMatch())
        refuse(Tr::tr("A tag is one word that starts with a letter, and is not running, saved, intended, previous, "
                      "consensus or now."));
    return {"drift/tag/" + QString::number(static_cast<qint64>(version)), tag};
}

DriftDecisions::Entry DriftDecisions::accepting(const QString &findingId, const std::optional<Acceptance> &acceptance)
{
    if (acceptance && acceptance->reason.trimmed().isEmpty())
        refuse(Tr::tr("Give the reason for accepting it."));
    if (acceptance && acceptance->until <= now())
        refuse(Tr::tr("The expiry has already passed."));
    return {"drift/accepted/" + findingId,
            acceptance ? isoText(acceptance->until) + ' ' + acceptance->reason.trimmed() : QString()};
}

QString DriftDecisions::tagOf(const ConfigVersion &version) const
{
    return m_userData.value(tagging(version.batch->id, {}).first);
}

bool DriftDecisions::isGolden(const ConfigVersion &version) const
{
    return version.standing() == Standing::Golden || tagOf(version) == "golden";
}

std::optional<Acceptance> DriftDecisions::acceptanceOf(const QString &findingId) const
{
    const QString text = m_userData.value(accepting(findingId, {}).first);
    const auto until
        = text.isEmpty() ? std::nullopt : TimeReader(QTimeZone::utc()).read(text.section(' ', 0, 0).toStdString());
    return until ? std::optional(Acceptance{text.section(' ', 1), *until}) : std::nullopt;
}

} // namespace fabricscope
