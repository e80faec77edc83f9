#include "casefile/caseupdate.h"
#include "core/parallel.h"
#include "sources/formats.h"
#include "tests/support/sandbox.h"
#include "tests/support/tenants.h"
#include "workspace/cases.h"
#include "workspace/exports.h"

#include <QRegularExpression>
#include <random>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

/// As people retype a name. Addresses, paths and numbers only change their case.
QString respelt(QString name, unsigned way)
{
    if (!name.front().isLetter() || name.contains('@') || name.contains(':'))
        return way % 2 == 0 ? name : name.toUpper();
    const std::array spellings{name,
                               name.toUpper(),
                               QString(name).replace('-', ' ').replace('_', '-'),
                               QString(name).remove('-').remove('_'),
                               QString(name).insert(2, QChar(0x200b)),
                               QString(name).insert(1, QChar(0x301)),
                               QChar(name.front().unicode() + 0xfee0) + name.mid(1),
                               '(' + name + "'s)"};
    return spellings.at(way % spellings.size());
}

QString squeezed(const QString &text)
{
    static const QRegularExpression others("[^a-z0-9]+");
    return text.normalized(QString::NormalizationForm_KD).toLower().remove(others);
}

struct Told
{
    Draft draft;
    QString everything; // in every format
};

Told tell(const SharedCloud &shared, unsigned seed)
{
    const QTemporaryDir folder;
    {
        CaseUpdate update(folder.filePath("case"));
        for (const QByteArray &file : shared.files)
            importText("file", file, update);
        update.commit();
    }
    std::mt19937 random(seed);
    QString planted;
    for (const QString &secret : shared.secrets)
        planted += respelt(secret, static_cast<unsigned>(random())) + ", then ";
    UserData data;
    const auto record = [&data](const auto &what) {
        const JournalRow row = Journal(data).record(what, "ops");
        data[row.name] = row.value;
    };
    const Time time = timeFromMs(1'797'243'000'000);
    if (seed % 2 == 0)
        record(Incident{.title = "internalword",
                        .publicTitle = planted,
                        .owners = {"internalword"},
                        .verification = "internalword"});
    record(Entry{.kind = Entry::Kind::Action, .time = time, .text = planted, .tenants = {"acme"}});
    record(Entry{.time = time, .text = "internalword"});
    record(Entry{.time = time, .text = "internalword", .tenants = {shared.secrets[2]}});
    Told told{tellStory(*openCloud(folder.filePath("case")), data, {"acme", {}, QTimeZone::utc()})};
    told.draft.story.created = time;
    told.everything = statusOf(told.draft);
    for (const ExportFormat format :
         {ExportFormat::Html, ExportFormat::Markdown, ExportFormat::Json, ExportFormat::Csv})
        told.everything += previewOf(told.draft, format);
    return told;
}

QString problemWith(unsigned seed, std::atomic<int> &affected)
{
    const SharedCloud shared(seed, 1);
    const Told told = tell(shared, seed);
    affected += told.draft.story.jobs.front().impact == Story::Impact::Confirmed ? 1 : 0;
    const QString letters = squeezed(told.everything);
    for (const QString &secret : shared.secrets + QStringList("internalword")) {
        // Squeezed, a chart's figures spell any number.
        if (secret.front().isDigit() ? told.everything.contains(QRegularExpression("\\b" + secret + "\\b"))
                                     : letters.contains(squeezed(secret)))
            return "leaks " + secret;
    }
    const QStringList before = told.everything.split('\n');
    const QStringList after = tell(SharedCloud(seed, 2), seed).everything.split('\n');
    const auto [a, b] = std::ranges::mismatch(before, after);
    return a == before.end() || b == after.end() ? QString() : "depends on its neighbours:\n" + *a + '\n' + *b;
}

} // namespace

class TestLeaks : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void nothingOfNeighboursShowsOrMatters()
    {
        constexpr int count = 1000;
        std::vector<QString> problems(count);
        std::atomic<int> affected = 0;
        parallelFor(count, [&](std::size_t seed) {
            const auto problem = attempt([&] { return problemWith(static_cast<unsigned>(seed), affected); });
            problems[seed] = problem ? *problem : problem.error().text();
        });
        for (std::size_t seed = 0; seed < problems.size(); ++seed)
            QVERIFY2(problems[seed].isEmpty(), qPrintable(QString("seed %1 ").arg(seed) + problems[seed]));
        QVERIFY2(affected > count / 10, qPrintable(QString::number(affected)));
    }

    void theLastScanStopsWhatSlipsThrough()
    {
        const SharedCloud shared(1, 1);
        const Draft clean = tell(shared, 1).draft;
        for (const QString &secret : {shared.secrets[0], shared.secrets[1], shared.secrets[2], QString("10.1.2.3")}) {
            Draft draft = clean;
            draft.story.jobs.front().name = secret;
            for (const ExportFormat format :
                 {ExportFormat::Html, ExportFormat::Markdown, ExportFormat::Json, ExportFormat::Csv})
                QVERIFY(!attempt([&] { return previewOf(draft, format); }));
        }
    }
};

FABRICSCOPE_TEST(TestLeaks);
#include "test_leaks.moc"
