#include "tests/support/registry.h"

#include <QApplication>
#include <QTemporaryDir>

/// Runs the tests of the file that the first argument names. The other arguments are Qt Test's.
int main(int argc, char **argv)
{
    const QTemporaryDir home;
    for (const char *variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
        qputenv(variable, home.path().toUtf8());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    qputenv("RC_PARAMS", "seed=7 max_success=200");
    qputenv("TZ", "UTC");
    qputenv("LC_ALL", "C.UTF-8");
    qunsetenv("LANGUAGE");
    qunsetenv("FABRICSCOPE_PSEUDO_LOCALE");
    qputenv("no_proxy", "127.0.0.1,localhost");
    const QApplication application(argc, argv);
    QStringList arguments = QApplication::arguments();
    const auto test = fabricscope::test::registry().find(arguments.value(1));
    if (test == fabricscope::test::registry().end()) {
        qWarning("Name a test file, such as test_hostlist.cpp.");
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(test->second().get(), arguments);
}
