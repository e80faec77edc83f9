#include "app/desktop/mainwindow.h"
#include "app/desktop/settings.h"
#include "app/translations.h"
#include "app/windowoptions.h"
#include "core/platform.h"
#include "reports/plaintext.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QSettings>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTimer>

namespace fabricscope {

namespace {

constexpr int refused = 2;

void complain(const QString &message)
{
    QTextStream(stderr) << "fabricscope: " << printable(message) << '\n';
}

bool parse(QCommandLineParser &parser, const QStringList &arguments)
{
    parser.setApplicationDescription((programSummary() + '\n' + translationNote()).trimmed());
    parser.addPositionalArgument("paths", windowPathsHelp(), Tr::tr("[CASE or evidence...]"));
    parser.addOptions(windowOptions());
    return parser.parse(arguments);
}

Place placeFrom(const QCommandLineParser &parser)
{
    const QStringList names = viewNames();
    const qsizetype view = names.indexOf(parser.isSet("view") ? parser.value("view") : "jobs");
    if (view < 0)
        refuse(Tr::tr("There is no view \"%1\". The views are %2.").arg(parser.value("view"), names.join(", ")));
    Place place{.view = View(view),
                .job = parser.value("job"),
                .selection = parser.value("select"),
                .beside = parser.value("beside")};
    if (place.view == View::Timelines)
        place.subject = place.job.isEmpty() ? place.selection : place.job;
    else if (place.view == View::Fabric)
        place.overlay = place.job;
    else if (place.view == View::Compare)
        std::tie(place.comparedNode, place.reference) = std::pair(place.selection, std::exchange(place.beside, {}));
    else if (place.view == View::Drift)
        std::tie(place.configAfter, place.configBefore)
            = std::pair(std::exchange(place.selection, {}), std::exchange(place.beside, {}));
    else if (place.view == View::Impact)
        place.impactOf = place.selection;
    else if (place.view == View::Capacity)
        place.waitingJob = std::exchange(place.job, {});
    return place;
}

void saveWhenSettled(MainWindow &window, const Workspace &workspace, const QString &path, bool needsCase)
{
    auto *poll = new QTimer(&window);
    QObject::connect(poll, &QTimer::timeout, &window, [&window, &workspace, path, needsCase, quietPolls = 0]() mutable {
        // The second quiet turn lets layouts catch up with the last result.
        quietPolls = unfinishedWork() == 0 ? quietPolls + 1 : 0;
        if (quietPolls < 2)
            return;
        const bool isSaved = window.grab().save(path);
        if (!isSaved)
            complain(Tr::tr("The screenshot cannot be written to %1.").arg(path));
        QApplication::exit(isSaved && (workspace.cloud() || !needsCase) ? 0 : refused);
    });
    poll->start(5);
}

int run(int argc, char **argv)
{
    QCoreApplication::setOrganizationName("fabricscope");
    QCoreApplication::setApplicationName("fabricscope");
    QGuiApplication::setApplicationDisplayName("Fabricscope");
    QGuiApplication::setDesktopFileName("fabricscope");
    QStringList arguments;
    std::transform(argv, argv + argc, std::back_inserter(arguments),
                   [](const char *text) { return QString::fromUtf8(text); });
    const bool lacksDisplay = !hasDisplay() && qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
    if (lacksDisplay)
        qputenv("QT_QPA_PLATFORM", "offscreen");
    int qtArgumentCount = 1;
    const QApplication application(qtArgumentCount, argv);
    QCoreApplication::setApplicationVersion(FABRICSCOPE_VERSION);
    installTranslations();
    QCommandLineParser parser;
    if (!parse(parser, arguments))
        refuse(parser.errorText());
    if (parser.isSet("help") || parser.isSet("version"))
        parser.isSet("help") ? parser.showHelp() : parser.showVersion();
    if (lacksDisplay && !parser.isSet("screenshot"))
        refuse(Tr::tr("There is no display. Use fabricscope-cli, or --screenshot."));
    applyTheme(parser.isSet("dark") ? Shade::Dark : settings::shade(), settings::typeSize());
    const Place place = placeFrom(parser);

    // A screenshot leaves nothing behind: no case, and no entry among the recent ones.
    std::optional<QTemporaryDir> scratch;
    if (parser.isSet("screenshot"))
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, scratch.emplace().path());
    Workspace workspace(scratch ? scratch->path()
                                : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)
                                + "/fabricscope/cases",
                        orFail(findZone(parser.value("timezone"))));
    QObject::connect(&workspace, &Workspace::finished, [](const std::vector<Paragraph> &remarks) {
        for (const Paragraph &remark : remarks) {
            if (remark.tone >= Tone::Warning)
                complain(remark.text);
        }
    });
    MainWindow window(workspace);
    if (parser.isSet("demo"))
        workspace.openDemo();
    window.openPaths(parser.positionalArguments(), place);
    if (parser.isSet("size")) {
        const QSize size(parser.value("size").section('x', 0, 0).toInt(), parser.value("size").section('x', 1).toInt());
        if (size.isEmpty() || size.width() > 8192 || size.height() > 8192)
            refuse(Tr::tr("Give the size as 1920x1080, up to 8192 each way."));
        window.resize(size);
    }
    window.show();
    if (scratch)
        saveWhenSettled(window, workspace, parser.value("screenshot"), workspace.isBusy());
    const int status = QApplication::exec();
    QThreadPool::globalInstance()->waitForDone();
    return status;
}

} // namespace

} // namespace fabricscope

int main(int argc, char **argv)
{
    fabricscope::tuneAllocator();
    const auto status = fabricscope::attempt([&] { return fabricscope::run(argc, argv); });
    if (!status)
        fabricscope::complain(status.error().text());
    return status.value_or(fabricscope::refused);
}
