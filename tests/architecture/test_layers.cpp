#include "tests/support/sandbox.h"

#include <QDirIterator>
#include <QRegularExpression>

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

/// "core" for both "models/core/text.h" and "core/text.h".
QString libraryOf(const QString &path)
{
    return path.section('/', path.startsWith("models/") ? 1 : 0).section('/', 0, 0);
}

qsizetype layerOf(const QString &library)
{
    const QList<QStringList> layers{{"core"},
                                    {"evidence", "config", "plot"},
                                    {"sources", "casefile", "demo", "widgets"},
                                    {"cloud"},
                                    {"analysis"},
                                    {"reports", "actions"},
                                    {"workspace"},
                                    {"items"},
                                    {"views"},
                                    {"app"}};
    const auto layer = std::ranges::find_if(layers, [&](const QStringList &names) { return names.contains(library); });
    return layer == layers.end() ? -1 : layer - layers.begin();
}

bool mayInclude(const QString &file, const QString &header)
{
    const QString library = libraryOf(file);
    const std::map<QString, QStringList> owners{{"SQLiteCpp/", {"casefile"}},          {"sqlite3", {"casefile"}},
                                                {"simdjson", {"sources", "config"}},   {"git2", {"sources", "config"}},
                                                {"graphviz/", {"sources", "widgets"}}, {"QChart", {"widgets"}}};
    for (const auto &[prefix, owner] : owners) {
        if (header.startsWith(prefix))
            return owner.contains(library);
    }
    const QString used = libraryOf(header);
    // What writes for a tenant sees its story, and no case.
    if (file.startsWith("models/reports/story/") && layerOf(used) > 0)
        return header.startsWith("reports/story/")
            || QStringList{"analysis/story/story.h", "reports/page.h", "reports/csv.h", "reports/jsonwriter.h"}
                   .contains(header);
    if (used == library || layerOf(used) < 0)
        return true;
    return layerOf(used) < layerOf(library) && !(library == "widgets" && used == "evidence")
        && !(file.startsWith("models/") && used == "widgets");
}

} // namespace

class TestLayers : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theRulesTellGoodFromBad()
    {
        QVERIFY(mayInclude("models/analysis/path.cpp", "cloud/cloud.h"));
        QVERIFY(!mayInclude("models/cloud/cloud.h", "analysis/path.h"));
        QVERIFY(!mayInclude("models/sources/http.h", "casefile/revision.h"));
        QVERIFY(!mayInclude("models/reports/story/storywords.cpp", "cloud/cloud.h"));
        QVERIFY(!mayInclude("models/items/rowmodel.h", "widgets/theme.h"));
        QVERIFY(!mayInclude("views/job/jobscreen.cpp", "QChartView"));
    }

    void eachLibraryIncludesOnlyThoseBeforeIt()
    {
        const QRegularExpression include("#include [\"<]([^\">]+)");
        QStringList offences;
        int fileCount = 0;
        for (const QString folder : {"app", "models", "views", "widgets"}) {
            for (QDirIterator files(SOURCE_DIR "/" + folder, {"*.cpp", "*.h"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext(); ++fileCount) {
                const QString file = QDir(SOURCE_DIR).relativeFilePath(files.next());
                QVERIFY2(layerOf(libraryOf(file)) >= 0, qPrintable(file));
                for (const QRegularExpressionMatch &match : include.globalMatch(QString(readFile(files.filePath())))) {
                    if (!mayInclude(file, match.captured(1)))
                        offences.append(file + " includes " + match.captured(1));
                }
            }
        }
        QVERIFY(fileCount > 100);
        QCOMPARE(offences.join('\n'), "");
    }
};

FABRICSCOPE_TEST(TestLayers);
#include "test_layers.moc"
