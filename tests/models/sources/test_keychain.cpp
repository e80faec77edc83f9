#include "tests/support/daemon.h"
#include "tests/support/testserver.h"

using namespace fabricscope;
using namespace fabricscope::test;

namespace {

/// Pulls with the token in the entry "night shift". A script stands in for secret-tool.
Run pullWith(const QByteArray &script, const TestServer &server)
{
    Sandbox box;
    QFile::setPermissions(box.write("secret-tool", "#!/bin/sh\n" + script), QFile::ReadOwner | QFile::ExeOwner);
    box.environment.insert("PATH", box.path());
    return pullFrom(box, "type: alertmanager, token_keychain: night shift, url: '" + server.url() + '\'');
}

TestServer::Reply noAlerts(const TestServer::Request &)
{
    return {200, "[]"};
}

} // namespace

class TestKeychain : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void theEntryIsSentAsTheToken()
    {
        const TestServer server(noAlerts);
        QCOMPARE(pullWith("[ \"$3\" = 'night shift' ] && echo sesame", server).err, "");
        QVERIFY(server.requests().at(0).head.contains("Bearer sesame"));
    }

    void aFailureNamesItsCause_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("message");
        QTest::newRow("no such entry") << "exit 1" << "no entry \"night shift\"";
        QTest::newRow("no keychain") << "echo no session bus >&2; exit 1" << "status 1: no session bus";
        QTest::newRow("killed") << "kill -9 $$" << "was killed";
    }

    void aFailureNamesItsCause()
    {
        QFETCH(QString, script);
        QFETCH(QString, message);
        const TestServer server(noAlerts);
        QVERIFY_HAS(pullWith(script.toUtf8(), server).err, message);
        QCOMPARE(server.requests().size(), 0);
    }
};

FABRICSCOPE_TEST(TestKeychain);
#include "test_keychain.moc"
