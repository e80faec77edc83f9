#include "analysis/incident/journalrows.h"

#include "core/text.h"
#include "evidence/masker.h"

#include <QJsonDocument>
#include <QRandomGenerator>

#include <map>

namespace fabricscope {

namespace {

QString randomId()
{
    return QString("%1").arg(QRandomGenerator::system()->generate(), 8, 16, QChar('0'));
}

} // namespace

Time writtenAt(const QString &name)
{
    return timeFromMs(name.section('/', 2, 2).toLongLong());
}

std::vector<Folded> foldRows(const UserData &data, const QString &prefix)
{
    std::vector<Folded> all;
    for (auto row = data.lowerBound(prefix); row != data.end() && row.key().startsWith(prefix); ++row) {
        if (row->isEmpty())
            continue;
        const QJsonObject fields = QJsonDocument::fromJson(row->toUtf8()).object();
        if (const QString id = row.key().section('/', 1, 1); all.empty() || all.back().id != id)
            all.push_back({id, writtenAt(row.key()), fields["by"].toString(), {}});
        for (auto field = fields.begin(); field != fields.end(); ++field)
            all.back().fields[field.key()] = field.value();
    }
    std::ranges::stable_sort(all, {}, &Folded::opened);
    return all;
}

JournalRow rowFor(const UserData &data, const QString &prefix, QString id, QJsonObject fields, const QString &author)
{
    id = id.isEmpty() ? randomId() : id;
    // After every version seen, whatever a colleague's clock said.
    Time written = now();
    for (auto row = data.lowerBound(prefix + id); row != data.end() && row.key().startsWith(prefix + id); ++row)
        written = std::max(written, writtenAt(row.key()) + Duration(1));
    fields["by"] = author;
    return {id, QString("%1%2/%3/%4").arg(prefix, id).arg(msOf(written), 15, 10, QChar('0')).arg(randomId()),
            QString::fromUtf8(QJsonDocument(fields).toJson(QJsonDocument::Compact))};
}

QJsonObject changedFields(const QJsonObject &before, QJsonObject after)
{
    for (auto field = before.begin(); field != before.end(); ++field) {
        if (after.value(field.key()) == field.value())
            after.remove(field.key());
    }
    return after;
}

QString storable(const QString &text)
{
    constexpr qsizetype longestText = 20'000;
    static const SecretMasker masker(QByteArray::number(QRandomGenerator::system()->generate64()));
    if (text.size() > longestText)
        refuse(Tr::tr("A text may have 20,000 characters at most. Import longer output as evidence."));
    std::string bytes = text.trimmed().toStdString();
    masker.mask(bytes);
    return toQString(bytes);
}

} // namespace fabricscope
